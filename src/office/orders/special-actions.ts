import type { Ruling } from "../../kit/cover.ts";
import type { SpecialAction, Where } from "../../store/database.ts";
import { type Draft, markStale } from "../games/drafts.ts";
import { ofPositions, type Seat } from "../games/positions.ts";
import { ERASED } from "../home/decisions.ts";
import type { Desk } from "../home/office.ts";
import { closeItems, raise } from "../queue/items.ts";

/** Makes the special actions that wait for the moderator match the orders on file. One that is sent again keeps its answer. */
export async function syncSpecialActions(
  desk: Desk,
  seat: Seat,
  turn: number,
  requests: readonly string[],
): Promise<void> {
  const { tx } = desk;
  const wording = (request: string): string => request.replace(/\s+/g, " ");
  const wanted = new Map(requests.map((request) => [wording(request), request]));

  for (const { id, request } of await tx.specialAction.findMany({ where: { positionId: seat.id, turn } })) {
    if (wanted.delete(wording(request))) continue;
    await tx.specialAction.delete({ where: { id } });
    await closeItems(desk, { kind: "special-action", aboutId: id }, "withdrawn");
  }
  for (const request of wanted.values()) {
    const { id } = await tx.specialAction.create({ data: { positionId: seat.id, turn, request } });
    await raise(desk, {
      kind: "special-action",
      cause: `special-action/${id}`,
      aboutId: id,
      seat,
      data: { turn, request },
    });
  }
}

/** As a report says them, answered or not. */
export const rulingsAmong = ({ tx }: Desk, where: Where<"SpecialAction">): Promise<Ruling[]> =>
  tx.specialAction.findMany({ where, orderBy: { id: "asc" }, select: { turn: true, request: true, answer: true } });

/** A rerun can bring back those of a player who has left, which must not be carried over to their successor's report. */
export async function withdrawUnanswered(desk: Desk, positionId: number, turn: number): Promise<void> {
  for (const { id } of await removeSpecialActions(desk, { positionId, turn: { lte: turn } }))
    await closeItems(desk, { kind: "special-action", aboutId: id }, "player left");
}

/** Of those that no report has answered. */
export async function removeSpecialActions({ tx }: Desk, which: Where<"SpecialAction">): Promise<SpecialAction[]> {
  const where = { ...which, reportedIn: null };
  const actions = await tx.specialAction.findMany({ where });
  await tx.specialAction.deleteMany({ where });
  return actions;
}

export const restoreSpecialActions = ({ tx }: Desk, data: SpecialAction[]) => tx.specialAction.createMany({ data });

/** An answer's effects are part of the turn, so they make its draft stale. */
export async function answerSpecialAction(
  desk: Desk,
  { gameId }: Seat,
  id: number,
  data: { answer?: string | null; effects?: string },
): Promise<void> {
  const inTurn = ({ answer, effects }: SpecialAction): string => (answer === null ? "" : effects);
  const before = await desk.tx.specialAction.findUniqueOrThrow({ where: { id } });
  if (inTurn(before) !== inTurn(await desk.tx.specialAction.update({ where: { id }, data })))
    await markStale(desk, gameId);
}

export const dueIn = ({ gameId, positionId, turn }: Draft) => ({
  ...ofPositions(gameId, positionId),
  turn: { lte: turn },
  reportedIn: null,
});

export const unansweredIn = ({ tx }: Desk, draft: Draft): Promise<number> =>
  tx.specialAction.count({ where: { ...dueIn(draft), answer: null } });

export const markReported = ({ tx }: Desk, draft: Draft): Promise<unknown> =>
  tx.specialAction.updateMany({ where: { ...dueIn(draft), answer: { not: null } }, data: { reportedIn: draft.turn } });

export const markUnreported = ({ tx }: Desk, { gameId, positionId, turn }: Draft): Promise<unknown> =>
  tx.specialAction.updateMany({
    where: { ...ofPositions(gameId, positionId), reportedIn: turn },
    data: { reportedIn: null },
  });

export async function forgetSpecialActions({ tx }: Desk, where: Where<"SpecialAction">): Promise<void> {
  await tx.specialAction.updateMany({ where, data: { request: ERASED } });
  await tx.specialAction.updateMany({ where: { ...where, answer: { not: null } }, data: { answer: ERASED } });
}
