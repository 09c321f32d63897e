import type { Ruling } from "../../kit/cover.ts";
import type { Seat } from "../games/positions.ts";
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
      data: { specialActionId: id, turn, request },
    });
  }
}

/** What a report of this turn says of the player's special actions, answered or not. */
export const rulingsFor = ({ tx }: Desk, positionId: number, turn: number): Promise<Ruling[]> =>
  tx.specialAction.findMany({
    where: { positionId, turn: { lte: turn }, reportedIn: null },
    orderBy: { id: "asc" },
    select: { turn: true, request: true, answer: true },
  });

/** A rerun can bring back those of a player who has left, which must not be carried over to their successor's report. */
export async function withdrawUnanswered(desk: Desk, positionId: number, turn: number): Promise<void> {
  for (const { id } of await desk.tx.specialAction.findMany({
    where: { positionId, turn: { lte: turn }, reportedIn: null },
  })) {
    await desk.tx.specialAction.delete({ where: { id } });
    await closeItems(desk, { kind: "special-action", aboutId: id }, "player left");
  }
}
