import { randomBytes } from "node:crypto";
import { TurnsheetError, UsageError } from "../base/errors.ts";
import { seedFrom } from "../game/index.ts";
import type { Game } from "../store/database.ts";
import { releaseHeld } from "./accounts/billing.ts";
import { PRINTED, planInWords } from "./accounts/plans.ts";
import type { TypedSettings } from "./configuring.ts";
import { paceInWords, settingsWith } from "./configuring.ts";
import { logDecision } from "./decisions.ts";
import { settingsOf } from "./game-settings.ts";
import { findGame, requireUnfinished } from "./lookup.ts";
import { activeSeats, notifyAll } from "./notifying.ts";
import { type Office, reading, writing } from "./office.ts";
import { deadlineAfter, deadlineFrom } from "./schedule/calendar.ts";
import { announceTiming } from "./schedule/changing.ts";
import { noteReadiness, OrderFile } from "./submissions.ts";
import { sealOf } from "./trust.ts";
import { markStale } from "./turns/drafts.ts";
import { lockGame } from "./turns/journal.ts";
import { placeWaitingPlayers } from "./turns/placing.ts";

export interface TypedTerms {
  lastTurn?: number;
  winWorlds?: number;
}

export interface NewGame extends TypedSettings, TypedTerms {
  seed?: string;
  start?: string;
  pace?: Game["pace"];
  names?: "vance" | "generated";
}

export function createGame(office: Office, typedName: string, given: NewGame): Promise<Game> {
  const {
    seed,
    start = "starship",
    pace = "deadline",
    fees = "free",
    names = fees === "free" ? "vance" : "generated",
  } = given;
  const { lastTurn = fees === "season" ? PRINTED.season.included : undefined, winWorlds } = given;
  if (winWorlds === 1) throw new UsageError("It must take two worlds or more to win.");
  const settings = JSON.stringify(settingsWith(settingsOf({ settings: "{}" }), given, pace, office.now()));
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
        salt: randomBytes(16).toString("hex"),
        start,
        pace,
        settings,
        names,
        lastTurn: lastTurn || null,
        winningWorlds: winWorlds || null,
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

/** Those who play are told of a change to the deadline or the fees. Zero takes a term away. */
export function changeGame(
  office: Office,
  name: string,
  typed: TypedSettings & TypedTerms,
  reason?: string,
): Promise<Game> {
  return lockGame(office, name, (before) =>
    writing(office, async (desk) => {
      requireUnfinished(before);
      const [old, { lastTurn, winWorlds }] = [settingsOf(before), typed];
      const settings = settingsWith(old, typed, before.pace, desk.now());
      if (lastTurn && lastTurn <= before.turn)
        throw new UsageError(`Turn ${lastTurn} has been played. To end the game now, use "turnsheet game end".`);
      const reschedules =
        before.status === "running" &&
        (settings.first !== old.first || settings.every !== old.every || settings.zone !== old.zone);
      const deadline = !reschedules
        ? before.deadline
        : typed.first
          ? deadlineAfter(desk.now(), settings)
          : deadlineFrom(desk.now(), settings);
      const terms = { lastTurn: lastTurn === 0 ? null : lastTurn, winningWorlds: winWorlds === 0 ? null : winWorlds };
      const game = await desk.tx.game.update({
        where: { id: before.id },
        data: { settings: JSON.stringify(settings), deadline, ...terms },
      });
      const changed = Object.entries(typed)
        .map(([field, value]) => `${field} ${value}`)
        .join(", ");
      const newTerms = (lastTurn ?? winWorlds) !== undefined;
      const id = await logDecision(desk, {
        gameId: game.id,
        action: "set",
        subject: `${game.name}: ${changed}`,
        reason,
        intervention:
          newTerms && game.status === "running"
            ? `After turn ${game.turn}, the terms of victory were changed${reason ? `: ${reason}` : ""}`
            : undefined,
      });
      if (newTerms) await markStale(desk, game.id);
      if (newTerms && game.pace === "rolling")
        for (const seat of await activeSeats(desk, game.id))
          if (seat.turn !== null) await noteReadiness(desk, seat, await OrderFile.open(desk, seat, seat.turn + 1));
      if (deadline?.getTime() !== before.deadline?.getTime())
        await announceTiming(desk, game, id, deadline ? "moved" : "unscheduled", reason);
      const plan = planInWords(settings.fees, desk.settings.currency);
      if (plan !== planInWords(old.fees, desk.settings.currency))
        await notifyAll(desk, `fees/${id}`, await activeSeats(desk, game.id), () => ({
          about: "fees",
          game: game.name,
          plan,
        }));
      if (settings.fees.creditLimit > old.fees.creditLimit)
        for (const { personId } of await desk.tx.position.findMany({
          where: { gameId: game.id, heldSince: { not: null } },
        }))
          await releaseHeld(desk, personId, false);
      return game;
    }),
  );
}

export const describeGame = (office: Office, name: string) =>
  reading(office, async (desk) => {
    const game = await findGame(desk, name);
    const { start, pace, status, paused, turn, lastTurn, winningWorlds } = game;
    const settings = settingsOf(game);
    return {
      game: game.name,
      start,
      pace,
      status,
      paused,
      turn,
      lastTurn,
      winningWorlds,
      settings,
      seal: sealOf(game),
      timing: paceInWords(game),
      plan: planInWords(settings.fees, desk.settings.currency),
    };
  });

export function listGames(office: Office) {
  return reading(office, async ({ tx }) => {
    const games = await tx.game.findMany({
      orderBy: { name: "asc" },
      include: { _count: { select: { positions: true } } },
    });
    const drafts = await tx.entry.findMany({ where: { revision: null, complete: true }, select: { gameId: true } });
    return games.map(({ id, name, start, pace, paused, status, turn, lastTurn, winningWorlds, _count }) => ({
      game: name,
      start,
      pace,
      paused,
      lastTurn,
      winningWorlds,
      status,
      turn: status === "recruiting" ? null : turn,
      players: _count.positions,
      draft: drafts.some(({ gameId }) => gameId === id),
    }));
  });
}
