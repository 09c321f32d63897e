import type { Payment } from "../../../store/database.ts";
import type { Desk } from "../../home/office.ts";
import type { PaymentLine } from "./reading.ts";

// A file may show money going back as a row of its own, as a total beside its payment, or as both.

/** Where a file does not say what a refund is of, it is of an earlier payment from that address of which that sum has gone back. */
export function withParents(lines: readonly PaymentLine[]): PaymentLine[] {
  const named = new Set(lines.map(({ parent }) => parent));
  const unpaired = new Set(lines.filter(({ returned, email, ref }) => returned && email && !named.has(ref)));
  return lines.map((line) => {
    if (line.kind !== "refund" || line.parent) return line;
    const payment = [...unpaired].find(
      ({ email, returned, currency, day }) =>
        email === line.email && returned === -line.amount && currency === line.currency && day <= line.day,
    );
    if (!payment) return line;
    unpaired.delete(payment);
    return { ...line, parent: payment.ref };
  });
}

export const totalsIn = (lines: readonly PaymentLine[]): PaymentLine[] =>
  lines.flatMap((line): PaymentLine | [] =>
    line.returned
      ? {
          ...line,
          kind: "refund",
          isTotal: true,
          ref: `${line.ref}/returned-${line.returned}`,
          parent: line.ref,
          amount: -line.returned,
          fee: 0,
          day: line.returnedOn ?? line.day,
        }
      : [],
  );

/** What of a refund is news. One file gives each refund and another their total, and together they never pass the payment. */
export async function stillToReturn(
  desk: Desk,
  { kind, amount, isTotal }: PaymentLine,
  payment?: Payment,
): Promise<number> {
  if (kind !== "refund" || amount >= 0 || !payment) return amount;
  const [row] = await desk.tx.rows<{
    back: number;
  }>`SELECT -total(amount) AS back FROM Payment WHERE parent = ${payment.ref}`;
  const back = row?.back ?? 0;
  return -Math.max(0, Math.min(isTotal ? -amount - back : -amount, payment.amount - back));
}
