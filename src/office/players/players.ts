import { randomUUID } from "node:crypto";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { oneLine } from "../../base/text.ts";
import type { Game, Person } from "../../store/database.ts";
import { chargeEntry } from "../accounts/billing.ts";
import { markStale } from "../games/drafts.ts";
import { engineOf, unsupported } from "../games/engines.ts";
import { PRINTED } from "../games/fee-plans.ts";
import { lockGame } from "../games/lock.ts";
import { paceOf } from "../games/pace.ts";
import { newPasswords, type Passwords, setPasswords } from "../games/passwords.ts";
import {
  addPositions,
  addressee,
  editPosition,
  findGame,
  findSeat,
  grammarOf,
  requireUnfinished,
  type Seat,
  seatLabel,
  seatsWhere,
  writingGame,
} from "../games/positions.ts";
import { referenceTo } from "../games/reports.ts";
import { settingsOf } from "../games/settings.ts";
import { markLeaving } from "../games/tenures.ts";
import { lackOfRoom } from "../games/vacancies.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { blankFor } from "../orders/order-file.ts";
import { storeSubmission } from "../orders/submissions.ts";
import { notify } from "../outbox/notifications.ts";
import { post } from "../outbox/outbox.ts";
import { postWelcome } from "../outbox/welcome.ts";
import { cancelMoves } from "../people/addresses.ts";
import { cleanName, contactWith, knownPerson, type PersonDetails, register } from "../people/people.ts";
import { listStandBy, nextStandBy, unlistStandBy } from "../people/stand-bys.ts";
import { placeNewcomers } from "../turns/newcomers.ts";
import { type HandOver, handOver, handOverLeavers } from "../turns/succession.ts";
import { updatePerson } from "./contacts.ts";

export interface PlayerDetails extends PersonDetails {
  /** The name that other players see, where it is not the person's own. */
  alias?: string;
  password?: string;
  secondPassword?: string;
  /** Where the moderator writes the reports: what the position is charged for. */
  units?: number;
}

export interface NewPlayer extends PlayerDetails {
  /** The strategy of a computer player, or true for the engine's choice. */
  computer?: string | true;
  /** The lines of their design. */
  design?: string[];
  /** Of one who came with the game's world. */
  ownId?: string;
}

export async function addPlayer(
  office: Office,
  gameName: string,
  details: NewPlayer,
): Promise<{ seat: Seat; password: string }> {
  const [added] = await addPlayers(office, gameName, [details]);
  if (!added) throw new Error("No player was added");
  return added;
}

/** All of them, or none. */
export async function addPlayers(
  office: Office,
  gameName: string,
  all: readonly NewPlayer[],
): Promise<{ seat: Seat; password: string }[]> {
  const known = await reading(office, (desk) => findGame(desk, gameName));
  const { grammar, bot, can } = engineOf(office, known);
  for (const { computer, design } of all) {
    if (computer && !bot) throw unsupported(known, "computer players");
    if (typeof computer === "string" && !bot?.strategies.includes(computer))
      throw new UsageError(`A computer player can be ${bot?.strategies.join(", ")}.`);
    if (design) await requireGoodDesign(office, known, design);
  }
  const newcomers = await Promise.all(
    all.map(async (details) => ({
      details,
      passwords: await newPasswords(grammar, details.password, details.secondPassword),
    })),
  );
  // Under the game's lock, so that it cannot start between the adding and the placing.
  return lockGame(office, gameName, async (game) => {
    requireUnfinished(game);
    const full = await reading(office, (desk) => lackOfRoom(desk, game, all.length));
    if (full) throw new TurnsheetError("game-full", `${full} Start another game, or add a stand-by with --standby.`);
    if (game.status === "running" && !can.lateJoin) throw unsupported(game, "way to take players after the start");
    const added = await writing(office, async (desk) => {
      const seats = [];
      for (const { details, passwords } of newcomers)
        seats.push({ seat: await seatPlayer(desk, game, details, passwords), password: passwords.password });
      return seats;
    });
    if (game.status === "recruiting") return added;
    await placeNewcomers(office, game);
    return added.map(({ seat, password }) => ({
      seat: { ...seat, turn: paceOf(game).joiningTurn(game) },
      password,
    }));
  });
}

export async function seatPlayer(desk: Desk, game: Game, details: NewPlayer, passwords: Passwords): Promise<Seat> {
  const person = await personFor(desk, game, details);
  const [name, { units, ownId }] = [cleanName(details.alias ?? details.name), details];
  const computer = (details.computer === true ? engineOf(desk, game).bot?.strategyFor(1) : details.computer) ?? null;
  // One who was playing already pays no entry fee, and so has none of the turns that it includes.
  const billedTurns = ownId ? PRINTED[settingsOf(game).fees.plan].included : 0;
  const [seat] = await addPositions(desk, game.id, [
    { ...passwords.hashes, name, personId: person.id, computer, units, ownId, billedTurns },
  ]);
  if (!seat) throw new Error("No position was added");
  const sent = { turn: 0, source: "keyboard", mailId: null, writtenAt: desk.now(), receivedAt: desk.now() };
  if (details.design) await storeSubmission(desk, seat, details.design, sent);
  await unlistStandBy(desk, seat);
  if (!ownId) await chargeEntry(desk, seat);
  await logDecision(desk, { gameId: game.id, personId: seat.personId, action: "add", subject: seatLabel(seat) });
  await postWelcome(desk, `welcome/${seat.id}`, seat, passwords, details.design !== undefined || ownId !== undefined);
  return seat;
}

