import type { Payment } from "../../../store/database.ts";
import { logDecision } from "../../home/decisions.ts";
import type { Desk, Office } from "../../home/office.ts";
import { writing } from "../../home/office.ts";
import type { Transfer } from "../../queue/items.ts";
import { raise } from "../../queue/items.ts";
import { releaseHeld } from "../billing.ts";
import { causeOfPaymentItem, enterTransfer, noteRepeat, rememberTransfer } from "../payments.ts";
import type { DateOrder } from "./cells.ts";
import { matchOf, payerOf } from "./matching.ts";
import { likenessOf, namesakesOf, parentCalled } from "./namesakes.ts";
import type { PaymentLine, PaymentsFile } from "./reading.ts";
import { readPayments } from "./reading.ts";
import { stillToReturn, totalsIn, withParents } from "./refunds.ts";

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
function inOrder(given: readonly PaymentLine[]): PaymentLine[] {
  const lines = withParents(given.toSorted((a, b) => a.day.localeCompare(b.day) || a.amount - b.amount));
  return [
    ...lines.filter(({ kind }) => kind === "payment"),
    ...lines.filter(({ kind }) => kind !== "payment"),
    ...totalsIn(lines),
  ];
}

type Taken = Pick<ImportedRow, "outcome" | "account" | "why" | "amount">;

const repeated = ({ amount }: PaymentLine, account: number | null): Taken => ({
  outcome: "repeated",
  account,
  why: null,
  amount,
});

/** Null if it is no player's affair. */
async function take(desk: Desk, given: PaymentLine): Promise<Taken | null> {
  const parent = await parentCalled(desk, given.parent);
  const payer = await payerOf(desk, given, parent);
  const stated = {
    statedAmount: given.amount,
    statedCurrency: given.currency,
    statedPersonId: payer?.person?.id ?? null,
    statedDay: given.day,
    statedFee: given.fee ?? 0,
  };
  const { namesakes, freeRef } = await namesakesOf(desk, given.ref);
  const amount = await stillToReturn(desk, given, parent);
  const line = { ...given, ref: freeRef, parent: parent?.ref ?? given.parent, amount };
  let namesake: Payment | undefined;
  for (const known of namesakes) {
    const likeness = await likenessOf(desk, known, stated);
    if (likeness === "unsure") namesake ??= known;
    // The moderator's own spending is not what they typed in for a player.
    if (likeness !== "same" || (!payer && known.statedAmount === null)) continue;
    await noteRepeat(desk, known, line, stated);
    return repeated(given, known.personId);
  }
  if (!payer) return null;
  if (amount === 0) {
    rememberTransfer(desk, line, stated, parent?.personId);
    return repeated(given, parent?.personId ?? null);
  }
  const { person, why, entryId } = await matchOf(desk, line, payer, { parent, namesake });
  rememberTransfer(desk, line, stated);
  if (person && !why) {
    await enterTransfer(desk, line, person.id);
    return { outcome: "recorded", account: person.id, why, amount };
  }
  const isForeign = line.currency !== desk.settings.currency;
  const data = { ...line, why: why ?? "", personId: person?.id ?? null, entryId, isForeign };
  await raise(desk, { kind: "payment", cause: causeOfPaymentItem(line.ref), data });
  return { outcome: "unmatched", account: null, why, amount };
}

async function takeAll(desk: Desk, { via, lines, ...file }: PaymentsFile): Promise<Import> {
  const [rows, passedOver]: [ImportedRow[], Import["passedOver"]] = [[], { ...file.passedOver }];
  const ordered = inOrder(lines);
  const refunded = new Set(ordered.flatMap(({ parent, isTotal }) => (isTotal ? [] : parent)));
  for (const line of ordered) {
    const [{ row, day, currency, name, email, memo }, taken] = [line, await take(desk, line)];
    if (!taken) passedOver["your own spending"] = (passedOver["your own spending"] ?? 0) + 1;
    // A total that only repeats this file's own refunds is no row of it.
    else if (!(line.isTotal && taken.outcome === "repeated" && refunded.has(line.parent)))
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
