import { hash } from "node:crypto";
import type { Folder } from "../../mail/imap-folders.ts";
import type { RawMail } from "../../mail/limits.ts";
import { ownIdOf } from "../../mail/own-mail.ts";
import type { Desk } from "../home/office.ts";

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
  return (await tx.mail.create({ data, select: { id: true } })).id;
}
