import { ordinal, type Rating, rate, rating } from "openskill";
import { groupBy, sumOf } from "../../base/batches.ts";
import type { Game } from "../../store/database.ts";
import { engineCalled } from "../games/engines.ts";
import type { Seat } from "../games/positions.ts";
import { areComplete, standingsIn } from "../games/standings.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading } from "../home/office.ts";

// OpenSkill is held at version 4, since 5 brings in 155 packages for two functions.

export interface Rated {
  engine: string;
  account: number;
  name: string;
  rating: number;
  games: number;
}

/** The library's figure is the skill that a person almost surely has. This makes that of a newcomer 1000, and a whole number. */
const shown = (skill: Rating): number => Math.round(1000 + 20 * ordinal(skill));

/** Its model can put those who tie for first no higher than the next, so they are rated one after another and share the change. */
function afterGame(before: readonly Rating[], ranks: readonly number[]): Rating[] {
  const after = rate(before.map((skill) => [skill]));
  const changes = before.map((skill, index) => ({ rank: ranks[index], skill, next: after[index]?.[0] ?? skill }));
  const tied = groupBy(changes, ({ rank }) => rank);
  return changes.map(({ rank, skill }) => {
    const level = tied.get(rank) ?? [];
    const mean = (figure: (one: (typeof changes)[number]) => number): number => sumOf(level, figure) / level.length;
    return {
      mu: skill.mu + mean((one) => one.next.mu - one.skill.mu),
      sigma: skill.sigma * mean((one) => one.next.sigma / one.skill.sigma),
    };
  });
}

/** A position that was taken over may bear the name of the one who left it. */
const nameOf = ({ person, name, takenIn }: Seat): string =>
  person.ratedAs ?? (takenIn < 0 ? name : `Account ${person.id}`);

/** Over these games, the first to end first. The computer counts as a newcomer each time. */
async function ratingsOver(desk: Desk, games: readonly Game[]): Promise<Rated[]> {
  const people = new Map<number, Omit<Rated, "rating"> & { skill: Rating }>();
  for (const game of games) {
    const standings = await standingsIn(desk, game);
    const before = standings.map(({ seat }) => people.get(seat.personId)?.skill ?? rating());
    const after = areComplete(standings)
      ? afterGame(
          before,
          standings.map(({ rank }) => rank),
        )
      : before;
    const counted = new Set<number>();
    for (const [index, { seat }] of standings.entries()) {
      if (seat.computer || counted.has(seat.personId)) continue;
      counted.add(seat.personId);
      const played = (people.get(seat.personId)?.games ?? 0) + 1;
      people.set(seat.personId, {
        engine: game.engine,
        account: seat.personId,
        name: nameOf(seat),
        games: played,
        skill: after[index] ?? rating(),
      });
    }
  }
  return [...people.values()]
    .map(({ skill, ...person }) => ({ ...person, rating: shown(skill) }))
    .sort((a, b) => b.rating - a.rating || a.account - b.account);
}

/** For one engine, or for each in turn. They are worked out afresh, so a rerun or a merge needs no undoing. */
export async function listRatings(office: Office, typedEngine?: string): Promise<Rated[]> {
  const engine = typedEngine === undefined ? null : (await engineCalled(office, typedEngine)).id;
  return reading(office, async (desk) => {
    const finished = await desk.tx.rows<Game>`
      SELECT * FROM Game g WHERE status = 'ended' AND turn > 0 AND engine = coalesce(${engine}, engine)
      AND EXISTS (SELECT 1 FROM Position WHERE gameId = g.id AND computer IS NULL)
      ORDER BY (SELECT min(releasedAt) FROM Entry WHERE gameId = g.id AND final AND NOT takenBack), id`;
    const rated: Rated[] = [];
    for (const games of groupBy(finished, (game) => game.engine).values())
      rated.push(...(await ratingsOver(desk, games)));
    return rated;
  });
}
