import { hash } from "node:crypto";
import { TurnsheetError } from "../../base/errors.ts";
import type { Folder } from "../../mail/imap-folders.ts";
import type { RawMail } from "../../mail/limits.ts";
import { ownIdOf } from "../../mail/own-mail.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { forgetWords } from "./mail-text.ts";

interface Provenance {
  source: string;
  folder: Folder["role"];
  arrivedAt: Date;
}

export const digestOf = ({ raw }: Pick<RawMail, "raw">): string => hash("sha256", raw, "hex");

/**
 * The message is stored as it came, before anything reads it. Of the office's own, which Gmail files in All Mail and
 * which may hold passwords, only what says that it is ours.
 */
export async function storeMail({ tx, identity, settings }: Desk, mail: RawMail, origin: Provenance): Promise<number> {
  const ownId = ownIdOf(mail.raw, identity.token);
  const raw = new Uint8Array(ownId ? Buffer.from(`From: ${settings.address}\nMessage-ID: ${ownId}\n\n`) : mail.raw);
  const data = { ...origin, raw, size: ownId ? raw.length : mail.size, digest: digestOf(mail) };
  return tx.insert("Mail", data);
}

/** A stored mail exactly as it came, passwords and all, for a mail program to open. */
export async function storedMail(office: Office, id: number): Promise<Uint8Array> {
  const mail = await reading(office, ({ tx }) => tx.mail.findUnique({ where: { id } }));
  if (mail) return mail.raw;
  throw new TurnsheetError("unknown-mail", `There is no stored mail ${id}. Queue items give the number of theirs.`);
}

/** The first copy gives up its fingerprint, or the second would be its duplicate. */
export async function storeAgain({ tx }: Desk, id: number): Promise<void> {
  const { raw, size, digest, source, folder, arrivedAt } = await tx.mail.update({
    where: { id },
    data: { fingerprint: null },
  });
  await tx.mail.create({ data: { raw, size, digest, source, folder, arrivedAt }, select: { id: true } });
}

/** Mail from or about the person's addresses, or that gave orders for a position while it was theirs. */
const mailOf = (personId: number, addresses: string[]) => ({
  OR: [{ author: { in: addresses } }, { about: { in: addresses } }, { submissions: { some: { personId } } }],
});

export async function exportMail({ tx }: Desk, personId: number, addresses: string[]) {
  const mails = await tx.mail.findMany({ where: mailOf(personId, addresses), orderBy: { id: "asc" } });
  return mails.map(({ arrivedAt, raw }) => ({ at: arrivedAt, bytes: raw }));
}

/** With any sign-up that it left. The fingerprint stays, so that a copy still on the mail server is not taken in as new. */
export async function forgetMail(desk: Desk, personId: number, addresses: string[]) {
  const { tx } = desk;
  await tx.signUp.deleteMany({ where: { email: { in: addresses } } });
  const mails = await tx.mail.updateManyAndReturn({
    where: mailOf(personId, addresses),
    data: { raw: new Uint8Array(), size: 0, author: null, about: null, sender: null, source: "erased" },
    select: { id: true, digest: true },
  });
  await forgetWords(
    desk,
    mails.map(({ id }) => id),
  );
  return mails;
}
