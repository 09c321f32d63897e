import { PlayFailed, type Succession } from "../../kit/steps.ts";
import type { Person } from "../../store/database.ts";
import { offerRefund } from "../accounts/refunds.ts";
import { engineOf } from "../games/engines.ts";
import { PRINTED } from "../games/fee-plans.ts";
import { commitEntry, playEntry } from "../games/journal.ts";
import { afresh, type LockedGame, lockGame } from "../games/lock.ts";
import { setDue } from "../games/pace.ts";
import { newPasswords, type Passwords } from "../games/passwords.ts";
import { type Seat, seatById, seatsWhere } from "../games/positions.ts";
import { referenceTo } from "../games/reports.ts";
import { settingsOf } from "../games/settings.ts";
import { changeHands, nameUnder, renewDrop } from "../games/tenures.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { openKeptOrders } from "../orders/receipts.ts";
import { withdrawLetters } from "../outbox/deliveries.ts";
import { notify } from "../outbox/notifications.ts";
import { because, NOT_GONE, post } from "../outbox/outbox.ts";
import { postWelcome } from "../outbox/welcome.ts";
import { askFor } from "../people/paying.ts";
import { personById, registerComputers } from "../people/people.ts";
import { nextStandBy, unlistStandBy } from "../people/stand-bys.ts";
import { clearBelongings } from "./belongings.ts";
import { undoingOfDrop } from "./reinstatement.ts";

/** In place of a strategy, where an engine has no computer players. */
const VACANT = "vacant";

export interface HandOver {
  player: number;
  /** Null for the computer. */
  to: string | null;
  /** What the one who left is due for turns not played, and their balance without it. */
  refund: number;
  balance: number;
}

/** `alongside` is done in the entry's own transaction. */
export async function recordSuccession<Result>(
  office: Office,
  locked: LockedGame,
  succession: Succession,
  alongside?: (desk: Desk) => Promise<Result>,
): Promise<Result | undefined> {
  const game = await reading(office, (desk) => afresh(desk, locked));
  const act = { kind: "handover", succession } as const;
  const entry = await playEntry(office, game, game.turn, act, () => ({ act }));
  return writing(office, async (desk) => {
    await commitEntry(desk, game, { ...entry, final: game.status === "ended" });
    return alongside?.(desk);
  });
}

/** A rerun takes back what the game knew of a drop. Once it is released, the game hears again of any that stands. */
async function renewDrops(office: Office, game: LockedGame): Promise<void> {
  const standing = await reading(
    office,
    ({ tx }) => tx.rows<{ id: number; number: number; computer: string | null; entryId: number }>`
      SELECT t.id, p.number, p.computer, again.id AS entryId FROM Tenure t
      JOIN Position p ON p.id = t.positionId JOIN Entry first ON first.id = t.droppedBy AND first.takenBack
      JOIN Entry again ON again.gameId = first.gameId AND again.turn = first.turn AND again.positionId IS first.positionId
      WHERE p.gameId = ${game.id} AND again.kind = 'run' AND again.revision IS NOT NULL AND NOT again.takenBack`,
  );
  for (const { id, number, computer, entryId } of standing)
    await recordSuccession(office, game, { player: number, name: null, to: computer ? "computer" : "person" }, (desk) =>
      renewDrop(desk, id, entryId),
    );
}

export async function handOverLeavers(office: Office, game: LockedGame): Promise<HandOver[]> {
  await renewDrops(office, game);
  const leavers = await reading(office, (desk) => seatsWhere(desk, { gameId: game.id, leaving: { not: null } }));
  const done: HandOver[] = [];
  for (const seat of leavers) {
    const standBy = seat.over ? null : await reading(office, (desk) => nextStandBy(desk, game));
    done.push(await handOver(office, game, seat, standBy && ((desk) => personById(desk, standBy.personId))));
  }
  return done;
}

/** What must follow a release or a leaving, but cannot be part of its transaction. */
export async function settlePositions(office: Office, game: LockedGame): Promise<void> {
  await openKeptOrders(office, game.id);
  await handOverLeavers(office, game);
}

