import { moderatorsOf } from "../../base/settings.ts";
import { oneLine, requireWords } from "../../base/text.ts";
import { DAY, later } from "../../base/waiting.ts";
import type { Person } from "../../store/database.ts";
import { type Seat, seatsWhere, writingGame } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import type { Desk, Office } from "../home/office.ts";
import type { Notice } from "./letters/notices.ts";
import {
  atAddress,
  because,
  byEmail,
  type Cause,
  type Content,
  destinationsOf,
  outboxRow,
  post,
  postRows,
  postTo,
} from "./outbox.ts";

/** Counted apart, so that somebody who guesses passwords in a player's name cannot use up their receipts. */
const ANSWERS_A_DAY = { receipt: 60, request: 30, refusal: 10, help: 10, forgot: 3 };

export type AnswerKind = keyof typeof ANSWERS_A_DAY;

/**
 * Posts an automatic answer to a player, unless they have had their share: two machines must not talk for ever.
 * Then they are told so, once, or the last answer that they had would pass for the latest. Says whether it was posted.
 */
export async function postAnswer(
  desk: Desk,
  kind: AnswerKind,
  cause: string,
  person: Person,
  content: Content,
  inReplyTo: string | null,
): Promise<boolean> {
  const to = byEmail(person);
  if (!to) return false;
  const recent = await desk.tx.rows<{ id: number }>`
    SELECT id FROM OutboxItem INDEXED BY OutboxItem_recipient_createdAt_idx
    WHERE recipient = ${to.recipient} AND topic = ${`answer/${kind}`} AND createdAt > ${later(desk.now(), -DAY)} ORDER BY id`;
  const answers = recent.length;
  if (answers < ANSWERS_A_DAY[kind]) {
    await postTo(desk, because(`answer/${kind}`, null, cause), to, content, inReplyTo);
    return true;
  }
  if (kind === "help" || kind === "forgot") return false;
  const notice = { about: "answers-stopped", answers: kind, most: answers } as const;
  await postTo(desk, `answers-stopped/${recent.at(-1)?.id}`, to, noticeTo(null, notice), inReplyTo);
  return false;
}

export const noticeTo = (name: string | null, notice: Notice): Content => ({ kind: "notice", name, notice });

/** By each channel that the person has chosen. */
export const notify = (desk: Desk, cause: Cause, person: Person, notice: Notice): Promise<void> =>
  post(desk, cause, person, noticeTo(person.name, notice));

/** Says how many players it goes to. */
export const notifyAll = (desk: Desk, cause: string, seats: readonly Seat[], noticeFor: (seat: Seat) => Notice) =>
  postToSeats(desk, seats, (seat) => [`${cause}/${seat.id}`, noticeTo(seat.person.name, noticeFor(seat))]);

export async function postToSeats(desk: Desk, seats: readonly Seat[], letterFor: (seat: Seat) => [Cause, Content]) {
  const rows = seats.map((seat) => {
    const [cause, content] = letterFor(seat);
    return destinationsOf(seat.person).map((to) => outboxRow(desk, cause, to, content));
  });
  await postRows(desk, rows.flat());
  return rows.filter((own) => own.length > 0).length;
}

export const TO_MODERATOR = "moderator";
export const DIGEST = "moderator/digest";

/** A cause is told once to each address. */
export const tellOneModerator = (
  desk: Desk,
  cause: string,
  email: string,
  notice: Notice,
  inReplyTo?: string | null,
): Promise<void> =>
  postTo(
    desk,
    because(notice.about === "digest" ? DIGEST : TO_MODERATOR, null, cause),
    atAddress(email),
    noticeTo(null, notice),
    inReplyTo,
  );

export async function tellModerator(desk: Desk, cause: string, notice: Notice): Promise<void> {
  for (const [index, email] of moderatorsOf(desk.settings).entries())
    await tellOneModerator(desk, index === 0 ? cause : `${cause}/${email}`, email, notice);
}

export function announce(office: Office, gameName: string, subject: string | undefined, text: string): Promise<number> {
  return writingGame(office, gameName, async (desk, game) => {
    const notice = {
      about: "announcement",
      game: game.name,
      subject: oneLine(subject ?? "a word from the moderator"),
      text: requireWords(text),
    } as const;
    const id = await logDecision(desk, {
      gameId: game.id,
      action: "announce",
      subject: `${game.name}: ${notice.subject}`,
      reason: notice.text,
    });
    const seats = await seatsWhere(desk, { gameId: game.id, ...(game.status !== "ended" && { over: false }) });
    return notifyAll(desk, `announce/${id}`, seats, () => notice);
  });
}
