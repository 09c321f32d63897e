import { randomBytes } from "node:crypto";
import { moderatorsOf } from "../../base/settings.ts";
import { count } from "../../base/text.ts";
import { later, MINUTE } from "../../base/waiting.ts";
import { firstOf } from "../../press/words.ts";
import type { Game, QueueItem } from "../../store/database.ts";
import { draftsOf } from "../games/drafts.ts";
import { seatById, seatLabel } from "../games/positions.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading, writing } from "../home/office.ts";
import type { Reply, ReplyOffer } from "../outbox/letters/moderator.ts";
import type { Notice } from "../outbox/letters/notices.ts";
import { tellOneModerator } from "../outbox/notifications.ts";
import { areClean, dataOf, OPTIONAL, openItems } from "../queue/items.ts";

// A letter about a draft or a held turn has a code, by which the moderator's reply acts on that queue item and no other.

const MOST_HIGHLIGHTS = 30;

export const cleanOrdersIn = async (desk: Desk, gameId: number): Promise<number[]> =>
  (await openItems(desk, "orders", { gameId })).flatMap(({ id, data }) => (areClean(data) ? id : []));

export async function repliesTo(desk: Desk, { kind, turn, positionId }: QueueItem, game: Game): Promise<Reply[]> {
  const [draft] = kind === "draft" ? await draftsOf(desk, game, positionId ? { id: positionId } : null) : [];
  const offered: [Reply, boolean][] = [
    ["RELEASE", draft !== undefined],
    ["FORCE", draft !== undefined],
    ["ACCEPT", true],
    ["RUN", draft !== undefined || (game.deadline !== null && turn === game.turn + 1)],
    ["EXTEND", game.deadline !== null && game.rerunOf === null],
  ];
  return offered.flatMap(([reply, applies]) => (applies ? reply : []));
}

export async function offerReplies(desk: Desk, item: QueueItem, game: Game, email: string): Promise<ReplyOffer> {
  const token = `TS-${randomBytes(6).toString("hex")}`;
  await desk.tx.replyCode.create({ data: { token, itemId: item.id, email } });
  return { token, replies: await repliesTo(desk, item, game) };
}

/** Each moderator has a code of their own, so that the log can say who acted. */
export async function askModerators(
  desk: Desk,
  itemId: number,
  game: Game,
  noticeWith: (offer: ReplyOffer) => Notice,
): Promise<void> {
  const item = await desk.tx.queueItem.findUniqueOrThrow({ where: { id: itemId } });
  for (const email of moderatorsOf(desk.settings)) {
    const offer = await offerReplies(desk, item, game, email);
    await tellOneModerator(desk, offer.token, email, noticeWith(offer));
  }
}

async function postDraftLetter(desk: Desk, item: QueueItem, game: Game): Promise<void> {
  const { turn, players, missing, away = [], highlights } = dataOf("draft", item.data);
  const owner = item.positionId ? await seatById(desk, item.positionId) : null;
  const waiting = await desk.tx.queueItem.groupBy({
    by: "kind",
    where: { gameId: game.id, resolvedAt: null, kind: { notIn: [...OPTIONAL, "draft"] } },
    _count: true,
  });
  const listed = (numbers: number[]): string => firstOf(numbers.map(String), 20);
  const clean = (await cleanOrdersIn(desk, game.id)).length;
  const summary = [
    `Turn ${turn} of ${owner ? seatLabel(owner) : game.name} has been worked out, and ${count(players, "report waits", "reports wait")} for your word.`,
    missing.length > 0 && `No orders came from ${listed(missing)}.`,
    away.length > 0 && `Away: ${listed(away)}.`,
    waiting.length > 0 && `In the queue: ${waiting.map(({ kind, _count }) => `${_count} ${kind}`).join(", ")}.`,
    clean > 0 && `Of the orders there, ${count(clean, "set is", "sets are")} clean.`,
  ];
  const more = highlights.length - MOST_HIGHLIGHTS;
  await askModerators(desk, item.id, game, (offer) => ({
    about: "draft",
    game: game.name,
    title: `${game.name}: turn ${turn}${owner ? ` of player ${owner.number}` : ""}`,
    summary: summary.filter(Boolean).join(" "),
    highlights: [
      ...highlights.slice(0, MOST_HIGHLIGHTS),
      ...(more > 0 ? [`And ${more} more, in "turnsheet review".`] : []),
    ],
    offer,
  }));
}

/** A moderator who has just run a turn is at the desk, and needs no mail about it. */
const LEFT_WAITING = 10 * MINUTE;

/** For each draft that has had none: at once in the games that are named, and in others once it has been left waiting. */
export async function postDraftLetters(office: Office, games: readonly string[]): Promise<void> {
  const unannounced = ({ tx, now }: Desk): Promise<QueueItem[]> => tx.rows`
    SELECT i.* FROM QueueItem i JOIN Game g ON g.id = gameId WHERE resolvedAt IS NULL AND kind = 'draft'
    AND (i.createdAt <= ${later(now(), -LEFT_WAITING)} OR g.name IN (SELECT value FROM json_each(${JSON.stringify(games)})))
    AND NOT EXISTS (SELECT 1 FROM ReplyCode WHERE itemId = i.id)`;
  if ((await reading(office, unannounced)).length === 0) return;
  await writing(office, async (desk) => {
    for (const item of await unannounced(desk))
      await postDraftLetter(desk, item, await desk.tx.game.findUniqueOrThrow({ where: { id: item.gameId ?? 0 } }));
  });
}

/** What a reply asked for. */
export interface AskedByReply {
  commands: { reply: Reply; argument: string }[];
  messageId: string | null;
}

/** It is carried out once all the mail has been read, since that takes the game's lock. False if the code has been used. */
export const noteReply = async ({ tx }: Desk, token: string, asked: AskedByReply): Promise<boolean> =>
  (await tx.replyCode.updateMany({ where: { token, asked: null }, data: { asked: JSON.stringify(asked) } })).count > 0;

export const markCarriedOut = ({ tx }: Desk, token: string): Promise<unknown> =>
  tx.replyCode.update({ where: { token }, data: { done: true } });
