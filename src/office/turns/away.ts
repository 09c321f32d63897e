import { canonicalAddress, isAddress } from "../../base/addresses.ts";
import { sumOf } from "../../base/batches.ts";
import { UsageError } from "../../base/errors.ts";
import { formatMoney } from "../../base/money.ts";
import { count } from "../../base/text.ts";
import { formatTime } from "../../base/time.ts";
import { DAY, later, MINUTE } from "../../base/waiting.ts";
import { PASSWORD_PLACEHOLDER } from "../../kit/cover.ts";
import type { Absence, Person } from "../../store/database.ts";
import { isCharged, priceOfTurns } from "../accounts/billing.ts";
import { absenceIn, absencesOf, addAbsence, awayIn, endAbsences, spansAway } from "../games/absences.ts";
import { isPastCutOff } from "../games/calendar.ts";
import type { Draft } from "../games/drafts.ts";
import { draftsOf, markStale } from "../games/drafts.ts";
import { engineOf } from "../games/engines.ts";
import { paceOf } from "../games/pace.ts";
import { hashPassword, inventPassword } from "../games/passwords.ts";
import type { Seat } from "../games/positions.ts";
import { addressee, findSeat, ownHeadingOf, seatLabel, seatsWhere } from "../games/positions.ts";
import type { Issued } from "../games/reports.ts";
import { referenceTo } from "../games/reports.ts";
import { settingsOf, zoneOf } from "../games/settings.ts";
import { logDecision } from "../home/decisions.ts";
import type { Desk, Office } from "../home/office.ts";
import { writing } from "../home/office.ts";
import { withdrawLetters } from "../outbox/deliveries.ts";
import { reportToDeputy } from "../outbox/deputy-letters.ts";
import { notify } from "../outbox/notifications.ts";
import type { Cause } from "../outbox/outbox.ts";
import { because, byEmail, NOT_GONE, postTo } from "../outbox/outbox.ts";
import { emailsOf } from "../people/addresses.ts";
import { registerAddress } from "../people/people.ts";
import { raise } from "../queue/items.ts";

const MOST_AT_ONCE = 52;
/** Each is a letter to an address on a player's word. */
const DEPUTIES_A_DAY = 3;

export interface Leave {
  /** 0 calls off what was asked for before. */
  turns: number;
  from?: number;
  computer?: boolean;
  /** An address. */
  deputy?: string;
}

/** The first turn that a request can change, and the time that it counts from. */
export interface Start {
  open: number;
  at: Date;
}

const lengthOf = ({ first, last }: Pick<Absence, "first" | "last">): number => Math.max(0, last - first + 1);

export const turnsInWords = ({ first, last }: Pick<Absence, "first" | "last">): string =>
  first === last ? `turn ${first}` : `turns ${first} to ${last}`;

/** A player cannot change a turn that has closed, or it would let them dodge a drop and spoil each draft. */
export async function firstOpenTurn(desk: Desk, seat: Seat, arrivedAt: Date): Promise<number> {
  const coming = (seat.turn ?? 0) + 1;
  const isDrafted = (await draftsOf(desk, seat.game, seat)).some(({ turn }) => turn === coming);
  return isDrafted || isPastCutOff(seat.game, arrivedAt) ? coming + 1 : coming;
}

/** The turns that are meant, which end with the game's. */
function turnsOf(
  seat: Seat,
  { turns, from, computer, deputy }: Leave,
  open: number,
  hasBots: boolean,
): Pick<Absence, "first" | "last"> {
  const [coming, { lastTurn, name }] = [(seat.turn ?? 0) + 1, seat.game];
  const first = Math.max(from ?? open, open);
  if (turns > MOST_AT_ONCE) throw new UsageError(`An absence can be for ${MOST_AT_ONCE} turns at most.`);
  if (from !== undefined && from < coming) throw new UsageError(`Turn ${from} is over. The coming one is ${coming}.`);
  if (lastTurn && first > lastTurn) throw new UsageError(`Game ${name} ends after turn ${lastTurn}.`);
  if (computer && !hasBots) throw new UsageError(`Game ${name} has no computer players. Name a deputy, or neither.`);
  if (paceOf(seat.game).ordersBuyTurn && (computer || first > open))
    throw new UsageError(
      `In ${name} a turn is run only when orders come, so an absence begins now, and the computer cannot stand in.`,
    );
  if (deputy !== undefined && (!isAddress(deputy) || emailsOf(seat.person).includes(deputy)))
    throw new UsageError("A deputy needs an e-mail address of their own, such as sam@example.org.");
  return { first, last: Math.min(first + turns - 1, lastTurn ?? Number.POSITIVE_INFINITY) };
}

