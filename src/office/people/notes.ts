import { requireWords } from "../../base/text.ts";
import { isoDay } from "../../base/time.ts";
import type { Note, Position, Where } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";

// The moderator's own notes, on a person or on a position. No report or letter has them.

export async function addNoteOn(
  { tx, now, actor }: Desk,
  about: Pick<Note, "personId"> & Partial<Pick<Note, "positionId" | "turn">>,
  typed: string,
): Promise<void> {
  await tx.note.create({ data: { ...about, at: now(), by: actor, text: requireWords(typed) } });
}

export const notesWhere = ({ tx }: Desk, where: Where<"Note">): Promise<Note[]> =>
  tx.note.findMany({ where, orderBy: { id: "asc" } });

export const removeNotes = ({ tx }: Desk, positionId: number): Promise<unknown> =>
  tx.note.deleteMany({ where: { positionId } });

export const noteLines = (notes: readonly Note[]): string[] =>
  notes.flatMap(({ turn, at, text }) => `${turn === null ? isoDay(at) : `After turn ${turn}`}: ${text}`.split("\n"));

/** Those on a position, and on whoever holds it. */
export const notesOnSeat = async (desk: Desk, { id, personId }: Position): Promise<string[]> =>
  noteLines(await notesWhere(desk, { OR: [{ positionId: id }, { personId, positionId: null }] }));
