import { SHIP_CLASSES } from "../empire/classes.ts";
import { FACTORY_PRICE } from "../empire/prices.ts";
import { FIELDS } from "../empire/technology.ts";
import type { Empire } from "../records.ts";
import type { Run } from "../run.ts";
import type { Standing } from "./events.ts";

export const CENSUS_EVERY = 5;
const LEADERS_SHOWN = 12;
const WORTH = { world: 100, settler: 1, company: 5 };

/** Credits, factories at their price, ships and research at three quarters of theirs, and worlds, people and warriors. */
export function wealthOf(run: Run, { owner, credits, research }: Empire): number {
  let wealth = credits + 0.75 * FIELDS.reduce((sum, field) => sum + research[field], 0);
  for (const ship of run.world.ownedBy("ship", owner))
    wealth += 0.75 * SHIP_CLASSES[ship.class].price + WORTH.settler * ship.sleepers + WORTH.company * ship.warriors;
  for (const { settlers, industry, warriors } of run.world.ownedBy("colony", owner))
    wealth += WORTH.world + WORTH.settler * settlers + FACTORY_PRICE * industry + WORTH.company * warriors;
  return Math.round(wealth);
}

export type Placed = Standing & { player: number; name: string };

/** The richest first, after any who have `winningWorlds`; those who are out last, by how long they lasted. Dice part equals. */
export function rankPlayers(run: Run, winningWorlds: number | null): Placed[] {
  const winning = (worlds: number): number => (winningWorlds !== null && worlds >= winningWorlds ? worlds : 0);
  return run.world
    .get("rim")
    .players.map((player) => {
      const empire = run.world.get("empire", player);
      const worlds = run.world.ownedBy("colony", player).length;
      return { empire, worlds, wealth: wealthOf(run, empire), lasted: empire.outInTurn ?? run.turn + 1 };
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
export function publishRanking(run: Run, placed: readonly Placed[], readers: readonly number[], final: boolean): void {
  const own = new Map(placed.map((row) => [row.player, row]));
  for (const reader of readers) {
    const empire = run.world.get("empire", reader);
    const rows = new Set([...placed.slice(0, LEADERS_SHOWN), own.get(reader)]);
    const asKnown = (row: Placed): Standing => {
      if (final || row.player === reader) return row;
      const rounded = { ...row, wealth: 100 * Math.round(row.wealth / 100) || 0 };
      return empire.contacts.some(({ player }) => player === row.player)
        ? rounded
        : { ...rounded, player: null, name: null };
    };
    const table = [...rows].filter((row) => row !== undefined).map(asKnown);
    run.world.put({ ...empire, ranking: { turn: run.turn, players: placed.length, table } });
  }
}
