import { hash } from "node:crypto";
import { TurnsheetError } from "../../base/errors.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Game } from "../../store/database.ts";
import { engineOf, momentOf } from "../games/engines.ts";
import { newsFormat } from "../games/journal.ts";
import { activeSeats, notStarted, readingGame, writingGame } from "../games/positions.ts";
import { withState } from "../games/state.ts";
import type { Desk, Office } from "../home/office.ts";
import { type GazetteIssue, renderLetter } from "../outbox/letters/letter.ts";
import { postToSeats } from "../outbox/notifications.ts";
import { NOT_GONE, unpost } from "../outbox/outbox.ts";
import { numberingIn } from "./names.ts";

export const issueList = ({ tx }: Desk, gameId: number) =>
  tx.gazette.findMany({ where: { gameId }, orderBy: { number: "desc" }, select: { number: true, turn: true } });

export const issueFormat = blobFormat<GazetteIssue>("gazette");

const LEADERS = 10;
const MOST_DEEDS = 12;
const TURNS_BETWEEN_ISSUES = 5;

const lastIssue = ({ tx }: Desk, gameId: number) =>
  tx.gazette.findFirst({ where: { gameId }, orderBy: { number: "desc" } });
const unprinted = (gameId: number) => ({ gameId, issue: null, text: { not: null } });

async function nextIssue(desk: Desk, game: Game): Promise<GazetteIssue> {
  const { tx } = desk;
  if (game.status === "recruiting") throw notStarted(game);
  const last = await lastIssue(desk, game.id);
  const entries = await tx.entry.findMany({
    where: { gameId: game.id, revision: { gt: last?.revision ?? 0 }, takenBack: false },
    orderBy: { revision: "asc" },
    select: { id: true, kind: true, news: true },
  });
  const news = entries.map((entry) => newsFormat.unpack(entry.news).news);
  const counts: Record<string, number> = {};
  for (const [kind, number] of news.flatMap((each) => Object.entries(each.counts)))
    counts[kind] = (counts[kind] ?? 0) + (number ?? 0);
  const positions = await tx.position.findMany({
    where: { gameId: game.id },
    select: { id: true, number: true, name: true },
  });
  const joined = await tx.report.findMany({
    where: { entryId: { in: entries.filter(({ kind }) => kind === "join").map(({ id }) => id) } },
    select: { positionId: true },
  });
  const labels = new Map(positions.map(({ id, number, name }) => [id, `${name} (player ${number})`]));
  const out = new Set(news.flatMap(({ eliminated }) => eliminated));
  const names = new Map(positions.map(({ number, name }) => [number, name]));
  const deeds = news.flatMap((each) => each.deeds ?? []).sort((a, b) => b.weight - a.weight);
  const articles = await tx.article.findMany({ where: unprinted(game.id), orderBy: { id: "asc" } });
  const standings = await withState(
    desk,
    game,
    (state) => engineOf(desk, game).standings?.(state, momentOf(game)).slice(0, LEADERS) ?? [],
  );
  const [reported, columns] = [
    news.flatMap((each) => each.articles ?? []),
    articles.flatMap(({ positionId, text }) => (positionId === null && text) || []),
  ];
  const numbering = await numberingIn(desk, game.id);
  return {
    game: game.name,
    number: (last?.number ?? 0) + 1,
    turn: game.turn,
    counts,
    eliminated: positions.flatMap(({ id, number }) => (out.has(number) && labels.get(id)) || []),
    newcomers: joined.flatMap(({ positionId }) => labels.get(positionId) ?? []),
    deeds: deeds
      .slice(0, MOST_DEEDS)
      .map(({ player, text }) => text.replaceAll("{name}", () => names.get(player) ?? "")),
    numbered: {
      eliminated: [...out],
      newcomers: positions.flatMap(({ id, number }) =>
        joined.some(({ positionId }) => positionId === id) ? number : [],
      ),
      deeds: deeds
        .slice(0, MOST_DEEDS)
        .map(({ player, text }) => numbering(text).replaceAll("{name}", `{player ${player}}`)),
      articles: reported.map(numbering),
      columns: columns.map(numbering),
    },
    leaders: standings.map(({ rank, name, player }) => ({ rank, name, player })),
    articles: reported,
    columns,
    notices: articles.flatMap(({ positionId, text }) =>
      positionId !== null && text ? { from: labels.get(positionId) ?? "", text } : [],
    ),
  };
}

