import { count } from "../../base/text.ts";
import { later, MINUTE } from "../../base/waiting.ts";
import type { Game } from "../../store/database.ts";
import { deadlineFor } from "../games/calendar.ts";
import { draftsOf, staleness } from "../games/drafts.ts";
import { markReminded } from "../games/game.ts";
import { lockGame } from "../games/lock.ts";
import type { Seat } from "../games/positions.ts";
import { activeSeats } from "../games/positions.ts";
import { settingsOf } from "../games/settings.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { noticeTo } from "../outbox/notifications.ts";
import { byEmail, outboxRow, postRows } from "../outbox/outbox.ts";
import { absentFrom, ordersWaiting, withSheetWaiting } from "./attendance.ts";
import { deputiesOnDuty, tellDeputy } from "./deputies.ts";
import { isLastChance } from "./drops.ts";
import { hasFailed } from "./failures.ts";
import { releasesItself } from "./readiness.ts";
import { type Deed, type MailFault, releaseIfAllowed } from "./release.ts";
import { draftTurn } from "./run.ts";
import { type Hold, holdTurn, isDue, isHeldFor } from "./turn.ts";

// What the service does for a game that has deadlines.

function isTimeToRemind(game: Game, now: Date): boolean {
  const [{ deadline, remindedOf }, { remind, every }] = [game, settingsOf(game)];
  if (!deadline || deadline <= now || remindedOf?.getTime() === deadline.getTime()) return false;
  return later(deadline, -Math.min(remind, (every ?? 0) / 2) * MINUTE) <= now;
}

/** By the clock alone. Before then, only final orders can move the game on. */
export const isTimeToAct = (game: Game, now: Date): boolean =>
  isTimeToRemind(game, now) || (game.deadline !== null && game.deadline <= now);

export async function keepDeadline(office: Office, seen: Game, mailFault: MailFault): Promise<Deed[]> {
  if (!(await reading(office, (desk) => isDue(desk, seen)))) return remind(office, seen, mailFault);
  if (await reading(office, (desk) => hasFailed(desk, seen))) return [];
  const [waiting] = await reading(office, (desk) => draftsOf(desk, seen));
  const isFresh = waiting && !staleness(waiting, seen);
  // A turn that is held for a reason of its own does not keep asking the mail server.
  const standing = isFresh ? null : await reading(office, (desk) => whyHeld(desk, seen));
  const isKnown = standing !== null && (await reading(office, (desk) => isHeldFor(desk, seen, standing)));
  if (isKnown || (isFresh && !(await reading(office, (desk) => releasesItself(desk, seen, waiting))))) return [];
  const fault = await mailFault();

  return lockGame(office, seen.name, async (game): Promise<Deed[]> => {
    const deed = { game: game.name, turn: game.turn + 1 };
    if (game.turn !== seen.turn || !(await reading(office, (desk) => isDue(desk, game)))) return [];
    const [draft] = await reading(office, (desk) => draftsOf(desk, game));
    const hold = fault
      ? { cause: "mail", why: `The mailbox could not be read: ${fault}` }
      : await reading(office, (desk) => whyHeld(desk, game));
    if (hold)
      return (await writing(office, (desk) => holdTurn(desk, game, hold)))
        ? [{ ...deed, did: "held", detail: hold.why }]
        : [];
    const deeds: Deed[] = [];
    if (!draft || staleness(draft, game)) {
      await draftTurn(office, game, null);
      deeds.push({ ...deed, did: "drafted" });
    }
    return [...deeds, ...(await releaseIfAllowed(office, game, null, deed))];
  });
}

async function whyHeld(desk: Desk, game: Game): Promise<Hold | null> {
  // A draft means that the moderator, or an earlier pass, has let the turn go ahead.
  if ((await draftsOf(desk, game)).length > 0) return null;
  const { orders, unread } = await ordersWaiting(desk, game);
  const waiting = orders.length + unread;
  if (waiting > 0)
    return {
      cause: "queue",
      why: `${count(waiting, "set of orders that came in time waits", "sets of orders that came in time wait")} for you in the queue${unread > 0 ? ", counting mail that could not be read" : ""}.`,
    };
  const { absent, people } = await absentFrom(desk, game);
  const tooMany = 100 * absent.length > settingsOf(game).mostMissing * people;
  return tooMany
    ? {
        cause: "missing",
        why: `${absent.length} of ${count(people, "player")} sent no orders, which may mean that mail is going astray.`,
      }
    : null;
}

/** Says how many. */
async function remindDeputies(desk: Desk, game: Game, seats: readonly Seat[]): Promise<number> {
  const turn = game.turn + 1;
  let reminded = 0;
  for (const duty of await deputiesOnDuty(desk, game.id, seats)) {
    const [{ id: positionId, number, waits }, due] = [duty.seat, deadlineFor(duty.seat)];
    if (!due || waits || (await desk.tx.submission.count({ where: { positionId, turn, counted: true } })) > 0) continue;
    const deadline = { ...due, postBy: null };
    await tellDeputy(desk, `reminder/${due.at}`, duty, {
      about: "reminder",
      game: game.name,
      turn,
      deadline,
      deputyFor: number,
    });
    reminded++;
  }
  return reminded;
}

/** Once for each deadline, to those who have sent nothing by then. Paper would be too slow. */
async function remind(office: Office, game: Game, mailFault: MailFault): Promise<Deed[]> {
  const { deadline } = game;
  if (!deadline || !isTimeToRemind(game, office.now())) return [];
  // Their orders may be lying unread.
  if (await mailFault()) return [];
  return writing(office, async (desk) => {
    const scanned = await withSheetWaiting(desk, game);
    const absent = new Set((await absentFrom(desk, game)).absent.map(({ id }) => id));
    const seats = (await activeSeats(desk, game.id)).filter(
      ({ id, heldSince }) => !scanned.has(id) && heldSince === null,
    );
    const rows = [];
    for (const seat of seats) {
      const [to, due] = [byEmail(seat.person), deadlineFor(seat)];
      if (!to || !due || !absent.has(seat.id)) continue;
      const notice = {
        about: "reminder",
        game: game.name,
        turn: game.turn + 1,
        deadline: { ...due, postBy: null },
        lastChance: await isLastChance(desk, seat, game.turn + 1),
      } as const;

      rows.push(outboxRow(desk, `reminder/${seat.id}/${deadline.getTime()}`, to, noticeTo(seat.person.name, notice)));
    }
    await postRows(desk, rows);
    const reminded = rows.length + (await remindDeputies(desk, game, seats));
    await markReminded(desk, game);
    return reminded > 0
      ? [{ game: game.name, turn: game.turn + 1, did: "reminded" as const, detail: count(reminded, "player") }]
      : [];
  });
}
