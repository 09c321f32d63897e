import { count } from "../../base/text.ts";
import { DAY, later, MINUTE } from "../../base/waiting.ts";
import type { OrderCheck } from "../../kit/orders/check.ts";
import { fileNamedBy, PROSE } from "../../kit/orders/prose.ts";
import { splitLines } from "../../kit/orders/typography.ts";
import type { Person } from "../../store/database.ts";
import { isPastCutOff, latest } from "../games/calendar.ts";
import { draftsOf } from "../games/drafts.ts";
import { storeFiles } from "../games/files.ts";
import { paceOf } from "../games/pace.ts";
import { grammarOf, type Seat, seatById, seatLabel, turnOpenTo } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { countedFor, FROM_THE_SITE, OrderFile } from "../orders/order-file.ts";
import { postReceipt, submitOrders } from "../orders/receipts.ts";
import { allowForClockChange, storeSubmission } from "../orders/submissions.ts";
import { withdrawnAt } from "../orders/withdrawals.ts";
import { emailsOf } from "../people/addresses.ts";
import { isFromHolder, raise } from "../queue/items.ts";
import { PROVEN, type RefusalReason, type Remark, refusalSummary } from "../queue/remarks.ts";
import { type Arrival, askerOf, copyOf, onlySeat, type Verdict } from "./arrival.ts";
import { isOutOfTerm } from "./proofs.ts";
import { tellSender } from "./refusals.ts";
import type { Chosen } from "./repeats.ts";

/** Never after its arrival: a clock that runs ahead must not make every later correction look older. */
const timeOfWriting = ({ mail, message: { date } }: Arrival): Date =>
  date && date < mail.arrivedAt ? date : mail.arrivedAt;

const answering = ({ mail: { arrivedAt }, message: { messageId } }: Arrival) => ({ messageId, arrivedAt });

/** A mail can lie for weeks on a phone before it goes. One that seems older than this has the wrong year. */
const LONGEST_DELAY = 300 * DAY;

export async function answerOrders(desk: Desk, arrival: Arrival, block: Chosen, cause: string): Promise<Verdict> {
  const { mail, message, examined } = arrival;
  const { text, grammar } = block;
  const refuse = (reason: RefusalReason, seat: Seat | null, check?: OrderCheck): Promise<Verdict> =>
    rejectOrders(desk, arrival, { cause, reason, seat, text, check, deputy: (block.deputy ?? block.barred)?.person });

  if (block.isAmbiguous) return refuse("which-game", null);
  if (block.seatId === null) {
    const likely = examined.senderSeats.filter(({ game }) => !block.gameExists || game.name === block.game);
    return refuse(block.gameExists ? "unknown-player" : "unknown-game", onlySeat(likely));
  }
  const seat = await seatById(desk, block.seatId);
  if (block.barred) return refuse(block.barred.reason, seat);
  const own = examined.senderSeats.find(({ id, gameId }) => gameId === seat.gameId && id !== seat.id);
  // Filed under the sender, so that accepting them cannot give one player's orders to another.
  if (block.proof !== "right" && own) return refuse("other-player", own);
  if (block.proof !== "right") return refuse(block.proof === "missing" ? "no-password" : "wrong-password", seat);
  const coming = turnOpenTo(seat);
  if (coming === null) return refuse("not-started", seat);
  const turn = grammar.turnNamed(text) ?? Math.max(coming, mail.takenFor ?? 0);
  if (turn < coming) return refuse("late", seat);

  if (isOutOfTerm(block, turn)) return refuse("not-deputy", seat);
  if (turn === coming && (await isPastDeadline(desk, seat, mail.arrivedAt))) return refuse("past-deadline", seat);
  if (await repeatsLastTurn(desk, seat, text)) return refuse("repeated", seat);
  const dated = timeOfWriting(arrival);
  await allowForClockChange(desk, seat, mail.arrivedAt, dated);
  const file = await OrderFile.open(desk, seat, turn);
  const newer = await overtakenAt(desk, seat, file, { turn, arrivedAt: mail.arrivedAt, dated });
  const isClockSlow = newer !== null && later(dated, LONGEST_DELAY) < newer;
  if ((newer && !isClockSlow) || file.wouldSpoilLater(text, mail.arrivedAt)) return refuse("overtaken", seat);
  const writtenAt = isClockSlow ? mail.arrivedAt : dated;

  const trusted = { ...arrival, message: isClockSlow ? { ...message, date: null } : message };
  const remarks = [...(await remarksOn(desk, trusted, block, seat)), ...(isClockSlow ? (["slow-clock"] as const) : [])];
  const sent = { turn, source: "mail", mailId: mail.id, writtenAt, receivedAt: mail.arrivedAt };
  await storeFiles(desk, seat.gameId, seat, examined.files);
  const check = await submitOrders(
    desk,
    seat,
    { text, remarks, from: message.from, answering: answering(arrival), ...sent },
    file,
  );
  if (!check.usable) return refuse("no-usable-order", seat, check);
  // Kept without counting, so that they are known for old if a later mail quotes them.
  for (const lines of block.displaced) await storeSubmission(desk, seat, lines, sent, false);
  const problems = check.problems.length > 0 ? `, with ${count(check.problems.length, "problem")}` : "";
  return { outcome: "orders", detail: `${seatLabel(seat)}, turn ${turn}${problems}` };
}

