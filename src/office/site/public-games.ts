import { count } from "../../base/text.ts";
import type { Game } from "../../store/database.ts";
import { describeOpening } from "../games/adverts.ts";
import { engineOf } from "../games/engines.ts";
import { standingsIn } from "../games/standings.ts";
import { isOpen, isPublic } from "../games/vacancies.ts";
import { issueList } from "../gazette/issues.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { gazetteOf, publicNames } from "./gazettes.ts";

// What anybody may know of the games that the moderator has made public.

export async function publicGames(desk: Desk): Promise<Game[]> {
  const shown: Game[] = [];
  for (const game of await desk.tx.game.findMany({ orderBy: { id: "desc" } }))
    if (await isPublic(desk, game)) shown.push(game);
  return shown;
}

/** Null for one that is private, as for one that does not exist. */
export const publicGame = (office: Office, name: string): Promise<Game | null> =>
  reading(office, async (desk) => {
    const game = await desk.tx.game.findUnique({ where: { name } });
    return game && (await isPublic(desk, game)) ? game : null;
  });

export async function advertFor(desk: Desk, game: Game) {
  const [opening, takesPlayers, { rulebook, bot }] = [
    await describeOpening(desk, game),
    await isOpen(desk, game),
    engineOf(desk, game),
  ];
  const progress = {
    recruiting: "It has not started yet.",
    running: `It has ${game.turn === 0 ? "just begun" : `played ${count(game.turn, "turn")}`}.`,
    ended: `It ended after turn ${game.turn}.`,
  };
  return {
    ...opening,
    standing: takesPlayers ? opening.standing : progress[game.status],
    isOpen: takesPlayers,
    hasRulebook: rulebook !== undefined,
    hasSample: bot !== undefined,
    hasDeadlines: game.deadline !== null,
  };
}

/** While a game runs, an engine's score would tell players more than their reports do, so only the gazette's order is shown. */
export async function publicStandings(desk: Desk, game: Game) {
  if (game.status === "recruiting") return null;
  if (game.status === "running" && engineOf(desk, game).standings) {
    const issue = await gazetteOf(desk, game, "anybody");
    return issue?.leaders.length
      ? { turn: issue.turn, hasScores: false, rows: issue.leaders.map((row) => ({ ...row, score: null })) }
      : null;
  }
  const [standings, nameOf] = [
    (await standingsIn(desk, game)).filter(({ score }) => score !== null),
    await publicNames(desk, game),
  ];
  const rows = standings
    .slice(0, MOST_LISTED)
    .map(({ seat, rank, score }) => ({ rank, player: seat.number, name: nameOf(seat.number), score }));
  return rows.length > 0 ? { turn: game.turn, hasScores: true, rows } : null;
}

const MOST_LISTED = 100;

export const describePublicGame = (office: Office, game: Game) =>
  reading(office, async (desk) => ({
    ...(await advertFor(desk, game)),
    standings: await publicStandings(desk, game),
    issues: await issueList(desk, game.id),
  }));

export const advertsIn = (office: Office) =>
  reading(office, async (desk) => {
    const adverts = [];
    for (const game of await publicGames(desk)) adverts.push(await advertFor(desk, game));
    return adverts;
  });
