import type { Desk } from "../home/office.ts";
import type { Seat } from "./positions.ts";

/** The hand-over needs the game's lock, so it comes after the transaction that decides it. Fees and passwords stop with it. */
export async function markLeaving({ tx }: Desk, seat: Seat, why: string, droppedBy?: number): Promise<void> {
  await tx.position.updateMany({ where: { id: seat.id, leaving: null }, data: { leaving: why, droppedBy } });
}