/** The moderator's own word is not held to these. */
async function requireAllowed(
  desk: Desk,
  seat: Seat,
  asked: Pick<Absence, "first" | "last">,
  hasDeputy: boolean,
  { open, at }: Start,
): Promise<void> {
  const [{ mostAway }, earlier] = [settingsOf(seat.game), await absencesOf(desk, seat)];
  const spent = (absence: Absence): number =>
    Math.max(lengthOf({ ...absence, last: Math.min(absence.last, open - 1) }), spansAway(absence, seat.game, at));
  // Rounded as a whole, so that a correction is free and renewing often gains nothing.
  const used = Math.round(sumOf(earlier, spent));
  if (mostAway !== null && used + lengthOf(asked) > mostAway)
    throw new UsageError(
      `In this game you may be away for ${count(mostAway, "turn")} in all, and you have ${Math.max(0, mostAway - used)} left. For more, write to the moderator.`,
    );
  const named = earlier.filter(({ deputyId, createdAt }) => deputyId && createdAt > later(at, -DAY));
  if (hasDeputy && named.length >= DEPUTIES_A_DAY)
    throw new UsageError(`A deputy can be named ${DEPUTIES_A_DAY} times a day.`);
}

async function costInWords(desk: Desk, seat: Seat, absence: Absence): Promise<string> {
  const { fees } = settingsOf(seat.game);
  const money = (cents: number): string => formatMoney(cents, desk.settings.currency);
  if (!isCharged(fees)) return "It costs nothing.";
  if (paceOf(seat.game).ordersBuyTurn) return "Only a turn that is run is charged for.";
  const counts = absence.standIn !== "nobody" || fees.chargeMissed;
  const cost = await priceOfTurns(desk, seat, absence, counts);
  if (cost === 0)
    return counts ? "Those turns are paid for already." : "A turn without orders is free, so it costs nothing.";
  const asNow = fees.plan === "per-unit" ? ", if your position keeps its size" : "";
  return `${counts ? "Those turns are charged as usual" : "A turn without orders is free, but for postage"}: ${money(cost)} in all${asNow}.`;
}

async function briefDeputy(desk: Desk, seat: Seat, absence: Absence, deputy: Person, password: string): Promise<void> {
  const [to, cause] = [byEmail(deputy), (what: string): Cause => because("deputy", seat.id, absence.id, what)];
  if (!to) return;
  const { game, player } = addressee(seat);
  const firstLine = ownHeadingOf(desk, seat) ?? `ORDERS ${game} ${player} ${PASSWORD_PLACEHOLDER}`;
  const until = absence.until ? `, until ${formatTime(absence.until, zoneOf({ ...seat, person: deputy }))}` : "";
  const about = { game, player, principal: seat.person.name, turns: turnsInWords(absence) + until, firstLine };
  await postTo(desk, cause("password"), to, {
    kind: "deputy",
    absenceId: absence.id,
    ...about,
    password,
    second: null,
  });
  const isDue = absence.first === (seat.turn ?? -1) + 1 && seat.heldSince === null;
  const report = isDue && (await referenceTo(desk, seat, absence.first - 1));
  if (report) await postTo(desk, cause("report"), to, { ...report, inherited: true });
  const [rival] = await seatsWhere(desk, { gameId: seat.gameId, personId: deputy.id, over: false });
  const text = `${seatLabel(seat)} has made player ${rival?.number} their deputy for ${turnsInWords(absence)}, who so sees both positions. To end it: "turnsheet player away ${game} ${player} --turns 0".`;
  if (rival)
    await raise(desk, { kind: "fault", cause: `fault/deputy/${absence.id}`, gameId: seat.gameId, data: { text } });
}

/**
 * It takes the place of any that is still to come. `request` is the player's own, or null on the moderator's word.
 * The answer tells the player what will happen, and what it costs.
 */
