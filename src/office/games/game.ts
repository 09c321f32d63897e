import { randomBytes } from "node:crypto";
import { TurnsheetError } from "../../base/errors.ts";
import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { changeLocked, type LockedGame } from "./lock.ts";

export type GameRow = Pick<Game, "name" | "seed" | "engine" | "options" | "pace" | "settings" | "lastTurn"> & {
  takesDesigns?: boolean;
  fingerprint?: string;
  engineSource?: string;
};

export async function addGame({ tx, now }: Desk, game: GameRow): Promise<Game> {
  if (await tx.game.findUnique({ where: { name: game.name } }))
    throw new TurnsheetError("game-exists", `There is a game ${game.name} already. Choose another name.`);
  return tx.game.create({
    data: { ...game, salt: randomBytes(16).toString("hex"), status: "recruiting", createdAt: now() },
  });
}

export type Timing = Partial<Pick<Game, "deadline" | "paused" | "settings">>;

/** It needs no lock. A pause, or its end, starts the count of each player's silence afresh. */
export async function reschedule({ tx, now }: Desk, { id, deadline }: Game, timing: Timing): Promise<Game> {
  if (timing.paused !== undefined) await tx.position.updateMany({ where: { gameId: id }, data: { heardAt: now() } });
  const discardedTurn = timing.deadline?.getTime() === deadline?.getTime() ? undefined : null;
  return tx.game.update({ where: { id }, data: { ...timing, discardedTurn } });
}

export const noteSuccessor = ({ tx }: Desk, { id }: Game, successorId: number): Promise<unknown> =>
  tx.game.update({ where: { id }, data: { successorId } });

export const markPrizeDue = ({ tx }: Desk, id: number, prizeDue: boolean): Promise<unknown> =>
  tx.game.update({ where: { id }, data: { prizeDue } });

export const markReminded = ({ tx }: Desk, { id, deadline }: Game): Promise<unknown> =>
  tx.game.update({ where: { id }, data: { remindedOf: deadline } });

export async function closeGame(desk: Desk, game: LockedGame): Promise<LockedGame> {
  await desk.tx.position.updateMany({ where: { gameId: game.id }, data: { dueAt: null, over: true } });
  return changeLocked(desk, game, { status: "ended", deadline: null });
}
