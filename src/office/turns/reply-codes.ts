import { randomBytes } from "node:crypto";
import { moderatorsOf } from "../../base/settings.ts";
import { later, MINUTE } from "../../base/waiting.ts";
import type { Game, QueueItem, ReplyCode } from "../../store/database.ts";
import { draftsOf } from "../games/drafts.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading, writing } from "../home/office.ts";
import { withdrawLetters } from "../outbox/deliveries.ts";
import type { Reply, ReplyOffer } from "../outbox/letters/moderator.ts";
import { TO_MODERATOR, tellOneModerator } from "../outbox/notifications.ts";
import { NOT_GONE, postedFormat } from "../outbox/outbox.ts";
import { isRestored } from "../outbox/pauses.ts";
import { dataOf } from "../queue/items.ts";
import { namePassedOver } from "./passed-over.ts";
import { draftLetter, heldLetter, type TurnLetter } from "./turn-letters.ts";

// A letter about a draft or a held turn has a code, by which the moderator's reply acts on that queue item and no other.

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
  return { token, replies: await repliesTo(desk, item, game), passedOver: await namePassedOver(desk, item, token) };
}

/** Each moderator has a code of their own, so that the log can say who acted. */
export async function askModerators(desk: Desk, itemId: number, game: Game, letter: TurnLetter): Promise<void> {
  const item = await desk.tx.queueItem.findUniqueOrThrow({ where: { id: itemId } });
  for (const email of moderatorsOf(desk.settings)) {
    const offer = await offerReplies(desk, item, game, email);
    await tellOneModerator(desk, offer.token, email, letter(offer));
  }
}

async function postLetterAbout(desk: Desk, item: QueueItem): Promise<void> {
  const game = await desk.tx.game.findUniqueOrThrow({ where: { id: item.gameId ?? 0 } });
  const letter =
    item.kind === "draft"
      ? await draftLetter(desk, item, game)
      : await heldLetter(desk, game, dataOf("held", item.data));
  await askModerators(desk, item.id, game, letter);
}

/** A moderator who has just run a turn is at the desk, and needs no mail about it. */
const LEFT_WAITING = 10 * MINUTE;

/**
 * For each draft that has had none: at once in the games that are named, and in others once it has been left waiting.
 * Also for each turn whose codes a restore has voided, but not before the mail resumes, which may withdraw what waits.
 */
export async function postDraftLetters(office: Office, games: readonly string[]): Promise<void> {
  const unannounced = async (desk: Desk): Promise<QueueItem[]> => {
    const items = await desk.tx.rows<QueueItem>`
      SELECT i.* FROM QueueItem i JOIN Game g ON g.id = gameId WHERE resolvedAt IS NULL AND kind IN ('draft', 'held')
      AND NOT EXISTS (SELECT 1 FROM ReplyCode WHERE itemId = i.id AND (asked IS NOT NULL OR NOT done))
      AND (EXISTS (SELECT 1 FROM ReplyCode WHERE itemId = i.id) OR kind = 'draft' AND (
        i.createdAt <= ${later(desk.now(), -LEFT_WAITING)} OR g.name IN (SELECT value FROM json_each(${JSON.stringify(games)}))))`;
    return items.length > 0 && (await isRestored(desk)) ? [] : items;
  };
  if ((await reading(office, unannounced)).length === 0) return;
  await writing(office, async (desk) => {
    for (const item of await unannounced(desk)) await postLetterAbout(desk, item);
  });
}

/** What a reply asked for. */
export interface AskedByReply {
  commands: { reply: Reply; argument: string }[];
  messageId: string | null;
}

/** It is carried out once all the mail has been read, since that takes the game's lock. False if the code is used or void. */
export const noteReply = async ({ tx }: Desk, token: string, asked: AskedByReply): Promise<boolean> =>
  (
    await tx.replyCode.updateMany({
      where: { token, asked: null, done: false },
      data: { asked: JSON.stringify(asked) },
    })
  ).count > 0;

export const markCarriedOut = ({ tx }: Desk, token: string): Promise<unknown> =>
  tx.replyCode.update({ where: { token }, data: { done: true } });

/** It is done with, though no reply asked anything of it. */
export const isVoid = ({ asked, done }: ReplyCode): boolean => done && asked === null;

/** For a restore: any of a backup's codes may have been used since. A letter that offers one is no longer worth sending. */
export async function voidCodes({ tx }: Pick<Desk, "tx">): Promise<void> {
  await tx.replyCode.updateMany({ data: { asked: null, done: true } });
  for (const { id, letter } of await tx.outboxItem.findMany({ where: { topic: TO_MODERATOR, ...NOT_GONE } })) {
    const { content } = postedFormat.unpack(letter);
    if (content.kind === "notice" && "offer" in content.notice && content.notice.offer)
      await withdrawLetters({ tx }, { id });
  }
}
