import { blobFormat } from "../../store/blobs.ts";
import type { Person, Position, Tenure } from "../../store/database.ts";
import { withdrawRefund } from "../accounts/refunds.ts";
import { type Seat, seatById, seatLabel } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import type { Desk } from "../home/office.ts";
import { withdrawLetters } from "../outbox/letter-passwords.ts";
import { notify } from "../outbox/notifications.ts";
import { GONE, NOT_GONE } from "../outbox/outbox.ts";
import { type Belongings, clearBelongings, returnBelongings } from "./belongings.ts";

// A release can drop a player for missed turns. If its turn is run again and the drop no longer holds, this undoes it.

interface Undoing {
  held: Pick<
    Position,
    "passwordHash" | "secondHash" | "pendingHash" | "heldSince" | "billedTurns" | "billedIn" | "finalFor"
  >;
  belongings: Belongings;
  /** The successor's place on the stand-by list. */
  standBy: { id: number; gameId: number; personId: number } | null;
}

const undoFormat = blobFormat<Undoing>("hand-over");

export async function undoingOfDrop({ tx }: Desk, seat: Seat, successor: Person, belongings: Belongings) {
  const { passwordHash, secondHash, pendingHash, heldSince, billedTurns, billedIn, finalFor } = seat;
  return undoFormat.pack({
    held: { passwordHash, secondHash, pendingHash, heldSince, billedTurns, billedIn, finalFor },
    belongings,
    standBy: await tx.standBy.findFirst({ where: { gameId: seat.gameId, personId: successor.id } }),
  });
}

export type Drop = Tenure & { position: Position };

/** Those that a release made, but for any whose player has since been erased or given another position in the game. */
export async function undoableDrops({ tx }: Desk, entryId: number | null): Promise<Drop[]> {
  const drops = await tx.tenure.findMany({
    where: { droppedBy: entryId ?? 0, undo: { not: null } },
    include: { position: true },
  });
  const undoable: Drop[] = [];
  for (const drop of drops)
    if (!(await tx.position.count({ where: { gameId: drop.position.gameId, personId: drop.personId } })))
      undoable.push(drop);
  return undoable;
}

/** Each of the two is told only if they had heard of the hand-over. */
export async function reinstate(
  desk: Desk,
  { id, positionId, personId, takenIn, leftIn, leftAt, undo }: Drop,
): Promise<void> {
  if (!undo) return;
  const { tx } = desk;
  const { held, belongings, standBy } = undoFormat.unpack(undo);
  const successor = await seatById(desk, positionId);
  await clearBelongings(desk, successor, leftIn);
  await returnBelongings(desk, belongings);
  await tx.position.update({ where: { id: positionId }, data: { ...held, personId, takenIn, computer: null } });
  await tx.tenure.delete({ where: { id } });
  if (standBy) await tx.standBy.create({ data: standBy });
  const seat = await seatById(desk, positionId);
  await withdrawRefund(desk, seat, leftAt);

  const letters = { topic: "hand-over", aboutId: id };
  await withdrawLetters(desk, { ...letters, ...NOT_GONE });
  for (const [about, { person }] of [
    ["reinstated", seat],
    ["stand-down", successor],
  ] as const) {
    if (await tx.outboxItem.count({ where: { ...letters, ...GONE, personId: person.id } }))
      await notify(desk, `${about}/${id}`, person, { about, game: seat.game.name, player: seat.number, turn: leftIn });
  }
  await logDecision(desk, {
    gameId: seat.gameId,
    action: "reinstate",
    subject: `${seatLabel(seat)}, to account ${personId}`,
  });
}
