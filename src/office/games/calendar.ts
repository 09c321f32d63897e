import { DateTime } from "luxon";
import { UsageError } from "../../base/errors.ts";
import { DAY, later, MINUTE } from "../../base/waiting.ts";
import type { Deadline } from "../../kit/cover.ts";
import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import type { Seat } from "./positions.ts";
import { type GameSettings, settingsOf, zoneOf } from "./settings.ts";

const WALL = "yyyy-MM-dd'T'HH:mm";

/** Of the two that daylight saving can give one reading of the clock. Luxon's own choice depends on today's date. */
const firstOf = (time: DateTime): Date => new Date(Math.min(...time.getPossibleOffsets().map((one) => one.toMillis())));

/** A time on the moderator's wall clock. */
export function parseWallTime(typed: string, zone: string): { wall: string; at: Date } {
  const wall = typed
    .trim()
    .replace(/ +/, "T")
    .replace(/(T\d\d:\d\d):00$/, "$1")
    .replace(/T(\d:)/, "T0$1");
  const time = DateTime.fromFormat(wall, WALL, { zone });
  if (!time.isValid)
    throw new UsageError(
      `"${typed}" is not a date and time. Write one such as 2027-03-07T18:00, by the clock in ${zone}.`,
    );
  if (time.toFormat(WALL) !== wall)
    throw new UsageError(`${wall} never comes in ${zone}: the clocks go forward over it. Choose another hour.`);
  return { wall, at: firstOf(time) };
}

export function parseDay(typed: string): string {
  if (DateTime.fromFormat(typed, "yyyy-MM-dd").isValid) return typed;
  throw new UsageError(`"${typed}" is not a date. Write one such as 2027-12-24.`);
}

export const dayIn = (time: Date, zone: string): string => DateTime.fromJSDate(time, { zone }).toFormat("yyyy-MM-dd");

const inZone = (wall: DateTime, zone: string): Date =>
  firstOf(DateTime.fromFormat(wall.toFormat(WALL), WALL, { zone }));

/** So many minutes later by the wall clock, whatever daylight saving does meanwhile. */
export const laterOnTheWall = (time: Date, minutes: number, zone: string): Date =>
  inZone(DateTime.fromJSDate(time, { zone }).setZone("utc", { keepLocalTime: true }).plus({ minutes }), zone);

export const isOnHoliday = (time: Date, { holidays, zone }: GameSettings): boolean =>
  holidays.some(({ from, to }) => from <= dayIn(time, zone) && dayIn(time, zone) <= to);

/**
 * The schedule's first deadline after a time; null in a game without one. Each is counted from the very
 * first by the wall clock, so none creeps. One in an hour that is skipped comes an hour later, that once.
 */
export function deadlineAfter(time: Date, settings: GameSettings): Date | null {
  const { first, every, zone } = settings;
  if (!first || !every) return null;
  const start = DateTime.fromFormat(first, WALL, { zone: "utc" });
  const passed = Math.floor((time.getTime() - start.toMillis() - DAY) / (every * MINUTE));
  for (let index = Math.max(0, passed); ; index++) {
    const deadline = inZone(start.plus({ minutes: index * every }), zone);
    if (deadline > time && !isOnHoliday(deadline, settings)) return deadline;
  }
}

/** The first that leaves the players a quarter of the usual time, or more. */
export function deadlineFrom(now: Date, settings: GameSettings, notBefore: Date | null = null): Date | null {
  const soonest = later(now, ((settings.every ?? 0) * MINUTE) / 4);
  return deadlineAfter(notBefore && notBefore > soonest ? notBefore : soonest, settings);
}

export function deadlineFor(seat: Seat): Deadline | null {
  const { deadline, paused } = seat.game;
  if (!deadline || paused) return null;
  const byPost = seat.person.delivery === "post" || seat.person.delivery === "both";
  return {
    at: deadline.toISOString(),
    zone: zoneOf(seat),
    postBy: byPost ? later(deadline, -settingsOf(seat.game).postDays * DAY).toISOString() : null,
  };
}

export const cutOffOf = (game: Game): Date | null =>
  game.deadline && later(game.deadline, settingsOf(game).grace * MINUTE);

/** No deadline binds the players while the game is paused, or a turn is taken back. */
export function isPastCutOff(game: Game, time: Date): boolean {
  const cutOff = cutOffOf(game);
  return cutOff !== null && !game.paused && game.rerunOf === null && time > cutOff;
}

/** Paper is taken as of noon on the day that it came, by the game's clock. */
export function timeOfReceipt({ now }: Pick<Desk, "now">, game: Game, day: string | undefined): Date {
  const { zone } = settingsOf(game);
  if (day === undefined || parseDay(day) === dayIn(now(), zone)) return now();
  if (day > dayIn(now(), zone)) throw new UsageError(`${day} is in the future. Give the day on which the orders came.`);
  return parseWallTime(`${day}T12:00`, zone).at;
}

export const latest = (...times: Date[]): Date => new Date(Math.max(...times.map(Number)));
