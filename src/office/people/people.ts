import { canonicalAddress, isAddress } from "../../base/addresses.ts";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import type { Paper } from "../../base/settings.ts";
import { oneLine, printable } from "../../base/text.ts";
import { parseZone } from "../../base/time.ts";
import { DEFAULT_FORMATS, parseFormats } from "../../press/formats.ts";
import type { Person } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { forgetPasswords, offerUnsentPasswords } from "../outbox/letter-passwords.ts";
import { readdress } from "../outbox/outbox.ts";

const LONGEST_NAME = 60;

export interface PersonDetails {
  name?: string;
  email?: string;
  postal?: string;
  delivery?: "email" | "post" | "both";
  paper?: Paper;
  format?: string;
  zone?: string;
}

type Contact = Pick<Person, "name" | "email" | "postal" | "delivery" | "paper" | "formats" | "zone">;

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
    paper: changes.paper ?? old?.paper ?? null,
    formats: parseFormats(changes.format ?? old?.formats ?? DEFAULT_FORMATS),
  };
}

async function leaveAddress(desk: Desk, { id: personId, email }: Person): Promise<void> {
  const { tx } = desk;
  // A password that was mailed to the old address must not work for whoever has that now.
  await tx.position.updateMany({ where: { personId }, data: { pendingHash: null } });
  await offerUnsentPasswords(desk, personId);
  await tx.move.deleteMany({ where: { personId } });
  if (email)
    await tx.pastAddress.upsert({
      where: { personId_email: { personId, email } },
      create: { personId, email },
      update: {},
    });
}

export async function updatePerson(desk: Desk, before: Person, changes: PersonDetails): Promise<Person> {
  const contact = contactWith(before, changes);
  const other = contact.email ? await desk.tx.person.findUnique({ where: { email: contact.email } }) : null;
  if (other && other.id !== before.id)
    throw new TurnsheetError("address-taken", `${other.email} is registered to somebody else.`);
  const emailFailure = contact.email === before.email ? undefined : null;
  const person = await desk.tx.person.update({ where: { id: before.id }, data: { ...contact, emailFailure } });
  if (person.email !== before.email) await leaveAddress(desk, before);
  await readdress(desk, person);
  await forgetPasswords(desk);
  return person;
}

const lettersOf = (text: string | null): string => (text ?? "").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** One e-mail address is one person. Without one, so is one name at one postal address, however they are spaced. */
export async function knownPerson({ tx }: Desk, { email, name, postal }: Contact): Promise<Person | null> {
  if (email) return tx.person.findUnique({ where: { email } });
  const byPost = postal ? await tx.person.findMany({ where: { postal: { not: null } }, orderBy: { id: "asc" } }) : [];
  return (
    byPost.find(
      (other) => lettersOf(other.name) === lettersOf(name) && lettersOf(other.postal) === lettersOf(postal),
    ) ?? null
  );
}
