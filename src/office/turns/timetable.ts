import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { formatTime, isoSeconds, parseSpan } from "../../base/time.ts";
import type { Game } from "../../store/database.ts";
import {
  cutOffOf,
  dayIn,
  deadlineAfter,
  deadlineFor,
  deadlineFrom,
  isOnHoliday,
  laterOnTheWall,
  latest,
  parseDay,
  parseWallTime,
} from "../games/calendar.ts";
import { draftsOf } from "../games/drafts.ts";
import { reschedule, type Timing } from "../games/game.ts";
import { paceOf } from "../games/pace.ts";
import { markExtended } from "../games/position-marks.ts";
import { activeSeats, readingGame, requireUnfinished, type Seat, seatById, writingGame } from "../games/positions.ts";
import { settingsOf, zoneOf } from "../games/settings.ts";
import { logDecision } from "../home/decisions.ts";
import type { Desk, Office } from "../home/office.ts";
import type { Notice } from "../outbox/letters/notices.ts";
import { notifyAll } from "../outbox/notifications.ts";
import { retractItems } from "../queue/items.ts";
import { deputiesOnDuty, tellDeputy } from "./deputies.ts";

type Change = Extract<Notice, { about: "timing" }>["change"];

export type Retimed = Game & { zone: string };

export async function announceTiming(
  desk: Desk,
  game: Game,
  decision: number,
  change: Change,
  reason?: string,
): Promise<void> {
  // Deleted, so that the service raises it again if the turn is still held.
  if (game.deadline) await retractItems(desk, { kind: "held", gameId: game.id, aboutId: null });
  const noticeFor = (seat: Seat): Notice => ({
    about: "timing",
    game: game.name,
    change,
    deadline: deadlineFor(seat),
    reason: reason ?? null,
  });
  const [cause, seats] = [`timing/${decision}`, await activeSeats(desk, game.id)];
  await notifyAll(desk, cause, seats, noticeFor);
  // One who plays in the game has just been told.
  for (const duty of await deputiesOnDuty(desk, game.id, seats))
    if (!seats.some(({ personId }) => personId === duty.seat.person.id))
      await tellDeputy(desk, cause, duty, noticeFor(duty.seat));
}

async function retime(
  desk: Desk,
  before: Game,
  action: string,
  change: Change,
  timing: Timing,
  reason?: string,
): Promise<Retimed> {
  requireUnfinished(before);
  const game = await reschedule(desk, before, timing);
  const subject = `${game.name}${game.deadline && !game.paused ? `, deadline ${isoSeconds(game.deadline)}` : ""}`;
  await announceTiming(
    desk,
    game,
    await logDecision(desk, { gameId: game.id, action, subject, reason }),
    change,
    reason,
  );
  return { ...game, zone: settingsOf(game).zone };
}

function requireDeadline(game: Game): Date {
  if (game.deadline) return game.deadline;
  throw new TurnsheetError("no-schedule", paceOf(game).whyNoDeadline(game));
}

/** Only the coming deadline moves, from now if it is overdue; the rest of the schedule stays. With neither a time nor a span, it goes to the next in the schedule. */
export async function extendDeadline(
  desk: Desk,
  game: Game,
  { to, by, reason }: { to?: string; by?: string; reason?: string },
): Promise<Retimed> {
  const settings = settingsOf(game);
  const old = requireDeadline(game);
  const deadline = to
    ? parseWallTime(to, settings.zone).at
    : by
      ? laterOnTheWall(latest(old, desk.now()), parseSpan(by), settings.zone)
      : (deadlineFrom(desk.now(), settings, old) ?? old);
  if (deadline <= desk.now()) throw new UsageError(`${formatTime(deadline, settings.zone)} is in the past.`);
  if (deadline <= old)
    throw new UsageError(`The deadline is ${formatTime(old, settings.zone)} already, and can only be made later.`);
  return retime(desk, game, "extend", "moved", { deadline }, reason);
}

