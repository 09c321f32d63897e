import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { tryAll } from "../../base/batches.ts";
import { fileAway, mailFilesAt, mailsIn } from "../../mail/folders.ts";
import { type Office, writing } from "../home/office.ts";
import { serverOf } from "../home/servers.ts";
import { type MailRead, takeInMail, type Watcher } from "./intake.ts";
import { storeMail } from "./stored-mail.ts";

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
