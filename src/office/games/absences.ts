import { MINUTE } from "../../base/waiting.ts";
import type { Absence, Game, Person, Position } from "../../store/database.ts";
import type { Desk, SqlDesk } from "../home/office.ts";
import { personAt } from "../people/addresses.ts";
import { personById } from "../people/people.ts";
import { hashPassword } from "./passwords.ts";
import { settingsOf } from "./settings.ts";

/** In a rolling game an absence ends by the clock, whichever of its turns have been played. */
export const hasLapsed = ({ until }: Absence, at: Date): boolean => until !== null && until <= at;

/** Those of the positions' present holders that have not lapsed, in the order of their turns. */
export const absencesIn = ({ tx, now }: SqlDesk, gameId: number): Promise<Absence[]> => tx.rows`
  SELECT a.* FROM Absence a CROSS JOIN Position p ON p.id = a.positionId AND p.personId = a.personId
  WHERE p.gameId = ${gameId} AND last >= first AND (until IS NULL OR until > ${now()}) ORDER BY first`;

/** By position. */
export const awayIn = async (desk: SqlDesk, gameId: number, turn: number): Promise<Map<number, Absence>> =>
  new Map((await absencesIn(desk, gameId)).filter(covers(turn)).map((absence) => [absence.positionId, absence]));

export const absencesOf = ({ tx }: SqlDesk, { id, personId }: Position): Promise<Absence[]> =>
  tx.rows`SELECT * FROM Absence WHERE positionId = ${id} AND personId = ${personId} ORDER BY id`;

export const covers =
  (turn: number) =>
  ({ first, last }: Absence): boolean =>
    first <= turn && turn <= last;

export const absenceIn = async (
  desk: SqlDesk,
  position: Position,
  turn: number,
  at = desk.now(),
): Promise<Absence | undefined> =>
  (await absencesOf(desk, position)).find((absence) => covers(turn)(absence) && !hasLapsed(absence, at));

/** Whoever stands in for the holder, unless they have been dismissed. */
export const deputyOf = async (desk: Desk, absence: Absence | undefined): Promise<Person | null> =>
  absence?.deputyHash ? personById(desk, absence.deputyId) : null;

/** Of the deputies for these positions, and of the one at this address, while any of their turns is still to come. */
export async function deputyHashes(
  desk: SqlDesk,
  positions: readonly Position[],
  email: string | null = null,
): Promise<string[]> {
  const live = await desk.tx.rows<{ positionId: number; deputyId: number; deputyHash: string }>`
    SELECT positionId, deputyId, deputyHash FROM Absence a CROSS JOIN Position p ON p.id = a.positionId AND p.personId = a.personId
    WHERE deputyHash IS NOT NULL AND last > coalesce(p.turn, 0)`;
  const sender = live.length > 0 ? await personAt(desk, email) : null;
  return live
    .filter(({ positionId, deputyId }) => deputyId === sender?.id || positions.some(({ id }) => id === positionId))
    .map(({ deputyHash }) => deputyHash);
}

/** Each costs every wrong guess a hash. */
const MOST_REMEMBERED = 4;

/** The latest whose absence was called off or replaced, or whose player has left the position. */
export const formerDeputies = ({ tx }: SqlDesk, { id, personId }: Position) =>
  tx.rows<{ deputyId: number; hash: string }>`
    SELECT deputyId, coalesce(formerHash, deputyHash) AS hash FROM Absence
    WHERE positionId = ${id} AND (formerHash IS NOT NULL OR (deputyHash IS NOT NULL AND personId != ${personId}))
    ORDER BY id DESC LIMIT ${MOST_REMEMBERED}`;

/** The absence in which this person stands in for a position's holder, while any of it is still to come. */
export async function dutyOf({ tx, now }: SqlDesk, deputyId: number | null, positionId: number | null) {
  const [absence] = await tx.rows<Absence>`
    SELECT a.* FROM Absence a CROSS JOIN Position p ON p.id = a.positionId AND p.personId = a.personId
    WHERE positionId = ${positionId} AND deputyId = ${deputyId} AND deputyHash IS NOT NULL
    AND NOT p.over AND last > coalesce(p.turn, 0) AND (until IS NULL OR until > ${now()})`;
  return absence;
}

/** It works beside those before it, since another copy of their letter may have arrived. */
export async function offerDeputyPassword({ tx }: Desk, { id, deputyHash }: Absence, password: string): Promise<void> {
  const hashes = [...(deputyHash?.split(" ") ?? []), await hashPassword(password)];
  await tx.absence.update({ where: { id }, data: { deputyHash: hashes.slice(-MOST_REMEMBERED).join(" ") } });
}

/** Calls off whatever of them is for this turn or later. Any deputy's password stops working at once. */
export async function endAbsences(
  { tx }: Desk,
  { id: positionId, personId }: Position,
  turn: number,
  at: Date,
): Promise<void> {
  const theirs = { positionId, personId };
  await tx.run`
    UPDATE Absence SET formerHash = deputyHash, deputyHash = NULL
    WHERE positionId = ${positionId} AND personId = ${personId} AND deputyHash IS NOT NULL`;
  await tx.absence.updateMany({ where: { ...theirs, last: { gte: turn } }, data: { last: turn - 1 } });
  await tx.absence.updateMany({ where: { ...theirs, until: { gt: at } }, data: { until: at } });
}

export const addAbsence = ({ tx }: Desk, data: Omit<Absence, "id" | "formerHash">): Promise<Absence> =>
  tx.absence.create({ data });

/** How much of a rolling game's absence had gone by at that time, in spans between turns. */
export const spansAway = ({ createdAt, until }: Absence, game: Game, at: Date): number =>
  until ? Math.max(0, Math.min(+until, +at) - +createdAt) / ((settingsOf(game).every ?? 1) * MINUTE) : 0;

/** For one who is erased. The player stays away, on standing orders. */
export const dismissDeputy = ({ tx }: Desk, deputyId: number): Promise<unknown> =>
  tx.absence.updateMany({
    where: { deputyId },
    data: { standIn: "nobody", deputyId: null, deputyHash: null, formerHash: null },
  });
