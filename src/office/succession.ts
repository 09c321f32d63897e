import type { Succession } from "../game/index.ts";
import { strategyFor, succeed } from "../game/index.ts";
import type { Game, Person } from "../store/database.ts";
import { PRINTED } from "./accounts/plans.ts";
import { offerRefund } from "./accounts/refunds.ts";
import { clearBelongings } from "./belongings.ts";
import { logDecision } from "./decisions.ts";
import { settingsOf } from "./game-settings.ts";
import type { Seat } from "./lookup.ts";
import { findGame, seatById, WITH_SEAT } from "./lookup.ts";
import { notify } from "./notifying.ts";
import type { Desk, Office } from "./office.ts";
import { reading, writing } from "./office.ts";
import { post } from "./outbox/posting.ts";
import { undoingOfDrop } from "./reinstating.ts";
import { setDue } from "./schedule/due.ts";
import { commitEntry, lockGame, occasionFor, writeEntry } from "./turns/journal.ts";
import { referenceTo } from "./turns/reports.ts";
import { inWorld } from "./turns/world.ts";
import type { Passwords } from "./welcoming.ts";
import { newPasswords, postWelcome } from "./welcoming.ts";

export interface HandOver {
  player: number;
  /** Null for the computer. */
  to: string | null;
  /** What the one who left is due for turns not played, and their balance without it. */
  refund: number;
  balance: number;
}

/** The caller holds the game's lock. `alongside` is done in the entry's own transaction. */
export async function recordSuccession<Result>(
  office: Office,
  { name }: Game,
  succession: Succession,
  alongside?: (desk: Desk) => Promise<Result>,
): Promise<Result | undefined> {
  const game = await reading(office, (desk) => findGame(desk, name));
  const outcome = inWorld(office, game, (world) => succeed(world, occasionFor(game, game.turn), succession));
  const entry = await writeEntry(office, game, game.turn, { kind: "handover", succession }, outcome);
  return writing(office, async (desk) => {
    await commitEntry(desk, { ...entry, final: game.status === "ended" });
    return alongside?.(desk);
  });
}

export const nextStandBy = ({ tx }: Desk, { id: gameId }: Game): Promise<{ personId: number } | null> =>
  tx.standBy.findFirst({ where: { gameId, person: { positions: { none: { gameId } } } }, orderBy: { id: "asc" } });

/** A rerun takes back what the game knew of a drop. Once it is released, the game hears again of any that stands. */
async function renewDrops(office: Office, game: Game): Promise<void> {
  const standing = await reading(
    office,
    ({ tx }) => tx.$queryRaw<{ id: number; number: number; computer: string | null; entryId: number }[]>`
      SELECT t.id, p.number, p.computer, again.id AS entryId FROM Tenure t
      JOIN Position p ON p.id = t.positionId JOIN Entry first ON first.id = t.droppedBy AND first.takenBack
      JOIN Entry again ON again.gameId = first.gameId AND again.turn = first.turn AND again.positionId IS first.positionId
      WHERE p.gameId = ${game.id} AND again.kind = 'run' AND again.revision IS NOT NULL AND NOT again.takenBack`,
  );
  for (const { id, number, computer, entryId } of standing)
    await recordSuccession(
      office,
      game,
      { player: Number(number), name: null, to: computer ? "computer" : "person" },
      ({ tx }) => tx.tenure.update({ where: { id: Number(id) }, data: { droppedBy: Number(entryId) } }),
    );
}

/** The caller holds the game's lock. */
export async function handOverLeavers(office: Office, game: Game): Promise<HandOver[]> {
  await renewDrops(office, game);
  const leavers = await reading(office, ({ tx }) =>
    tx.position.findMany({ where: { gameId: game.id, leaving: { not: null } }, include: WITH_SEAT }),
  );
  const done: HandOver[] = [];
  for (const seat of leavers) {
    const standBy = seat.over ? null : await reading(office, (desk) => nextStandBy(desk, game));
    done.push(
      await handOver(
        office,
        seat,
        standBy && (({ tx }) => tx.person.findUniqueOrThrow({ where: { id: standBy.personId } })),
      ),
    );
  }
  return done;
}

