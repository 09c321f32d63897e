import { TurnsheetError } from "../../base/errors.ts";
import type { QueueItem } from "../../store/database.ts";
import { seatLabel } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { reviseItem } from "../queue/items.ts";
import { areTheirs, type RefusedOrders, refusedOrders } from "../queue/refused-orders.ts";
import { refusalSummary } from "../queue/remarks.ts";

// A moderator who releases by reply does not see the queue, so a code releases only past the orders that its letter named.

async function passedOverBy(desk: Desk, { kind, gameId, positionId, turn }: QueueItem): Promise<RefusedOrders[]> {
  if (kind !== "draft") return [];
  const waiting = await refusedOrders(desk, { gameId, positionId: positionId ?? undefined, turn, resolvedAt: null });
  return waiting.filter(areTheirs);
}

/** The answer is the lines for the letter that has this code. */
export async function namePassedOver(desk: Desk, item: QueueItem, token: string): Promise<string[]> {
  const waiting = await passedOverBy(desk, item);
  for (const { id, data } of waiting)
    await reviseItem(desk, "rejected", id, { ...data, namedWith: [...(data.namedWith ?? []), token] });
  return waiting.map(({ id, seat, data }) => `${seatLabel(seat)}: ${refusalSummary(data.reason)} (item ${id})`);
}

export async function requireAllNamed(desk: Desk, item: QueueItem, token: string): Promise<void> {
  if ((await passedOverBy(desk, item)).some(({ data }) => !data.namedWith?.includes(token)))
    throw new TurnsheetError(
      "orders-passed-over",
      `Orders for turn ${item.turn} wait in the queue, which that letter did not name. To release the turn without them, reply to this one.`,
    );
}
