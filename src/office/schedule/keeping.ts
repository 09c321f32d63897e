import { tryAll } from "../../base/batches.ts";
import { messageOf } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { later, MINUTE } from "../../base/waiting.ts";
import type { Game } from "../../store/database.ts";
import { settingsOf } from "../game-settings.ts";
import type { Seat } from "../lookup.ts";
import { comingTurn, seatById, WITH_SEAT } from "../lookup.ts";
import { activeSeats, tellModerator } from "../notifying.ts";
import type { Desk, Office } from "../office.ts";
import { reading, writing } from "../office.ts";
import { isRestored } from "../outbox/pacing.ts";
import { byEmail, outboxRow, postRows } from "../outbox/posting.ts";
import { closeItems, raise } from "../queue/items.ts";
import { handOverLeavers } from "../succession.ts";
import { draftsOf, requireDraft, staleness } from "../turns/drafts.ts";
import type { Draft } from "../turns/journal.ts";
import { lockGame, tidingsFormat } from "../turns/journal.ts";
import { deadlineFor } from "../turns/posting.ts";
import { releaseFor, unansweredIn } from "../turns/releasing.ts";
import { draftTurn } from "../turns/running.ts";
import { absentFrom, allAreFinal, cutOffOf, ordersWaiting } from "./attendance.ts";
import { dayIn } from "./calendar.ts";

// What the service does by the clock.

export interface Deed {
  game: string;
  turn: number;
  player?: number;
  did: "reminded" | "held" | "drafted" | "released";
  detail?: string;
}

/** Reads the mailbox to its end, or throws. */
type CatchUp = () => Promise<unknown>;

/** One pass over every game. One that fails does not stop the others; its failure is thrown at the end. */
export async function keepSchedules(office: Office, readMail: CatchUp): Promise<Deed[]> {
  const games = await reading(office, async (desk) =>
    (await isRestored(desk))
      ? []
      : desk.tx.game.findMany({ where: { status: "running", paused: false, rerunOf: null } }),
  );
  let caughtUp: Promise<string | null> | undefined;
  const mailFault = (): Promise<string | null> => (caughtUp ??= readMail().then(() => null, messageOf));
  const deeds: Deed[] = [];
  await tryAll(games, async (game) => {
    deeds.push(...(await (game.pace === "rolling" ? keepRolling : keepDeadline)(office, game, mailFault)));
  });
  return deeds;
}

type MailFault = () => Promise<string | null>;

async function isDue(desk: Desk, game: Game): Promise<boolean> {
  const cutOff = cutOffOf(game);
  if (
    !cutOff ||
    game.paused ||
    game.status !== "running" ||
    game.rerunOf !== null ||
    game.discardedTurn === game.turn + 1
  )
    return false;
  return cutOff <= desk.now() || allAreFinal(desk, game);
}

async function keepDeadline(office: Office, seen: Game, mailFault: MailFault): Promise<Deed[]> {
  if (!(await reading(office, (desk) => isDue(desk, seen)))) return remind(office, seen);
  const [waiting] = await reading(office, (desk) => draftsOf(desk, seen));
  const isFresh = waiting && !staleness(waiting, seen);
  // A turn that is held for a reason of its own does not keep asking the mail server.
  const standing = isFresh ? null : await reading(office, (desk) => whyHeld(desk, seen));
  const isKnown =
    standing !== null &&
    (await reading(office, ({ tx }) => tx.queueItem.count({ where: { cause: heldCause(seen, standing) } }))) > 0;
  if (isKnown || (isFresh && !(await reading(office, (desk) => releasesItself(desk, seen, waiting))))) return [];
  const fault = await mailFault();

  return lockGame(office, seen.name, async (game): Promise<Deed[]> => {
    const deed = { game: game.name, turn: game.turn + 1 };
    if (game.turn !== seen.turn || !(await reading(office, (desk) => isDue(desk, game)))) return [];
    const [draft] = await reading(office, (desk) => draftsOf(desk, game));
    const deeds: Deed[] = [];
    if (!draft || staleness(draft, game)) {
      // A draft means that the moderator, or an earlier pass, has let the turn go ahead.
      const hold = fault
        ? { cause: "mail", why: `The mailbox could not be read: ${fault}` }
        : draft
          ? null
          : await reading(office, (desk) => whyHeld(desk, game));
      if (hold)
        return (await writing(office, (desk) => holdTurn(desk, game, hold)))
          ? [{ ...deed, did: "held", detail: hold.why }]
          : [];
      await draftTurn(office, game, null);
      deeds.push({ ...deed, did: "drafted" });
    }
    return [...deeds, ...(await releaseIfAllowed(office, game, null, deed))];
  });
}

interface Hold {
  cause: string;
  why: string;
}

const heldCause = (game: Game, { cause }: Hold): string =>
  `held/${game.id}/${game.turn + 1}/${game.deadline?.getTime()}/${cause}`;

