import type { OutboxItem } from "../../store/database.ts";
import type { Desk } from "../office.ts";
import { closeItems, raise } from "../queue/items.ts";

/** A mail that will not arrive. A player's address is marked and the moderator told; a stranger's is nobody's concern. */
export async function recordFailure(
  desk: Desk,
  item: OutboxItem,
  reason: string,
  addressAtFault = true,
): Promise<OutboxItem> {
  const { id, kind, personId, recipient } = item;
  const failed = await desk.tx.outboxItem.update({ where: { id }, data: { status: "failed", lastError: reason } });
  if (personId && addressAtFault)
    await desk.tx.person.updateMany({ where: { id: personId, email: recipient }, data: { emailFailure: reason } });
  if (personId || kind === "reply") {
    const data = { outboxId: id, personId, what: kind, to: recipient, reason };
    await raise(desk, { kind: "undelivered", cause: `undelivered/${id}/${failed.attempts}`, data });
  }
  return failed;
}

/** Puts a failed mail back in the outbox, with all the others that failed for the same person. Says how many. */
export async function sendAgain(desk: Desk, outboxId: number, personId: number | null): Promise<number> {
  const { tx } = desk;
  const failed = await tx.outboxItem.findMany({
    where: { status: "failed", ...(personId ? { personId } : { id: outboxId }) },
    select: { id: true },
  });
  await tx.outboxItem.updateMany({
    where: { id: { in: failed.map(({ id }) => id) } },
    data: { status: "waiting", deferrals: 0, retryAt: null, lastError: null },
  });
  for (const { id } of failed) await closeItems(desk, { cause: { startsWith: `undelivered/${id}/` } }, "resend");
  if (personId) await tx.person.update({ where: { id: personId }, data: { emailFailure: null } });
  return failed.length;
}
