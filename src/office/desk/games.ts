import { randomBytes } from "node:crypto";
import { isAbsolute, resolve } from "node:path";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { seedFrom } from "../../kit/dice.ts";
import type { Engine } from "../../kit/engine.ts";
import { wrongPlayerCount } from "../../kit/player-count.ts";
import type { Game } from "../../store/database.ts";
import { releaseHeld } from "../accounts/billing.ts";
import { deadlineAfter, deadlineFrom } from "../games/calendar.ts";
import { markStale } from "../games/drafts.ts";
import { engineCalled, engineOf, optionsWith, type TypedOptions, termsOf, termsToShow } from "../games/engines.ts";
import { PRINTED, planInWords } from "../games/fee-plans.ts";
import { changeLocked, lockGame } from "../games/lock.ts";
import { paceInWords, paceOf } from "../games/pace.ts";
import { activeSeats, findGame, requireUnfinished } from "../games/positions.ts";
import { sealOf } from "../games/seal.ts";
import { settingsOf } from "../games/settings.ts";
import { settingsWith, type TypedSettings } from "../games/typed-settings.ts";
import { requireEnoughPlayers } from "../games/vacancies.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { OrderFile } from "../orders/order-file.ts";
import { noteReadiness } from "../orders/submissions.ts";
import { notifyAll } from "../outbox/notifications.ts";
import { startIfFull } from "../players/full-games.ts";
import { prepareGame } from "../players/new-game.ts";
import { placeNewcomers } from "../turns/newcomers.ts";
import { announceTiming } from "../turns/timetable.ts";

/** Beside these it has the engine's own flags. */
export interface TypedTerms extends TypedOptions {
  engine?: string;
  lastTurn?: number;
}

export interface NewGame extends TypedSettings, TypedTerms {
  /** A folder of the engine's own files. */
  world?: string;
  seed?: string;
  pace?: Game["pace"];
}

function requireFitting(engine: Engine, { fees, fill }: TypedSettings): void {
  const wrong = fill && wrongPlayerCount(engine, fill);
  if (wrong) throw new UsageError(`${wrong}, so --fill cannot be ${fill}.`);
  if (fees === "per-unit" && !engine.units)
    throw new UsageError(`The engine ${engine.id} counts no units. Choose another plan with --fees.`);
}

const defaultsOf = (engine: Engine, options: string) =>
  engine.defaultsFor?.({ ...JSON.parse(options), lastTurn: null }) ?? {};

export async function createGame(office: Office, typedName: string, given: NewGame): Promise<Game> {
  const { pace = "deadline", fees = "free" } = given;
  const engine = await engineCalled(office, given.engine);
  if (pace === "rolling" && !engine.can.rolling)
    throw new UsageError(`The engine ${engine.id} runs everybody's turn together.`);
  const options = optionsWith(office, engine, null, given, fees !== "free");
  const own = defaultsOf(engine, options);
  const chosen = { ...given, fill: given.fill ?? own.fill };
  requireFitting(engine, chosen);
  // Zero takes a fee plan's ending away, but not the engine's.
  const lastTurn = given.lastTurn || own.lastTurn || (given.lastTurn ?? PRINTED[fees].lastTurn);
  const settings = JSON.stringify(settingsWith(settingsOf({ settings: "{}" }), chosen, pace, office.now()));
  const name = typedName.toLowerCase();
  if (!/^[a-z0-9]([a-z0-9_-]{0,28}[a-z0-9])?$/.test(name)) {
    throw new UsageError(
      `"${typedName}" will not do as a game's name, which players type in their orders. Use up to 30 letters, digits and hyphens.`,
    );
  }
  if (given.world !== undefined && !engine.world) throw new UsageError(`The engine ${engine.id} takes no --world.`);
  const seed = given.seed === undefined ? randomBytes(16).toString("hex") : seedFrom(given.seed);
  const row = { name, seed, engine: engine.id, options, pace, settings, lastTurn: lastTurn || null };
  return writing(office, await prepareGame(engine, row, given.world === undefined ? null : resolve(given.world)));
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
    await reading(office, (desk) => requireEnoughPlayers(desk, game));
    const placed = await placeNewcomers(office, game);
    if (placed > 0) return placed;
    throw new TurnsheetError(
      "no-players",
      `Game ${game.name} has no players. Add one with "turnsheet player add ${game.name}".`,
    );
  });
}

