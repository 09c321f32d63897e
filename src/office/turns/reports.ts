import { TurnsheetError } from "../../base/errors.ts";
import type { Paper } from "../../base/settings.ts";
import type { View } from "../../game/index.ts";
import type { Cover } from "../../reports/document.ts";
import { asInherited, REPORT_UPGRADES, type Report } from "../../reports/document.ts";
import { blobFormat } from "../../store/blobs.ts";
import { findSeat, notStarted, type Seat, seatById } from "../lookup.ts";
import { type Desk, type Office, reading } from "../office.ts";
import { rulingsFor } from "../special-actions.ts";
import { requireDraft } from "./drafts.ts";
import { notesFor } from "./embellishing.ts";

export const reportFormat = blobFormat<Report>("report", REPORT_UPGRADES);

export const RELEASED = { entry: { revision: { not: null } } } as const;

/** A report is posted by reference, and rendered when it is sent. */
export interface PostedReport {
  kind: "report";
  entryId: number;
  positionId: number;
  /** It goes to one who took the position over later. */
  inherited?: boolean;
}

export async function reportIn({ tx }: Desk, entryId: number, positionId: number): Promise<Report> {
  const where = { entryId_positionId: { entryId, positionId } };
  const { document } = await tx.report.findUniqueOrThrow({ where, select: { document: true } });
  const cover: Partial<Cover> = JSON.parse((await tx.cover.findUnique({ where }))?.json ?? "{}");
  return { ...reportFormat.unpack(document), ...cover };
}

export async function postedReport(desk: Desk, { entryId, positionId, inherited }: PostedReport): Promise<Report> {
  const report = await reportIn(desk, entryId, positionId);
  return inherited ? asInherited(report) : report;
}

/** Of several for one turn, the latest is the corrected one. */
export async function referenceTo({ tx }: Desk, seat: Seat, turn: number): Promise<PostedReport | null> {
  const stored = await tx.report.findFirst({
    where: { positionId: seat.id, turn, ...RELEASED },
    orderBy: { entryId: "desc" },
    select: { entryId: true },
  });
  return stored && { kind: "report", entryId: stored.entryId, positionId: seat.id, inherited: turn <= seat.takenIn };
}

const noReport = (seat: Seat, turn: number): TurnsheetError =>
  new TurnsheetError(
    "no-report",
    `Player ${seat.number} has no released report for turn ${turn}; the latest is turn ${seat.turn}.`,
  );

/** A released report. The latest is all that the player knows, and so all that their orders are checked against. */
export async function releasedReport(desk: Desk, seat: Seat, turn = seat.turn): Promise<Report> {
  if (turn === null) throw notStarted(seat.game);
  const reference = await referenceTo(desk, seat, turn);
  if (reference) return postedReport(desk, reference);
  throw noReport(seat, turn);
}

/** The same without its cover, for checking orders against. */
export async function releasedView(desk: Desk, seat: Seat, turn: number): Promise<View> {
  const [stored] = await desk.tx.$queryRaw<{ document: Uint8Array }[]>`
    SELECT document FROM Report JOIN Entry ON Entry.id = entryId
    WHERE Report.positionId = ${seat.id} AND Report.turn = ${turn} AND revision IS NOT NULL ORDER BY entryId DESC LIMIT 1`;
  if (!stored) throw noReport(seat, turn);
  return reportFormat.unpack(stored.document);
}

export async function draftReport(desk: Desk, seat: Seat, turn?: number): Promise<Report> {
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
  const report = reportFormat.unpack(stored.document);
  return {
    ...report,
    draft: true,
    rulings: await rulingsFor(desk, seat.id, stored.turn),
    notes: await notesFor(desk, seat.id, report),
  };
}

async function paperFor(desk: Desk, positionId: number): Promise<Paper> {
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
