import { groupBy } from "../../base/batches.ts";
import type { Cover } from "../../kit/cover.ts";
import type { Draft } from "../games/drafts.ts";
import { ofPositions } from "../games/positions.ts";
import { coversOf, type Issued, reportIn } from "../games/reports.ts";
import type { Desk } from "../home/office.ts";
import { dueIn, markReported } from "../orders/special-actions.ts";
import { NOTE, notesFor } from "./embellishments.ts";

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

/** The positions for which the moderator has written more since the turn was first released. */
export async function withNewWords(
  desk: Desk,
  entryId: number,
  words: ReadonlyMap<number, Partial<Cover>>,
): Promise<Set<number>> {
  const before = await coversOf(desk, entryId, [...words.keys()]);
  const said = ({ rulings = [], notes = [] }: Partial<Cover>): string => JSON.stringify([rulings, notes]);

  return new Set([...words].flatMap(([id, cover]) => (said(cover) === said(before.get(id) ?? {}) ? [] : id)));
}
