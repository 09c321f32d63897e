import type { Position } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { comingTurn, type Seat } from "./positions.ts";

// What a position has noted on it from one turn to the next, about its orders, its clock and its fees.

const mark = ({ tx }: Desk, id: number, data: Partial<Position>): Promise<unknown> =>
  tx.position.update({ where: { id }, data, select: { id: true } });

export async function markFinal(desk: Desk, seat: Seat, isFinal: boolean): Promise<void> {
  const finalFor = isFinal ? comingTurn(seat) : -1;
  if (finalFor !== seat.finalFor) await mark(desk, seat.id, { finalFor });
}

/** Orders that were sent ahead, or against a report that has been corrected, are to be checked afresh. */
export async function markKeptOrders({ tx }: Desk, seats: readonly Seat[], keptCause = "due"): Promise<void> {
  await tx.run`
    UPDATE Position SET keptCause = ${keptCause} WHERE id IN (SELECT value FROM json_each(${JSON.stringify(seats.map(({ id }) => id))}))
    AND EXISTS (SELECT 1 FROM Submission s WHERE s.positionId = Position.id AND s.turn = Position.turn + 1 AND s.counted)`;
}

export const markRechecked = (desk: Desk, id: number) => mark(desk, id, { keptCause: null });

export const markRun = (desk: Desk, id: number) => mark(desk, id, { ranAt: desk.now() });

export const markExtended = (desk: Desk, id: number, extendedFor: number) => mark(desk, id, { extendedFor });

export const markNotDue = (desk: Desk, id: number) => mark(desk, id, { dueAt: null });

/** Null once its reports are no longer held for payment. */
export const markHeld = (desk: Desk, id: number, heldSince: number | null) => mark(desk, id, { heldSince });

export const markBilled = ({ tx }: Desk, counted: readonly [id: number, turns: number, last: number | null][]) =>
  tx.run`UPDATE Position SET billedTurns = value ->> 1, billedIn = value ->> 2 FROM json_each(${JSON.stringify(counted)}) WHERE Position.id = value ->> 0`;
