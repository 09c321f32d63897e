import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { formatMoney } from "../../base/money.ts";
import { oneLine } from "../../base/text.ts";
import { isoDay } from "../../base/time.ts";
import { DAY, later } from "../../base/waiting.ts";
import type { Payment } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { accountsIn } from "../people/references.ts";
import type { Transfer } from "../queue/items.ts";
import { closeItems, dataOf, reviseItem } from "../queue/items.ts";
import { enter } from "./ledger.ts";

// Money with a reference is recorded once, whether it is typed in or comes in a file.

const LONGEST_REFERENCE = 100;

export const keyOfReference = (ref: string): string => oneLine(ref).toUpperCase();

/** Noon falls on that day by nearly every clock. Somewhere it is tomorrow already. */
export function timeOfPayment(day: string, now: Date): Date {
  if (day > isoDay(later(now, DAY)))
    throw new UsageError(`${day} is in the future. Give the day on which it was paid.`);
  return day === isoDay(now) ? now : new Date(`${day}T12:00Z`);
}

export const paymentCalled = async ({ tx }: Desk, ref: string): Promise<Payment | undefined> =>
  (await tx.rows<Payment>`SELECT * FROM Payment WHERE ref = ${keyOfReference(ref)}`)[0];

export const TAKEN_BACK = "taken-back/";

export const causeOfTakingBack = (entryId: number): string => `${TAKEN_BACK}${entryId}`;

/** Of the one ledger entry that a reference can have, besides any that were taken back. */
export async function causeOfTransfer({ tx }: Desk, ref: string): Promise<string> {
  for (let cause = `transfer/${keyOfReference(ref)}`; ; ) {
    const [undone] = await tx.rows<{ id: number }>`
      SELECT e.id FROM LedgerEntry e CROSS JOIN LedgerEntry back ON back.cause = ${TAKEN_BACK} || e.id WHERE e.cause = ${cause}`;
    if (!undone) return cause;
    cause = `transfer-after/${undone.id}`;
  }
}

export const causeOfPaymentItem = (ref: string): string => `payment/${keyOfReference(ref)}`;

/** Where the file's currency is another, only the way that the money went can be compared. */
const couldBeRow = ({ settings }: Desk, row: Payment, amount: number): boolean =>
  row.statedCurrency === settings.currency ? row.amount === amount : Math.sign(row.amount) === Math.sign(amount);

/** For one that is typed in. If a file has put it in the queue, this answers that, and says so. */
export async function claimReference(desk: Desk, typed: string, personId: number, amount: number): Promise<boolean> {
  const ref = keyOfReference(typed);
  if (ref === "" || ref.length > LONGEST_REFERENCE)
    throw new UsageError(`A reference needs 1 to ${LONGEST_REFERENCE} characters.`);
  if (/^TS[\d -]+$/.test(ref) && accountsIn(ref).length > 0)
    throw new UsageError(
      `${ref} is an account's reference, which all its payments share. Give the payment's own, or none.`,
    );
  const known = await paymentCalled(desk, ref);
  if (known && (known.personId || !couldBeRow(desk, known, amount))) {
    const sum = formatMoney(Math.abs(known.amount || (known.statedAmount ?? 0)), desk.settings.currency);
    const what = known.personId
      ? `recorded already, as ${sum} on account ${known.personId}`
      : "the reference of another sum, in a file that you imported";
    throw new TurnsheetError(
      "repeated-payment",
      `${ref} is ${what}. Nothing was changed. If this is other money, give it a reference of its own.`,
    );
  }
  await desk.tx.payment.upsert({ where: { ref }, create: { ref, amount, personId }, update: { amount, personId } });
  const cause = causeOfPaymentItem(ref);
  const item = await desk.tx.queueItem.findUnique({ where: { cause } });
  if (item) await reviseItem(desk, "payment", item.id, { ...dataOf("payment", item.data), personId });
  await closeItems(desk, { cause }, "entered by hand");
  return known !== undefined;
}

/** A row as its file has it, and the person whom it names. */
export interface Stated {
  statedAmount: number;
  statedCurrency: string;
  statedPersonId: number | null;
  statedDay: string;
  statedFee: number;
}

export const rememberTransfer = (
  { tx }: Desk,
  { ref, amount, parent, isTotal }: Transfer,
  stated: Stated,
  personId?: number | null,
): number =>
  tx.insert("Payment", {
    ref: keyOfReference(ref),
    amount,
    parent: parent && keyOfReference(parent),
    isTotal,
    personId,
    ...stated,
  });

/** A later file may be the first to have what was typed in, or to say what a refund is of, or the fee. */
export async function noteRepeat(desk: Desk, known: Payment, { parent }: Transfer, stated: Stated): Promise<void> {
  const where = { ref: known.ref };
  if (parent && !known.parent) await desk.tx.payment.update({ where, data: { parent: keyOfReference(parent) } });
  if (stated.statedFee && !known.statedFee)
    await desk.tx.payment.update({ where, data: { statedFee: stated.statedFee } });
  if (known.statedAmount !== null) return;
  await desk.tx.payment.update({ where, data: stated });
  await tieToOwnEntry(desk, known.ref);
}

/** The transfer is that ledger entry. */
export const tieToEntry = ({ tx }: Desk, { ref }: Transfer, personId: number, entryId: number): Promise<unknown> =>
  tx.run`UPDATE Payment SET personId = ${personId}, entryId = ${entryId} WHERE ref = ${keyOfReference(ref)}`;

/** A file's row is the entry that has its reference, unless another row has been taken for that. */
export const tieToOwnEntry = async (desk: Desk, ref: string): Promise<unknown> => desk.tx.run`
  UPDATE Payment SET personId = e.personId, entryId = e.id FROM LedgerEntry e
  WHERE Payment.ref = ${keyOfReference(ref)} AND e.cause = ${await causeOfTransfer(desk, ref)}
  AND NOT EXISTS (SELECT 1 FROM Payment other WHERE other.entryId = e.id)`;

/** It leaves any held report to the caller. */
export async function enterTransfer(desk: Desk, transfer: Transfer, personId: number): Promise<void> {
  const { ref, day, amount, via } = transfer;
  const [kind, what] = amount > 0 ? (["payment", "Payment"] as const) : (["refund", "Paid back"] as const);
  await enter(desk, {
    personId,
    kind,
    amount,
    ref,
    cause: await causeOfTransfer(desk, ref),
    note: `${what} through ${via}`,
    at: timeOfPayment(day, desk.now()),
  });
  await tieToOwnEntry(desk, ref);
}

/** Later payments from that address are then matched by it. */
export const notePayer = ({ tx }: Desk, { ref, email }: Transfer): Promise<unknown> =>
  tx.payment.update({ where: { ref: keyOfReference(ref) }, data: { payer: email } });

export const payersOf = async ({ tx }: Desk, accounts: number[]): Promise<string[]> =>
  (await tx.payment.findMany({ where: { personId: { in: accounts } }, distinct: "payer" })).flatMap(
    ({ payer }) => payer ?? [],
  );

/** The answer is their addresses. */
export async function forgetPayers(desk: Desk, accounts: number[]): Promise<string[]> {
  const payers = await payersOf(desk, accounts);
  await desk.tx.payment.updateMany({ where: { personId: { in: accounts } }, data: { payer: null } });
  return payers;
}
