import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { inBatches, tryAll } from "../../base/batches.ts";
import { fileAway, mailFilesAt, mailsIn } from "../../mail/folders.ts";
import { type Office, writing } from "../home/office.ts";
import { serverOf } from "../home/servers.ts";
import { type MailRead, takeInMail, type Watcher } from "./intake.ts";
import { storeMail } from "./stored-mail.ts";

/** Each may be 25 MB. */
const STORED_AT_ONCE = 8;

/** Gives the number of the last mail. */
async function storeFiles(office: Office, paths: readonly string[]): Promise<number> {
  function* mails() {
    for (const path of paths) for (const mail of mailsIn(path)) yield { mail, source: basename(path) };
  }
  let id = 0;
  for (const batch of inBatches(mails(), STORED_AT_ONCE))
    await writing(office, async (desk) => {
      for (const { mail, source } of batch)
        id = await storeMail(desk, mail, { source, folder: "inbox", arrivedAt: desk.now() });
    });
  return id;
}

export function importMail(office: Office, paths: readonly string[]): Promise<MailRead[]> {
  // Listed first, so that a mistyped path imports nothing rather than half.
  const files = paths.flatMap(mailFilesAt);
  return takeInMail(office, () => storeFiles(office, files));
}

/** `settledMs` leaves a file alone while it may still be being written. */
export function inboxFiles({ home }: Office, settledMs = 0): string[] {
  const inbox = join(home, "inbox");
  const age = (file: string): number =>
    Math.abs(Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0));
  return existsSync(inbox) ? mailFilesAt(inbox).filter((file) => age(file) >= settledMs) : [];
}

export async function collectInbox(office: Office, settledMs = 0): Promise<void> {
  await tryAll(inboxFiles(office, settledMs), async (file) => fileAway(file, await storeFiles(office, [file])));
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
        const server = serverOf(office, "imap");
        if (server) {
          const [{ Mailbox }, { collectMailbox }] = await Promise.all([
            import("../../mail/imap.ts"),
            import("./mailbox.ts"),
          ]);
          passedOver = await Mailbox.use(server, (mailbox) => collectMailbox(office, mailbox, all), watcher.signal);
        }
      }
    },
    watcher,
  );
  return { messages, passedOver };
}
