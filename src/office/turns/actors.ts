import { groupBy, inBatches } from "../../base/batches.ts";
import { TurnsheetError } from "../../base/errors.ts";
import type { Acting } from "../../game/index.ts";
import { computerOrders, readSubmissions, STRATEGY_NAMES } from "../../game/index.ts";
import type { Report } from "../../reports/document.ts";
import type { Game } from "../../store/database.ts";
import type { Seat } from "../lookup.ts";
import { comingTurn, ofPositions, seatById } from "../lookup.ts";
import type { Desk, Office } from "../office.ts";
import { reading } from "../office.ts";
import { IN_ORDER_OF_ARRIVAL, linesOf } from "../submissions.ts";
import { RELEASED, reportFormat } from "./reports.ts";

/** Whose turn a run is, and which. */
export interface Cast {
  turn: number;
  /** Where turns are run on receipt. */
  soloist: Seat | null;
}

export async function castFor(desk: Desk, game: Game, seat: Seat | null): Promise<Cast> {
  if (game.rerunOf !== null) {
    const { turn, positionId } = await desk.tx.entry.findUniqueOrThrow({
      where: { id: game.rerunOf },
      omit: { inputs: true },
    });
    if (seat && seat.id !== positionId)
      throw new TurnsheetError(
        "rerun-pending",
        `A turn of ${game.name} has been taken back. Release it again before any other is run.`,
      );
    return { turn, soloist: positionId ? await seatById(desk, positionId) : null };
  }
  if (!seat) return { turn: game.turn + 1, soloist: null };
  const turn = comingTurn(seat);
  if (seat.over || turn > (game.lastTurn ?? turn))
    throw new TurnsheetError("no-more-turns", `Player ${seat.number} has played their last turn.`);
  return { turn, soloist: seat };
}

const REPORTS_AT_ONCE = 15;

export interface Entered {
  acting: Acting;
  /** As the journal keeps them. */
  orders: string[];
  sent: boolean;
}

/** Each with the orders on file, read against their last view. A computer player that has sent none writes them now. */
export async function actorsOf(office: Office, game: Game, { turn, soloist }: Cast): Promise<Entered[]> {
  const position = soloist ? { id: soloist.id } : { gameId: game.id };
  const { positions, submissions } = await reading(office, async ({ tx }) => ({
    positions: await tx.position.findMany({
      where: position,
      orderBy: { number: "asc" },
      select: { id: true, computer: true, takenIn: true },
    }),
    submissions: await tx.submission.findMany({
      where: { ...ofPositions(game.id, soloist?.id), turn, counted: true },
      orderBy: IN_ORDER_OF_ARRIVAL,
    }),
  }));
  const sentBy = groupBy(submissions, ({ positionId }) => positionId);
  const actors: Entered[] = [];
  for (const batch of inBatches(positions, REPORTS_AT_ONCE)) {
    const views = await lastViews(
      office,
      batch.map(({ id }) => id),
      turn - 1,
    );
    for (const { id, computer, takenIn } of batch) {
      const [view, sent] = [views.get(id), sentBy.get(id)];
      if (!view || view.over) continue;
      const strategy = sent || turn <= takenIn ? undefined : STRATEGY_NAMES.find((name) => name === computer);
      const texts = strategy ? [computerOrders(view, strategy)] : (sent ?? []).map(linesOf);
      actors.push({ ...readSubmissions(view, texts), sent: Boolean(sent ?? strategy) });
    }
  }
  return actors;
}

/** The latest released for that turn, by position. */
export async function lastViews(office: Office, positionIds: number[], turn: number): Promise<Map<number, Report>> {
  const stored = await reading(office, ({ tx }) =>
    tx.report.findMany({
      where: { positionId: { in: positionIds }, turn, ...RELEASED },
      select: { positionId: true, entryId: true, document: true },
    }),
  );
  return new Map(
    stored
      .sort((a, b) => a.entryId - b.entryId)
      .map(({ positionId, document }) => [positionId, reportFormat.unpack(document)]),
  );
}