const isReleasedSince = async ({ tx }: Desk, seat: Seat, time: Date): Promise<boolean> => {
  const turns = { kind: "run", gameId: seat.gameId, positionId: paceOf(seat.game).turnOwner(seat) } as const;
  return (await tx.entry.count({ where: { ...turns, releasedAt: { gt: time } } })) > 0;
};

/**
 * When the player last sent or withdrew orders, if that was after a mail was written. One that the office was only slow
 * to fetch takes its place under the orders that came after it, unless it has lain there since an earlier turn.
 */
async function overtakenAt(
  desk: Desk,
  seat: Seat,
  file: OrderFile,
  { turn, arrivedAt, dated }: { turn: number; arrivedAt: Date; dated: Date },
): Promise<Date | null> {
  const withdrawn = await withdrawnAt(desk, seat, turn);
  if (withdrawn && withdrawn > dated) return withdrawn;
  const newer = file.submissions.filter(
    ({ mailId, source, writtenAt, receivedAt }) =>
      (mailId !== null || (source === FROM_THE_SITE && receivedAt <= arrivedAt)) && writtenAt > dated,
  );
  const cameAfter = newer.every(({ receivedAt }) => receivedAt > arrivedAt);
  if (newer.length === 0 || (cameAfter && !(await isReleasedSince(desk, seat, arrivedAt)))) return null;
  return latest(...newer.map(({ writtenAt }) => writtenAt));
}

/** Until the turn has been run, late orders do nobody any harm. */
async function isPastDeadline(desk: Desk, { game }: Seat, arrivedAt: Date): Promise<boolean> {
  return isPastCutOff(game, arrivedAt) && (await draftsOf(desk, game)).length > 0;
}

/** Where orders buy a turn, a mail that is sent again for fear that it was lost must not buy another. */
export async function repeatsLastTurn(desk: Desk, seat: Seat, text: string[]): Promise<boolean> {
  const { turnNamed, gist } = grammarOf(desk, seat);
  if (!paceOf(seat.game).ordersBuyTurn || seat.turn === null || turnNamed(text) !== null) return false;
  const earlier = await countedFor(desk, seat.id, seat.turn);
  return earlier.some((sent) => gist(splitLines(sent.text)).join("\n") === gist(text).join("\n"));
}

/** Orders this soon after a release were most likely written before the report was read. */
const JUST_AFTER_RELEASE = 15 * MINUTE;

/** A game's own form may have such an order, and free text any word. */
const hasPasswordLine = ({ grammar, text }: Chosen): boolean =>
  !grammar.ownForm && !grammar.isProse && text.some((line) => /^\s*password\s/i.test(line));

async function remarksOn(desk: Desk, { mail, message, examined }: Arrival, block: Chosen, seat: Seat) {
  const hasFiles = block.text.some(fileNamedBy) || Boolean(examined.scanned?.pages.length);
  const justBefore = later(mail.arrivedAt, -JUST_AFTER_RELEASE);
  const begun = message.date && message.date < justBefore ? message.date : justBefore;
  const answersTurn = Number(
    /\bturn (\d+) report\b/i.exec(message.subject)?.[1] ??
      /set-up report, turn (\d+)/i.exec(message.subject)?.[1] ??
      Number.NaN,
  );
  const isOlder =
    block.grammar.turnNamed(block.text) === null &&
    (Number.isNaN(answersTurn) ? await isReleasedSince(desk, seat, begun) : answersTurn !== seat.turn);
  const remarks: [Remark, boolean][] = [
    ["other-address", !block.deputy && !emailsOf(seat.person).includes(message.from ?? "")],
    ["deputy", Boolean(block.deputy)],
    ["several-blocks", block.displaced.length > 0],
    ["no-end", !block.ended],
    ["password-line", hasPasswordLine(block)],
    ["older-report", isOlder],
    ["unreadable-attachment", message.unreadable.length > 0 && !hasFiles],
    ["altered-file", examined.files.some(({ isAltered }) => isAltered)],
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
  /** Who hears of it in the player's place. */
  deputy?: Person;
}

export async function rejectOrders(
  desk: Desk,
  arrival: Arrival,
  { cause, reason, seat, text, check, deputy }: Rejection,
): Promise<Verdict> {
  const { mail, message } = arrival;
  if (seat) await storeFiles(desk, seat.gameId, seat, arrival.examined.files);
  const turn = (seat ? grammarOf(desk, seat) : PROSE).turnNamed(text) ?? (seat && turnOpenTo(seat)) ?? 1;
  const writtenAt = timeOfWriting(arrival).toISOString();
  if (seat && isFromHolder(message, seat)) await allowForClockChange(desk, seat, mail.arrivedAt, new Date(writtenAt));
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
    await postReceipt(desk, seat, {
      cause: `rejected/${cause}`,
      turn,
      check,
      remarks: [],
      answering: answering(arrival),
    });
  } else if (reason !== "automatic") {
    await tellSender(
      desk,
      askerOf(
        arrival,
        seat && (deputy || PROVEN.includes(reason)) ? [{ ...seat, person: deputy ?? seat.person }] : undefined,
      ),
      { cause, reason },
    );
  }
  return { outcome: "rejected", detail: `${seat ? `${seatLabel(seat)}: ` : ""}${refusalSummary(reason)}` };
}
