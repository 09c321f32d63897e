import { tryAll } from "../../base/batches.ts";
import { parseEnvelope } from "../../mail/envelope.ts";
import { Declined, type Mailbox } from "../../mail/imap.ts";
import type { Folder } from "../../mail/imap-folders.ts";
import { type Cursor, FolderPoll, type Progress } from "../../mail/imap-polling.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { closeItems, raise } from "../queue/items.ts";
import { originOf } from "./arrival.ts";
import { digestOf, storeMail } from "./stored-mail.ts";

async function storeProgress(desk: Desk, mailbox: string, folder: Folder, cursor: Cursor, progress: Progress) {
  const { fetched = [], unfetched, settled } = progress;
  const source = `${folder.path} ${cursor.uidValidity}`;
  const causeFor = (uid: number): string => `unfetched/${mailbox}/${cursor.uidValidity}/${uid}`;
  for (const mail of fetched) {
    // A mail that was moved, or renumbered by the server, has not arrived again.
    const [isMoved] = await desk.tx.rows`SELECT id FROM Mail WHERE digest = ${digestOf(mail)} AND source != ${source}`;
    if (!isMoved) await storeMail(desk, mail, { source, folder: folder.role, arrivedAt: mail.arrivedAt });
  }
  if (settled) await closeItems(desk, { cause: causeFor(settled) }, "fetched, or gone from the folder");
  if (unfetched) {
    const envelope = unfetched.headers && (await parseEnvelope(unfetched.headers));
    const data = {
      mailId: null,
      source: `UID ${unfetched.uid} in ${folder.path}`,
      ...originOf({ folder: folder.role }, envelope ?? null),
      cause: `The server would not hand it over (${unfetched.reason}).`,
      arrivedAt: unfetched.arrivedAt.toISOString(),
    };
    await raise(desk, { kind: "unreadable", cause: causeFor(unfetched.uid), data });
  }
  const fields = { ...cursor, refused: JSON.stringify(cursor.refused) };
  await desk.tx.mailboxCursor.upsert({ where: { mailbox }, create: { mailbox, ...fields }, update: fields });
}

/** With `afresh`, from its oldest mail. */
async function openFolder(office: Office, mailbox: Mailbox, folder: Folder, afresh: boolean): Promise<FolderPoll> {
  const name = `${mailbox.server.user}@${mailbox.server.host}/${folder.path}`;
  const uidValidity = await mailbox.open(folder);
  const stored = await reading(office, ({ tx }) =>
    tx.mailboxCursor.findFirst({ where: { mailbox: name, uidValidity } }),
  );
  const cursor =
    stored && !afresh
      ? { uidValidity, lastUid: stored.lastUid, drops: stored.drops, refused: JSON.parse(stored.refused) }
      : { uidValidity, lastUid: 0, drops: 0, refused: [] };
  return new FolderPoll(mailbox, cursor, (next, progress) =>
    writing(office, (desk) => storeProgress(desk, name, folder, next, progress)),
  );
}

/** Stores what is new in each folder that may hold orders. Says how many old mails it passed over. */
export async function collectMailbox(office: Office, mailbox: Mailbox, all = false): Promise<number> {
  const { createdAt, filedFrom } = office.identity;
  // IMAP gives times in whole seconds.
  const opened = new Date(Math.floor(createdAt.getTime() / 1000) * 1000);
  const { read: folders } = await mailbox.folders();
  const withRefused: [Folder, FolderPoll][] = [];
  let passedOver = 0;
  await tryAll(folders, async (folder) => {
    try {
      const poll = await openFolder(office, mailbox, folder, all);
      if (poll.hasRefused) withRefused.push([folder, poll]);
      const since = folder.role === "filed" && filedFrom && filedFrom > opened ? filedFrom : opened;
      passedOver += await poll.fetchNew(all ? null : since);
    } catch (error) {
      // A folder that is shared or locked must not hold every turn.
      if (!(error instanceof Declined) || folder.role !== "filed") throw error;
      const text = `The folder ${folder.path} cannot be opened (${error.reply}), so any orders in it are not read.`;
      await writing(office, (desk) =>
        raise(desk, { kind: "fault", cause: `fault/folder/${folder.path}`, data: { text } }),
      );
    }
  });
  const inbox = folders.at(-1);
  for (const [folder, poll] of withRefused) {
    if (!mailbox.isConnected) break;
    await mailbox.open(folder);
    await poll.retryRefused();
    if (inbox && folder !== inbox && mailbox.isConnected) await mailbox.open(inbox);
  }
  return passedOver;
}
