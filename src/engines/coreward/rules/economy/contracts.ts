import type { Dice } from "../../../../kit/dice.ts";
import { sumOf } from "../../../../kit/table.ts";
import { fitted } from "../combat/ship/condition.ts";
import { classOf, HOLDS_FOR_TRADE } from "../empire/classes.ts";
import { freightOn, PORT_FREIGHT } from "../empire/trade.ts";
import type { EventOf } from "../events.ts";
import type { Hex } from "../galaxy/hex.ts";
import { distance, hexesWithin } from "../galaxy/hex.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { type Contract, exportOf } from "./goods.ts";

export const MOST_CONTRACTS = 2;
export const TURNS_FOR_A_CONTRACT = 6;
/** The throw for one to be offered. */
const OFFERED = 9;
const REACH = 3;
/** A merchantman's. */
const LOAD = 160;
const LEAST_LOAD = 30;
const JUMP = 2;

export const contractsOf = (run: Run, player: number): Contract[] =>
  run.world.find("contracts", player)?.contracts ?? [];

function offer(run: Run, player: number, dice: Dice): Contract | null {
  const traders = run.world.ownedBy("ship", player).filter((ship) => fitted(ship, "cargo-hold") >= HOLDS_FOR_TRADE);
  // One who could build a trader is tempted to.
  const couldBuild = run.empire(player).credits >= classOf("merchantman").price;
  const bases = traders.length > 0 || !couldBuild ? traders : run.world.ownedBy("colony", player).slice(0, 1);
  const isTooLate = run.turn + TURNS_FOR_A_CONTRACT > (run.terms.lastTurn ?? Number.POSITIVE_INFINITY);
  if (bases.length === 0 || isTooLate || !dice.succeeds("contract", OFFERED)) return null;
  const { systems } = run.world.get("chart", player);
  const markets = hexesWithin(dice.pick<{ hex: Hex }>("base", bases).hex, REACH).flatMap((hex) => {
    const profile = systems.worldAt(hex)?.profile;
    const ruler = profile && systems.rulerAt(hex);
    const isOpen = profile && (ruler === player || (ruler === null && profile.starport in PORT_FREIGHT));
    const colony = ruler === player && run.colonyAt(hex);
    const load = Math.min(LOAD, colony ? freightOn(colony) : (PORT_FREIGHT[profile?.starport ?? ""] ?? 0));
    return isOpen ? { hex, good: exportOf(profile), load } : [];
  });
  const sources = markets.filter(({ load }) => load >= LEAST_LOAD);
  const source = sources.length > 0 ? dice.pick("source", sources) : null;
  const buyers = markets.filter(
    ({ hex, good }) => source && good !== source.good && distance(hex, source.hex) <= 2 * JUMP,
  );
  if (!source || buyers.length === 0) return null;
  const { hex } = dice.pick("buyer", buyers);
  // What one trader can bring in the time, with two turns to reach the source.
  const loads = distance(source.hex, hex) <= JUMP && source.load < LOAD / 2 ? 2 : 1;
  const tons = 10 * Math.floor((0.9 * loads * source.load) / 10);
  const reward = 10 * Math.round((60 + (tons * (2 + distance(source.hex, hex))) / 6) / 10);
  return { good: source.good, tons, hex, source: source.hex, lastTurn: run.turn + TURNS_FOR_A_CONTRACT, reward };
}

/** Counts the week's deliveries against each contract, and perhaps brings a new one. */
export function settleContracts(run: Run, players: readonly number[]): void {
  const sales = new Map<number, EventOf<"freight-sold">[]>();
  for (const event of run.events)
    if (event.type === "freight-sold")
      sales.set(event.seenBy[0] ?? 0, [...(sales.get(event.seenBy[0] ?? 0) ?? []), event]);
  for (const player of players) {
    const before = contractsOf(run, player);
    const contracts = before.flatMap((contract) => {
      const { good, hex, reward, lastTurn } = contract;
      const brought = sumOf(sales.get(player) ?? [], (sale) =>
        sale.hex === hex && sale.good === good ? sale.tons : 0,
      );
      if (brought >= contract.tons) {
        run.credit(player, reward);
        run.emit(player, { type: "contract-met", good, hex, credits: reward });
      } else if (run.turn >= lastTurn) run.emit(player, { type: "contract-lapsed", good, hex });
      else return { ...contract, tons: contract.tons - brought };
      return [];
    });
    const fresh =
      contracts.length < MOST_CONTRACTS && offer(run, player, run.dice("contract", keyOf("empire", player)));
    if (fresh && contracts.every(({ hex }) => hex !== fresh.hex)) contracts.push(fresh);
    if (before.length + contracts.length > 0)
      run.world.put({ kind: "contracts", key: keyOf("contracts", player), contracts });
  }
}
