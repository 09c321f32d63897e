import { createHmac, timingSafeEqual } from "node:crypto";
import ical from "ical-generator";
import type { Game } from "../../store/database.ts";
import { deadlineAfter } from "../games/calendar.ts";
import { titleOf } from "../games/engines.ts";
import { type Seat, seatsWhere } from "../games/positions.ts";
import { settingsOf } from "../games/settings.ts";
import { type Office, reading } from "../home/office.ts";

const DEADLINES_AHEAD = 8;

/** The coming deadline, and those that the schedule has after it. */
export function calendarOf(office: Omit<Office, "database">, game: Game, isPlaying = true): string {
  const { identity, settings, now } = office;
  const calendar = ical({
    name: `${titleOf(office, game)}: ${game.name}`,
    prodId: "//Turnsheet//Deadlines//EN",
    ttl: 3600,
  });
  const last = Math.min(game.turn + DEADLINES_AHEAD, game.lastTurn ?? Number.POSITIVE_INFINITY);
  let start = isPlaying && game.status === "running" && !game.paused ? game.deadline : null;
  for (let turn = game.turn + 1; start && turn <= last; turn++) {
    const [id, summary] = [
      `${game.name}.${turn}.${identity.token}@turnsheet`,
      `${game.name}: orders for turn ${turn} are due`,
    ];
    calendar.createEvent({ id, start, stamp: now(), summary, url: settings.web.url });
    start = deadlineAfter(start, settingsOf(game));
  }
  return calendar.toString();
}

/** A calendar program cannot sign in, so its address has this. It opens nothing but the deadlines. */
export const calendarKeyOf = ({ identity }: Pick<Office, "identity">, { id, personId, takenIn }: Seat): string =>
  `${id}-${createHmac("sha256", identity.sheetKey).update(`calendar ${id} ${personId} ${takenIn}`).digest("hex").slice(0, 32)}`;

export const calendarWithKey = (office: Office, key: string): Promise<string | null> =>
  reading(office, async (desk) => {
    const [seat] = await seatsWhere(desk, { id: Number(/^(\d{1,9})-/.exec(key)?.[1] ?? 0) });
    const [given, right] = [Buffer.from(key), Buffer.from(seat ? calendarKeyOf(desk, seat) : "")];
    return seat && given.length === right.length && timingSafeEqual(given, right)
      ? calendarOf(desk, seat.game, !seat.over)
      : null;
  });
