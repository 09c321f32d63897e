import type { Where } from "../../store/database.ts";
import { type Seat, WITH_SEAT } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { dataOf, type ItemData, isFromHolder } from "./items.ts";
import { PROVEN } from "./remarks.ts";

/** Orders for a position that were late or rejected. */
export interface RefusedOrders {
  id: number;
  seat: Seat;
  data: ItemData["rejected"];
  /** Null while they wait in the queue. */
  resolvedAt: Date | null;
}

export async function refusedOrders({ tx }: Desk, where: Where<"QueueItem">): Promise<RefusedOrders[]> {
  const items = await tx.queueItem.findMany({
    where: { ...where, kind: "rejected" },
    orderBy: { id: "asc" },
    include: { position: { include: WITH_SEAT } },
  });
  return items.flatMap(({ id, position: seat, data, resolvedAt }) =>
    seat ? { id, seat, data: dataOf("rejected", data), resolvedAt } : [],
  );
}

/** A stranger's mail is nobody's orders. */
export const areTheirs = ({ seat, data: { reason, mail } }: Pick<RefusedOrders, "seat" | "data">): boolean =>
  PROVEN.includes(reason) || isFromHolder(mail, seat);
