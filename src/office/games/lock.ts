import type { Game } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { findGame } from "./positions.ts";

declare const held: unique symbol;

/** Only one process at a time may move a game on, and it proves that by having one of these. */
export type LockedGame = Game & { readonly [held]: true };

/** `work` gets the game as it is once the lock is sure. */
export async function lockGame<Result>(
  office: Office,
  name: string,
  work: (game: LockedGame) => Promise<Result>,
): Promise<Result> {
  const current = (): Promise<Game> => reading(office, (desk) => findGame(desk, name));
  const lock = { name: `game-${(await current()).id}`, activity: `working on game ${name}`, patienceMs: 60_000 };
  return withLock(office.home, lock, async () => work((await current()) as LockedGame));
}

export const changeLocked = async ({ tx }: Desk, { id }: LockedGame, data: Partial<Game>): Promise<LockedGame> =>
  (await tx.game.update({ where: { id }, data })) as LockedGame;

/** As it is now. */
export const afresh = async (desk: Desk, { name }: LockedGame): Promise<LockedGame> =>
  (await findGame(desk, name)) as LockedGame;