/** One that has been published, or without a number the next as it stands. */
export const showGazette = (office: Office, gameName: string, number?: number) =>
  readingGame(office, gameName, async (desk, game) => {
    const stored =
      number === undefined
        ? null
        : await desk.tx.gazette.findUnique({ where: { gameId_number: { gameId: game.id, number } } });
    if (number !== undefined && !stored)
      throw new TurnsheetError("no-gazette", `Game ${game.name} has no gazette number ${number}.`);
    const issue = stored ? issueFormat.unpack(stored.content) : await nextIssue(desk, game);
    const { numbered: _numbered, ...shown } = issue;
    return {
      ...shown,
      published: stored !== null,
      text: (await renderLetter(desk, { kind: "gazette", ...issue }, desk.house())).text,
    };
  });

export const publishGazette = (
  office: Office,
  gameName: string,
  entryId?: number,
): Promise<{ number: number; readers: number }> =>
  writingGame(office, gameName, async (desk, game) => {
    const issue = await nextIssue(desk, game);
    const { number } = issue;
    if (
      (await lastIssue(desk, game.id))?.revision === game.revision &&
      issue.columns.length + issue.notices.length === 0
    )
      throw new TurnsheetError(
        "no-news",
        `Nothing has happened since number ${number - 1} went out, and there is no column or notice.`,
      );
    await desk.tx.gazette.create({
      data: {
        gameId: game.id,
        number,
        revision: game.revision,
        entryId,
        turn: game.turn,
        at: desk.now(),
        content: issueFormat.pack(issue),
      },
    });
    await desk.tx.article.updateMany({ where: unprinted(game.id), data: { issue: number } });
    const edition = `gazette/${game.id}/${number}/${hash("sha256", JSON.stringify(issue))}`;
    const readers = await postToSeats(desk, await activeSeats(desk, game.id), ({ id }) => [
      { key: `${edition}/${id}`, topic: "gazette", aboutId: entryId ?? null },
      { kind: "gazette", ...issue },
    ]);
    return { number, readers };
  });

/** After a release: every few turns, and sooner if it has something to print, but never twice for one turn. */
export async function publishIfDue(office: Office, gameName: string, entryId: number): Promise<void> {
  const isDue = await readingGame(office, gameName, async (desk, game) => {
    const since = game.turn - ((await lastIssue(desk, game.id))?.turn ?? 0);
    if (game.status !== "running" || since === 0) return false;
    const hasReaders = await desk.tx.position.findFirst({
      where: { gameId: game.id, computer: null },
      select: { id: true },
    });
    const { news } = await desk.tx.entry.findUniqueOrThrow({ where: { id: entryId }, select: { news: true } });
    return (
      hasReaders !== null &&
      (game.turn % TURNS_BETWEEN_ISSUES === 0 ||
        Boolean(newsFormat.unpack(news).news.articles?.length) ||
        (await desk.tx.article.count({ where: unprinted(game.id) })) > 0)
    );
  });
  if (isDue) await publishGazette(office, gameName, entryId);
}

/** The issue that a release sent out goes back with it. Those who have had it get it again only if it comes out otherwise. */
export async function withdrawIssueOf(desk: Desk, { id, gameId }: { id: number; gameId: number }): Promise<void> {
  const last = await lastIssue(desk, gameId);
  if (last?.entryId !== id) return;
  const { number } = last;
  await unpost(desk, { topic: "gazette", aboutId: id, ...NOT_GONE });
  await desk.tx.article.updateMany({ where: { gameId, issue: number }, data: { issue: null } });
  await desk.tx.gazette.delete({ where: { gameId_number: { gameId, number } } });
}
