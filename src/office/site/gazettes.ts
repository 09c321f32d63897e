import type { Game } from "../../store/database.ts";
import { engineOf, titleOf } from "../games/engines.ts";
import { seatsWhere } from "../games/positions.ts";
import { issueFormat } from "../gazette/issues.ts";
import { withNames } from "../gazette/names.ts";
import type { Desk } from "../home/office.ts";
import type { GazetteIssue } from "../outbox/letters/letter.ts";
import { plainNews } from "../outbox/letters/letter.ts";

// The gazette for a game's players, and for the world, which learns only the names that players chose to publish.

export async function publicNames(desk: Desk, { id: gameId }: Game): Promise<(player: number) => string> {
  const tenures = await desk.tx.tenure.findMany({ where: { position: { gameId } } });
  const hasHadPerson = new Set(tenures.map(({ positionId }) => positionId));
  const shown = new Map(
    (await seatsWhere(desk, { gameId })).map(({ id, number, name, person }) => {
      // A position that the computer has taken over may still bear its player's name.
      const isComputers = person.delivery === "none" && !hasHadPerson.has(id);
      return [number, person.ratedAs ?? (isComputers ? name : null)];
    }),
  );
  return (player) => shown.get(player) ?? `Player ${player}`;
}

/** Players' notices are written for each other, and stay out. */
function withPublicNames(issue: GazetteIssue, nameOf: (player: number) => string): GazetteIssue {
  const { eliminated = [], newcomers = [], deeds = [], articles = [], columns = [] } = issue.numbered ?? {};
  const named = (text: string): string => withNames(text, nameOf);
  return {
    ...issue,
    eliminated: eliminated.map(nameOf),
    newcomers: newcomers.map(nameOf),
    deeds: deeds.map(named),
    leaders: issue.leaders.map((leader) => ({ ...leader, name: nameOf(leader.player) })),
    articles: articles.map(named),
    columns: columns.map(named),
    notices: [],
  };
}

/** Null if there is no such issue. Without a number it is the latest. */
export async function gazetteOf(desk: Desk, game: Game, reader: "player" | "anybody", number?: number) {
  const stored = await desk.tx.gazette.findFirst({ where: { gameId: game.id, number }, orderBy: { number: "desc" } });
  if (!stored) return null;
  const whole = issueFormat.unpack(stored.content);
  const issue = reader === "player" ? whole : withPublicNames(whole, await publicNames(desk, game));
  const { turn, leaders, articles = [], columns, notices } = issue;
  const news = engineOf(desk, game).gazette?.news(issue) ?? plainNews(issue);
  const title = titleOf(desk, game).replace(/^the /i, "");
  return { game: game.name, title, number: stored.number, turn, news, leaders, articles, columns, notices };
}
