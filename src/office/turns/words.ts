import { groupBy } from "../../base/batches.ts";
import type { Cover } from "../../reports/document.ts";
import { ofPositions } from "../lookup.ts";
import type { Desk } from "../office.ts";
import { NOTE, notesFor } from "./embellishing.ts";
import type { Draft } from "./journal.ts";
import type { Issued } from "./posting.ts";
import { reportIn } from "./reports.ts";

const positionsIn = ({ gameId, positionId }: Draft) => ofPositions(gameId, positionId);
export const dueIn = (draft: Draft) => ({ ...positionsIn(draft), turn: { lte: draft.turn }, reportedIn: null });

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
      where: { ...positionsIn(draft), turn: draft.turn },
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
  await tx.specialAction.updateMany({
    where: { ...dueIn(draft), answer: { not: null } },
    data: { reportedIn: draft.turn },
  });
  return words;
}

/** The positions for which the moderator has written more since the turn was first released. */
export async function withNewWords(
  { tx }: Desk,
  entryId: number,
  words: ReadonlyMap<number, Partial<Cover>>,
): Promise<Set<number>> {
  const covers = await tx.cover.findMany({ where: { entryId, positionId: { in: [...words.keys()] } } });
  const said = ({ rulings = [], notes = [] }: Partial<Cover>): string => JSON.stringify([rulings, notes]);
  const before = new Map(covers.map(({ positionId, json }) => [positionId, said(JSON.parse(json))]));
  return new Set([...words].flatMap(([id, cover]) => (said(cover) === (before.get(id) ?? said({})) ? [] : id)));
}
