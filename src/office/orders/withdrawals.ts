import { type Seat, seatLabel } from "../games/positions.ts";
import { lastDecidedAt, logDecision } from "../home/decisions.ts";
import type { Desk } from "../home/office.ts";
import { OrderFile } from "./order-file.ts";
import { closeSuperseded, postReceipt } from "./receipts.ts";
import { changeSubmission } from "./submissions.ts";

const withdrawalOf = (seat: Seat, turn: number) => ({
  gameId: seat.gameId,
  personId: seat.personId,
  action: "withdraw",
  subject: `${seatLabel(seat)}, all orders for turn ${turn}`,
});

/** At the player's wish. It is logged, so that a restore which brings them back says so. False if there were none. */
export async function withdrawOrders(desk: Desk, seat: Seat, turn: number): Promise<boolean> {
  const file = await OrderFile.open(desk, seat, turn);
  if (file.orders.length === 0) return false;
  const { named } = file.check(file.orders);
  for (const { id } of file.submissions) await changeSubmission(desk, seat, { id, turn }, { counted: false });
  await closeSuperseded(desk, seat, turn, named);
  const id = await logDecision({ ...desk, actor: "the player" }, withdrawalOf(seat, turn));
  const check = (await OrderFile.open(desk, seat, turn)).standing(undefined, file.orders);
  await postReceipt(desk, seat, { cause: `withdrawn/${id}`, turn, check, remarks: [] });
  return true;
}

export const withdrawnAt = (desk: Desk, seat: Seat, turn: number): Promise<Date | null> =>
  lastDecidedAt(desk, withdrawalOf(seat, turn));
