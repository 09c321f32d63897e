import { ImapFlow } from "imapflow";
import { inBatches } from "../base/batches.ts";
import { credentials, type Server, serverFailure } from "./servers.ts";

/** A moderator also reads the mailbox by hand, so progress is kept by UID and never by the \Seen flag. */
export interface Cursor {
  uidValidity: string;
  lastUid: number;
}

export interface Fetched {
  raw: Uint8Array;
  arrivedAt: Date;
}

export interface Poll {
  cursor: Cursor | null;
  /** Where there is no cursor to go by, mail that arrived before this is left unread. */
  notBefore: Date | null;
  /** Must store the messages and the cursor together. */
  store(messages: Fetched[], cursor: Cursor): Promise<void>;
}

const BATCH = 50;

/** Fetches what is new, and leaves the mailbox as it was. Says how many old mails it passed over. */
export async function fetchNewMail(server: Server, poll: Poll): Promise<{ passedOver: number }> {
  const client = new ImapFlow({
    host: server.host,
    port: server.port,
    secure: server.secure,
    // Left to itself, imapflow logs in in clear text when a server offers no STARTTLS.
    doSTARTTLS: server.secure ? undefined : !server.loopback,
    auth: credentials(server),
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: 20_000,
    socketTimeout: 120_000,
  });
  // The command in hand rejects too; an event without a listener would end the process.
  client.on("error", () => undefined);
  const ask = <Result>(request: Promise<Result>): Promise<Result> =>
    request.catch((error: unknown) => {
      throw serverFailure(server, error, "No mail is lost.");
    });

  try {
    await ask(client.connect());
    const mailbox = await ask(client.mailboxOpen(server.folder, { readOnly: true }));
    const uidValidity = String(mailbox.uidValidity);
    const known = poll.cursor?.uidValidity === uidValidity ? poll.cursor : null;
    const lastUid = known?.lastUid ?? 0;
    const listed =
      mailbox.exists === 0 ? [] : await ask(client.fetchAll(`${lastUid + 1}:*`, { internalDate: true }, { uid: true }));
    // RFC 3501 section 6.4.8: N:* includes the last message, even when its UID is below N.
    const fresh = listed.filter(({ uid }) => uid > lastUid).sort((a, b) => a.uid - b.uid);
    const arrival = ({ internalDate }: (typeof fresh)[number]): Date => new Date(internalDate ?? Date.now());
    const wanted = fresh.filter((message) => known || !poll.notBefore || arrival(message) >= poll.notBefore);

    for (const batch of inBatches(wanted, BATCH)) {
      const uids = batch.map(({ uid }) => uid);
      const fetched = await ask(client.fetchAll(uids.join(","), { source: true, internalDate: true }, { uid: true }));
      if (!client.usable) throw serverFailure(server, new Error("the connection was lost"), "No mail is lost.");
      const messages = fetched
        .sort((a, b) => a.uid - b.uid)
        .map((message) => ({ raw: message.source ?? new Uint8Array(), arrivedAt: arrival(message) }));
      await poll.store(messages, { uidValidity, lastUid: Math.max(...uids) });
    }
    if (!known) await poll.store([], { uidValidity, lastUid: fresh.at(-1)?.uid ?? 0 });
    await client.logout().catch(() => undefined);
    return { passedOver: fresh.length - wanted.length };
  } finally {
    client.close();
  }
}