/** On a player's word, once in their game, and once for each turn. The answer is for them. */
export async function grantExtension(desk: Desk, { id }: Seat, arrivedAt: Date): Promise<string> {
  const { game, extendedFor, over, person } = await seatById(desk, id);
  const [{ extension }, turn] = [settingsOf(game), game.turn + 1];
  if (extension === 0 || over) throw new UsageError("This game has no extensions to ask for. Write to the moderator.");
  if (extendedFor !== null) throw new UsageError(`You had your one extension for turn ${extendedFor}.`);
  if (!game.deadline || game.paused) throw new UsageError("The game has no deadline at present.");
  if ((cutOffOf(game) ?? game.deadline) < arrivedAt || (await draftsOf(desk, game)).length > 0)
    throw new UsageError(`It is too late for turn ${turn}. You still have your extension.`);
  if ((await desk.tx.position.count({ where: { gameId: game.id, extendedFor: turn } })) > 0)
    throw new UsageError("This deadline has been put off once already. You still have your extension.");
  await markExtended(desk, id, turn);
  const putOff = (from: Date): Date => laterOnTheWall(from, extension, settingsOf(game).zone);
  // The request may have lain unread for longer than the extension lasts.
  const deadline = putOff(putOff(game.deadline) > desk.now() ? game.deadline : desk.now());
  await retime(
    { ...desk, actor: `account ${person.id}` },
    game,
    "extend",
    "moved",
    { deadline },
    "A player has asked for more time.",
  );
  return `The deadline is now ${formatTime(deadline, zoneOf({ person, game }))}, for everybody. Nobody is told that it was you who asked.`;
}

export const extend = (office: Office, name: string, options: Parameters<typeof extendDeadline>[2]): Promise<Retimed> =>
  writingGame(office, name, (desk, game) => extendDeadline(desk, game, options));

export const addHoliday = (
  office: Office,
  name: string,
  first: string,
  last: string,
  reason?: string,
): Promise<Retimed> =>
  writingGame(office, name, async (desk, game) => {
    const [old, holiday] = [settingsOf(game), { from: parseDay(first), to: parseDay(last) }];
    if (!old.first) requireDeadline(game);
    if (holiday.to < holiday.from) throw new UsageError("A holiday cannot end before it begins.");
    if (holiday.to < dayIn(desk.now(), old.zone)) throw new UsageError("That holiday is in the past.");
    const settings = { ...old, holidays: [...old.holidays, holiday] };
    const deadline =
      game.deadline && isOnHoliday(game.deadline, settings) ? deadlineAfter(game.deadline, settings) : game.deadline;
    return retime(desk, game, "holiday", holiday, { settings: JSON.stringify(settings), deadline }, reason);
  });

/** On resuming, a deadline that has passed or is too near gives way to the next. */
export const setPaused = (office: Office, name: string, paused: boolean, reason?: string): Promise<Retimed> =>
  writingGame(office, name, async (desk, game) => {
    if (game.paused === paused)
      throw new TurnsheetError(
        "no-change",
        `Game ${game.name} is ${paused ? `paused already. "turnsheet game resume ${game.name}" ends the pause` : "not paused"}.`,
      );

    const soonest = game.deadline && !paused ? deadlineFrom(desk.now(), settingsOf(game)) : null;
    const deadline = soonest && game.deadline && soonest > game.deadline ? soonest : game.deadline;
    return retime(desk, game, paused ? "pause" : "resume", paused ? "paused" : "resumed", { paused, deadline }, reason);
  });

export const listDeadlines = (
  office: Office,
  name: string,
  most: number,
): Promise<{ deadlines: Date[]; zone: string }> =>
  readingGame(office, name, async (desk, game) => {
    const settings = settingsOf(game);
    const deadlines: Date[] = [];
    let next = game.status === "recruiting" ? deadlineAfter(desk.now(), settings) : game.deadline;
    for (; next && deadlines.length < most; next = deadlineFrom(latest(next, desk.now()), settings))
      deadlines.push(next);
    return { deadlines, zone: settings.zone };
  });