/** To name an engine's files is to accept them as they now are. */
function rulesWith(desk: Desk, game: Game, engine: Engine, typed: TypedTerms): Partial<Game> {
  if (engine.id !== game.engine && !(isAbsolute(engine.id) && (isAbsolute(game.engine) || game.fingerprint)))
    throw new UsageError(
      `Game ${game.name} is run by ${game.engine}. Only an engine's own files can be changed for others.`,
    );
  const isNamed = Object.keys(typed).some((flag) => flag === "engine" || engine.options[flag]?.isFile);
  // One that is missing knows none of its options, and must not wipe them.
  const options = JSON.stringify({
    ...JSON.parse(game.options),
    ...JSON.parse(optionsWith(desk, engine, game, typed, false)),
  });
  return {
    engine: engine.id,
    options,
    engineSource: isNamed ? engine.source : undefined,
    fingerprint: isNamed ? engine.fingerprint?.(termsOf({ ...game, options })) : undefined,
  };
}

/** Those who play are told of a change to the deadline or the fees. Zero takes a term away. */
export async function changeGame(
  office: Office,
  name: string,
  typed: TypedSettings & TypedTerms,
  reason?: string,
): Promise<Game> {
  const named = typed.engine === undefined ? null : await engineCalled(office, typed.engine);
  const changed = await lockGame(office, name, (before) =>
    writing(office, async (desk) => {
      // A game that has ended still needs its engine, to show its reports and to erase a name, and may be shown or hidden.
      if (Object.keys(typed).some((flag) => !["engine", "program", "public", "webhook"].includes(flag)))
        requireUnfinished(before);
      const [old, { lastTurn }, engine] = [settingsOf(before), typed, named ?? engineOf(desk, before)];
      requireFitting(engine, typed);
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
      const ending = lastTurn === 0 ? (defaultsOf(engine, before.options).lastTurn ?? null) : lastTurn;
      const terms = { lastTurn: ending, ...rulesWith(desk, before, engine, typed) };
      const game = await changeLocked(desk, before, { settings: JSON.stringify(settings), deadline, ...terms });
      const fields = Object.entries(typed)
        // Whoever has a webhook's address can post to it.
        .map(([field, value]) => (field === "webhook" && value !== "none" ? field : `${field} ${value}`))
        .join(", ");
      const newTerms = lastTurn !== undefined || game.options !== before.options;
      const newFiles = game.fingerprint !== before.fingerprint;
      const change = newFiles
        ? "the program that runs the game was"
        : newTerms && !game.fingerprint && "the terms of victory were";
      const id = await logDecision(desk, {
        gameId: game.id,
        action: "set",
        subject: `${game.name}: ${fields}`,
        reason,
        intervention:
          change && game.status === "running"
            ? `After turn ${game.turn}, ${change} changed${reason ? `: ${reason}` : ""}`
            : undefined,
      });
      if (newTerms || newFiles || named) await markStale(desk, game.id);
      if (newTerms && paceOf(game).ordersBuyTurn && lastTurn !== undefined)
        for (const seat of await activeSeats(desk, game.id))
          if (seat.turn !== null) await noteReadiness(desk, seat, await OrderFile.open(desk, seat, seat.turn + 1));
      if (deadline?.getTime() !== before.deadline?.getTime())
        await announceTiming(desk, game, id, deadline ? "moved" : "unscheduled", reason);
      const plan = planInWords(desk, game);
      if (plan !== planInWords(desk, before))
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
  if (typed.fill) await startIfFull(office, name);
  return changed;
}

export const describeGame = (office: Office, name: string) =>
  reading(office, async (desk) => {
    const game = await findGame(desk, name);
    const { engine, pace, status, paused, turn } = game;
    const settings = settingsOf(game);
    return {
      game: game.name,
      ...termsToShow(desk, game),
      terms: termsToShow(desk, game),
      engine,
      pace,
      status,
      paused,
      turn,
      settings,
      seal: sealOf(game),
      timing: paceInWords(game),
      plan: planInWords(desk, game),
    };
  });

export function listGames(office: Office) {
  return reading(office, async (desk) => {
    const { tx } = desk;
    const games = await tx.game.findMany({
      orderBy: { name: "asc" },
      include: { _count: { select: { positions: true } } },
    });
    const terms = games.map((game) => termsToShow(desk, game));
    const drafts = await tx.entry.findMany({ where: { revision: null, complete: true }, select: { gameId: true } });
    return games.map(({ id, name, engine, pace, paused, status, turn, lastTurn, _count }, index) => ({
      ...terms[index],
      game: name,
      engine,
      pace,
      paused,
      lastTurn,
      status,
      turn: status === "recruiting" ? null : turn,
      players: _count.positions,
      draft: drafts.some(({ gameId }) => gameId === id),
    }));
  });
}
