import { DateTime } from "luxon";
import { groupBy, sumOf } from "../../base/batches.ts";
import { isoDay } from "../../base/time.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading } from "../home/office.ts";

/** In cents. The last two are as the month ended. */
export interface Month {
  month: string;
  received: number;
  paidBack: number;
  /** Received, less paid back. */
  income: number;
  /** What PayPal and Stripe kept, as far as their files have said. */
  providerFees: number;
  netIncome: number;
  /** Fees, postage and extras, less credits and prizes. */
  charged: number;
  debts: number;
  paidAhead: number;
}

const nextMonth = (month: string): string => DateTime.fromISO(month).plus({ months: 1 }).toFormat("yyyy-MM");

/** By month. A fee goes with its ledger entry; a refund that a total has taken off already has none of its own. */
async function providerFeesIn({ tx, settings }: Desk): Promise<Map<string, number>> {
  const rows = await tx.rows<{ month: string; fees: number }>`
    SELECT substr(coalesce(e.at, statedDay), 1, 7) AS month, sum(statedFee) AS fees
    FROM Payment p LEFT JOIN LedgerEntry e ON e.id = p.entryId
    WHERE statedFee != 0 AND p.personId IS NOT NULL AND statedCurrency = ${settings.currency} GROUP BY 1`;
  return new Map(rows.map(({ month, fees }) => [month, fees]));
}

/** Each month from the first entry's until now, by UTC. */
export const summariseAccounts = (office: Office): Promise<Month[]> =>
  reading(office, async (desk) => {
    const [{ tx, now }, fees] = [desk, await providerFeesIn(desk)];
    const rows = await tx.rows<{ month: string; account: number; kind: string; amount: number }>`
      SELECT substr(at, 1, 7) AS month, coalesce(p.mergedInto, p.id) AS account, kind, sum(amount) AS amount
      FROM LedgerEntry JOIN Person p ON p.id = personId GROUP BY 1, 2, 3 ORDER BY 1`;
    const [byMonth, balances, months] = [groupBy(rows, ({ month }) => month), new Map<number, number>(), [] as Month[]];
    const last = [rows.at(-1)?.month ?? "", isoDay(now()).slice(0, 7)].sort().at(-1) ?? "";
    for (let month = rows[0]?.month; month && month <= last; month = nextMonth(month)) {
      const own = byMonth.get(month) ?? [];
      for (const { account, amount } of own) balances.set(account, (balances.get(account) ?? 0) + amount);
      const total = (kind: string): number => sumOf(own, (row) => (row.kind === kind ? row.amount : 0));
      const [income, providerFees] = [total("payment") + total("refund"), fees.get(month) ?? 0];
      months.push({
        month,
        received: total("payment"),
        paidBack: total("payment") - income,
        income,
        providerFees,
        netIncome: income - providerFees,
        charged: income - sumOf(own, ({ amount }) => amount),
        debts: sumOf([...balances.values()], (balance) => Math.max(0, -balance)),
        paidAhead: sumOf([...balances.values()], (balance) => Math.max(0, balance)),
      });
    }
    return months;
  });