export async function goAway(
  desk: Desk,
  seat: Seat,
  asked: Leave,
  request: Start | null,
): Promise<{ absence: Absence | null; said: string }> {
  const [{ game, id: positionId, personId }, { bot, words }] = [seat, engineOf(desk, seat.game)];
  if (seat.over || seat.computer)
    throw new UsageError(seat.over ? "The game is over for that position." : "The computer plays that position.");
  const leave = { ...asked, deputy: asked.deputy && canonicalAddress(asked.deputy) };
  const coming = (seat.turn ?? 0) + 1;
  const { open, at } = request ?? { open: coming, at: desk.now() };
  const turns = leave.turns > 0 ? turnsOf(seat, leave, open, bot !== undefined) : null;
  if (turns && request) await requireAllowed(desk, seat, turns, Boolean(leave.deputy), request);
  const changesComing = open === coming && (turns?.first === coming || (await absenceIn(desk, seat, coming, at)));
  await endAbsences(desk, seat, open, at);
  await withdrawLetters(desk, { topic: "deputy", aboutId: positionId, ...NOT_GONE });
  // A draft has the computer's orders in it, and names those who are missing. Any that waits while a player can still
  // change their turn is of another turn, but a run may be under way.
  if (changesComing && (!request || (await draftsOf(desk, game)).length === 0)) await markStale(desk, game.id);
  const tooLate =
    open === coming + 1 && (leave.from ?? coming) === coming
      ? `It is too late to change turn ${coming}, which counts as it stands. `
      : "";
  if (!turns)
    return {
      absence: null,
      said: `${tooLate}You are not away: your orders are expected from turn ${open}, and any deputy's password has stopped working.`,
    };
  const { deputy: email } = leave;
  const deputy = email ? await registerAddress(desk, email) : null;
  const password = inventPassword();
  const span = paceOf(game).ordersBuyTurn ? lengthOf(turns) * (settingsOf(game).every ?? 0) * MINUTE : null;
  const absence = await addAbsence(desk, {
    ...turns,
    positionId,
    personId,
    until: span === null ? null : later(at, span),
    createdAt: at,
    standIn: deputy ? "deputy" : leave.computer ? "computer" : "nobody",
    deputyId: deputy?.id ?? null,
    deputyHash: deputy && (await hashPassword(password)),
  });
  if (deputy) await briefDeputy(desk, seat, absence, deputy, password);
  const meanwhile = {
    nobody: absence.until
      ? "No turn is run unless you send orders."
      : `In a turn for which you send no orders, ${words.withoutOrders}.`,
    computer: "In a turn for which you send no orders, the computer writes them.",
    deputy: `Your deputy, ${email}, is sent a password of their own, and your reports without their messages or your account.`,
  };
  const when = absence.until ? `until ${formatTime(absence.until, zoneOf(seat))}` : `for ${turnsInWords(turns)}`;
  const said = `${tooLate}You are away ${when}, and will not be reminded, waited for or dropped. ${meanwhile[absence.standIn]} ${await costInWords(desk, seat, absence)} AWAY 0 calls it off.`;
  return { absence, said };
}

/** On the moderator's word. The player gets the same receipt. */
export const enterAbsence = (office: Office, gameName: string, player: number, leave: Leave) =>
  writing(office, async (desk) => {
    const seat = await findSeat(desk, gameName, player);
    const { absence, said } = await goAway(desk, seat, leave, null);
    const subject = `${seatLabel(seat)}: ${absence ? turnsInWords(absence) : "not away"}`;
    const id = await logDecision(desk, { gameId: seat.gameId, personId: seat.personId, action: "away", subject });
    await notify(desk, `away/${id}`, seat.person, { about: "away", game: seat.game.name, said });
    return { player, from: absence?.first ?? null, to: absence?.last ?? null, standIn: absence?.standIn ?? null, said };
  });

/** Each deputy gets the report that their next orders are for, as a stand-by would, unless it is held for payment. */
export async function postToDeputies(
  desk: Desk,
  entry: Draft,
  issued: readonly Issued[],
  isHeld: (seat: Seat) => boolean,
): Promise<void> {
  const away = await awayIn(desk, entry.gameId, entry.turn + 1);
  for (const { seat, differs } of issued)
    if (differs && !seat.over && !isHeld(seat)) await reportToDeputy(desk, away.get(seat.id), entry.id);
}
