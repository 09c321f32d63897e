import type { OrderCheck } from "../../kit/orders/check.ts";
import type { Submission } from "../../store/database.ts";
import { markStale } from "../games/drafts.ts";
import { setDue } from "../games/pace.ts";
import { comingTurn, type Seat, turnBeingRun } from "../games/positions.ts";
import { syncNotices } from "../gazette/articles.ts";
import type { Desk } from "../home/office.ts";
import { closeItems } from "../queue/items.ts";
import { OrderFile } from "./order-file.ts";
import { syncSpecialActions } from "./special-actions.ts";

/**
 * Orders on file that seem to come from the future came before the clock was put back. They take the times of those
 * that are being handled now, which then count over them.
 */
export async function allowForClockChange(
  { tx, now }: Desk,
  seat: Seat,
  receivedAt = now(),
  writtenAt = receivedAt,
): Promise<void> {
  const [earlier, present] = receivedAt < now() ? [receivedAt, now()] : [now(), receivedAt];
  for (const { id, ...old } of await tx.submission.findMany({
    where: { positionId: seat.id, turn: { gte: seat.turn ?? 0 }, receivedAt: { gt: present } },
    select: { id: true, writtenAt: true },
  })) {
    const data = { receivedAt: earlier, writtenAt: old.writtenAt > present ? writtenAt : undefined };
    await tx.submission.update({ where: { id }, data, select: { id: true } });
  }
}

/** Adds or changes one submission, and brings all that follows from the position's orders up to date. */
export async function amendOrders(
  desk: Desk,
  seat: Seat,
  before: OrderFile,
  change: () => Promise<Submission>,
): Promise<{ id: number; check: OrderCheck }> {
  const amended = await change();
  const { id, turn } = amended;
  const file = before.with(amended);
  const check = file.standing(id, before.orders);
  const changed = check.orders.join("\n") !== before.orders.join("\n");
  // A turn with no orders at all counts as missed.
  const attends = file.submissions.length > 0 !== before.submissions.length > 0;
  if ((changed || attends) && turn === (await turnBeingRun(desk, seat))) await markStale(desk, seat.gameId);
  // Nothing can wait for the moderator from orders that were never sent.
  const isPlain = before.submissions.length + check.specialActions.length + check.notices.length === 0;
  if (turn <= comingTurn(seat) && !isPlain) await syncWithOrders(desk, seat, turn, check);
  if (turn === comingTurn(seat) && (changed || file.isFinal !== before.isFinal || seat.dueAt === null))
    await noteReadiness(desk, seat, file);
  return { id, check };
}

/** Brings what waits for the moderator into line with the orders on file. */
export async function syncWithOrders(
  desk: Desk,
  seat: Seat,
  turn: number,
  { specialActions, notices }: OrderCheck,
): Promise<void> {
  await syncSpecialActions(desk, seat, turn, specialActions);
  await syncNotices(desk, seat, turn, notices);
}

export async function noteReadiness(desk: Desk, seat: Seat, { isFinal, orders }: OrderFile): Promise<void> {
  const finalFor = isFinal ? comingTurn(seat) : -1;
  if (finalFor !== seat.finalFor)
    await desk.tx.position.update({ where: { id: seat.id }, data: { finalFor }, select: { id: true } });
  await setDue(desk, seat, isFinal ? "final" : orders.length > 0 ? "open" : "none");
}

export async function withdrawSubmission(desk: Desk, seat: Seat, { id, turn }: Submission): Promise<void> {
  await amendOrders(desk, seat, await OrderFile.open(desk, seat, turn), () =>
    desk.tx.submission.update({ where: { id }, data: { counted: false } }),
  );
  await closeItems(desk, { kind: "orders", aboutId: id }, "undone");
}
