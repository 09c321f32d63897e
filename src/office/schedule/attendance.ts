import { later, MINUTE } from "../../base/waiting.ts";
import type { Game } from "../../store/database.ts";
import { settingsOf } from "../game-settings.ts";
import type { Desk } from "../office.ts";
import { dataOf } from "../queue/items.ts";
import type { Draft } from "../turns/journal.ts";

/** The people who have sent nothing for a game's coming turn, and how many people there are. */
export async function absentFrom(
  { tx }: Desk,
  game: Game,
): Promise<{ absent: { id: number; number: number }[]; people: number }> {
  const rows = await tx.$queryRaw<{ id: number; number: number; sent: bigint }[]>`
    SELECT id, number, EXISTS (SELECT 1 FROM Submission s WHERE s.positionId = p.id AND s.turn = p.turn + 1 AND s.counted) AS sent
    FROM Position p WHERE gameId = ${game.id} AND turn IS NOT NULL AND computer IS NULL AND NOT "over" ORDER BY number`;
  return {
    absent: rows
      .filter(({ sent }) => !Number(sent))
      .map(({ id, number }) => ({ id: Number(id), number: Number(number) })),
    people: rows.length,
  };
}

/** Every person's latest orders say FINAL. */
export async function allAreFinal({ tx }: Desk, game: Game): Promise<boolean> {
  const people = { gameId: game.id, computer: null, over: false };
  const [open, any] = [
    await tx.position.findFirst({ where: { ...people, finalFor: { not: game.turn + 1 } }, select: { id: true } }),
    await tx.position.findFirst({ where: people, select: { id: true } }),
  ];
  return any !== null && open === null;
}

/** Orders that came in time, and wait in the queue for the moderator. */
export async function ordersWaiting(desk: Desk, game: Game, turn: number, positionId?: number): Promise<number> {
  const { review } = settingsOf(game);
  // A scan counts for nothing until it is confirmed, so it waits under any policy.
  const scansOnly = review === "none" && positionId === undefined;
  // In a rolling game nobody else is kept waiting, so faulty orders wait whatever the policy.
  const kinds = scansOnly ? ["scan"] : positionId === undefined ? ["orders", "scan", "rejected"] : ["orders", "scan"];
  const items = await desk.tx.queueItem.findMany({
    where: { kind: { in: kinds }, gameId: game.id, positionId, resolvedAt: null },
  });
  return items.filter(({ kind, data }) => {
    if (kind === "orders") return dataOf("orders", data).turn === turn;
    if (kind === "scan") return dataOf("scan", data).turn === turn;
    const rejected = dataOf("rejected", data);
    return rejected.turn === turn && !["past-deadline", "overtaken", "late"].includes(rejected.reason);
  }).length;
}

export const cutOffOf = (game: Game): Date | null =>
  game.deadline && later(game.deadline, settingsOf(game).grace * MINUTE);

/** A sheet counts for nothing until it is confirmed, so a release would lose it. */
export async function scansWaiting(
  { tx }: Desk,
  { gameId, positionId, turn }: Pick<Draft, "gameId" | "positionId" | "turn">,
): Promise<number> {
  const items = await tx.queueItem.findMany({
    where: { kind: "scan", gameId, positionId: positionId ?? undefined, resolvedAt: null },
  });
  return items.filter(({ data }) => dataOf("scan", data).turn === turn).length;
}
