import { requireWords } from "../../base/text.ts";
import { editPosition, findSeat, type Seat, seatLabel } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, writing } from "../home/office.ts";

// The moderator's own notes on a position. No report or letter has them.

/** The answer is all the notes. */
export async function addPositionNote(desk: Desk, { id, notes: earlier, turn }: Seat, typed: string): Promise<string> {
  const notes = [earlier, `After turn ${turn ?? 0}: ${requireWords(typed)}`].filter(Boolean).join("\n");
  await editPosition(desk, id, { notes });
  return notes;
}

export const positionNotes = (
  office: Office,
  gameName: string,
  player: number,
  { add, clear }: { add?: string; clear?: boolean },
): Promise<string> =>
  writing(office, async (desk) => {
    const found = await findSeat(desk, gameName, player);
    const seat = clear ? await editPosition(desk, found.id, { notes: null }) : found;
    if (clear || add !== undefined)
      await logDecision(desk, { gameId: seat.gameId, action: "notes", subject: seatLabel(seat) });
    return add === undefined ? (seat.notes ?? "") : addPositionNote(desk, seat, add);
  });
