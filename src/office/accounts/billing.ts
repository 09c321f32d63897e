import { sumOf } from "../../base/batches.ts";
import type { AccountState } from "../../kit/cover.ts";
import type { Absence, Game } from "../../store/database.ts";
import { absenceIn } from "../games/absences.ts";
import type { Draft } from "../games/drafts.ts";
import { priceOfTurn, ratesFor } from "../games/fee-plans.ts";
import { inputsOf } from "../games/journal.ts";
import { markBilled, markHeld } from "../games/position-marks.ts";
import { comingTurn, ofPositions, type Seat, seatById, seatsWhere } from "../games/positions.ts";
import { coverBalance, type Issued, RELEASED, referenceTo } from "../games/reports.ts";
import { type Fees, isTournament, settingsOf } from "../games/settings.ts";
import type { Desk } from "../home/office.ts";
import { fatesOfReports, withdrawLetters } from "../outbox/deliveries.ts";
import { reportToDeputy } from "../outbox/deputy-letters.ts";
import { notify } from "../outbox/notifications.ts";
import { because, destinationsOf, letGo, NOT_GONE } from "../outbox/outbox.ts";
import { askFor } from "../people/paying.ts";
import { numbersOf } from "../people/people.ts";
import { referenceOf } from "../people/references.ts";
import { closeItems, countItems, raise } from "../queue/items.ts";
import { balanceOf, balancesOf, enter, type Posting } from "./ledger.ts";

export interface Bill {
  account: AccountState;
  /** The report waits for payment. */
  held: boolean;
}

/** After so many held reports the moderator is told, and charging stops. */
const MOST_HELD = 2;

export const isCharged = (fees: Fees): boolean =>
  fees.plan !== "free" || [fees, fees.abroad].some((rates) => rates && (rates.postage > 0 || rates.steps.length > 0));

/** A position's charges are its holder's own: whoever takes it over starts afresh. */
export const tenureOf = ({ id, personId }: Pick<Seat, "id" | "personId">): string => `${id}/${personId}`;

/** Under every number that the holder has had, since a cause keeps the one that it was made with. */
export const tenureKeysOf = async (desk: Desk, { id, personId }: Seat): Promise<string[]> =>
  (await numbersOf(desk, personId)).map((number) => tenureOf({ id, personId: number }));

export async function chargeEntry(desk: Desk, seat: Seat): Promise<void> {
  const { entry } = settingsOf(seat.game).fees;
  if (!seat.computer)
    await enter(desk, {
      personId: seat.personId,
      kind: "entry",
      amount: -entry,
      note: `${seat.game.name}: entry fee`,
      cause: `entry/${tenureOf(seat)}`,
    });
}

/** Never in a tournament, where nobody drops out and all play for one prize: a debtor would get the same game for less. */
const isSuspended = ({ heldSince, game }: Seat, turn: number): boolean =>
  heldSince !== null && turn - heldSince >= MOST_HELD && !isTournament(game);

/** A turn is priced by the report before it, so that the receipt can say what it will cost. */
async function unitsAfter(
  { tx }: Desk,
  { gameId, id }: { gameId: number; id?: number },
  turn: number,
): Promise<Map<number, number>> {
  const reports = await tx.report.findMany({
    where: { ...ofPositions(gameId, id), turn, ...RELEASED },
    orderBy: { entryId: "asc" },
    select: { positionId: true, units: true },
  });
  return new Map(reports.map(({ positionId, units }) => [positionId, units]));
}

const postageFor = ({ person }: Seat, fees: Fees): number =>
  destinationsOf(person).some(({ channel }) => channel === "post") ? ratesFor(fees, person).postage : 0;

/** Null in a free game. */
export async function priceOfComingTurn(desk: Desk, seat: Seat): Promise<number | null> {
  const { fees } = settingsOf(seat.game);
  if (!isCharged(fees) || seat.computer || seat.turn === null) return null;
  if (isSuspended(seat, seat.turn + 1)) return 0;
  const units = (await unitsAfter(desk, { gameId: seat.gameId, id: seat.id }, seat.turn)).get(seat.id) ?? 0;
  return priceOfTurn(fees, seat.billedTurns, units) + postageFor(seat, fees);
}

