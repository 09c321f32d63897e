import type { Mail } from "../../store/database.ts";
import type { Seat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { firstOpenTurn, type Start } from "../turns/away.ts";

/** A restore may put the game back by some turns, but a mail that is read again still means those that it did. */
export async function startOfAbsence(
  desk: Desk,
  seat: Seat,
  { id, arrivedAt, awayFrom }: Omit<Mail, "raw">,
): Promise<Start> {
  const earlier: Record<number, number | undefined> = JSON.parse(awayFrom ?? "{}");
  const meant = earlier[seat.id] ?? 0;
  const open = meant > (seat.turn ?? 0) ? meant : await firstOpenTurn(desk, seat, arrivedAt);
  await desk.tx.run`
    UPDATE Mail SET awayFrom = json_patch(coalesce(awayFrom, '{}'), ${JSON.stringify({ [seat.id]: open })}) WHERE id = ${id}`;
  return { open, at: arrivedAt };
}
