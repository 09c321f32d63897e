import { TurnsheetError } from "../../base/errors.ts";
import type { Paper } from "../../base/settings.ts";
import { REPORT_UPGRADES, type Report } from "../../reports/document.ts";
import { blobFormat } from "../../store/blobs.ts";
import { findSeat, notStarted, type Seat, seatById } from "../lookup.ts";
import { type Desk, type Office, reading } from "../office.ts";
import { rulingsFor } from "../special-actions.ts";
import { requireDraft } from "./drafts.ts";
import { notesFor } from "./embellishing.ts";

export const reportFormat = blobFormat<Report>("report", REPORT_UPGRADES);

export const RELEASED = { entry: { revision: { not: null } } } as const;

export async function reportIn({ tx }: Desk, entryId: number, positionId: number): Promise<Report> {
  const { document } = await tx.report.findUniqueOrThrow({ where: { entryId_positionId: { entryId, positionId } } });
  return reportFormat.unpack(document);
}

/** A released report. The latest is all that the player knows, and so all that their orders are checked against. */
export async function releasedReport({ tx }: Desk, seat: Seat, turn = seat.turn): Promise<Report> {
  if (turn === null) throw notStarted(seat.game);
  const stored = await tx.report.findFirst({ where: { positionId: seat.id, turn, ...RELEASED } });
  if (stored) return reportFormat.unpack(stored.document);
  throw new TurnsheetError(
    "no-report",
    `Player ${seat.number} has no released report for turn ${turn}; the latest is turn ${seat.turn}.`,
  );
}

export async function draftReport(desk: Desk, seat: Seat, turn?: number): Promise<Report> {
  const draft = await requireDraft(desk, seat.game);
  const stored = await desk.tx.report.findUnique({
    where: { entryId_positionId: { entryId: draft.id, positionId: seat.id } },
  });
  if (!stored || (turn ?? draft.turn) !== draft.turn) {
    throw new TurnsheetError(
      "no-report",
      `The draft of turn ${draft.turn} has no such report for player ${seat.number}.`,
    );
  }
  const report = reportFormat.unpack(stored.document);
  return {
    ...report,
    draft: true,
    rulings: await rulingsFor(desk, seat.id, draft.turn),
    notes: await notesFor(desk, seat.id, report),
  };
}

export async function paperFor(desk: Desk, positionId: number): Promise<Paper> {
  return (await seatById(desk, positionId)).person.paper ?? desk.settings.reports.paper;
}

export function findReport(
  office: Office,
  game: string,
  player: number,
  which: { turn?: number; draft?: boolean },
): Promise<{ report: Report; paper: Paper }> {
  return reading(office, async (desk) => {
    const seat = await findSeat(desk, game, player);
    const report = await (which.draft ? draftReport : releasedReport)(desk, seat, which.turn);
    return { report, paper: await paperFor(desk, seat.id) };
  });
}