export const addStandBy = (office: Office, gameName: string, details: PersonDetails): Promise<Person> =>
  writingGame(office, gameName, async (desk, game) => {
    requireUnfinished(game);
    const person = await personFor(desk, game, details);
    if (person.delivery === "none") throw new UsageError("A stand-by needs --email or --postal.");
    await listStandBy(desk, { gameId: game.id, personId: person.id });
    await notify(desk, `stand-by/${game.id}/${person.id}`, person, { about: "stand-by", game: game.name });
    return person;
  });

/** To the first stand-by, or else the computer; or with `successor`, to that person. */
export function dropPlayer(
  office: Office,
  gameName: string,
  number: number,
  reason?: string,
  successor?: PlayerDetails,
): Promise<HandOver> {
  return lockGame(office, gameName, async (game) => {
    requireUnfinished(game);
    const seat = await reading(office, (desk) => findSeat(desk, gameName, number));
    if (seat.over)
      throw new TurnsheetError("player-out", `Player ${number} is out of the game, so there is nothing to hand over.`);
    if (seat.computer && !successor && !(await reading(office, (desk) => nextStandBy(desk, game))))
      throw new TurnsheetError(
        "no-change",
        `Player ${number} is played by the computer already, and nobody is standing by.`,
      );
    const leaving = `the moderator has ${successor ? "given the position to somebody else" : "dropped you"}${reason ? ` (${oneLine(reason)})` : ""}`;
    if (successor)
      return handOver(
        office,
        game,
        { ...seat, leaving },
        (desk) => personFor(desk, game, successor),
        successor.password,
      );
    await writing(office, (desk) => markLeaving(desk, seat, leaving));
    const done = (await handOverLeavers(office, game)).find(({ player }) => player === number);
    if (!done) throw new Error("The position was not handed over");
    return done;
  });
}

/** A design that the moderator gives is taken whole or not at all, since no receipt goes with it. */
async function requireGoodDesign(office: Office, game: Game, lines: string[]): Promise<void> {
  if (!game.takesDesigns) throw new UsageError(`Game ${game.name} takes no designs.`);
  const {
    design,
    problems: [problem],
  } = await engineOf(office, game).check(lines, blankFor(office, game), []);
  if (problem || !design)
    throw new TurnsheetError(
      "bad-design",
      `The player was not added. ${problem ? `Line ${problem.line} of the design: ${problem.message}` : "The design has no line that designs anything."}`,
    );
}

/** A person has one account for all their games. */
async function personFor(desk: Desk, game: Game, details: PersonDetails): Promise<Person> {
  const fresh = contactWith(null, details);
  const known = await knownPerson(desk, fresh);
  const [held] = known ? await seatsWhere(desk, { gameId: game.id, personId: known.id }) : [];
  if (held)
    throw new TurnsheetError(
      "already-playing",
      `${fresh.email ?? fresh.name} is player ${held.number} in ${game.name} already. Each player needs an address of their own.`,
    );
  return register(desk, known, details);
}

export function editPlayer(
  office: Office,
  gameName: string,
  number: number,
  changes: PlayerDetails,
  reason?: string,
): Promise<Seat> {
  const { password = null, secondPassword: second = null } = changes;
  return writing(office, async (desk) => {
    const before = await findSeat(desk, gameName, number);
    if (before.ownId && !before.computer && before.person.delivery === "none" && (changes.email || changes.postal))
      return reachAdopted(desk, before, changes);
    const person = await updatePerson(desk, before.person, changes);

    if (changes.units !== undefined) {
      if (!engineOf(desk, before.game).can.written) throw unsupported(before.game, "units for you to enter");
      await markStale(desk, before.gameId);
    }
    await setPasswords(desk, before, password, second);
    const seat = await editPosition(desk, before.id, {
      name: nameInGame(before, changes),
      units: changes.units,
      computer: password === null ? undefined : null,
    });
    // Whoever had the old one may have asked for them.
    if (second) await cancelMoves(desk, person.id);
    if (password || second)
      await post(desk, `password/${randomUUID()}`, person, {
        kind: "password",
        ...addressee(seat),
        password,
        second,
        asked: false,
      });
    const changed = Object.entries(changes).flatMap(([field, value]) => (value === undefined ? [] : field));
    await logDecision(desk, {
      gameId: before.gameId,
      personId: seat.personId,
      action: "edit",
      subject: `${seatLabel(before)}: ${changed.join(", ")}`,
      reason,
    });
    return seat;
  });
}

/** One who came with a world that had no address for them has heard nothing yet, and may have an account here. */
async function reachAdopted(desk: Desk, before: Seat, details: PlayerDetails): Promise<Seat> {
  const named = { ...details, name: details.name ?? before.person.name };
  const isKnown = await knownPerson(desk, contactWith(null, named));
  const person = isKnown ? await personFor(desk, before.game, named) : await updatePerson(desk, before.person, named);
  const passwords = await newPasswords(grammarOf(desk, before), details.password, details.secondPassword);
  const seat = await editPosition(desk, before.id, { ...passwords.hashes, personId: person.id });
  await postWelcome(desk, `welcome/${seat.id}/${randomUUID()}`, seat, passwords, true);
  const report = seat.turn === null ? null : await referenceTo(desk, seat, seat.turn);
  if (report) await post(desk, `report/${seat.id}/${randomUUID()}`, person, report);
  await logDecision(desk, {
    gameId: seat.gameId,
    personId: person.id,
    action: "edit",
    subject: `${seatLabel(seat)}: address`,
  });
  return seat;
}

/** Once a position is in play its name is game state, which other players have on record. */
function nameInGame(seat: Seat, { alias, name }: PlayerDetails): string {
  if (seat.turn === null) return cleanName(alias ?? (seat.name === seat.person.name ? name : undefined) ?? seat.name);
  if (alias === undefined) return seat.name;
  throw new TurnsheetError(
    "already-started",
    `The other players know this one as ${seat.name}; an alias can change only before the game starts.`,
  );
}
