import { tryAll } from "../../base/batches.ts";
import type { Game } from "../../store/database.ts";
import { dayIn } from "../games/calendar.ts";
import { draftsOf, staleness } from "../games/drafts.ts";
import { lockGame } from "../games/lock.ts";
import { comingTurn, type Seat, seatById, WITH_SEAT } from "../games/positions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { hasFaultyOrders } from "./attendance.ts";
import { hasFailed } from "./failures.ts";
import { releasesItself } from "./readiness.ts";
import { type Deed, type MailFault, releaseIfAllowed } from "./release.ts";
import { draftTurn } from "./run.ts";
import { dropSilent } from "./silence.ts";
import { holdTurn, runsByItself } from "./turn.ts";

// What the service does for a game whose turns are run on receipt.

/** What the service can do for a position now: run its turn, release its draft, or nothing. */
async function stepFor(desk: Desk, seat: Seat): Promise<"run" | "release" | null> {
  const { game, dueAt } = seat;
  if (!dueAt || dueAt > desk.now() || !runsByItself(game)) return null;
  if (await hasFaultyOrders(desk, seat)) return null;
  const [draft] = await draftsOf(desk, game, seat);
  return !draft ? "run" : (await releasesItself(desk, game, draft)) ? "release" : null;
}

export async function keepRolling(office: Office, game: Game, mailFault: MailFault): Promise<Deed[]> {
  if (await reading(office, (desk) => hasFailed(desk, game))) return [];
  await dropSilent(office, game, mailFault);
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
    return (await lockGame(office, game.name, (locked) => writing(office, (desk) => holdTurn(desk, locked, hold))))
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