/** Of some turns to come, at the position's present size. `counts` is whether they count against its plan. */
export async function priceOfTurns(
  desk: Desk,
  seat: Seat,
  { first, last }: Pick<Absence, "first" | "last">,
  counts: boolean,
): Promise<number> {
  const [{ fees }, turn] = [settingsOf(seat.game), seat.turn ?? 0];
  const units = (await unitsAfter(desk, { gameId: seat.gameId, id: seat.id }, turn)).get(seat.id) ?? seat.units;
  const billed = Array.from({ length: last - first + 1 }, (_, index) => seat.billedTurns + first - turn - 1 + index);
  return sumOf(billed, (before) => (counts ? priceOfTurn(fees, before, units) : 0) + postageFor(seat, fees));
}

/** What each holder has been charged already for a turn that is being released again, by position. */
async function chargedBefore({ tx }: Desk, seats: readonly Seat[], turn: number): Promise<Map<number, number>> {
  const charged = new Map<number, number>();
  for (const { id: positionId, personId } of seats) {
    const entries = await tx.rows<{
      amount: number;
    }>`SELECT amount FROM LedgerEntry JOIN Person p ON p.id = personId
      WHERE positionId = ${positionId} AND turn = ${turn} AND ${personId} IN (p.id, p.mergedInto) AND kind != 'prize'`;
    charged.set(positionId, -sumOf(entries, ({ amount }) => amount));
  }
  return charged;
}

/** Charges for an entry's reports, and says which are to be held. A rerun is charged only any difference. */
export async function billTurn(
  desk: Desk,
  game: Game,
  entry: Draft,
  issued: readonly Issued[],
): Promise<Map<number, Bill>> {
  const { fees } = settingsOf(game);
  const payers = isCharged(fees) ? issued.filter(({ seat }) => !seat.computer) : [];
  if (payers.length === 0) return new Map();
  const units = await unitsAfter(desk, { gameId: game.id, id: entry.positionId ?? undefined }, entry.turn - 1);
  const again = await desk.tx.entry.count({
    where: { gameId: game.id, turn: entry.turn, positionId: entry.positionId, kind: "run", takenBack: true },
  });
  const earlier = await chargedBefore(desk, again > 0 ? payers.map(({ seat }) => seat) : [], entry.turn);
  const played = entry.kind === "run" ? await actedIn(desk, entry) : new Set<number>();
  const reports = { gameId: game.id, positionId: entry.positionId ?? undefined, turn: entry.turn - 1 };
  const fateOf = payers.some(({ ordered }) => !ordered) ? await fatesOfReports(desk, reports, entry.createdAt) : null;

  const charges = payers.map(({ seat, ordered, turn, units: unitsNow }) => {
    const isTheirs = turn > seat.takenIn && !isSuspended(seat, turn);
    // Nobody pays for missing a turn that we kept them from playing. On a rerun that was settled the first time.
    const isExcused = again > 0 ? seat.billedIn !== turn : fateOf?.(seat) === "kept";
    const counts = isTheirs && played.has(seat.number) && (ordered || (fees.chargeMissed && !isExcused));
    const billed = seat.billedTurns - Number(seat.billedIn === turn);
    const before = earlier.get(seat.id);
    // Prices may have changed since, and a turn that counts as it did costs what it did.
    const stands = before !== undefined && counts === (seat.billedIn === turn);
    const fee = stands ? before : counts ? priceOfTurn(fees, billed, units.get(seat.id) ?? 0) : 0;
    const postage =
      !stands && isTheirs && (entry.kind !== "run" || played.has(seat.number)) ? postageFor(seat, fees) : 0;
    const nextTurn = priceOfTurn(fees, billed + Number(counts), unitsNow) + postageFor(seat, fees);
    return { seat, turn, counts, fee, postage, billed: billed + Number(counts), nextTurn };
  });
  await enter(
    desk,
    charges.flatMap(({ seat, fee, postage }): Posting[] => {
      const [cause, before] = [`turn/${tenureOf(seat)}/${entry.turn}/`, earlier.get(seat.id)];
      const about = { personId: seat.personId, positionId: seat.id, turn: entry.turn };
      const note = `${game.name}: ${entry.kind === "run" ? `turn ${entry.turn}` : "report"}`;
      if (before !== undefined) {
        const amount = before - fee - postage;
        return [{ ...about, kind: "adjustment", amount, note: `${note}, run again`, cause: `${cause}${entry.id}` }];
      }
      return [
        { ...about, kind: "turn", amount: -fee, note, cause: `${cause}fee` },
        { ...about, kind: "postage", amount: -postage, note: `${note}, postage`, cause: `${cause}postage-${entry.id}` },
      ];
    }),
  );
  await markBilled(
    desk,
    charges.map(({ seat, billed, counts, turn }) => [seat.id, billed, counts ? turn : null]),
  );

  const balances = await balancesOf(
    desk,
    charges.map(({ seat }) => seat.personId),
  );
  const bills = new Map<number, Bill>();
  for (const { seat, turn, fee, postage, nextTurn, billed } of charges) {
    const balance = balances.get(seat.personId) ?? 0;
    const held = entry.kind === "run" && balance < -fees.creditLimit;
    seat.billedTurns = billed;
    if (held) await holdReport(desk, seat, turn, balance);
    else if (seat.heldSince !== null) await releaseHeld(desk, seat.personId, false);
    bills.set(seat.id, {
      held,
      account: {
        currency: desk.settings.currency,
        balance,
        charged: fee + postage,
        nextTurn,
        reference: referenceOf(seat.personId),
      },
    });
  }
  return bills;
}

