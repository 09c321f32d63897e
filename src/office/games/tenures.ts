import type { Desk } from "../home/office.ts";
import type { Seat } from "./positions.ts";

/**
 * A position with the person who held it in a turn. That turn's orders, receipts and report are theirs, even if it
 * is run again after they have left.
 */
export async function asHeldIn({ tx }: Desk, seat: Seat, turn: number): Promise<Seat> {
  const tenure =
    turn <= seat.takenIn &&
    (await tx.tenure.findFirst({ where: { positionId: seat.id, takenIn: { lt: turn }, leftIn: { gte: turn } } }));
  if (!tenure) return seat;
  const { personId, takenIn } = tenure;
  const person = await tx.person.findUniqueOrThrow({ where: { id: personId } });
  return { ...seat, personId, person, takenIn, computer: null };
}
