import { cargoRoom } from "../combat/ship/condition.ts";
import { exportOf } from "../economy/goods.ts";
import { sellAt } from "../economy/markets.ts";
import { distance, type Hex } from "../galaxy/hex.ts";
import type { Colony, Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { type Knacks, scaled } from "../species/knacks.ts";
import { knacksIn } from "./advances.ts";
import { knownSystem } from "./chart.ts";
import { relationTo } from "./contacts.ts";
import type { KnownSystem } from "./knowledge.ts";
import { hasWorkshops } from "./navigation.ts";

export const CREDITS_FOR_A_TON_OF_SALVAGE = 3;
/** Tons that a free port has to ship in a turn, by its class. */
export const PORT_FREIGHT: Partial<Record<string, number>> = { A: 160, B: 120, C: 80 };
const SETTLERS_FOR_A_TON = 2;
const TON_HEXES_FOR_A_CREDIT = 8;
const LONGEST_PAID_HAUL = 6;
/** Another player's world pays the carrier this much more, and its ruler gets as much again. */
const FOREIGN_BONUS = 0.25;

export const isMarket = ({ colony, profile }: KnownSystem): boolean =>
  colony !== null || PORT_FREIGHT[profile?.starport ?? ""] !== undefined;

export const freightOn = ({ settlers, specialty }: Pick<Colony, "settlers" | "specialty">): number =>
  Math.floor(settlers / SETTLERS_FOR_A_TON) * (specialty === "market" ? 2 : 1);

export const freightPay = (tons: number, from: Hex, to: Hex, knacks: Knacks): number =>
  scaled((tons * Math.min(LONGEST_PAID_HAUL, distance(from, to))) / TON_HEXES_FOR_A_CREDIT, knacks, "trade");

/** A world's market is shut to its ruler's enemies, and to all during a blockade and the turn after. */
function isOpen(run: Run, player: number, hex: Hex): boolean {
  const colony = run.colonyAt(hex);
  if (!colony) return PORT_FREIGHT[run.galaxy.system(hex).profile.starport] !== undefined;
  if (colony.blockadedIn !== null && colony.blockadedIn >= run.turnOf(colony.owner) - 1) return false;
  return relationTo(run, colony.owner, player) !== "enemy";
}

/** Fills an empty ship's holds from what the world has left to ship this turn. */
export function takeFreight(run: Run, ship: Ship): Ship {
  const { hex, owner } = ship;
  if (ship.cargo > 0 || !isOpen(run, owner, hex)) return ship;
  const colony = run.colonyAt(hex);
  const supply = colony ? freightOn(colony) : (PORT_FREIGHT[run.galaxy.system(hex).profile.starport] ?? 0);
  const shipped = run.shipped.get(hex) ?? 0;
  const tons = Math.min(cargoRoom(ship), supply - shipped);
  if (tons <= 0) return ship;
  run.shipped.set(hex, shipped + tons);
  run.emitFor(ship, { type: "freight-loaded", hex, tons });
  return run.world.put({ ...ship, cargo: tons, freightFrom: hex });
}

export function sellCargoes(run: Run, player: number): void {
  for (const ship of run.world.ownedBy("ship", player)) {
    if (ship.cargo === 0 || run.drivenOff.has(ship.key)) continue;
    if (ship.freightFrom) deliver(run, ship, ship.freightFrom);
    else sellSalvage(run, ship);
  }
}

/** A ship on a trade route sells at its stops, and any other at the first market that it comes to. */
function deliver(run: Run, ship: Ship, from: Hex): void {
  const { owner, hex, cargo: tons, route } = ship;
  if (hex === from || (route?.trades && !route.stops.includes(hex))) return;
  if (!isOpen(run, owner, hex)) {
    if (route?.trades) run.emitFor(ship, { type: "market-shut", hex });
    return;
  }
  const host = run.colonyAt(hex)?.owner ?? owner;
  const good = exportOf(run.galaxy.system(from).profile);
  const price = sellAt(run, owner, hex, good, tons);
  const pay = freightPay((tons * price) / 100, from, hex, knacksIn(run, owner));
  const duty = host === owner ? 0 : Math.round(pay * FOREIGN_BONUS);
  run.world.put({ ...ship, cargo: 0, freightFrom: null });
  run.credit(owner, pay + duty);
  run.emitFor(ship, { type: "freight-sold", from, hex, tons, credits: pay + duty, good, price });
  if (duty === 0) return;
  run.credit(host, duty);
  run.emit(host, { type: "duty-paid", by: owner, hex, credits: duty });
}

function sellSalvage(run: Run, ship: Ship): void {
  const { owner, hex, cargo: tons } = ship;
  if (!hasWorkshops(knownSystem(run, owner, hex))) return;
  const credits = tons * CREDITS_FOR_A_TON_OF_SALVAGE;
  run.world.put({ ...ship, cargo: 0 });
  run.credit(owner, credits);
  run.emitFor(ship, { type: "salvage-sold", hex, tons, credits });
}
