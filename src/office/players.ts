import { randomUUID } from "node:crypto";
import { TurnsheetError, UsageError } from "../base/errors.ts";
import { oneLine } from "../base/text.ts";
import type { Game, Person, Position } from "../store/database.ts";
import { chargeEntry } from "./accounts/billing.ts";
import { logDecision } from "./decisions.ts";
import { markLeaving } from "./leaving.ts";
import { findGame, findSeat, requireUnfinished, type Seat, seatById, seatLabel, WITH_SEAT } from "./lookup.ts";
import { notify } from "./notifying.ts";
import { type Desk, type Office, reading, writing } from "./office.ts";
import { post } from "./outbox/posting.ts";
import { hashPassword, passwordMatches } from "./passwords.ts";
import { cleanName, contactWith, knownPerson, type PersonDetails, updatePerson } from "./people.ts";
import { OrderFile } from "./submissions.ts";
import type { HandOver } from "./succession.ts";
import { handOver, handOverLeavers, nextStandBy } from "./succession.ts";
import { lockGame } from "./turns/journal.ts";
import { placeWaitingPlayers } from "./turns/placing.ts";
import type { Passwords } from "./welcoming.ts";
import { newPasswords, postWelcome, samePasswords } from "./welcoming.ts";

export interface PlayerDetails extends PersonDetails {
  /** The name that other players see, where it is not the person's own. */
  alias?: string;
  password?: string;
  secondPassword?: string;
}

export interface NewPlayer extends PlayerDetails {
  /** The strategy of a computer player. */
  computer?: string;
  /** The lines of a species' design. */
  design?: string[];
}

type Hashes = Passwords["hashes"];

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
  const newcomers = await Promise.all(
    all.map(async (details) => ({ details, passwords: await newPasswords(details.password, details.secondPassword) })),
  );
  // Under the game's lock, so that it cannot start between the adding and the placing.
  return lockGame(office, gameName, async (game) => {
    requireUnfinished(game);
    const added = await writing(office, async (desk) => {
      const seats = [];
      for (const { details, passwords } of newcomers) {
        const person = await personFor(desk, game, details);
        const seat = await createSeat(desk, game, person, cleanName(details.alias ?? details.name), {
          ...passwords.hashes,
          computer: details.computer ?? null,
        });
        if (details.design) await fileDesign(desk, seat, details.design);
        await desk.tx.standBy.deleteMany({ where: { gameId: game.id, personId: person.id } });
        await chargeEntry(desk, seat);
        await logDecision(desk, { gameId: game.id, action: "add", subject: seatLabel(seat) });
        await postWelcome(desk, `welcome/${seat.id}`, seat, passwords, details.design !== undefined);
        seats.push({ seat, password: passwords.password });
      }
      return seats;
    });
    if (game.status === "recruiting") return added;
    await placeWaitingPlayers(office, game);
    return added.map(({ seat, password }) => ({
      seat: { ...seat, turn: game.pace === "rolling" ? 0 : game.turn },
      password,
    }));
  });
}

export const addStandBy = (office: Office, gameName: string, details: PersonDetails): Promise<Person> =>
  writing(office, async (desk) => {
    const game = await findGame(desk, gameName);
    requireUnfinished(game);
    const person = await personFor(desk, game, details);
    if (person.delivery === "none") throw new UsageError("A stand-by needs --email or --postal.");
    const key = { gameId: game.id, personId: person.id };
    await desk.tx.standBy.upsert({ where: { gameId_personId: key }, create: key, update: {} });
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
      return handOver(office, { ...seat, leaving }, (desk) => personFor(desk, game, successor), successor.password);
    await writing(office, (desk) => markLeaving(desk, seat, leaving));
    const done = (await handOverLeavers(office, game)).find(({ player }) => player === number);
    if (!done) throw new Error("The position was not handed over");
    return done;
  });
}

/** A design that the moderator gives is taken whole or not at all, since no receipt goes with it. */
async function fileDesign(desk: Desk, seat: Seat, lines: string[]): Promise<void> {
  if (seat.game.start !== "homeworld")
    throw new UsageError(`In ${seat.game.name} everybody is human. Designs need a game with --start homeworld.`);
  const { design, problems } = (await OrderFile.open(desk, seat, 0)).check(lines);
  const [problem] = problems;
  if (problem || !design)
    throw new TurnsheetError(
      "bad-design",
      `The player was not added. ${problem ? `Line ${problem.line} of the design: ${problem.message}` : "The design has no line such as BODY REPTILIAN."}`,
    );
  const at = desk.now();
  await desk.tx.submission.create({
    data: {
      positionId: seat.id,
      personId: seat.personId,
      turn: 0,
      source: "keyboard",
      text: lines.join("\n"),
      counted: true,
      writtenAt: at,
      receivedAt: at,
    },
  });
}

async function createSeat(
  { tx }: Desk,
  game: Game,
  person: Person,
  name: string,
  given: Hashes & Pick<Position, "computer">,
): Promise<Seat> {
  const last = await tx.position.findFirst({ where: { gameId: game.id }, orderBy: { number: "desc" } });
  const data = { gameId: game.id, number: (last?.number ?? 0) + 1, name, personId: person.id, ...given };
  return tx.position.create({ data, include: WITH_SEAT });
}

/** A person has one account for all their games. */
async function personFor(desk: Desk, game: Game, details: PersonDetails): Promise<Person> {
  const { tx } = desk;
  const fresh = contactWith(null, details);
  const known = await knownPerson(desk, fresh);
  if (!known) return tx.person.create({ data: fresh });
  const held = await tx.position.findFirst({ where: { gameId: game.id, personId: known.id } });
  if (held)
    throw new TurnsheetError(
      "already-playing",
      `${fresh.email ?? fresh.name} is player ${held.number} in ${game.name} already. Each player needs an address of their own.`,
    );
  return tx.person.update({ where: { id: known.id }, data: contactWith(known, { ...details, name: known.name }) });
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
    const person = await updatePerson(desk, before.person, changes);
    const first =
      password === null ? {} : { passwordHash: await hashPassword(password), pendingHash: null, computer: null };
    const data = {
      ...first,
      secondHash: second === null ? undefined : await hashPassword(second),
      name: nameInGame(before, changes),
    };
    const { passwordHash, secondHash } = await desk.tx.position.update({ where: { id: before.id }, data });
    if (
      (password && (await passwordMatches(password, secondHash))) ||
      (second && (await passwordMatches(second, passwordHash)))
    )
      throw samePasswords();
    // Whoever had the old one may have asked for them.
    if (second) await desk.tx.move.deleteMany({ where: { personId: person.id } });
    if (password || second) {
      const letter = {
        kind: "password",
        game: before.game.name,
        player: number,
        name: person.name,
        password,
        second,
        asked: false,
      } as const;
      await post(desk, `password/${randomUUID()}`, person, letter);
    }
    const changed = Object.entries(changes).flatMap(([field, value]) => (value === undefined ? [] : field));
    await logDecision(desk, {
      gameId: before.gameId,
      action: "edit",
      subject: `${seatLabel(before)}: ${changed.join(", ")}`,
      reason,
    });
    return seatById(desk, before.id);
  });
}

/** Once a position is in the galaxy its name is game state, which other players have on record. */
function nameInGame(seat: Seat, { alias, name }: PlayerDetails): string {
  if (seat.turn === null) return cleanName(alias ?? (seat.name === seat.person.name ? name : undefined) ?? seat.name);
  if (alias === undefined) return seat.name;
  throw new TurnsheetError(
    "already-started",
    `The other players know this one as ${seat.name}; an alias can change only before the game starts.`,
  );
}
