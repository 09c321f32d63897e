import { randomBytes } from "node:crypto";
import { TurnsheetError, UsageError } from "../base/errors.ts";
import { seedFrom } from "../game/index.ts";
import type { Game } from "../store/database.ts";
import { logDecision } from "./decisions.ts";
import { requireUnfinished } from "./lookup.ts";
import { type Office, reading, writing } from "./office.ts";
import { lockGame } from "./turns/journal.ts";
import { placeWaitingPlayers } from "./turns/placing.ts";

export interface NewGame {
  seed?: string;
  start?: string;
  names?: "vance" | "generated";
  fees?: string;
  lastTurn?: number;
  winWorlds?: number;
}

export function createGame(
  office: Office,
  typedName: string,
  {
    seed,
    start = "starship",
    fees = "free",
    names = fees === "free" ? "vance" : "generated",
    lastTurn,
    winWorlds,
  }: NewGame,
): Promise<Game> {
  const name = typedName.toLowerCase();
  if (!/^[a-z0-9]([a-z0-9_-]{0,28}[a-z0-9])?$/.test(name)) {
    throw new UsageError(
      `"${typedName}" will not do as a game's name, which players type in their orders. Use up to 30 letters, digits and hyphens.`,
    );
  }
  return writing(office, async ({ tx, now }) => {
    if (await tx.game.findUnique({ where: { name } }))
      throw new TurnsheetError("game-exists", `There is a game ${name} already. Choose another name.`);
    const secret = seed === undefined ? randomBytes(16).toString("hex") : seedFrom(seed);
    return tx.game.create({
      data: {
        name,
        seed: secret,
        start,
        names,
        lastTurn,
        winningWorlds: winWorlds,
        status: "recruiting",
        createdAt: now(),
      },
    });
  });
}

/** Places the founders and releases their set-up reports. Says how many there are. */
export async function startGame(office: Office, name: string): Promise<number> {
  return lockGame(office, name, async (game) => {
    requireUnfinished(game);
    if (game.status !== "recruiting") {
      throw new TurnsheetError(
        "already-started",
        `Game ${game.name} has started already. Add newcomers with "turnsheet player add".`,
      );
    }
    const placed = await placeWaitingPlayers(office, game);
    if (placed > 0) return placed;
    throw new TurnsheetError(
      "no-players",
      `Game ${game.name} has no players. Add one with "turnsheet player add ${game.name}".`,
    );
  });
}

/** Makes the coming turn the last, so that everybody gets a final report. The answer is that turn, or null for a game that never started. */
export function endGame(office: Office, name: string, reason?: string): Promise<number | null> {
  return lockGame(office, name, (game) =>
    writing(office, async (desk) => {
      requireUnfinished(game);
      const lastTurn = game.status === "recruiting" ? null : game.turn + 1;
      await desk.tx.game.update({
        where: { id: game.id },
        data: lastTurn ? { lastTurn, ordersVersion: { increment: 1 } } : { status: "ended" },
      });
      await logDecision(desk, {
        gameId: game.id,
        action: "end",
        subject: lastTurn ? `${game.name} after turn ${lastTurn}` : game.name,
        reason,
      });
      return lastTurn;
    }),
  );
}

export function listGames(office: Office) {
  return reading(office, async ({ tx }) => {
    const games = await tx.game.findMany({
      orderBy: { name: "asc" },
      include: { _count: { select: { positions: true } } },
    });
    const drafts = await tx.entry.findMany({ where: { revision: null, complete: true }, select: { gameId: true } });
    return games.map(({ id, name, start, status, turn, lastTurn, winningWorlds, _count }) => ({
      game: name,
      start,
      lastTurn,
      winningWorlds,
      status,
      turn: status === "recruiting" ? null : turn,
      players: _count.positions,
      draft: drafts.some(({ gameId }) => gameId === id),
    }));
  });
}
