import { TurnsheetError } from "../../base/errors.ts";
import { requireDraft } from "../games/drafts.ts";
import { findSeat, type Seat } from "../games/positions.ts";
import { type GameReport, releasedReport, reportIn } from "../games/reports.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { rulingsAmong } from "../orders/special-actions.ts";
import { notesFor } from "./embellishments.ts";

export async function draftReport(desk: Desk, seat: Seat, turn?: number): Promise<GameReport> {
  const draft = await requireDraft(desk, seat.game, seat);
  const stored = await desk.tx.report.findUnique({
    where: { entryId_positionId: { entryId: draft.id, positionId: seat.id } },
  });
  if (!stored || (turn ?? stored.turn) !== stored.turn) {
    throw new TurnsheetError(
      "no-report",
      `The draft of turn ${draft.turn} has no such report for player ${seat.number}.`,
    );
  }
  const report = await reportIn(desk, draft.id, seat.id);
  const words = {
    rulings: await rulingsAmong(desk, { positionId: seat.id, turn: { lte: stored.turn }, reportedIn: null }),
    notes: await notesFor(desk, seat.id, report),
  };
  return { ...report, cover: { ...report.cover, draft: true, ...words } };
}

export function findReport(
  office: Office,
  game: string,
  player: number,
  which: { turn?: number; draft?: boolean },
): Promise<{ report: GameReport; seat: Seat }> {
  return reading(office, async (desk) => {
    const seat = await findSeat(desk, game, player);
    const report = await (which.draft ? draftReport : releasedReport)(desk, seat, which.turn);
    return { report, seat };
  });
}
