import { count } from "../../base/text.ts";
import { type OrderCheck, turnNamed } from "../../game/index.ts";
import type { Message } from "../../mail/message.ts";
import { type RefusalReason, type Remark, refusalSummary } from "../../reports/remarks.ts";
import type { Mail } from "../../store/database.ts";
import { type Seat, seatById, seatLabel } from "../lookup.ts";
import type { Desk } from "../office.ts";
import { byEmail, postAnswer } from "../outbox/posting.ts";
import { type MailCopy, raise } from "../queue/items.ts";
import { postReceipt, submitOrders } from "../receipts.ts";
import { type Chosen, chooseBlocks, PROVEN } from "./choosing.ts";
import type { Examined } from "./examining.ts";

export interface Verdict {
  outcome: "orders" | "rejected" | "correspondence" | "automatic" | "bounce" | "duplicate";
  detail: string;
}

/** A person's mail, as it is being dealt with. */
export interface Arrival {
  mail: Omit<Mail, "raw">;
  message: Message;
  examined: Examined;
}

export const copyOf = ({ message, examined }: Pick<Arrival, "message" | "examined">): MailCopy => ({
  from: message.from,
  messageId: message.messageId,
  subject: examined.subject,
  text: examined.text,
});

/** Never after its arrival: a clock that runs ahead must not make every later correction look older. */
const timeOfWriting = ({ mail, message: { date } }: Arrival): Date =>
  date && date < mail.arrivedAt ? date : mail.arrivedAt;

/** Takes a mail's orders, or puts it before the moderator, and answers it. */
export async function answerMail(desk: Desk, arrival: Arrival): Promise<Verdict> {
  const { claims, headless, senderSeats } = arrival.examined;
  const verdicts: Verdict[] = [];
  for (const [index, block] of (await chooseBlocks(desk, claims)).entries()) {
    verdicts.push(await answerBlock(desk, arrival, block, `${arrival.mail.id}/${index}`));
  }
  const seat = senderSeats.length === 1 ? (senderSeats[0] ?? null) : null;
  if (verdicts.length > 0) {
    const taken = verdicts.some(({ outcome }) => outcome === "orders");
    if (taken && arrival.examined.hasNote) await raiseLetter(desk, arrival, seat);
    return { outcome: taken ? "orders" : "rejected", detail: verdicts.map(({ detail }) => detail).join("; ") };
  }
  if (headless)
    return reject(desk, arrival, { cause: `${arrival.mail.id}`, reason: "no-heading", seat, text: headless });
  return keepLetter(desk, arrival, seat);
}

async function answerBlock(desk: Desk, arrival: Arrival, block: Chosen, cause: string): Promise<Verdict> {
  const { mail, message, examined } = arrival;
  const { text } = block;
  const refuse = (reason: RefusalReason, seat: Seat | null, check?: OrderCheck): Promise<Verdict> =>
    reject(desk, arrival, { cause, reason, seat, text, check });

  if (block.seatId === null) {
    const likely = examined.senderSeats.filter(({ game }) => !block.gameExists || game.name === block.game);
    return refuse(
      block.gameExists ? "unknown-player" : "unknown-game",
      likely.length === 1 ? (likely[0] ?? null) : null,
    );
  }
  const seat = await seatById(desk, block.seatId);
  const own = examined.senderSeats.find(({ id, gameId }) => gameId === seat.gameId && id !== seat.id);
  // Filed under the sender, so that accepting them cannot give one player's orders to another.
  if (block.proof !== "right" && own) return refuse("other-player", own);
  if (block.proof !== "right") return refuse(block.proof === "missing" ? "no-password" : "wrong-password", seat);
  if (seat.turn === null) return refuse("not-started", seat);
  const turn = turnNamed(text) ?? seat.turn + 1;
  if (turn <= seat.turn) return refuse("late", seat);

  const writtenAt = timeOfWriting(arrival);
  const newer = { positionId: seat.id, turn, counted: true, mailId: { not: null }, writtenAt: { gt: writtenAt } };
  if (await desk.tx.submission.count({ where: newer })) return refuse("overtaken", seat);

  const remarks = await remarksOn(desk, arrival, block, seat);
  const sent = {
    text,
    turn,
    source: "mail",
    mailId: mail.id,
    writtenAt,
    receivedAt: mail.arrivedAt,
    remarks,
    answering: message,
  };
  const check = await submitOrders(desk, seat, sent);
  if (!check.usable) return refuse("no-usable-order", seat, check);
  const problems = check.problems.length > 0 ? `, with ${count(check.problems.length, "problem")}` : "";
  return { outcome: "orders", detail: `${seatLabel(seat)}, turn ${turn}${problems}` };
}

