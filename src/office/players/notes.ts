import type { Seat } from "../games/positions.ts";
import { findSeat, seatLabel } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import type { Desk, Office } from "../home/office.ts";
import { writing } from "../home/office.ts";
import { addNoteOn, noteLines, notesWhere, removeNotes } from "../people/notes.ts";

export const addPositionNote = (desk: Desk, { id: positionId, personId, turn }: Seat, typed: string): Promise<void> =>
  addNoteOn(desk, { personId, positionId, turn: turn ?? 0 }, typed);

export const positionNotes = (
  office: Office,
  gameName: string,
  player: number,
  { add, clear }: { add?: string; clear?: boolean },
): Promise<string> =>
  writing(office, async (desk) => {
    const seat = await findSeat(desk, gameName, player);
    if (clear) await removeNotes(desk, seat.id);
    if (add !== undefined) await addPositionNote(desk, seat, add);
    if (clear || add !== undefined)
      await logDecision(desk, {
        gameId: seat.gameId,
        personId: seat.personId,
        action: "notes",
        subject: seatLabel(seat),
      });
    return noteLines(await notesWhere(desk, { positionId: seat.id })).join("\n");
  });
