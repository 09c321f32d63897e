import { sumOf } from "../../../../kit/table.ts";
import { setAsideBy } from "../deals/pacts.ts";
import { knacksOf } from "../empire/advances.ts";
import { hasMet, meet } from "../empire/contacts.ts";
import { priceOf } from "../empire/prices.ts";
import { FIELDS } from "../empire/technology.ts";
import type { Standing } from "../events.ts";
import { annalsOf } from "../glory/annals.ts";
import { beholdenFor, excessOf, GIFTS, renownOf, roadsOf } from "../glory/renown.ts";
import { totalOf } from "../glory/roads.ts";
import { songIn, teamOf } from "../house.ts";
import { type Empire, keyOf, type Score } from "../records.ts";
import type { Run } from "../run.ts";
import { scaled } from "../species/knacks.ts";

const LEADERS_SHOWN = 12;
const WORTH_OF_A_WORLD = 100;
const STILL_IN = 2 ** 30;

/** What was bought counts at no more than its owner pays for it, so that spending in the last turn gains nothing. */
export function wealthOf(run: Run, empire: Empire): number {
  const { owner, credits, research } = empire;
  const knacks = knacksOf(empire);
  const company = priceOf("warriors", knacks) / 2;
  const renown = renownOf(run, owner);
  const debts = (empire.owed ?? 0) + excessOf(renown) + GIFTS.wealth * beholdenFor(renown) - setAsideBy(run, owner);
  let wealth =
    credits - debts + (75 * FIELDS.reduce((sum, field) => sum + research[field], 0)) / scaled(100, knacks, "research");
  for (const ship of run.world.ownedBy("ship", owner))
    wealth += 0.75 * priceOf(ship.class, knacks) + ship.sleepers + company * ship.warriors;
  for (const { settlers, industry, warriors } of run.world.ownedBy("colony", owner))
    wealth +=
      Math.min(WORTH_OF_A_WORLD, settlers) + settlers + priceOf("industry", knacks) * industry + company * warriors;
  return Math.round(wealth);
}

const tallyOf = (player: number): number => Math.floor(player / 100);

function scoreOf(run: Run, player: number): Score {
  const empire = run.empire(player);
  const worlds = run.world.ownedBy("colony", player).length;
  return [
    player,
    wealthOf(run, empire),
    worlds,
    empire.outInTurn,
    run.precedence(player).lot,
    totalOf(roadsOf(run, player)),
  ];
}

export function takeStock(run: Run, players: readonly number[]): void {
  for (const hundred of new Set(players.map(tallyOf))) {
    const fresh = players.filter((player) => tallyOf(player) === hundred);
    const kept = run.world.find("tally", hundred)?.scores.filter(([player]) => !fresh.includes(player)) ?? [];
    const scores = [...kept, ...fresh.map((player) => scoreOf(run, player))].sort(([a], [b]) => a - b);
    run.world.put({ kind: "tally", key: keyOf("tally", hundred), scores });
  }
}

type Placing = Required<Omit<Standing, "name">>;

const meritOf = (run: Run, { glory, wealth }: Pick<Placing, "glory" | "wealth">): number =>
  run.terms.victory === "glory" ? glory : wealth;

/**
 * The most glorious or the richest first, after any who have `winningWorlds`; those who are out last, by how long they lasted.
 * Dice part equals. A newcomer who has had no turn is in no tally, so that a rerun can leave their joining alone.
 */
export function rankPlayers(run: Run, winningWorlds: number | null): Placing[] {
  const { players } = run.world.get("rim");
  const tallied = [...new Set(players.map(tallyOf))].flatMap(
    (hundred) => run.world.find("tally", hundred)?.scores ?? [],
  );
  const known = new Set(tallied.map(([player]) => player));
  const winning = (worlds: number): number => (winningWorlds !== null && worlds >= winningWorlds ? worlds : 0);
  const singers = songIn(run.terms).wins ? annalsOf(run).singers : [];
  const rows = [
    ...tallied,
    ...players.filter((player) => !known.has(player)).map((player) => scoreOf(run, player)),
  ].map(([player, wealth, worlds, outInTurn, lot, glory = 0]) => {
    const merit = meritOf(run, { glory, wealth });
    return {
      player,
      wealth,
      glory,
      merit,
      worlds,
      lot,
      lasted: outInTurn ?? STILL_IN,
      sang: Number(singers.includes(player)),
    };
  });
  const { teams = 1 } = run.terms;
  const places = teams > 1 ? placesOfTeams(teams, rows, winning) : [];
  const ofTeam = (player: number): number => places[teamOf(player, teams)] ?? 0;
  return rows
    .sort(
      (a, b) =>
        ofTeam(a.player) - ofTeam(b.player) ||
        b.lasted - a.lasted ||
        b.sang - a.sang ||
        winning(b.worlds) - winning(a.worlds) ||
        b.merit - a.merit ||
        b.wealth - a.wealth ||
        b.lot - a.lot,
    )
    .map(({ player, worlds, wealth, glory, lasted }, index) => ({
      rank: index + 1,
      player,
      worlds,
      wealth,
      glory,
      out: lasted !== STILL_IN,
    }));
}

