import { canonicalAddress, isAddress } from "../../base/addresses.ts";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import type { Paper } from "../../base/settings.ts";
import { oneLine, printable, shorten } from "../../base/text.ts";
import { parseZone } from "../../base/time.ts";
import { DEFAULT_FORMATS, parseFormats } from "../../press/formats.ts";
import type { Person } from "../../store/database.ts";
import { ERASED } from "../home/decisions.ts";
import type { Desk, SqlDesk } from "../home/office.ts";
import { asColumn, emailsOf, leaveAddress, personAt } from "./addresses.ts";
import { accountsIn } from "./references.ts";

const LONGEST_NAME = 60;

export interface PersonDetails {
  name?: string;
  email?: string;
  postal?: string;
  delivery?: "email" | "post" | "both";
  paper?: Paper;
  format?: string;
  zone?: string;
  postTo?: "home" | "abroad";
}

type Contact = Pick<Person, "name" | "email" | "postal" | "delivery" | "paper" | "formats" | "zone" | "abroad">;

export function cleanName(typed = ""): string {
  const name = oneLine(typed);
  if (name === "" || [...name].length > LONGEST_NAME)
    throw new UsageError(`A name needs 1 to ${LONGEST_NAME} characters.`);
  return name;
}

/** A person's details with these changes made. An empty address removes the old one. */
export function contactWith(old: Contact | null, changes: PersonDetails): Contact {
  const email = (changes.email === undefined ? old?.email : canonicalAddress(changes.email)) || null;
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
    zone: changes.zone ? parseZone(changes.zone) : (old?.zone ?? null),
    abroad: changes.postTo ? changes.postTo === "abroad" : (old?.abroad ?? false),
    paper: changes.paper ?? old?.paper ?? null,
    formats: parseFormats(changes.format ?? old?.formats ?? DEFAULT_FORMATS),
  };
}

/** The record alone: `updatePerson` in players/ also sees to the mail and passwords that are on their way. */
export async function changeContact(desk: Desk, before: Person, changes: PersonDetails): Promise<Person> {
  const contact = contactWith(before, changes);
  const other = contact.email ? await knownPerson(desk, contact) : null;
  if (other && other.id !== before.id)
    throw new TurnsheetError("address-taken", `${contact.email} is registered to somebody else, account ${other.id}.`);
  const hasMoved = contact.email !== before.email;
  if (hasMoved) await leaveAddress(desk, before);
  return desk.tx.person.update({
    where: { id: before.id },
    data: {
      ...contact,
      ...(hasMoved && {
        emailFailure: null,
        otherEmails: asColumn(emailsOf(before).slice(before.email ? 1 : 0), contact.email),
      }),
    },
  });
}

export const setPreference = (
  { tx }: Desk,
  id: number,
  data: Partial<Pick<Person, "formats" | "zone" | "paper" | "ratedAs">>,
) => tx.person.update({ where: { id }, data });

/** Only while that is still their address. Null says that it is thought good again. */
export const noteEmailFailure = ({ tx }: Desk, where: { id: number; email?: string }, emailFailure: string | null) =>
  tx.person.updateMany({ where, data: { emailFailure } });

export const lettersOf = (text: string | null): string => (text ?? "").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** One e-mail address is one person. Without one, so is one name at one postal address, however they are spaced. */
export async function knownPerson(desk: Desk, { email, name, postal }: Contact): Promise<Person | null> {
  if (email) return personAt(desk, email);
  const { tx } = desk;
  const byPost = postal ? await tx.person.findMany({ where: { postal: { not: null } }, orderBy: { id: "asc" } }) : [];
  return (
    byPost.find(
      (other) => lettersOf(other.name) === lettersOf(name) && lettersOf(other.postal) === lettersOf(postal),
    ) ?? null
  );
}

const nameFromAddress = (email: string): string => shorten(email, LONGEST_NAME);

/** A name that is only an address gives way to the first real one. */
export const nameToKeep = ({ name, email }: Person, offered = name): string =>
  isAddress(name) || (email !== null && name === nameFromAddress(email)) ? offered : name;

/** One who is known keeps their account, their name and their registered address. */
export const register = ({ tx }: Desk, known: Person | null, details: PersonDetails): Promise<Person> =>
  known
    ? tx.person.update({
        where: { id: known.id },
        data: contactWith(known, {
          ...details,
          name: nameToKeep(known, details.name),
          email: known.email ?? details.email,
        }),
      })
    : tx.person.create({ data: contactWith(null, details) });

/** For one of whom only the address is known, such as a deputy. */
export const registerAddress = async (desk: Desk, email: string): Promise<Person> =>
  (await personAt(desk, email)) ?? register(desk, null, { name: nameFromAddress(email), email });

/** The holders of these players' positions, who have no addresses. */
export const registerComputers = ({ tx }: Desk, players: readonly number[]): Promise<Person[]> =>
  tx.person.createManyAndReturn({ data: players.map((player) => ({ name: `Computer ${player}`, delivery: "none" })) });

/** Of an account that has been merged, the one that it is now part of. */
export async function personById(desk: Desk, id: number | null): Promise<Person> {
  const person = await desk.tx.person.findUniqueOrThrow({ where: { id: id ?? 0 } });
  return person.mergedInto ? personById(desk, person.mergedInto) : person;
}

/** A person's own number, and those of the accounts that have been merged into theirs. */
export const numbersOf = async ({ tx }: SqlDesk, id: number): Promise<number[]> => [
  id,
  ...(await tx.rows<{ id: number }>`SELECT id FROM Person WHERE mergedInto = ${id}`).map((merged) => merged.id),
];

export const personNumbered = async (desk: Desk, id: number): Promise<Person | null> =>
  (await desk.tx.person.count({ where: { id } })) > 0 ? personById(desk, id) : null;

/** By account number, reference or any of their addresses. */
export async function findPerson(desk: Desk, who: string): Promise<Person> {
  const number = /^\d{1,9}$/.test(who) ? Number(who) : who.includes("@") ? undefined : accountsIn(who)[0];
  const person = await (number === undefined ? personAt(desk, canonicalAddress(who)) : personNumbered(desk, number));
  if (person) return person;
  throw new TurnsheetError(
    "unknown-account",
    `There is no account "${who}". Give its number or e-mail address; see "turnsheet account list".`,
  );
}

export const NO_DETAILS = {
  email: null,
  otherEmails: null,
  postal: null,
  zone: null,
  ratedAs: null,
  delivery: "none",
  emailFailure: null,
} as const;

export async function forgetPerson({ tx }: Desk, personId: number): Promise<void> {
  const where = { personId };
  await tx.standBy.deleteMany({ where });
  await tx.move.deleteMany({ where });
  await tx.pastAddress.deleteMany({ where });
  await tx.note.deleteMany({ where });
  await tx.person.updateMany({
    where: { OR: [{ id: personId }, { mergedInto: personId }] },
    data: { name: ERASED, ...NO_DETAILS },
  });
}