async function remarksOn({ tx }: Desk, { mail, message }: Arrival, block: Chosen, seat: Seat): Promise<Remark[]> {
  // Written before the latest turn was released, so most likely meant for that one.
  const releasedSince = { gameId: seat.gameId, action: "release", at: { gt: mail.arrivedAt } };
  const answersTurn = Number(/\bturn (\d+) report\b/i.exec(message.subject)?.[1] ?? seat.turn);
  const isOlder =
    turnNamed(block.text) === null &&
    (answersTurn !== seat.turn || (await tx.decision.count({ where: releasedSince })) > 0);
  const remarks: [Remark, boolean][] = [
    ["other-address", message.from !== seat.person.email],
    ["several-blocks", block.rivalled],
    ["no-end", !block.ended],
    ["older-report", isOlder],
    ["unreadable-attachment", message.unreadable.length > 0],
  ];
  return remarks.flatMap(([remark, applies]) => (applies ? remark : []));
}

interface Rejection {
  cause: string;
  reason: RefusalReason;
  /** The position that the orders are, or are most likely, for. */
  seat: Seat | null;
  text: string[];
  check?: OrderCheck;
}

async function reject(desk: Desk, arrival: Arrival, { cause, reason, seat, text, check }: Rejection): Promise<Verdict> {
  const { mail, message } = arrival;
  const turn = turnNamed(text) ?? (seat?.turn ?? 0) + 1;
  const writtenAt = timeOfWriting(arrival).toISOString();
  const data = {
    reason,
    text,
    turn,
    writtenAt,
    mailId: mail.id,
    mail: copyOf(arrival),
    problems: check?.problems ?? [],
  };
  await raise(desk, { kind: "rejected", cause: `rejected/${cause}`, seat, data });

  if (seat && check) {
    await postReceipt(desk, seat, { cause: `rejected/${cause}`, turn, check, remarks: [], answering: message });
  } else {
    await tellSender(
      desk,
      arrival,
      cause,
      reason,
      seat && PROVEN.includes(reason) ? [seat] : arrival.examined.senderSeats,
    );
  }
  return { outcome: "rejected", detail: `${seat ? `${seatLabel(seat)}: ` : ""}${refusalSummary(reason)}` };
}

/** A player is told why, at their registered address. A stranger learns nothing of any game. */
async function tellSender(
  desk: Desk,
  { message }: Arrival,
  cause: string,
  reason: RefusalReason,
  seats: Seat[],
): Promise<void> {
  const person = seats[0]?.person;
  const inReplyTo = message.messageId ?? undefined;
  const to = person && byEmail(person);
  if (person && to) {
    const positions = seats.map(({ game, number, turn }) => ({
      game: game.name,
      player: number,
      turn: turn === null ? null : turn + 1,
    }));
    await postAnswer(desk, `refusal/${cause}`, to, {
      content: { kind: "refusal", name: person.name, reason, positions },
      inReplyTo,
    });
  } else if (!person && message.from) {
    const stranger = { channel: "email", recipient: message.from, personId: null } as const;
    await postAnswer(desk, `refusal/${cause}`, stranger, { content: { kind: "stranger" }, inReplyTo });
  }
}

function raiseLetter(desk: Desk, arrival: Arrival, seat: Seat | null): Promise<void> {
  const data = { mailId: arrival.mail.id, mail: copyOf(arrival), unreadable: arrival.message.unreadable };
  return raise(desk, { kind: "letter", cause: `letter/${data.mailId}`, seat, data });
}

async function keepLetter(desk: Desk, arrival: Arrival, seat: Seat | null): Promise<Verdict> {
  const { mail, message, examined } = arrival;
  const { unreadable } = message;
  const reason = unreadable.length > 0 ? "unreadable-attachment" : examined.text.trim() === "" ? "empty-mail" : null;
  await raiseLetter(desk, arrival, seat);
  if (reason && examined.senderSeats.length > 0)
    await tellSender(desk, arrival, `${mail.id}`, reason, examined.senderSeats);
  return { outcome: "correspondence", detail: reason ? refusalSummary(reason) : "a letter with no new orders" };
}