type Claim = Record<"player" | "lasted" | "sang" | "worlds" | "merit", number>;

/** Each team's place, from 0. Its merit is its members' mean, so that a larger one has no start. */
function placesOfTeams(teams: number, rows: readonly Claim[], winning: (worlds: number) => number): number[] {
  const claims = Array.from({ length: teams }, (_, team) => {
    const members = rows.filter(({ player }) => teamOf(player, teams) === team);
    const best = (figure: (row: Claim) => number): number => Math.max(0, ...members.map(figure));
    const merit = sumOf(members, (row) => row.merit) / Math.max(1, members.length);
    return {
      lasted: best((row) => row.lasted),
      sang: best((row) => row.sang),
      worlds: best((row) => winning(row.worlds)),
      merit,
    };
  });
  const ranked = claims.toSorted(
    (a, b) => b.lasted - a.lasted || b.sang - a.sang || b.worlds - a.worlds || b.merit - a.merit,
  );
  return claims.map((claim) => ranked.indexOf(claim));
}

export const withName = (run: Run, place: Placing): Standing => ({ ...place, name: run.empire(place.player).name });

/** Gives each of `readers` the table as they may know it. */
export function publishRanking(run: Run, placed: readonly Placing[], readers: readonly number[], final: boolean): void {
  const reading = new Set(readers);
  for (const own of placed.filter(({ player }) => reading.has(player))) {
    const empire = run.empire(own.player);
    const asKnown = (row: Placing): Placing =>
      final || row === own ? row : { ...row, wealth: 100 * Math.round(row.wealth / 100) || 0 };
    const table = [...new Set([...placed.slice(0, LEADERS_SHOWN), own])].map((row) => withName(run, asKnown(row)));
    run.world.put({ ...empire, ranking: { turn: empire.turn, players: placed.length, table } });
  }
}

/** Each of the leaders comes to know the nearest of them in the table who is still a stranger, above if there is one. */
export function introduceRivals(run: Run, placed: readonly Placing[], readers: readonly number[]): void {
  const leaders = placed.slice(0, LEADERS_SHOWN).flatMap(({ player, out }) => (out ? [] : player));
  // Where each has their own turns, the quick would otherwise all be told where a slow leader lives.
  const hasFreshNews = (player: number): boolean => run.empire(player).unread.some(({ type }) => type === "met");
  const introduced = new Set(leaders.filter((player) => !readers.includes(player) && hasFreshNews(player)));
  for (const [place, player] of leaders.entries()) {
    if (!readers.includes(player) || introduced.has(player)) continue;
    const rival = [...leaders.slice(0, place).reverse(), ...leaders.slice(place + 1)].find(
      (other) => !introduced.has(other) && !hasMet(run, player, other),
    );
    if (rival === undefined) continue;
    introduced.add(player).add(rival);
    meet(run, player, run.empire(player).home, rival, run.empire(rival).home);
  }
}

/** For the office. Those still in whom only the dice have parted are level, and so are the members of a team. */
export function standingsOf(run: Run): { rank: number; player: number; name: string; score: number }[] {
  const { winningWorlds, teams } = run.terms;
  const ranks = new Map<string, number>();
  return rankPlayers(run, winningWorlds).map(({ rank, player, wealth, glory, worlds, out }) => {
    const score = meritOf(run, { glory, wealth });
    const level = teams
      ? `team ${teamOf(player, teams)}`
      : out
        ? `out ${player}`
        : `${score} ${wealth} ${worlds >= (winningWorlds ?? Number.POSITIVE_INFINITY) ? worlds : 0}`;
    if (!ranks.has(level)) ranks.set(level, rank);
    return { rank: ranks.get(level) ?? rank, player, name: run.empire(player).name, score };
  });
}
