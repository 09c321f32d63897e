import type { Person, Position, Tenure } from "../../store/database.ts";
import { forgetReasons } from "../home/decisions.ts";
import type { Desk } from "../home/office.ts";
import { personById } from "../people/people.ts";
import { engineOf } from "./engines.ts";
import { type Seat, seatsWhere, WITH_SEAT } from "./positions.ts";
import { anonymousName } from "./reports.ts";

/**
 * A position with the person who held it in a turn. That turn's orders, receipts and report are theirs, even if it
 * is run again after they have left.
 */
export async function asHeldIn(desk: Desk, seat: Seat, turn: number): Promise<Seat> {
  const tenure =
    turn <= seat.takenIn &&
    (await desk.tx.tenure.findFirst({ where: { positionId: seat.id, takenIn: { lt: turn }, leftIn: { gte: turn } } }));
  if (!tenure) return seat;
  const { personId, takenIn } = tenure;
  const person = await personById(desk, personId);
  return { ...seat, personId, person, takenIn, computer: null };
}

/** The number of the account that held a position at that time. */
export async function holderAt({ tx }: Desk, positionId: number, at: Date): Promise<number | null> {
  const [holder] = await tx.rows<{ id: number }>`
    SELECT coalesce((SELECT personId FROM Tenure WHERE positionId = p.id AND leftAt > ${at} ORDER BY id LIMIT 1), personId) AS id
    FROM Position p WHERE id = ${positionId}`;
  return holder?.id ?? null;
}

/** The hand-over needs the game's lock, so it comes after the transaction that decides it. Fees and passwords stop with it. */
export async function markLeaving({ tx }: Desk, seat: Seat, why: string, droppedBy?: number): Promise<void> {
  await tx.position.updateMany({ where: { id: seat.id, leaving: null }, data: { leaving: why, droppedBy } });
}

/** Those that a release has decided on, and that have yet to be handed over. */
export const cancelDrops = ({ tx }: Desk, entryId: number): Promise<unknown> =>
  tx.position.updateMany({ where: { droppedBy: entryId }, data: { leaving: null, droppedBy: null } });

/** A drop that still stands after a rerun belongs to the new release. */
export const renewDrop = ({ tx }: Desk, id: number, droppedBy: number): Promise<unknown> =>
  tx.tenure.update({ where: { id }, data: { droppedBy } });

type Holder = Pick<Position, "personId" | "computer" | "passwordHash" | "secondHash" | "billedTurns"> & {
  name?: string;
};

/** Ends the present holder's tenure, and starts the next one afresh. */
export async function changeHands({ tx, now }: Desk, seat: Seat, next: Holder, undo: Tenure["undo"]) {
  const [{ id: positionId, personId, takenIn, droppedBy }, leftIn] = [seat, seat.turn ?? -1];
  // Only the latest hand-over of a position can be undone.
  await tx.tenure.updateMany({ where: { positionId }, data: { undo: null } });
  const tenure = await tx.tenure.create({
    data: { positionId, personId, takenIn, leftIn, leftAt: now(), droppedBy, undo },
  });
  const cleared = {
    pendingHash: null,
    leaving: null,
    droppedBy: null,
    heldSince: null,
    billedIn: null,
    finalFor: -1,
    extendedFor: null,
  };
  const data = { ...next, ...cleared, takenIn: leftIn };
  return {
    tenureId: tenure.id,
    taken: await tx.position.update({ where: { id: positionId }, data, include: WITH_SEAT }),
  };
}

/** A position that bears a holder's own name takes the next one's, unless an engine has the name on record. */
export async function nameUnder(desk: Desk, seat: Seat, next: Person): Promise<string> {
  if (seat.turn === null) return next.name;
  const engine = engineOf(desk, seat.game);
  const past = await desk.tx.tenure.findMany({ where: { positionId: seat.id } });
  const ids = [seat, ...past].map(({ personId }) => personId);
  const holders = await desk.tx.person.findMany({ where: { id: { in: ids } } });
  const own = [anonymousName(engine, seat.number), ...holders.map(({ name }) => name)];
  return engine.can.written && own.includes(seat.name) ? next.name : seat.name;
}

/** What a change of hands overwrites. */
export function heldIn({
  passwordHash,
  secondHash,
  pendingHash,
  heldSince,
  billedTurns,
  billedIn,
  finalFor,
}: Position) {
  return { passwordHash, secondHash, pendingHash, heldSince, billedTurns, billedIn, finalFor };
}

export type Held = ReturnType<typeof heldIn>;

export async function resumeTenure(desk: Desk, seat: Seat, { id, personId, takenIn }: Tenure, held: Held) {
  const name = await nameUnder(desk, seat, await personById(desk, personId));
  await desk.tx.position.update({ where: { id: seat.id }, data: { ...held, name, personId, takenIn, computer: null } });
  await desk.tx.tenure.delete({ where: { id } });
}

export const tenuresOf = ({ tx }: Desk, personId: number) =>
  tx.tenure.findMany({ where: { personId }, include: { position: { include: WITH_SEAT } } });

/** The rows of a tenure's own turns: what a successor has written is the successor's. */
export const during = ({ positionId, takenIn, leftIn }: Tenure) => ({ positionId, turn: { gt: takenIn, lte: leftIn } });

/** From the hand-over before it, if there was one, to its own. */
export async function timeOfTenure({ tx }: Desk, { positionId, leftAt }: Tenure): Promise<{ gte?: Date; lte: Date }> {
  const { _max } = await tx.tenure.aggregate({ where: { positionId, leftAt: { lt: leftAt } }, _max: { leftAt: true } });
  return { gte: _max.leftAt ?? undefined, lte: leftAt };
}

export async function forgetTenure(desk: Desk, tenure: Tenure & { position: Seat }): Promise<void> {
  const [{ tx }, { id, positionId, takenIn, leftIn, position }] = [desk, tenure];
  await tx.tenure.update({ where: { id }, data: { undo: null } });
  await tx.run`
    UPDATE Cover SET json = json_remove(json, '$.rulings', '$.notes', '$.account') WHERE positionId = ${positionId}
    AND entryId IN (SELECT entryId FROM Report WHERE positionId = ${positionId} AND turn > ${takenIn} AND turn <= ${leftIn})`;
  await forgetReasons(desk, position.game.name, position.number, await timeOfTenure(desk, tenure));
}

/** Those that a person has left, then those that they hold. */
export async function exportPositions(desk: Desk, personId: number) {
  const held = (await seatsWhere(desk, { personId })).map((position) => ({
    position,
    takenIn: position.takenIn,
    leftIn: null,
  }));
  return [...(await tenuresOf(desk, personId)), ...held].map(
    ({ position: { id, game, number, name }, takenIn, leftIn }) => ({
      turns: { positionId: id, turn: { gt: takenIn, lte: leftIn ?? undefined } },
      game: game.name,
      player: number,
      name,
      leftAfterTurn: leftIn,
    }),
  );
}

/** For two accounts that are merged: all that this folder has of one. */
export async function movePositions({ tx }: Desk, from: number, into: number): Promise<void> {
  const change = { where: { personId: from }, data: { personId: into } };
  await tx.position.updateMany(change);
  await tx.tenure.updateMany(change);
  await tx.storedFile.updateMany(change);
  await tx.absence.updateMany(change);
  await tx.absence.updateMany({ where: { deputyId: from }, data: { deputyId: into } });
}
