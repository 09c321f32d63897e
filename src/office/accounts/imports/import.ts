import { logDecision } from "../../home/decisions.ts";
import type { Desk, Office } from "../../home/office.ts";
import { writing } from "../../home/office.ts";
import type { Transfer } from "../../queue/items.ts";
import { raise } from "../../queue/items.ts";
import { releaseHeld } from "../billing.ts";
import { enterTransfer, keyOfReference, paymentCalled, rememberTransfer } from "../payments.ts";
import type { DateOrder } from "./cells.ts";
import { matchOf } from "./matching.ts";
import type { PaymentLine, PaymentsFile } from "./reading.ts";
import { readPayments } from "./reading.ts";

export interface ImportedRow extends Pick<Transfer, "day" | "amount" | "currency" | "name"> {
  row: number;
  outcome: "recorded" | "repeated" | "unmatched";
  account: number | null;
  why: string | null;
}

export interface Import {
  via: string;
  recorded: number;
  repeated: number;
  unmatched: number;
  /** How many rows, by why. */
  passedOver: Record<string, number>;
  /** Held reports that it has let go. */
  released: number;
  rows: ImportedRow[];
}

/** Carries a dry run's result out of the transaction that it rolls back. */
class Rehearsed extends Error {
  constructor(readonly result: Import) {
    super("A dry run");
  }
}

/** Payments come before any refund of them, whichever way the file is sorted. A total that has gone back is last. */
function inOrder(lines: readonly PaymentLine[]): PaymentLine[] {
  const totals = lines.flatMap((line): PaymentLine | [] =>
    line.returned
      ? {
          ...line,
          kind: "refund",
          ref: `${line.ref}/returned-${line.returned}`,
          parent: line.ref,
          amount: -line.returned,
          day: line.returnedOn ?? line.day,
        }
      : [],
  );
  const byDay = lines
    .map((line) => ({ ...line, returned: 0 }))
    .sort((a, b) => a.day.localeCompare(b.day) || a.amount - b.amount);
  return [
    ...byDay.filter(({ kind }) => kind === "payment"),
    ...byDay.filter(({ kind }) => kind !== "payment"),
    ...totals,
  ];
}

/** What of a refund is news. One file gives each refund and another their total, and together they never pass the payment. */
async function stillToReturn(desk: Desk, { kind, amount, parent, returned }: PaymentLine): Promise<number> {
  const payment = kind === "refund" && amount < 0 && parent ? await paymentCalled(desk, parent) : undefined;
  if (!payment) return amount;
  const [row] = await desk.tx.rows<{
    back: number;
  }>`SELECT -total(amount) AS back FROM Payment WHERE parent = ${payment.ref}`;
  const back = row?.back ?? 0;
  return -Math.max(0, Math.min(returned ? returned - back : -amount, payment.amount - back));
}

/** Null if it is no player's affair. */
async function take(
  desk: Desk,
  given: PaymentLine,
): Promise<Pick<ImportedRow, "outcome" | "account" | "why" | "amount"> | null> {
  const known = await paymentCalled(desk, given.ref);
  const line = { ...given, amount: known?.amount ?? (await stillToReturn(desk, given)) };
  const { amount } = line;
  if (known || amount === 0)
    return { outcome: "repeated", account: known?.personId ?? null, why: null, amount: given.amount };
  const match = await matchOf(desk, line);
  if (!match) return null;
  const { person, why, entryId } = match;
  rememberTransfer(desk, line);
  if (person && !why) {
    await enterTransfer(desk, line, person.id);
    return { outcome: "recorded", account: person.id, why, amount };
  }
  const isForeign = line.currency !== desk.settings.currency;
  const data = { ...line, why: why ?? "", personId: person?.id ?? null, entryId, isForeign };
  await raise(desk, { kind: "payment", cause: `payment/${keyOfReference(line.ref)}`, data });
  return { outcome: "unmatched", account: null, why, amount };
}

async function takeAll(desk: Desk, { via, lines, ...file }: PaymentsFile): Promise<Import> {
  const [rows, passedOver]: [ImportedRow[], Import["passedOver"]] = [[], { ...file.passedOver }];
  const refunded = new Set(lines.map(({ parent }) => parent));
  for (const line of inOrder(lines)) {
    const [{ row, day, currency, name, email, memo }, taken] = [line, await take(desk, line)];
    if (!taken) passedOver["your own spending"] = (passedOver["your own spending"] ?? 0) + 1;
    // A total that only repeats this file's own refunds is no row of it.
    else if (!(line.returned && taken.outcome === "repeated" && refunded.has(line.parent)))
      rows.push({ row, day, currency, name: name || email || memo, ...taken });
  }
  const having = (outcome: ImportedRow["outcome"]): ImportedRow[] => rows.filter((row) => row.outcome === outcome);
  const counts = {
    recorded: having("recorded").length,
    repeated: having("repeated").length,
    unmatched: having("unmatched").length,
  };
  let released = 0;
  for (const account of new Set(having("recorded").flatMap((row) => row.account ?? [])))
    released += await releaseHeld(desk, account, false);
  if (counts.recorded + counts.unmatched > 0)
    await logDecision(desk, {
      action: "import",
      subject: `From ${via}: ${counts.recorded} recorded, ${counts.unmatched} unmatched`,
    });
  return { via, ...counts, passedOver, released, rows: rows.sort((a, b) => a.row - b.row) };
}

/** All of it, or none. */
export async function importPayments(
  office: Office,
  bytes: Uint8Array,
  { dates, dryRun }: { dates?: DateOrder; dryRun?: boolean } = {},
): Promise<Import> {
  const file = await readPayments(bytes, office.settings.currency, office.now(), dates);
  try {
    return await writing(office, async (desk) => {
      const result = await takeAll(desk, file);
      if (dryRun) throw new Rehearsed(result);
      return result;
    });
  } catch (error) {
    if (error instanceof Rehearsed) return error.result;
    throw error;
  }
}
