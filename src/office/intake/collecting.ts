import { hash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { tryAll } from "../../base/batches.ts";
import { TurnsheetError } from "../../base/errors.ts";
import { fileAway, mailFilesAt, mailsIn } from "../../mail/folders.ts";
import type { Folder, Mailbox } from "../../mail/imap.ts";
import type { RawMail } from "../../mail/limits.ts";
import { type Desk, type Office, reading, writing } from "../office.ts";
import { serverOf } from "../servers.ts";
import { type MailRead, takeInMail, type Watcher } from "./reading.ts";

interface Origin {
  source: string;
  folder: Folder["role"];
  arrivedAt: Date;
}

const digestOf = ({ raw }: RawMail): string => hash("sha256", raw, "hex");

/** The message is stored as it came, before anything reads it. */
async function storeMail({ tx }: Desk, mail: RawMail, origin: Origin): Promise<number> {
  const data = { ...origin, raw: new Uint8Array(mail.raw), size: mail.size, digest: digestOf(mail) };
  return (await tx.mail.create({ data, select: { id: true } })).id;
}

/** Gives the number of the last mail in the file. */
async function storeFile(office: Office, path: string): Promise<number> {
  let id = 0;
  for (const mail of mailsIn(path)) {
    id = await writing(office, (desk) =>
      storeMail(desk, mail, { source: basename(path), folder: "inbox", arrivedAt: desk.now() }),
    );
  }
  return id;
}

export function importMail(office: Office, paths: readonly string[]): Promise<MailRead[]> {
  // Listed first, so that a mistyped path imports nothing rather than half.
  const files = paths.flatMap(mailFilesAt);
  return takeInMail(office, async () => {
    for (const file of files) await storeFile(office, file);
  });
}

/** `settledMs` leaves a file alone while it may still be being written. */
export function inboxFiles({ home }: Office, settledMs = 0): string[] {
  const inbox = join(home, "inbox");
  const age = (file: string): number =>
    Math.abs(Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0));
  return existsSync(inbox) ? mailFilesAt(inbox).filter((file) => age(file) >= settledMs) : [];
}

export async function collectInbox(office: Office, settledMs = 0): Promise<void> {
  await tryAll(inboxFiles(office, settledMs), async (file) => fileAway(file, await storeFile(office, file)));
}

/** Stores what is new in each folder that may hold orders. Says how many old mails it passed over. */
export async function collectMailbox(office: Office, mailbox: Mailbox, all = false): Promise<number> {
  // IMAP gives times in whole seconds.
  const opened = new Date(Math.floor(office.identity.createdAt.getTime() / 1000) * 1000);
  let passedOver = 0;
  await tryAll(await mailbox.folders(), async (folder) => {
    const name = `${mailbox.server.user}@${mailbox.server.host}/${folder.path}`;
    passedOver += await mailbox.fetchNew(folder, {
      cursor: all ? null : await reading(office, ({ tx }) => tx.mailboxCursor.findUnique({ where: { mailbox: name } })),
      notBefore: all ? null : opened,
      store: (messages, cursor) =>
        writing(office, async (desk) => {
          const source = `${folder.path} ${cursor.uidValidity}`;
          for (const mail of messages) {
            // A mail that was moved, or renumbered by the server, has not arrived again.
            const isMoved = await desk.tx.mail.count({ where: { digest: digestOf(mail), source: { not: source } } });
            if (!isMoved) await storeMail(desk, mail, { source, folder: folder.role, arrivedAt: mail.arrivedAt });
          }
          await desk.tx.mailboxCursor.upsert({
            where: { mailbox: name },
            create: { mailbox: name, ...cursor },
            update: cursor,
          });
        }),
    });
  });
  return passedOver;
}

/** Reads the inbox folder and the mail server. `all` starts again from the oldest mail on the server. */
export async function pollMail(
  office: Office,
  all = false,
  watcher: Watcher = {},
): Promise<{ messages: MailRead[]; passedOver: number }> {
  let passedOver = 0;
  const messages = await takeInMail(
    office,
    async () => {
      try {
        await collectInbox(office);
      } finally {
        // A file that cannot be opened must not keep the server's mail from being read.
        const server = await serverOf(office, "imap");
        if (server)
          passedOver = await (await import("../../mail/imap.ts")).Mailbox.use(
            server,
            (mailbox) => collectMailbox(office, mailbox, all),
            watcher.signal,
          );
      }
    },
    watcher,
  );
  return { messages, passedOver };
}

/** A stored mail exactly as it came, passwords and all, for a mail program to open. */
export async function storedMail(office: Office, id: number): Promise<Uint8Array> {
  const mail = await reading(office, ({ tx }) => tx.mail.findUnique({ where: { id } }));
  if (mail) return mail.raw;
  throw new TurnsheetError("unknown-mail", `There is no stored mail ${id}. Queue items give the number of theirs.`);
}
