import { TurnsheetError } from "../../base/errors.ts";
import { wrongPlayerCount } from "../../kit/player-count.ts";
import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { engineOf } from "./engines.ts";

const seatsIn = ({ tx }: Desk, game: Game): Promise<number> => tx.position.count({ where: { gameId: game.id } });

/** Why a game has no room for this many more players. Null if it has. */
export async function lackOfRoom(desk: Desk, game: Game, more: number): Promise<string | null> {
  const engine = engineOf(desk, game);
  if (!engine.players) return null;
  const seats = await seatsIn(desk, game);
  if (seats + more <= engine.players.most) return null;
  return `${wrongPlayerCount(engine, seats + more)}, and game ${game.name} ${more > 1 ? `would have ${seats + more}` : `has ${seats} already`}.`;
}

export async function requireEnoughPlayers(desk: Desk, game: Game): Promise<void> {
  const seats = await seatsIn(desk, game);
  const wrong = wrongPlayerCount(engineOf(desk, game), seats);
  if (wrong)
    throw new TurnsheetError(
      "wrong-player-count",
      `${wrong}, and game ${game.name} has ${seats}. Add a person, or a computer with --computer, by "turnsheet player add ${game.name}".`,
    );
}
