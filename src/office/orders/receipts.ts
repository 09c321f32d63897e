import type { OrderCheck } from "../../kit/orders/check.ts";
import { parseLine } from "../../kit/orders/line.ts";
import { priceOfComingTurn } from "../accounts/billing.ts";
import { absenceIn, deputyOf } from "../games/absences.ts";
import { deadlineFor } from "../games/calendar.ts";
import { paceOf } from "../games/pace.ts";
import { markRechecked } from "../games/position-marks.ts";
import { addressee, comingTurn, grammarOf, type Seat, seatById, turnOpenTo } from "../games/positions.ts";
import { settingsOf, zoneOf } from "../games/settings.ts";
import { asHeldIn } from "../games/tenures.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import type { Outlook, Receipt } from "../outbox/letters/receipt.ts";
import { postAnswer } from "../outbox/notifications.ts";
import { byEmail, postTo } from "../outbox/outbox.ts";
import { closeItems, openItemsOf, raise } from "../queue/items.ts";
import type { Remark } from "../queue/remarks.ts";
import { OrderFile } from "./order-file.ts";
import { amendOrders, noteReadiness, type Provenance, storeSubmission, syncWithOrders } from "./submissions.ts";

interface NewReceipt extends Omit<Receipt, "outlook" | "rerun"> {
  cause: string;
  /** Set where the receipt answers a mail with no person's doing. */
  answering?: { messageId: string | null; arrivedAt: Date };
}

async function outlookFor(desk: Desk, seat: Seat): Promise<Outlook> {
  const [{ dueAt, finalFor } = seat] = await desk.tx.rows<Pick<Seat, "dueAt" | "finalFor">>`
    SELECT dueAt, finalFor FROM Position WHERE id = ${seat.id}`;
  const deadline = deadlineFor(seat)?.at;
  return {
    deadline: deadline && new Date(deadline) > desk.now() ? deadline : null,
    runsAt: (!seat.game.paused && dueAt?.toISOString()) || null,
    zone: zoneOf(seat),
    final: finalFor === comingTurn(seat),
    price: await priceOfComingTurn(desk, seat),
    currency: desk.settings.currency,
  };
}

/** To the registered address only, and any deputy's. Paper is too slow for a receipt to be of use. */
export async function postReceipt(
  desk: Desk,
  position: Seat,
  { cause, answering, ...said }: NewReceipt,
): Promise<void> {
  const seat = await asHeldIn(desk, position, said.turn);
  const to = byEmail(seat.person);
  const deputy = await deputyOf(desk, await absenceIn(desk, seat, said.turn, answering?.arrivedAt));
  if (!to && !deputy) return;
  const content = {
    kind: "receipt",
    ...addressee(seat),
    outlook:
      said.turn > 0 && said.turn === turnOpenTo(seat) && said.check.usable ? await outlookFor(desk, seat) : undefined,
    rerun: seat.game.rerunOf !== null && said.turn === seat.turn,
    ...said,
  } as const;
  if (answering) await postAnswer(desk, "receipt", cause, seat.person, content, answering.messageId);
  else if (to) await postTo(desk, `receipt/${cause}`, to, content);
  if (deputy && answering)
    await postAnswer(
      desk,
      "receipt",
      `${cause}/deputy`,
      deputy,
      { ...content, name: deputy.name },
      answering.messageId,
    );
}

export interface Sent extends Provenance {
  /** With no password in it. */
  text: string[];
  remarks: Remark[];
  /** The address of the mail that they came in. */
  from?: string | null;
  answering?: NewReceipt["answering"];
}

const BY_THE_MODERATOR: readonly Remark[] = ["entered", "scanned", "accepted", "corrected", "kept-orders"];

/** Remarks that the moderator should see too. */
const FLAGS: readonly Remark[] = [
  "other-address",
  "several-blocks",
  "older-report",
  "unreadable-attachment",
  "altered-file",
];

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
  const grammar = grammarOf(desk, seat);
  const early = turn > comingTurn(seat);
  const file = opened ?? (await OrderFile.open(desk, seat, turn));
  const trial = file.asOf(sent.receivedAt).check(text);
  // Orders for a later turn may be good by then, however they look today.
  const onlyFinal = trial.problems.length === 0 && grammar.isFinal(text) && !seat.over;
  if (!trial.usable && !onlyFinal && !(early && text.some((line) => grammar.looksLikeOrder(parseLine(line)))))
    return trial;

  const submission = await storeSubmission(desk, await asHeldIn(desk, seat, turn), text, sent);
  const { id } = submission;
  const check = { ...(await amendOrders(desk, seat, file, submission)), usable: true };
  const isLatest = file.after(sent.receivedAt).length === 0;
  const remarks: Remark[] = [...given];
  if (early) remarks.push("later-turn");
  if (!isLatest) remarks.push("under-later");
  if (isLatest) await closeSuperseded(desk, seat, turn, trial.named);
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
  // What a game's own check finds is its player's to mend, unless they play by post and get no receipt.
  const isClean = check.problems.every(({ isKept }) => isKept && seat.person.email) && flags.length === 0;
  if (isClean && (review !== "all" || seat.computer || remarks.some((remark) => BY_THE_MODERATOR.includes(remark))))
    return;
  // No receipt tells a postal player of a problem, so the moderator must hear of it.
  if (review === "none" && seat.person.email && (!paceOf(seat.game).ordersBuyTurn || check.problems.length === 0))
    return;
  const data = { turn, problems: check.problems, flags, named: check.named, from };
  await raise(desk, { kind: "orders", cause: `orders/${turn}/${id}/${when}`, aboutId: id, seat, data });
}

/** Problems need no moderator once the player has sent new orders for the same units. */
export async function closeSuperseded(desk: Desk, seat: Seat, turn: number, named: string[]): Promise<void> {
  for (const { id, data } of await openItemsOf(desk, "orders", seat.id)) {
    const replaced = data.turn === turn && data.flags.length === 0 && data.named.every((unit) => named.includes(unit));
    if (replaced) await closeItems(desk, { id }, "sent again by the player");
  }
}

/** Each gets a second receipt. That comes after the release, whose transaction must not wait for the checks. */
export async function openKeptOrders(office: Office, gameId: number): Promise<void> {
  const where = { gameId, keptCause: { not: null } };
  const marked = await reading(office, ({ tx }) =>
    tx.position.findMany({ where, orderBy: { number: "asc" }, select: { id: true } }),
  );
  for (const { id } of marked)
    await writing(office, async (desk) => {
      const seat = await seatById(desk, id);
      const [turn, cause] = [comingTurn(seat), seat.keptCause];
      const file = await OrderFile.open(desk, seat, turn);
      await markRechecked(desk, id);
      if (!cause || file.submissions.length === 0) return;
      for (const submission of file.submissions)
        await flagOrders(desk, seat, { id: submission.id, turn }, file.standing(submission.id), ["kept-orders"], cause);
      const [check, remark] = [file.standing(), cause === "due" ? "kept-orders" : "rechecked"] as const;
      await syncWithOrders(desk, seat, turn, check);
      await noteReadiness(desk, seat, file);
      await postReceipt(desk, seat, { cause: `${cause}/${id}/${turn}`, turn, check, remarks: [remark] });
    });
}
