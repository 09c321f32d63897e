import type { Absence, Person, Position } from "../../store/database.ts";
import type { Desk, SqlDesk } from "../home/office.ts";
import { personById } from "../people/people.ts";

/** Those of the positions' present holders, in the order of their turns. */
export const absencesIn = ({ tx }: SqlDesk, gameId: number): Promise<Absence[]> => tx.rows`
  SELECT a.* FROM Absence a CROSS JOIN Position p ON p.id = a.positionId AND p.personId = a.personId
  WHERE p.gameId = ${gameId} AND last >= first ORDER BY first`;

/** By position. */
export const awayIn = async (desk: SqlDesk, gameId: number, turn: number): Promise<Map<number, Absence>> =>
  new Map((await absencesIn(desk, gameId)).filter(covers(turn)).map((absence) => [absence.positionId, absence]));

export const absencesOf = ({ tx }: SqlDesk, { id, personId }: Position): Promise<Absence[]> =>
  tx.rows`SELECT * FROM Absence WHERE positionId = ${id} AND personId = ${personId} ORDER BY id`;

const covers =
  (turn: number) =>
  ({ first, last }: Absence): boolean =>
    first <= turn && turn <= last;

export const absenceIn = async (desk: SqlDesk, position: Position, turn: number): Promise<Absence | undefined> =>
  (await absencesOf(desk, position)).find(covers(turn));

/** Whoever stands in for the holder in that turn, if anybody does. */
export async function deputyFor(desk: Desk, position: Position, turn: number): Promise<Person | null> {
  const absence = await absenceIn(desk, position, turn);
  return absence?.deputyId ? personById(desk, absence.deputyId) : null;
}

/** Calls off whatever of them is for this turn or later. */
export async function endAbsences(
  { tx, now }: Desk,
  { id: positionId, personId }: Position,
  turn: number,
): Promise<void> {
  await tx.absence.updateMany({
    where: { positionId, personId, last: { gte: turn } },
    data: { last: turn - 1, deputyHash: null },
  });
  await tx.absence.updateMany({ where: { positionId, personId, until: { gt: now() } }, data: { until: now() } });
}

export const addAbsence = ({ tx, now }: Desk, absence: Omit<Absence, "id" | "createdAt">): Promise<Absence> =>
  tx.absence.create({ data: { ...absence, createdAt: now() } });

/** For one who is erased. The player stays away, on standing orders. */
export const dismissDeputy = ({ tx }: Desk, deputyId: number): Promise<unknown> =>
  tx.absence.updateMany({ where: { deputyId }, data: { standIn: "nobody", deputyId: null, deputyHash: null } });
