import { groupBy } from "../../base/batches.ts";
import { TurnsheetError } from "../../base/errors.ts";
import type { Cover } from "../../kit/cover.ts";
import { type Draft, requireDraft } from "../games/drafts.ts";
import { findSeat, ofPositions, type Seat } from "../games/positions.ts";
import { type GameReport, type Issued, releasedReport, reportIn } from "../games/reports.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { dueIn, markReported, rulingsAmong } from "../orders/special-actions.ts";
import { NOTE, notesFor } from "./embellishments.ts";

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

/** Answers and notes change nothing that the rules read, so they join the reports only now, and never make a draft stale. */
export async function wordsFor(
  desk: Desk,
  draft: Draft,
  issued: readonly Issued[],
): Promise<Map<number, Partial<Cover>>> {
  const { tx } = desk;
  const actions = groupBy(
    await tx.specialAction.findMany({ where: dueIn(draft), orderBy: { id: "asc" } }),
    ({ positionId }) => positionId,
  );
  const written = groupBy(
    await tx.embellishment.findMany({
      where: { ...ofPositions(draft.gameId, draft.positionId), turn: draft.turn },
      orderBy: { about: "asc" },
    }),
    ({ positionId }) => positionId,
  );
  const words = new Map<number, Partial<Cover>>();
  for (const { id } of issued.map(({ seat }) => seat).filter((seat) => actions.has(seat.id) || written.has(seat.id))) {
    const own = written.get(id) ?? [];
    const notes = own.every(({ about }) => about === NOTE)
      ? own.map(({ about, text }) => ({ about, text }))
      : await notesFor(desk, id, await reportIn(desk, draft.id, id));
    words.set(id, {
      notes,
      rulings: (actions.get(id) ?? []).map(({ turn, request, answer }) => ({ turn, request, answer })),
    });
  }
  await markReported(desk, draft);
  return words;
}
