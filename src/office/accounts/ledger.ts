import { sumOf } from "../../base/batches.ts";
import type { LedgerEntry } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import type { Notice } from "../outbox/letters/notices.ts";
import { askFor } from "../people/paying.ts";
import { numbersOf } from "../people/people.ts";

export interface Posting {
  personId: number;
  kind: "entry" | "turn" | "postage" | "adjustment" | "payment" | "credit" | "charge" | "refund" | "prize";
  /** Cents to the person's credit. */
  amount: number;
  note: string;
  cause: string;
  /** Of a fee or postage: what it is for. */
  positionId?: number;
  turn?: number;
  /** Of money that changed hands: when, if not now, and its reference. */
  at?: Date;
  ref?: string;
}

/** A cause that is in the ledger already fails, and takes its whole transaction with it. */
export async function enter({ tx, now }: Desk, postings: Posting | readonly Posting[]): Promise<void> {
  const data = [postings]
    .flat()
    .filter(({ amount }) => amount !== 0)
    .map((posting) => ({ ...posting, at: posting.at ?? now() }));
  for (const row of data) tx.insert("LedgerEntry", row);
}

export async function balancesOf({ tx }: Desk, personIds: readonly number[]): Promise<Map<number, number>> {
  const rows = await tx.rows<{ personId: number; balance: number }>`
    WITH wanted AS (SELECT DISTINCT value AS id FROM json_each(${JSON.stringify(personIds)}))
    SELECT wanted.id AS personId, sum(amount) AS balance FROM wanted
    CROSS JOIN Person p ON p.id = wanted.id OR p.mergedInto = wanted.id CROSS JOIN LedgerEntry e ON e.personId = p.id GROUP BY wanted.id`;
  return new Map(rows.map(({ personId, balance }) => [personId, balance]));
}

export const balanceOf = async (desk: Desk, personId: number): Promise<number> =>
  (await balancesOf(desk, [personId])).get(personId) ?? 0;

export const entriesOf = async (desk: Desk, personId: number): Promise<LedgerEntry[]> =>
  desk.tx.ledgerEntry.findMany({
    where: { personId: { in: await numbersOf(desk, personId) } },
    orderBy: { id: "asc" },
  });

/** `coming` is about to be entered. */
export async function statementOf(
  desk: Desk,
  personId: number,
  coming: Pick<Posting, "amount" | "note"> | null = null,
): Promise<Notice> {
  const entries = [...(await entriesOf(desk, personId)), ...(coming ? [{ ...coming, at: desk.now() }] : [])];
  const lines = entries.map(({ at, note, amount }) => ({ at: at.toISOString(), note, amount }));
  const balance = sumOf(entries, ({ amount }) => amount);
  return { about: "statement", lines, balance, currency: desk.settings.currency, ...askFor(desk, personId, -balance) };
}
