import { literally } from "../../base/text.ts";
import type { Game } from "../../store/database.ts";
import { engineOf, titleOf } from "../games/engines.ts";
import { seatsWhere } from "../games/positions.ts";
import { issueFormat } from "../gazette/issues.ts";
import type { Desk } from "../home/office.ts";
import type { GazetteIssue } from "../outbox/letters/letter.ts";
import { plainNews } from "../outbox/letters/letter.ts";

// The gazette for a game's players, and for the world, which learns only the names that players chose to publish.

export interface PublicNames {
  of(player: number): string;
  /** For words that were written with the players' own names. */
  masked(text: string): string;
}

export async function publicNames(desk: Desk, game: Game): Promise<PublicNames> {
  const seats = await seatsWhere(desk, { gameId: game.id });
  const tenures = await desk.tx.tenure.findMany({ where: { position: { gameId: game.id } } });
  const former = await desk.tx.person.findMany({ where: { id: { in: tenures.map(({ personId }) => personId) } } });
  const hasHadPerson = new Set(tenures.map(({ positionId }) => positionId));
  const shown = new Map(
    seats.map(({ id, number, name, person }) => {
      // A position that the computer has taken over may still bear its player's name.
      const isComputers = person.delivery === "none" && !hasHadPerson.has(id);
      return [number, person.ratedAs ?? (isComputers ? name : null)];
    }),
  );
  const of = (player: number): string => shown.get(player) ?? `Player ${player}`;
  const hidden = new Map([
    ...former.map(({ name }) => [name.toLowerCase(), "a former player"] as const),
    ...seats.flatMap(({ number, name, person }) =>
      [person.name, name].map((one) => [one.toLowerCase(), of(number)] as const),
    ),
  ]);
  const longestFirst = [...hidden.keys()].sort((a, b) => b.length - a.length).map(literally);
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${longestFirst.join("|") || "$^"})(?![\\p{L}\\p{N}])`, "giu");
  return { of, masked: (text) => text.replace(anyName, (name) => hidden.get(name.toLowerCase()) ?? "a player") };
}

/** Players' notices are written for each other, and stay out. */
function withPublicNames(issue: GazetteIssue, { of, masked }: PublicNames): GazetteIssue {
  const { eliminated = [], newcomers = [], deeds = [] } = issue.numbered ?? {};
  return {
    ...issue,
    eliminated: eliminated.map(of),
    newcomers: newcomers.map(of),
    deeds: deeds.map(({ player, text }) => masked(text).replaceAll("{name}", () => of(player))),
    leaders: issue.leaders.map((leader) => ({ ...leader, name: of(leader.player) })),
    articles: issue.articles?.map(masked),
    columns: issue.columns.map(masked),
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
