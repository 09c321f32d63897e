import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { formatMoney } from "../../base/money.ts";
import { oneLine } from "../../base/text.ts";
import { isoDay } from "../../base/time.ts";
import { DAY, later } from "../../base/waiting.ts";
import type { Payment } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { accountsIn } from "../people/references.ts";
import type { Transfer } from "../queue/items.ts";
import { closeItems } from "../queue/items.ts";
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

/** For one that is typed in. If a file has put it in the queue, this answers that. */
export async function claimReference(desk: Desk, typed: string, personId: number, amount: number): Promise<void> {
  const ref = keyOfReference(typed);
  if (ref === "" || ref.length > LONGEST_REFERENCE)
    throw new UsageError(`A reference needs 1 to ${LONGEST_REFERENCE} characters.`);
  if (/^TS[\d -]+$/.test(ref) && accountsIn(ref).length > 0)
    throw new UsageError(
      `${ref} is an account's reference, which all its payments share. Give the payment's own, or none.`,
    );
  const known = await paymentCalled(desk, ref);
  if (known?.personId)
    throw new TurnsheetError(
      "repeated-payment",
      `${ref} is recorded already, as ${formatMoney(Math.abs(known.amount), desk.settings.currency)} on account ${known.personId}. Nothing was changed. If this is other money, give it a reference of its own.`,
    );
  await desk.tx.payment.upsert({ where: { ref }, create: { ref, amount, personId }, update: { amount, personId } });
  await closeItems(desk, { cause: `payment/${ref}` }, "entered by hand");
}

export const rememberTransfer = ({ tx }: Desk, { ref, amount, parent }: Transfer): number =>
  tx.insert("Payment", { ref: keyOfReference(ref), amount, parent: parent && keyOfReference(parent) });

/** The transfer is that ledger entry. */
export const tieToEntry = ({ tx }: Desk, { ref }: Transfer, personId: number, entryId: number): Promise<unknown> =>
  tx.run`UPDATE Payment SET personId = ${personId}, entryId = ${entryId} WHERE ref = ${keyOfReference(ref)}`;

/** It leaves any held report to the caller. */
export async function enterTransfer(desk: Desk, transfer: Transfer, personId: number): Promise<void> {
  const { ref, day, amount, via } = transfer;
  const [kind, what] = amount > 0 ? (["payment", "Payment"] as const) : (["refund", "Paid back"] as const);
  const cause = `transfer/${keyOfReference(ref)}`;
  await enter(desk, {
    personId,
    kind,
    amount,
    ref,
    cause,
    note: `${what} through ${via}`,
    at: timeOfPayment(day, desk.now()),
  });
  const [entry] = await desk.tx.rows<{ id: number }>`SELECT id FROM LedgerEntry WHERE cause = ${cause}`;
  await tieToEntry(desk, transfer, personId, entry?.id ?? 0);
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