/** Less any who was sent no report, where the moderator writes them. */
async function actedIn(desk: Desk, { id }: Draft): Promise<Set<number>> {
  const inputs = await inputsOf(desk, id);
  return new Set(
    inputs.kind === "run"
      ? inputs.actors.flatMap(({ player, written }) => (written?.manuscript === null ? [] : player))
      : [],
  );
}

async function holdReport(desk: Desk, seat: Seat, turn: number, balance: number): Promise<void> {
  const heldSince = seat.heldSince ?? turn;
  const isOverdue = turn - heldSince + 1 >= MOST_HELD;
  await markHeld(desk, seat.id, heldSince);
  const due = -settingsOf(seat.game).fees.creditLimit - balance;
  const [game, { currency }] = [seat.game.name, desk.settings];
  const notice = {
    about: "report-held",
    game,
    turn,
    balance,
    due,
    currency,
    chargingStops: isSuspended({ ...seat, heldSince }, turn + 1),
    isTournament: isTournament(seat.game),
    over: seat.game.status === "ended" ? "game" : seat.over ? "position" : undefined,
    ...askFor(desk, seat.personId, -balance),
  } as const;
  await notify(desk, because("held", seat.id, seat.personId, turn), seat.person, notice);
  if (!isOverdue) return;
  const causeOf = (tenure: string): string => `unpaid/${tenure}/${heldSince}`;
  if ((await countItems(desk, { cause: { in: (await tenureKeysOf(desk, seat)).map(causeOf) } })) === 0)
    await raise(desk, { kind: "unpaid", cause: causeOf(tenureOf(seat)), seat, data: { since: heldSince } });
}

/** Lets go a person's held reports: in each game whose limit they are now within, or with a waiver in all. Says how many. */
export async function releaseHeld(desk: Desk, personId: number, waived: boolean): Promise<number> {
  const balance = await balanceOf(desk, personId);
  let released = 0;
  for (const { id, entryId, positionId } of await desk.tx.outboxItem.findMany({
    where: { personId, status: "held" },
    select: { id: true, entryId: true, positionId: true },
  })) {
    const { game } = await seatById(desk, positionId ?? 0);
    if (!waived && balance < -settingsOf(game).fees.creditLimit) continue;
    await letGo(desk, id);
    // Or the report would ask for money that has just been paid.
    await coverBalance(desk, entryId, positionId, balance);
    released++;
  }
  for (const seat of await seatsWhere(desk, { personId, heldSince: { not: null } })) {
    if (!waived && balance < -settingsOf(seat.game).fees.creditLimit) continue;
    await markHeld(desk, seat.id, null);
    const latest = !seat.over && seat.turn !== null && (await referenceTo(desk, seat, seat.turn));
    if (latest) await reportToDeputy(desk, await absenceIn(desk, seat, comingTurn(seat)), latest.entryId);
    await withdrawLetters(desk, { topic: "held", aboutId: seat.id, personId, ...NOT_GONE });
    // Once the game has ended, the item is all that recalls the rest of the debt.
    if (waived || seat.game.status !== "ended")
      await closeItems(desk, { kind: "unpaid", positionId: seat.id }, waived ? "waive" : "paid");
  }
  if (balance >= 0)
    for (const { id } of await desk.tx.rows<{ id: number }>`
      SELECT i.id FROM Position p CROSS JOIN QueueItem i ON i.positionId = p.id
      WHERE p.personId = ${personId} AND i.kind = 'unpaid' AND i.resolvedAt IS NULL`)
      await closeItems(desk, { id }, "paid");
  return released;
}
