import { blobFormat } from "../../store/blobs.ts";
import type { Person, Position, Tenure } from "../../store/database.ts";
import { withdrawRefund } from "../accounts/refunds.ts";
import { type Seat, seatById, seatLabel } from "../games/positions.ts";
import { type Held, heldIn, resumeTenure } from "../games/tenures.ts";
import { logDecision } from "../home/decisions.ts";
import type { Desk } from "../home/office.ts";
import { withdrawLetters } from "../outbox/deliveries.ts";
import { notify } from "../outbox/notifications.ts";
import { countLetters, GONE, NOT_GONE } from "../outbox/outbox.ts";
import { listStandBy, type StandBy } from "../people/stand-bys.ts";
import { type Belongings, clearBelongings, returnBelongings } from "./belongings.ts";

// A release can drop a player for missed turns. If its turn is run again and the drop no longer holds, this undoes it.

interface Undoing {
  held: Held;
  belongings: Belongings;
  /** The successor's place on the stand-by list. */
  standBy: StandBy | null;
}

const undoFormat = blobFormat<Undoing>("hand-over");

export async function undoingOfDrop({ tx }: Desk, seat: Seat, successor: Person, belongings: Belongings) {
  return undoFormat.pack({
    held: heldIn(seat),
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
export async function reinstate(desk: Desk, drop: Drop): Promise<void> {
  const { id, positionId, personId, leftIn, leftAt, undo } = drop;
  if (!undo) return;
  const { held, belongings, standBy } = undoFormat.unpack(undo);
  const successor = await seatById(desk, positionId);
  await clearBelongings(desk, successor, leftIn);
  await returnBelongings(desk, belongings);
  await resumeTenure(desk, successor, drop, held);
  if (standBy) await listStandBy(desk, standBy);
  const seat = await seatById(desk, positionId);
  await withdrawRefund(desk, seat, leftAt);

  const letters = { topic: "hand-over", aboutId: id };
  await withdrawLetters(desk, { ...letters, ...NOT_GONE });
  for (const [about, { person }] of [
    ["reinstated", seat],
    ["stand-down", successor],
  ] as const) {
    if (await countLetters(desk, { ...letters, ...GONE, personId: person.id }))
      await notify(desk, `${about}/${id}`, person, { about, game: seat.game.name, player: seat.number, turn: leftIn });
  }
  await logDecision(desk, {
    gameId: seat.gameId,
    personId,
    action: "reinstate",
    subject: `${seatLabel(seat)}, to account ${personId}`,
  });
}
