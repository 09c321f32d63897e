import { isoDay } from "../../base/time.ts";
import { DAY, later } from "../../base/waiting.ts";
import type { LedgerEntry } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import type { Transfer } from "../queue/items.ts";
import { causeOfTransfer, paymentCalled, TAKEN_BACK } from "./payments.ts";

// Money that may be in a person's account already, under another reference or none.

/** How long before and after a sum was typed in a file may show it. A cheque can lie for months before it clears. */
const [EARLIEST, SLOWEST] = [10 * DAY, 90 * DAY];

/** `entryId` is what was typed in, if that is what it may be. */
export interface Double {
  why: string;
  entryId: number | null;
}

const noonOf = (day: string): Date => new Date(`${day}T12:00Z`);

async function entryNear(
  { tx }: Desk,
  personId: number,
  amount: number,
  at: Date,
  isInFile: boolean,
  [before, after] = isInFile ? [EARLIEST, SLOWEST] : [SLOWEST, EARLIEST],
): Promise<LedgerEntry | undefined> {
  const [first, last] = [isoDay(later(at, -before)), isoDay(later(at, after))];
  const [entry] = await tx.rows<LedgerEntry>`
    SELECT e.* FROM Person p CROSS JOIN LedgerEntry e ON e.personId = p.id WHERE (p.id = ${personId} OR p.mergedInto = ${personId})
    AND amount = ${amount} AND kind = ${amount > 0 ? "payment" : "refund"} AND substr(at, 1, 10) BETWEEN ${first} AND ${last}
    AND NOT EXISTS (SELECT 1 FROM LedgerEntry WHERE cause = ${TAKEN_BACK} || e.id)
    AND EXISTS (SELECT 1 FROM Payment WHERE entryId = e.id) = ${isInFile} ORDER BY e.id LIMIT 1`;
  return entry;
}

/** Whatever its reference, since the moderator's name for a cheque is not the bank's. */
export const typedIn = (
  desk: Desk,
  { amount, day }: Pick<Transfer, "amount" | "day">,
  personId: number,
): Promise<LedgerEntry | undefined> => entryNear(desk, personId, amount, noonOf(day), false);

export const typedThatDay = (
  desk: Desk,
  personId: number,
  amount: number,
  at: Date,
): Promise<LedgerEntry | undefined> => entryNear(desk, personId, amount, at, false, [0, 0]);

export const importedNear = (
  desk: Desk,
  personId: number,
  amount: number,
  at: Date,
): Promise<LedgerEntry | undefined> => entryNear(desk, personId, amount, at, true);

/**
 * A total may have in it a refund that named no payment, and was taken off since that payment. And such a refund may be
 * within a total that has been taken off, and that no row has accounted for.
 */
async function takenOff(desk: Desk, transfer: Transfer, personId: number): Promise<LedgerEntry | undefined> {
  const { amount, day, isTotal = false, parent } = transfer;
  if (!isTotal && (amount > 0 || (parent && (await paymentCalled(desk, parent))))) return undefined;
  const [entry] = await desk.tx.rows<LedgerEntry>`
    SELECT e.* FROM Person p CROSS JOIN Payment r ON r.personId = p.id CROSS JOIN LedgerEntry e ON e.id = r.entryId
    WHERE (p.id = ${personId} OR p.mergedInto = ${personId}) AND CASE WHEN ${isTotal}
      THEN r.amount BETWEEN ${amount} AND -1 AND NOT EXISTS (SELECT 1 FROM Payment WHERE ref = r.parent)
        AND substr(e.at, 1, 10) >= coalesce((SELECT substr(at, 1, 10) FROM LedgerEntry WHERE cause = ${await causeOfTransfer(desk, parent ?? "")}), '')
      ELSE r.isTotal AND e.at < ${later(noonOf(day), DAY)}
        AND r.amount - (SELECT total(statedAmount) FROM Payment WHERE parent = r.parent AND amount = 0 AND NOT isTotal) <= ${amount}
    END LIMIT 1`;
  return entry;
}

/** It gives no name, since an item in the queue may outlive one. */
export async function doubleOf(desk: Desk, transfer: Transfer, personId: number): Promise<Double | null> {
  const typed = await typedIn(desk, transfer, personId);
  if (typed)
    return { why: `it may be what you entered for account ${personId} on ${isoDay(typed.at)}`, entryId: typed.id };
  const refund = await takenOff(desk, transfer, personId);
  return refund
    ? { why: `it may have been taken off account ${personId} already, as ${refund.ref}`, entryId: null }
    : null;
}
