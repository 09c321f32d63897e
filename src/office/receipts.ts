import { isMarkedFinal, looksLikeOrder, type OrderCheck, parseLine } from "../game/index.ts";
import type { Outlook } from "../reports/present/receipt.ts";
import type { Remark } from "../reports/remarks.ts";
import type { Submission } from "../store/database.ts";
import { priceOfComingTurn } from "./accounts/billing.ts";
import { settingsOf, zoneOf } from "./game-settings.ts";
import { comingTurn, ofPositions, type Seat, turnOpenTo } from "./lookup.ts";
import type { Desk } from "./office.ts";
import { postAnswer } from "./outbox/answers.ts";
import { byEmail, postTo } from "./outbox/posting.ts";
import { closeItems, openItems, raise } from "./queue/items.ts";
import { amendOrders, noteReadiness, OrderFile, syncWithOrders } from "./submissions.ts";
import { asHeldIn } from "./tenures.ts";
import { deadlineFor } from "./turns/posting.ts";

export interface Receipt {
  cause: string;
  turn: number;
  check: OrderCheck;
  remarks: Remark[];
  /** The moderator's own words. */
  note?: string;
  /** Set where the receipt answers a mail with no person's doing. */
  answering?: { messageId: string | null };
}

async function outlookFor(desk: Desk, seat: Seat): Promise<Outlook> {
  const { dueAt, finalFor } = await desk.tx.position.findUniqueOrThrow({
    where: { id: seat.id },
    select: { dueAt: true, finalFor: true },
  });
  return {
    deadline: deadlineFor(seat)?.at ?? null,
    runsAt: (!seat.game.paused && dueAt?.toISOString()) || null,
    zone: zoneOf(seat),
    final: finalFor === comingTurn(seat),
    price: await priceOfComingTurn(desk, seat),
    currency: desk.settings.currency,
  };
}

/** To the registered address only. Paper is too slow for a receipt to be of use. */
export async function postReceipt(desk: Desk, position: Seat, { cause, answering, ...said }: Receipt): Promise<void> {
  const seat = await asHeldIn(desk, position, said.turn);
  const to = byEmail(seat.person);
  if (!to) return;
  const content = {
    kind: "receipt",
    game: seat.game.name,
    player: seat.number,
    name: seat.person.name,
    outlook:
      said.turn > 0 && said.turn === turnOpenTo(seat) && said.check.usable ? await outlookFor(desk, seat) : undefined,
    rerun: seat.game.rerunOf !== null && said.turn === seat.turn,
    ...said,
  } as const;
  if (answering) await postAnswer(desk, "receipt", cause, to, { content, inReplyTo: answering.messageId ?? undefined });
  else await postTo(desk, `receipt/${cause}`, to, { content });
}

export interface Sent extends Pick<Submission, "turn" | "source" | "mailId" | "writtenAt" | "receivedAt"> {
  /** With no password in it. */
  text: string[];
  remarks: Remark[];
  /** The address of the mail that they came in. */
  from?: string | null;
  answering?: Receipt["answering"];
}

const BY_THE_MODERATOR: readonly Remark[] = ["entered", "scanned", "accepted", "corrected", "kept-orders"];

/** Remarks that the moderator should see too. */
const FLAGS: readonly Remark[] = ["other-address", "several-blocks", "older-report", "unreadable-attachment"];

/**
 * The way in for all orders, whether mailed, keyed or written by a computer player. Text with no
 * usable order changes nothing, and the caller must say so.
 */
export async function submitOrders(
  desk: Desk,
  seat: Seat,
  { text, remarks: given, from, answering, ...sent }: Sent,
  opened?: OrderFile,
): Promise<OrderCheck> {
  const { turn } = sent;
  const early = turn > comingTurn(seat);
  const file = opened ?? (await OrderFile.open(desk, seat, turn));
  const trial = file.check(text);
  // Orders for a later turn may be good by then, however they look today.
  const onlyFinal = trial.problems.length === 0 && isMarkedFinal(text) && !seat.over;
  if (!trial.usable && !onlyFinal && !(early && text.some((line) => looksLikeOrder(parseLine(line))))) return trial;

  const { personId } = await asHeldIn(desk, seat, turn);
  const data = { ...sent, positionId: seat.id, personId, text: text.join("\n"), counted: true };
  const { id, check: standing } = await amendOrders(desk, seat, file, () => desk.tx.submission.create({ data }));
  const check = { ...standing, usable: true };
  const remarks: Remark[] = early ? [...given, "later-turn"] : given;
  await closeSuperseded(desk, seat, turn, trial.named);
  await flagOrders(desk, seat, { id, turn, from }, early ? { ...check, problems: [] } : check, remarks, "sent");
  await postReceipt(desk, seat, { cause: `${id}`, turn, check, remarks, answering });
  return check;
}

async function flagOrders(
  desk: Desk,
  seat: Seat,
  { id, turn, from }: Pick<Sent, "turn" | "from"> & { id: number },
  check: OrderCheck,
  remarks: Remark[],
  when: string,
): Promise<void> {
  const flags = remarks.filter((remark) => FLAGS.includes(remark));
  const { review } = settingsOf(seat.game);
  const isClean = check.problems.length === 0 && flags.length === 0;
  if (isClean && (review !== "all" || seat.computer || remarks.some((remark) => BY_THE_MODERATOR.includes(remark))))
    return;
  // No receipt tells a postal player of a problem, so the moderator must hear of it.
  if (review === "none" && seat.person.email && (seat.game.pace !== "rolling" || check.problems.length === 0)) return;
  const data = { submissionId: id, turn, problems: check.problems, flags, named: check.named, from };
  await raise(desk, { kind: "orders", cause: `orders/${turn}/${id}/${when}`, seat, data });
}

/** Problems need no moderator once the player has sent new orders for the same units. */
async function closeSuperseded(desk: Desk, seat: Seat, turn: number, named: string[]): Promise<void> {
  for (const { id, data } of await openItems(desk, "orders", seat.id)) {
    const replaced = data.turn === turn && data.flags.length === 0 && data.named.every((unit) => named.includes(unit));
    if (replaced) await closeItems(desk, { id }, "sent again by the player");
  }
}

/** Orders that were sent ahead, or against a report that has been corrected, are checked afresh and get a second receipt. */
export async function openKeptOrders(
  desk: Desk,
  seats: readonly Seat[],
  turn: number,
  { remark, cause }: { remark: Remark; cause: string } = { remark: "kept-orders", cause: "due" },
): Promise<void> {
  const [first, second] = seats;
  if (!first) return;
  const kept = await desk.tx.submission.findMany({
    where: { ...ofPositions(first.gameId, second ? null : first.id), turn, counted: true },
    select: { positionId: true },
  });
  const senders = new Set(kept.map(({ positionId }) => positionId));
  for (const seat of seats.filter(({ id }) => senders.has(id))) {
    const file = await OrderFile.open(desk, seat, turn);
    for (const submission of file.submissions)
      await flagOrders(desk, seat, submission, file.standing(submission.id), ["kept-orders"], cause);
    const check = file.standing();
    await syncWithOrders(desk, seat, turn, check);
    await noteReadiness(desk, seat, file);
    await postReceipt(desk, seat, { cause: `${cause}/${seat.id}/${turn}`, turn, check, remarks: [remark] });
  }
}