async function whyHeld(desk: Desk, game: Game): Promise<Hold | null> {
  if ((await draftsOf(desk, game)).length > 0) return null;
  const waiting = await ordersWaiting(desk, game, game.turn + 1);
  if (waiting > 0)
    return {
      cause: "queue",
      why: `${count(waiting, "set of orders that came in time waits", "sets of orders that came in time wait")} for you in the queue.`,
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

/** False if the moderator has been told already. */
async function holdTurn(desk: Desk, game: Game, hold: Hold): Promise<boolean> {
  const [cause, data] = [heldCause(game, hold), { turn: game.turn + 1, why: hold.why }];
  if (await desk.tx.queueItem.count({ where: { cause } })) return false;
  await closeItems(desk, { kind: "held", gameId: game.id }, "held for another reason");
  await raise(desk, { kind: "held", cause, gameId: game.id, data });
  await tellModerator(desk, cause, { about: "turn-held", game: game.name, ...data });
  return true;
}

async function releasesItself(desk: Desk, game: Game, draft: Draft): Promise<boolean> {
  const { review } = settingsOf(game);
  return (
    review === "none" ||
    (review === "flagged" && !tidingsFormat.unpack(draft.tidings).grave && (await unansweredIn(desk, draft)) === 0)
  );
}

async function releaseIfAllowed(
  office: Office,
  game: Game,
  seat: Seat | null,
  deed: Omit<Deed, "did">,
): Promise<Deed[]> {
  const allowed = await reading(office, async (desk) =>
    releasesItself(desk, game, await requireDraft(desk, game, seat)),
  );
  if (allowed) await releaseFor(office, game, seat?.id ?? null, { reason: "By the game's review policy" });
  return allowed ? [{ ...deed, did: "released" }] : [];
}

/** Once for each deadline, to those who have sent nothing by then. Paper would be too slow. */
async function remind(office: Office, game: Game): Promise<Deed[]> {
  const { deadline } = game;
  const { remind: minutes, every } = settingsOf(game);
  const now = office.now();
  if (
    !deadline ||
    deadline <= now ||
    game.remindedOf?.getTime() === deadline.getTime() ||
    now < later(deadline, -Math.min(minutes, (every ?? 0) / 2) * MINUTE)
  )
    return [];
  return writing(office, async (desk) => {
    const absent = new Set((await absentFrom(desk, game)).absent.map(({ id }) => id));
    const rows = (await activeSeats(desk, game.id)).flatMap((seat) => {
      const [to, due] = [byEmail(seat.person), deadlineFor(seat)];
      if (!to || !due || !absent.has(seat.id) || seat.heldSince !== null) return [];
      const notice = {
        about: "reminder",
        game: game.name,
        turn: game.turn + 1,
        deadline: { ...due, postBy: null },
      } as const;
      return outboxRow(desk, `reminder/${seat.id}/${deadline.getTime()}`, to, {
        content: { kind: "notice", name: seat.person.name, notice },
      });
    });
    await postRows(desk, rows);
    await desk.tx.game.update({ where: { id: game.id }, data: { remindedOf: deadline } });
    return rows.length > 0
      ? [{ game: game.name, turn: game.turn + 1, did: "reminded" as const, detail: count(rows.length, "player") }]
      : [];
  });
}

/** What the service can do for a position now: run its turn, release its draft, or nothing. */
async function stepFor(desk: Desk, seat: Seat): Promise<"run" | "release" | null> {
  const { game, dueAt } = seat;
  if (!dueAt || dueAt > desk.now() || game.paused || game.rerunOf !== null || game.status !== "running") return null;
  if ((await ordersWaiting(desk, game, comingTurn(seat), seat.id)) > 0) return null;
  const [draft] = await draftsOf(desk, game, seat);
  return !draft ? "run" : (await releasesItself(desk, game, draft)) ? "release" : null;
}

async function keepRolling(office: Office, game: Game, mailFault: MailFault): Promise<Deed[]> {
  await dropSilent(office, game);
  const due = await reading(office, async (desk) => {
    const seats = await desk.tx.position.findMany({
      where: { gameId: game.id, dueAt: { lte: desk.now() } },
      orderBy: [{ dueAt: "asc" }, { id: "asc" }],
      include: WITH_SEAT,
    });
    const ready = [];
    for (const seat of seats) if (await stepFor(desk, seat)) ready.push(seat);
    return ready;
  });
  const fault = due.length > 0 && (await mailFault());
  if (fault) {
    const hold = { cause: `mail/${dayIn(office.now(), "UTC")}`, why: `The mailbox could not be read: ${fault}` };
    return (await writing(office, (desk) => holdTurn(desk, game, hold)))
      ? [{ game: game.name, turn: game.turn + 1, did: "held", detail: hold.why }]
      : [];
  }
  const deeds: Deed[] = [];
  await tryAll(due, async ({ id }) => {
    await lockGame(office, game.name, async (locked) => {
      const seat = await reading(office, (desk) => seatById(desk, id));
      const step = await reading(office, (desk) => stepFor(desk, seat));
      const deed = { game: game.name, turn: comingTurn(seat), player: seat.number };
      const [draft] = await reading(office, (desk) => draftsOf(desk, locked, seat));
      // What is judged fit to release must be what is released.
      if (step === "run" || (step && draft && staleness(draft, locked))) await draftTurn(office, locked, seat);
      if (step === "run") deeds.push({ ...deed, did: "drafted" });
      if (step) deeds.push(...(await releaseIfAllowed(office, locked, seat, deed)));
    });
  });
  return deeds;
}

/** With no deadlines to miss, a turn is missed by each span between turns that passes without orders. */
async function dropSilent(office: Office, game: Game): Promise<void> {
  const { dropAfter, every } = settingsOf(game);
  if (dropAfter === 0) return;
  const since = later(office.now(), -(dropAfter + 1) * (every ?? 0) * MINUTE);
  const where = {
    gameId: game.id,
    computer: null,
    over: false,
    dueAt: null,
    leaving: null,
    heardAt: { lt: since },
    turn: { lt: game.lastTurn ?? 2 ** 31 - 1 },
  };
  if (!(await reading(office, ({ tx }) => tx.position.findFirst({ where, select: { id: true } })))) return;
  await writing(office, ({ tx }) =>
    tx.position.updateMany({
      where,
      data: { leaving: `${count(dropAfter, "turn")} in a row went by without your orders` },
    }),
  );
  await lockGame(office, game.name, (locked) => handOverLeavers(office, locked));
}
