import { UsageError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { formatSpan, formatTime } from "../../base/time.ts";
import { later, MINUTE } from "../../base/waiting.ts";
import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { parseWallTime } from "./calendar.ts";
import type { Seat } from "./positions.ts";
import { type GameSettings, settingsOf } from "./settings.ts";

type Schedule = Pick<GameSettings, "zone" | "first" | "every">;

/** Whether a game's turns are everybody's at a deadline, or each player's as their orders come, and all that follows. */
export interface Pace {
  /** The position that a turn is of, if it is of only one. */
  turnOwner(seat?: { id: number } | null): number | undefined;
  /** Those whose turns `turn run` means, if it means some. */
  ready: { dueAt: { not: null } } | null;
  /** That of a newcomer's set-up report. */
  joiningTurn(game: Game): number;
  /** `settings` have the zone and the span as they are to be. */
  schedule(settings: Schedule, typed: { first?: string; zone?: string }, now: Date): Schedule;
  inWords(settings: GameSettings): string;
  whyNoDeadline(game: Game): string;
  /** When a position's turn can be run at the soonest, and when it will be. Undefined where that is not its own affair. */
  soonestRun(seat: Seat): Date | null;
  dueAt(seat: Seat, orders: Readiness, now: Date): Date | null | undefined;
  /** Orders set off a turn and its fee, and nobody else waits for them. */
  ordersBuyTurn: boolean;
  /** Others' turns make a draft stale all the time, so it is run again as it is released. */
  redraftsOnRelease: boolean;
}

export type Readiness = "none" | "open" | "final";

const DEADLINE: Pace = {
  turnOwner: () => undefined,
  ready: null,
  joiningTurn: ({ turn }) => turn,
  schedule({ zone, every, first: old }, typed, now) {
    if (typed.first === "none") return { zone, first: null, every: null };
    const first = typed.first === undefined ? null : parseWallTime(typed.first, zone);
    if (first && first.at <= now)
      throw new UsageError(`The first deadline, ${formatTime(first.at, zone)}, is in the past.`);
    if (first && !typed.zone && !old && zone === "UTC")
      throw new UsageError("Say whose clock that is by, with --zone, such as America/Chicago or UTC.");
    const wall = first?.wall ?? old;
    if ((wall === null) !== (every === null)) throw new UsageError("A schedule needs both --first and --every.");
    if (every !== null && every < 60) throw new UsageError("Deadlines must be an hour apart, or more.");
    return { zone, first: wall, every };
  },
  inWords: ({ first, every }) =>
    first && every
      ? `Deadlines are ${formatSpan(every)} apart, and each report gives the next.`
      : "The moderator says when each turn is run.",
  whyNoDeadline: ({ name, status }) =>
    `Game ${name} has no deadline${status === "recruiting" ? " until it starts" : ""}. "turnsheet game set ${name} --first TIME --every 1w --zone ZONE" gives it a schedule.`,
  soonestRun: () => null,
  dueAt: () => undefined,
  ordersBuyTurn: false,
  redraftsOnRelease: false,
};

/** In minutes, between a player's turns. */
const USUAL_GAP = 3 * 24 * 60;

const ROLLING: Pace = {
  turnOwner: (seat) => seat?.id,
  ready: { dueAt: { not: null } },
  joiningTurn: () => 0,
  schedule({ zone, every }, typed) {
    if (typed.first)
      throw new UsageError("A rolling game has no deadlines. --every sets the least time between a player's turns.");
    return { zone, first: null, every: every ?? USUAL_GAP };
  },
  inWords: ({ wait, every }) =>
    `Your turn is run ${formatSpan(wait)} after your orders arrive, which leaves time to correct them, and at most once in ${formatSpan(every ?? 0)}.`,
  whyNoDeadline: ({ name }) =>
    `Game ${name} is a rolling game, and has no deadlines. "turnsheet game pause ${name}" stops its turns.`,
  soonestRun: ({ game, ranAt }) => ranAt && later(ranAt, (settingsOf(game).every ?? 0) * MINUTE),
  /** Orders wait for corrections unless they are marked final. A computer player is always ready. */
  dueAt(seat, orders, now) {
    const ready = later(now, orders === "final" ? 0 : settingsOf(seat.game).wait * MINUTE);
    const soonest = ROLLING.soonestRun(seat) ?? ready;
    const mayPlay = seat.turn !== null && !seat.over && seat.turn < (seat.game.lastTurn ?? Number.POSITIVE_INFINITY);
    return mayPlay && (orders !== "none" || seat.computer) ? new Date(Math.max(+soonest, +ready)) : null;
  },
  ordersBuyTurn: true,
  redraftsOnRelease: true,
};

export const paceOf = ({ pace }: Pick<Game, "pace">): Pace => ({ deadline: DEADLINE, rolling: ROLLING })[pace];

export async function setDue({ tx, now }: Desk, seat: Seat, orders: Readiness): Promise<void> {
  const dueAt = paceOf(seat.game).dueAt(seat, orders, now());
  if (dueAt !== undefined)
    await tx.position.update({ where: { id: seat.id }, data: { dueAt, heardAt: now() }, select: { id: true } });
}

/** How a game's turns are timed, for its players. */
export function paceInWords(game: Game): string {
  const settings = settingsOf(game);
  const dropped = ` If you miss ${count(settings.dropAfter, "turn")} in a row, your position goes to somebody else.`;
  const extension = ` Once in the game you may have a deadline put off by ${formatSpan(settings.extension)}.`;
  const away = settings.mostAway ? ` You may be away for ${count(settings.mostAway, "turn")} in all.` : "";
  return (
    paceOf(game).inWords(settings) +
    (settings.dropAfter > 0 ? dropped : "") +
    away +
    (settings.extension > 0 ? extension : "")
  );
}
