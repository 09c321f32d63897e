import { learn } from "../empire/advances.ts";
import { launchShip } from "../empire/ships.ts";
import { HIGHEST_LEVEL, pointsFor } from "../empire/technology.ts";
import type { Hex } from "../galaxy/hex.ts";
import { giveGlory, renownOf } from "../glory/renown.ts";
import { learnVerse } from "../glory/song.ts";
import type { Run } from "../run.ts";
import { type Named, named } from "../units.ts";
import { circlesAmong } from "./circles.ts";
import type { Lot, Prize } from "./lots.ts";
import { prizesOf } from "./lots.ts";
import { lotIn } from "./offering.ts";

function berthFor(run: Run, player: number): Hex | undefined {
  const [world] = run.world.ownedBy("colony", player).sort((a, b) => b.settlers - a.settlers);
  return (world ?? run.world.ownedBy("ship", player)[0])?.hex;
}

function handOver(run: Run, player: number, prize: Prize): Named | undefined {
  const { advances, research } = run.empire(player);
  if (prize.kind === "glory") giveGlory(run, player, prize.road, prize.glory);
  if (prize.kind === "verse") learnVerse(run, player, prize.verse, { kind: "chance" });
  if (prize.kind === "research")
    learn(run, player, prize.field, Math.min(prize.points, pointsFor(HIGHEST_LEVEL) - research[prize.field]));
  if (prize.kind === "advance") run.amendEmpire(player, { advances: [...advances, prize.advance] });
  const hex = berthFor(run, player);
  if (prize.kind !== "ship" || !hex) return undefined;
  return named(run.world.put({ ...launchShip(run, player, prize.class, hex), sleepers: 0 }));
}

/** One who has come by the same thing in this turn, or has nowhere to put it, is not held to their bid. */
function couldUse(run: Run, player: number, prize: Prize): boolean {
  if (prize.kind === "advance") return !run.empire(player).advances.includes(prize.advance);
  if (prize.kind === "verse") return !renownOf(run, player).verses.includes(prize.verse);
  if (prize.kind === "research") return run.empire(player).research[prize.field] < pointsFor(HIGHEST_LEVEL);
  return prize.kind !== "ship" || berthFor(run, player) !== undefined;
}

function sell(run: Run, lot: Lot, players: readonly number[]): void {
  const bidOf = (player: number): number => run.bids.get(player) ?? 0;
  const [buyer, second] = players
    .filter((player) => bidOf(player) >= lot.reserve && prizesOf(lot).some((prize) => couldUse(run, player, prize)))
    .sort((a, b) => bidOf(b) - bidOf(a) || run.precedence(b).lot - run.precedence(a).lot);
  const price = buyer === undefined ? 0 : bidOf(buyer);
  for (const player of players) {
    if (player === buyer) {
      const [ship] = prizesOf(lot).map((prize) =>
        couldUse(run, player, prize) ? handOver(run, player, prize) : undefined,
      );
      run.emit(player, { type: "lot-won", lot, price, next: second === undefined ? null : bidOf(second), ship });
    } else {
      run.credit(player, bidOf(player));
      run.emit(player, { type: "lot-gone", lot, to: buyer ?? null, price, credits: bidOf(player) });
    }
  }
}

export function holdSales(run: Run, players: readonly number[]): void {
  const lot = lotIn(run, run.turn);
  if (!lot) return;
  for (const circle of circlesAmong(run, players)) sell(run, lot, circle);
}
