import { TurnsheetError, UsageError } from "../base/errors.ts";
import { isAddress, type Paper } from "../base/settings.ts";
import { oneLine, printable } from "../base/text.ts";
import type { Game, Person } from "../store/database.ts";
import { logDecision } from "./decisions.ts";
import { findGame, findSeat, type Seat, seatById, seatLabel, WITH_SEAT } from "./lookup.ts";
import { type Desk, type Office, reading, writing } from "./office.ts";
import { post, readdress } from "./outbox/posting.ts";
import { hashPassword, inventPassword } from "./passwords.ts";
import { lockGame } from "./turns/journal.ts";
import { placeWaitingPlayers } from "./turns/placing.ts";

export const DELIVERIES = ["email", "post", "both"] as const;
const LONGEST_NAME = 60;

export interface PlayerDetails {
  name?: string;
  /** The name that other players see, where it is not the person's own. */
  alias?: string;
  email?: string;
  postal?: string;
  delivery?: (typeof DELIVERIES)[number];
  paper?: Paper;
  password?: string;
}

type Contact = Pick<Person, "name" | "email" | "postal" | "delivery" | "paper">;

export async function addPlayer(
  office: Office,
  gameName: string,
  details: PlayerDetails,
): Promise<{ seat: Seat; password: string }> {
  const password = details.password ?? inventPassword();
  const passwordHash = await hashPassword(password);
  // Under the game's lock, so that it cannot start between the adding and the placing.
  return lockGame(office, gameName, async (game) => {
    const { id } = await writing(office, async (desk) => {
      const seat = await createSeat(
        desk,
        game,
        await personFor(desk, game, details),
        cleanName(details.alias ?? details.name),
        passwordHash,
      );
      const letter = {
        kind: "welcome",
        game: game.name,
        player: seat.number,
        name: seat.person.name,
        password,
        started: game.status !== "recruiting",
      } as const;
      await post(desk, `welcome/${seat.id}`, seat.person, letter);
      return seat;
    });
    if (game.status !== "recruiting") await placeWaitingPlayers(office, game);
    return { seat: await reading(office, (desk) => seatById(desk, id)), password };
  });
}

export async function createSeat(
  { tx }: Desk,
  game: Game,
  person: Person,
  name: string,
  passwordHash: string,
): Promise<Seat> {
  const last = await tx.position.findFirst({ where: { gameId: game.id }, orderBy: { number: "desc" } });
  const data = { gameId: game.id, number: (last?.number ?? 0) + 1, name, personId: person.id, passwordHash };
  return tx.position.create({ data, include: WITH_SEAT });
}

/** One address is one person, with one account for all their games. */
async function personFor({ tx }: Desk, game: Game, details: PlayerDetails): Promise<Person> {
  const fresh = contactWith(null, details);
  const known = fresh.email ? await tx.person.findUnique({ where: { email: fresh.email } }) : null;
  if (!known) return tx.person.create({ data: fresh });
  const held = await tx.position.findFirst({ where: { gameId: game.id, personId: known.id } });
  if (held)
    throw new TurnsheetError(
      "already-playing",
      `${known.email} is player ${held.number} in ${game.name} already. Each player needs an address of their own.`,
    );
  return tx.person.update({ where: { id: known.id }, data: contactWith(known, { ...details, name: known.name }) });
}

function cleanName(typed = ""): string {
  const name = oneLine(typed);
  if (name === "" || [...name].length > LONGEST_NAME)
    throw new UsageError(`A name needs 1 to ${LONGEST_NAME} characters.`);
  return name;
}

/** A person's details with these changes made. An empty address removes the old one. */
function contactWith(old: Contact | null, changes: PlayerDetails): Contact {
  const email = (changes.email?.trim().toLowerCase() ?? old?.email) || null;
  const postal = printable(changes.postal ?? old?.postal ?? "").trim() || null;
  if (email && !isAddress(email))
    throw new UsageError(`"${email}" is not an e-mail address. Give one like ada@example.org.`);
  const chosen = changes.delivery ?? (old?.delivery === "none" ? undefined : old?.delivery);
  const delivery = chosen ?? (email ? "email" : postal ? "post" : "none");
  if (["email", "both"].includes(delivery) && !email)
    throw new UsageError(`Delivery "${delivery}" needs an address. Give --email, or another --delivery.`);
  if (["post", "both"].includes(delivery) && !postal)
    throw new UsageError(`Delivery "${delivery}" needs an address. Give --postal, or another --delivery.`);
  return {
    name: cleanName(changes.name ?? old?.name),
    email,
    postal,
    delivery,
    paper: changes.paper ?? old?.paper ?? null,
  };
}

export async function editPlayer(
  office: Office,
  gameName: string,
  number: number,
  changes: PlayerDetails,
  reason?: string,
): Promise<Seat> {
  const { password } = changes;
  const passwordHash = password === undefined ? undefined : await hashPassword(password);
  return writing(office, async (desk) => {
    const { tx } = desk;
    const before = await findSeat(desk, gameName, number);
    const contact = contactWith(before.person, changes);
    const other = contact.email ? await tx.person.findUnique({ where: { email: contact.email } }) : null;
    if (other && other.id !== before.personId)
      throw new TurnsheetError("address-taken", `${other.email} belongs to ${other.name}, account ${other.id}.`);

    const person = await tx.person.update({ where: { id: before.personId }, data: contact });
    await tx.position.update({ where: { id: before.id }, data: { passwordHash, name: nameInGame(before, changes) } });
    await readdress(desk, person);
    if (password !== undefined) {
      await post(desk, `password/${passwordHash}`, person, {
        kind: "password",
        game: before.game.name,
        player: number,
        name: person.name,
        password,
      });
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

export function listPlayers(office: Office, gameName: string) {
  return reading(office, async (desk) => {
    const game = await findGame(desk, gameName);
    const seats = await desk.tx.position.findMany({
      where: { gameId: game.id },
      orderBy: { number: "asc" },
      include: { person: true },
    });
    const sent = await desk.tx.submission.findMany({
      where: { position: { gameId: game.id }, turn: game.turn + 1, counted: true },
      select: { positionId: true },
    });
    const ordersIn = new Set(sent.map(({ positionId }) => positionId));
    return seats.map(({ id, number, name: alias, person: { id: account, name, email, postal, delivery } }) => ({
      player: number,
      name,
      alias,
      email,
      postal,
      delivery,
      account,
      ordersIn: ordersIn.has(id),
    }));
  });
}
