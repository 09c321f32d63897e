import { dayAndMinute } from "../../base/time.ts";
import type { Seat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { areTheirs, refusedOrders } from "../queue/refused-orders.ts";
import { refusalSummary } from "../queue/remarks.ts";

/** A sentence for each set of a position's orders that came for a turn, and did not count in it. */
export async function uncountedOrders(desk: Desk, seat: Seat, turn: number): Promise<string[]> {
  const { tx } = desk;
  const sent = await tx.submission.findMany({
    where: { positionId: seat.id, turn: { gte: turn } },
    orderBy: { id: "asc" },
  });
  const lines: string[] = [];
  for (const refused of await refusedOrders(desk, { positionId: seat.id, turn })) {
    const { mailId, mail, reason } = refused.data;
    const taken = sent.find((submission) => submission.counted && submission.mailId === mailId);
    if (taken?.turn === turn) continue;
    const stored = await tx.mail.findUnique({ where: { id: mailId }, select: { arrivedAt: true } });
    const when = stored ? `, of ${dayAndMinute(stored.arrivedAt)} UTC,` : "";
    const sender = areTheirs(refused) ? "" : ` from ${mail.from ?? "nobody"}`;
    const waiting = refused.resolvedAt ? "" : ` They wait in the queue, as item ${refused.id}.`;
    const fate = taken ? ` They were carried over to turn ${taken.turn}.` : waiting;
    lines.push(`The orders in mail ${mailId}${sender}${when} were not counted: ${refusalSummary(reason)}.${fate}`);
  }
  const withdrawn = await tx.queueItem.findMany({
    where: { kind: "orders", positionId: seat.id, turn, resolution: "reject" },
    select: { aboutId: true },
  });
  for (const { id, counted, receivedAt } of sent)
    if (!counted && withdrawn.some(({ aboutId }) => aboutId === id))
      lines.push(`The orders of ${dayAndMinute(receivedAt)} UTC were not counted: you rejected them.`);
  return lines;
}
