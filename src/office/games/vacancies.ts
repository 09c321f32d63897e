import { TurnsheetError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { wrongPlayerCount } from "../../kit/player-count.ts";
import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { engineOf } from "./engines.ts";
import { isTournament, settingsOf } from "./settings.ts";

export const seatsIn = ({ tx }: Desk, game: Game): Promise<number> => tx.position.count({ where: { gameId: game.id } });

/** Why a game has no room for this many more players. Null if it has. */
export async function lackOfRoom(desk: Desk, game: Game, more: number): Promise<string | null> {
  const [engine, { fill }, seats] = [engineOf(desk, game), settingsOf(game), await seatsIn(desk, game)];
  if (isTournament(game) && game.status === "running") return `Game ${game.name} is a tournament, and has started.`;
  const has = more > 1 ? `would have ${seats + more}` : `has ${seats} already`;
  if (fill && seats + more > fill) return `Game ${game.name} is for ${count(fill, "player")}, and ${has}.`;
  if (seats + more <= (engine.players?.most ?? seats + more)) return null;
  return `${wrongPlayerCount(engine, seats + more)}, and game ${game.name} ${has}.`;
}

/** The first with room, of the games that have followed this one. */
export async function openSuccessorOf(desk: Desk, { successorId }: Game): Promise<Game | null> {
  const next = successorId === null ? null : await desk.tx.game.findUnique({ where: { id: successorId } });
  return next && ((await isOpen(desk, next)) ? next : openSuccessorOf(desk, next));
}

export async function isOpen(desk: Desk, game: Game): Promise<boolean> {
  if (game.status === "ended" || !settingsOf(game).signUps || (await lackOfRoom(desk, game, 1))) return false;
  // One that only computers play is a trial.
  return (
    game.status === "recruiting" ||
    (engineOf(desk, game).can.lateJoin &&
      (await desk.tx.position.count({ where: { gameId: game.id, computer: null } })) > 0)
  );
}

/** Those that a sign-up could join now. */
export async function openGames(desk: Desk): Promise<Game[]> {
  const open: Game[] = [];
  for (const game of await desk.tx.game.findMany({ orderBy: { id: "asc" } }))
    if (await isOpen(desk, game)) open.push(game);
  return open;
}

export const isFull = async (desk: Desk, game: Game): Promise<boolean> =>
  (await seatsIn(desk, game)) >= (settingsOf(game).fill ?? Number.POSITIVE_INFINITY);

export async function requireEnoughPlayers(desk: Desk, game: Game): Promise<void> {
  const seats = await seatsIn(desk, game);
  const wrong = wrongPlayerCount(engineOf(desk, game), seats);
  if (wrong)
    throw new TurnsheetError(
      "wrong-player-count",
      `${wrong}, and game ${game.name} has ${seats}. Add a person, or a computer with --computer, by "turnsheet player add ${game.name}".`,
    );
}

export const isPublic = async (desk: Desk, game: Game): Promise<boolean> =>
  settingsOf(game).isPublic ?? isOpen(desk, game);
