import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { TurnsheetError } from "../../base/errors.ts";
import { withFile } from "../../base/files.ts";
import { fileAway, mailFilesAt } from "../../mail/folders.ts";
import { parseServer, type Server } from "../../mail/servers.ts";
import { type Desk, type Office, reading, writing } from "../office.ts";
import { type MailRead, takeInMail } from "./reading.ts";

/** The message is stored as it came, before anything reads it. */
async function storeMail({ tx }: Desk, raw: Uint8Array, source: string, arrivedAt: Date): Promise<number> {
  return (await tx.mail.create({ data: { raw: new Uint8Array(raw), source, arrivedAt }, select: { id: true } })).id;
}

function storeFile(office: Office, path: string): Promise<number> {
  const raw = withFile("read", path, () => readFileSync(path));
  return writing(office, (desk) => storeMail(desk, raw, basename(path), desk.now()));
}

export function importMail(office: Office, paths: readonly string[]): Promise<MailRead[]> {
  // Listed first, so that a mistyped path imports nothing rather than half.
  const files = paths.flatMap(mailFilesAt);
  return takeInMail(office, async () => {
    for (const file of files) await storeFile(office, file);
  });
}

/** Reads the inbox folder and the mail server. `all` starts again from the oldest mail on the server. */
export async function pollMail(office: Office, all = false): Promise<{ messages: MailRead[]; passedOver: number }> {
  const { mail, secrets } = office.settings;
  const inbox = join(office.home, "inbox");
  let passedOver = 0;
  const messages = await takeInMail(office, async () => {
    try {
      for (const file of existsSync(inbox) ? mailFilesAt(inbox) : []) fileAway(file, await storeFile(office, file));
    } finally {
      // A file that cannot be opened must not keep the server's mail from being read.
      if (mail.imap) passedOver = await pollServer(office, parseServer("imap", mail.imap, secrets.imap_password), all);
    }
  });
  return { messages, passedOver };
}

async function pollServer(office: Office, server: Server, all: boolean): Promise<number> {
  const { fetchNewMail } = await import("../../mail/imap.ts");
  const mailbox = `${server.user}@${server.host}/${server.folder}`;
  // IMAP gives times in whole seconds.
  const opened = new Date(Math.floor(office.identity.createdAt.getTime() / 1000) * 1000);
  const { passedOver } = await fetchNewMail(server, {
    cursor: all ? null : await reading(office, ({ tx }) => tx.mailboxCursor.findUnique({ where: { mailbox } })),
    notBefore: all ? null : opened,
    store: (messages, cursor) =>
      writing(office, async (desk) => {
        for (const { raw, arrivedAt } of messages) await storeMail(desk, raw, "imap", arrivedAt);
        await desk.tx.mailboxCursor.upsert({ where: { mailbox }, create: { mailbox, ...cursor }, update: cursor });
      }),
  });
  return passedOver;
}

/** A stored mail exactly as it came, passwords and all, for a mail program to open. */
export async function storedMail(office: Office, id: number): Promise<Uint8Array> {
  const mail = await reading(office, ({ tx }) => tx.mail.findUnique({ where: { id } }));
  if (mail) return mail.raw;
  throw new TurnsheetError("unknown-mail", `There is no stored mail ${id}. Queue items give the number of theirs.`);
}