/** The same, in every game where a command was cut short or could not take the lock. */
export async function settleDepartures(office: Office): Promise<void> {
  const games = await reading(office, ({ tx }) =>
    tx.game.findMany({
      where: { positions: { some: { OR: [{ leaving: { not: null } }, { keptCause: { not: null } }] } } },
    }),
  );
  for (const { name } of games)
    await lockGame(office, name, (game) => settlePositions(office, game)).catch((error: unknown) => {
      // That game's next turn is held for it, and the others go on.
      if (!(error instanceof PlayFailed)) throw error;
    });
}

/** To the person whom `successor` finds, or without one to the computer. */
export async function handOver(
  office: Office,
  game: LockedGame,
  seat: Seat,
  successor: ((desk: Desk) => Promise<Person>) | null,
  password?: string,
): Promise<HandOver> {
  const { grammar, bot } = engineOf(office, game);
  const passwords = await newPasswords(grammar, password);
  const change = async (desk: Desk): Promise<HandOver> => {
    const [person] = successor ? [await successor(desk)] : await registerComputers(desk, [seat.number]);
    if (!person) throw new Error("Nobody takes the position");
    const leaver = { ...(await seatById(desk, seat.id)), leaving: seat.leaving };
    const belongings = await clearBelongings(desk, leaver);
    const undo = leaver.droppedBy === null ? null : await undoingOfDrop(desk, leaver, person, belongings);
    const holder = {
      ...passwords.hashes,
      personId: person.id,
      computer: successor ? null : (bot?.strategyFor(seat.number) ?? VACANT),
      name: successor || seat.turn === null ? await nameUnder(desk, leaver, person) : undefined,
      // There is no entry fee, and so no turns that it includes.
      billedTurns: PRINTED[settingsOf(seat.game).fees.plan].included,
    };
    const { tenureId, taken } = await changeHands(desk, leaver, holder, undo);
    await withdrawLetters(desk, { topic: "deputy", aboutId: seat.id, ...NOT_GONE });
    const parting = await partWith(desk, leaver, tenureId);
    await setDue(desk, taken, "none");
    if (successor) await brief(desk, taken, passwords, tenureId);
    const subject = `${seat.game.name} player ${seat.number}, to ${successor ? `account ${person.id}` : "the computer"}`;
    await logDecision(desk, {
      gameId: seat.gameId,
      personId: leaver.personId,
      action: "hand-over",
      subject,
      reason: `They were told: ${seat.leaving}`,
    });
    return { player: seat.number, to: successor && person.name, ...parting };
  };
  if (seat.turn === null || seat.over) return writing(office, change);
  const done = await recordSuccession(
    office,
    game,
    { player: seat.number, name: null, to: successor ? "person" : "computer" },
    change,
  );
  if (!done) throw new Error("The position was not handed over");
  return done;
}

async function partWith(desk: Desk, seat: Seat, tenureId: number) {
  const { amount: refund, balance } = await offerRefund(desk, seat);
  const why = seat.leaving ?? "";
  await notify(desk, because("hand-over", tenureId, "left"), seat.person, {
    about: "left",
    game: seat.game.name,
    player: seat.number,
    why,
    refund,
    balance,
    currency: desk.settings.currency,
    ...askFor(desk, seat.personId, -balance - refund),
  });
  return { refund, balance };
}

/** The rest can be had by RESEND. */
const BACK_NUMBERS = 10;

async function brief(desk: Desk, seat: Seat, passwords: Passwords, tenureId: number): Promise<void> {
  await unlistStandBy(desk, seat);
  await postWelcome(desk, because("hand-over", tenureId, "welcome"), seat, passwords, false);
  const last = seat.turn ?? -1;
  for (let turn = Math.max(0, last - BACK_NUMBERS + 1); turn <= last; turn++) {
    const report = await referenceTo(desk, seat, turn);
    if (report) await post(desk, because("hand-over", tenureId, "inherited", turn), seat.person, report);
  }
}
