import { knacksOf } from "../empire/advances.ts";
import { priceOf } from "../empire/prices.ts";
import { FIELDS } from "../empire/technology.ts";
import type { Empire } from "../records.ts";
import type { Run } from "../run.ts";
import type { Standing } from "./events.ts";

export const CENSUS_EVERY = 5;
const LEADERS_SHOWN = 12;
const WORTH_OF_A_WORLD = 100;

/** What was bought counts at no more than its owner pays for it, so that spending in the last turn gains nothing. */
export function wealthOf(run: Run, empire: Empire): number {
  const { owner, credits, research } = empire;
  const knacks = knacksOf(empire);
  const company = priceOf("warriors", knacks) / 2;
  let wealth = credits + (75 * FIELDS.reduce((sum, field) => sum + research[field], 0)) / (100 + knacks.research);
  for (const ship of run.world.ownedBy("ship", owner))
    wealth += 0.75 * priceOf(ship.class, knacks) + ship.sleepers + company * ship.warriors;
  for (const { settlers, industry, warriors } of run.world.ownedBy("colony", owner))
    wealth += WORTH_OF_A_WORLD + settlers + priceOf("industry", knacks) * industry + company * warriors;
  return Math.round(wealth);
}

/** The richest first, after any who have `winningWorlds`; those who are out last, by how long they lasted. Dice part equals. */
export function rankPlayers(run: Run, winningWorlds: number | null): Standing[] {
  const winning = (worlds: number): number => (winningWorlds !== null && worlds >= winningWorlds ? worlds : 0);
  return run.world
    .get("rim")
    .players.map((player) => {
      const empire = run.world.get("empire", player);
      const worlds = run.world.ownedBy("colony", player).length;
      return { empire, worlds, wealth: wealthOf(run, empire), lasted: empire.outInTurn ?? Number.MAX_SAFE_INTEGER };
    })
    .sort(
      (a, b) =>
        b.lasted - a.lasted ||
        winning(b.worlds) - winning(a.worlds) ||
        b.wealth - a.wealth ||
        run.precedence(b.empire.owner).lot - run.precedence(a.empire.owner).lot,
    )
    .map(({ empire: { owner: player, name, outInTurn }, worlds, wealth }, index) => ({
      rank: index + 1,
      player,
      name,
      worlds,
      wealth,
      out: outInTurn !== null,
    }));
}

/** Gives each of `readers` the table as they may know it. */
export function publishRanking(
  run: Run,
  placed: readonly Standing[],
  readers: readonly number[],
  final: boolean,
): void {
  const own = new Map(placed.map((row) => [row.player, row]));
  for (const reader of readers) {
    const empire = run.world.get("empire", reader);
    const rows = new Set([...placed.slice(0, LEADERS_SHOWN), own.get(reader)]);
    const asKnown = (row: Standing): Standing =>
      final || row.player === reader ? row : { ...row, wealth: 100 * Math.round(row.wealth / 100) || 0 };
    const table = [...rows].filter((row) => row !== undefined).map(asKnown);
    run.world.put({ ...empire, ranking: { turn: empire.turn, players: placed.length, table } });
  }
}