/** In every game that has somebody leaving. */
export async function settleDepartures(office: Office): Promise<void> {
  const games = await reading(office, ({ tx }) =>
    tx.game.findMany({ where: { positions: { some: { leaving: { not: null } } } } }),
  );
  for (const { name } of games) await lockGame(office, name, (game) => handOverLeavers(office, game));
}

/** To the person whom `successor` finds, or without one to the computer. The caller holds the game's lock. */
export async function handOver(
  office: Office,
  seat: Seat,
  successor: ((desk: Desk) => Promise<Person>) | null,
  password?: string,
): Promise<HandOver> {
  const passwords = await newPasswords(password);
  const change = async (desk: Desk): Promise<HandOver> => {
    const { tx } = desk;
    const person =
      (await successor?.(desk)) ??
      (await tx.person.create({ data: { name: `Computer ${seat.number}`, delivery: "none" } }));
    const { tenureId, ...parting } = await partWith(
      desk,
      { ...(await seatById(desk, seat.id)), leaving: seat.leaving },
      person,
    );
    const { plan } = settingsOf(seat.game).fees;
    const data = {
      ...passwords.hashes,
      personId: person.id,
      pendingHash: null,
      computer: successor ? null : strategyFor(seat.number),
      // Before the start nobody knows the old name.
      name: seat.turn === null ? person.name : undefined,
      leaving: null,
      takenIn: seat.turn ?? -1,
      droppedBy: null,
      heldSince: null,
      finalFor: -1,
      // There is no entry fee, and so no turns that it includes.
      billedTurns: PRINTED[plan].included,
      billedIn: null,
    };
    const taken = await tx.position.update({ where: { id: seat.id }, data, include: WITH_SEAT });
    await setDue(desk, taken, "none");
    if (successor) await brief(desk, taken, passwords, tenureId);
    const subject = `${seat.game.name} player ${seat.number}, to ${successor ? `account ${person.id}` : "the computer"}`;
    await logDecision(desk, {
      gameId: seat.gameId,
      action: "hand-over",
      subject,
      reason: `They were told: ${seat.leaving}`,
    });
    return { player: seat.number, to: successor && person.name, ...parting };
  };
  if (seat.turn === null || seat.over) return writing(office, change);
  const done = await recordSuccession(
    office,
    seat.game,
    { player: seat.number, name: null, to: successor ? "person" : "computer" },
    change,
  );
  if (!done) throw new Error("The position was not handed over");
  return done;
}

async function partWith(desk: Desk, seat: Seat, successor: Person) {
  const { tx } = desk;
  const { id: positionId, personId, takenIn, droppedBy } = seat;
  const belongings = await clearBelongings(desk, seat);
  // Only the latest hand-over of a position can be undone.
  await tx.tenure.updateMany({ where: { positionId }, data: { undo: null } });
  const undo = droppedBy === null ? null : await undoingOfDrop(desk, seat, successor, belongings);
  const { id: tenureId } = await tx.tenure.create({
    data: { positionId, personId, takenIn, leftIn: seat.turn ?? -1, leftAt: desk.now(), droppedBy, undo },
  });
  const { amount: refund, balance } = await offerRefund(desk, seat);
  const why = seat.leaving ?? "";
  await notify(desk, `hand-over/${tenureId}/left`, seat.person, {
    about: "left",
    game: seat.game.name,
    player: seat.number,
    why,
    refund,
    balance,
    currency: desk.settings.currency,
  });
  return { tenureId, refund, balance };
}

/** The rest can be had by RESEND. */
const BACK_NUMBERS = 10;

async function brief(desk: Desk, seat: Seat, passwords: Passwords, tenureId: number): Promise<void> {
  await desk.tx.standBy.deleteMany({ where: { gameId: seat.gameId, personId: seat.personId } });
  await postWelcome(desk, `hand-over/${tenureId}/welcome`, seat, passwords, false);
  const last = seat.turn ?? -1;
  for (let turn = Math.max(0, last - BACK_NUMBERS + 1); turn <= last; turn++) {
    const report = await referenceTo(desk, seat, turn);
    if (report) await post(desk, `hand-over/${tenureId}/inherited/${turn}`, seat.person, report);
  }
}
