import { canonicalAddress, isAddress } from "../../base/addresses.ts";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { DAY, later } from "../../base/waiting.ts";
import type { Person } from "../../store/database.ts";
import type { Desk, SqlDesk } from "../home/office.ts";

const MOVES_A_DAY = 3;

export async function recordMove({ tx, now }: Desk, personId: number, email: string, token: string): Promise<void> {
  if ((await tx.move.count({ where: { personId, createdAt: { gt: later(now(), -DAY) } } })) >= MOVES_A_DAY)
    throw new UsageError(`A change of address can be asked for ${MOVES_A_DAY} times a day.`);
  await tx.move.upsert({ where: { token }, create: { token, personId, email, createdAt: now() }, update: {} });
}

export const cancelMoves = ({ tx }: Desk, personId: number): Promise<unknown> =>
  tx.move.deleteMany({ where: { personId } });

const rememberAddress = ({ tx }: Desk, past: { personId: number; email: string }): Promise<unknown> =>
  tx.pastAddress.upsert({ where: { personId_email: past }, create: past, update: {} });

export async function leaveAddress(desk: Desk, { id: personId, email }: Person): Promise<void> {
  await cancelMoves(desk, personId);
  if (email) await rememberAddress(desk, { personId, email });
}

/** The registered one first. */
export const emailsOf = ({ email, otherEmails }: Pick<Person, "email" | "otherEmails">): string[] => [
  ...(email ? [email] : []),
  ...(otherEmails?.split(" ") ?? []),
];

/** For `otherEmails`, which never has the registered address. */
export const asColumn = (emails: readonly string[], registered: string | null): string | null =>
  [...new Set(emails)].filter((email) => email !== registered).join(" ") || null;

/** Few people have other addresses, and the index has only those to look through. */
export async function personAt({ tx }: Pick<SqlDesk, "tx">, email: string | null): Promise<Person | null> {
  const [person] = await tx.rows<Person>`
    SELECT * FROM Person WHERE email = ${email}
    UNION ALL SELECT * FROM Person WHERE otherEmails > '' AND instr(' ' || otherEmails || ' ', ' ' || ${email} || ' ') LIMIT 1`;
  return person ?? null;
}

/** One that is removed is kept as a past address, so that its mail stays in their file. */
export async function changeOtherAddresses(desk: Desk, person: Person, typed: { add: string[]; remove: string[] }) {
  const [add, remove] = [typed.add.map(canonicalAddress), typed.remove.map(canonicalAddress)];
  for (const email of add) {
    if (!isAddress(email)) throw new UsageError(`"${email}" is not an e-mail address. Give one like ada@example.org.`);
    const holder = await personAt(desk, email);
    if (holder && holder.id !== person.id)
      throw new TurnsheetError(
        "address-taken",
        `${email} belongs to account ${holder.id}. If that is the same person: "turnsheet account merge ${holder.id} ${person.id}".`,
      );
  }
  for (const email of remove) {
    if (email === person.email)
      throw new UsageError(`${email} is their registered address. Give another with --email first.`);
    if (!emailsOf(person).includes(email)) throw new UsageError(`${email} is not an address of account ${person.id}.`);
    await rememberAddress(desk, { personId: person.id, email });
  }
  const kept = [...emailsOf(person), ...add].filter((email) => !remove.includes(email));
  return desk.tx.person.update({ where: { id: person.id }, data: { otherEmails: asColumn(kept, person.email) } });
}

/** Every address that a person has had, and nobody else has now. */
export async function addressesOf(desk: Desk, person: Person): Promise<string[]> {
  const addresses = emailsOf(person);
  for (const { email } of await desk.tx.pastAddress.findMany({ where: { personId: person.id } }))
    if (!(await personAt(desk, email))) addresses.push(email);
  return addresses;
}
