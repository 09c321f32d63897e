import { EventEmitter, once } from "node:events";
import { type FetchMessageObject, ImapFlow } from "imapflow";
import { LARGEST_MAIL, type RawMail } from "./limits.ts";
import { credentials, type Server, serverFailure, tlsOptions } from "./servers.ts";

/** A moderator also reads the mailbox by hand, so progress is kept by UID and never by the \Seen flag. */
export interface Cursor {
  uidValidity: string;
  lastUid: number;
}

export interface Fetched extends RawMail {
  arrivedAt: Date;
}

export interface Folder {
  path: string;
  role: "inbox" | "junk" | "archive";
}

export interface Poll {
  cursor: Cursor | null;
  /** Where there is no cursor to go by, mail that arrived before this is left unread. */
  notBefore: Date | null;
  /** Must store the messages and the cursor together. */
  store(messages: Fetched[], cursor: Cursor): Promise<void>;
}

const BATCH = { messages: 100, bytes: 8 * 1024 * 1024 };
/** RFC 6154. Gmail's archive is its All Mail. */
const ROLES: Record<string, Folder["role"]> = { "\\Junk": "junk", "\\Archive": "archive", "\\All": "archive" };

/** One connection, which only reads. It never reconnects: after a failure, open another. */
export class Mailbox {
  readonly server: Server;
  readonly #client: ImapFlow;
  readonly #news = new EventEmitter();
  #hasNews = false;

  private constructor(server: Server) {
    this.server = server;
    this.#client = new ImapFlow({
      host: server.host,
      port: server.port,
      secure: server.secure,
      // Left to itself, imapflow logs in in clear text when a server offers no STARTTLS.
      doSTARTTLS: server.secure || server.loopback ? undefined : true,
      tls: tlsOptions(server),
      auth: credentials(server),
      logger: false,
      disableAutoIdle: true,
      connectionTimeout: 20_000,
      socketTimeout: 120_000,
    });
    const announce = (): void => {
      this.#hasNews = true;
      this.#news.emit("news");
    };
    // An error event without a listener would end the process. The command in hand rejects too.
    this.#client.on("exists", announce).on("close", announce).on("error", announce);
  }

  /** An abort of the signal closes the connection, and so ends whatever it was waiting for. */
  static async use<Result>(
    server: Server,
    work: (mailbox: Mailbox) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    const mailbox = new Mailbox(server);
    const close = (): void => mailbox.#client.close();
    signal?.addEventListener("abort", close);
    try {
      await mailbox.#ask(mailbox.#client.connect());
      const result = await work(mailbox);
      await mailbox.#client.logout().catch(() => undefined);
      return result;
    } finally {
      signal?.removeEventListener("abort", close);
      close();
    }
  }

  get canIdle(): boolean {
    return this.#client.capabilities.has("IDLE");
  }

  /** Orders land in Junk too, or are archived before a poll. The inbox is last, so that it stays open for IDLE. */
  async folders(): Promise<Folder[]> {
    const others = (await this.#ask(this.#client.list())).flatMap(({ path, specialUse, flags }) => {
      const role = ROLES[specialUse ?? ""];
      return role && path !== this.server.folder && !flags.has("\\Noselect") && !flags.has("\\NonExistent")
        ? { path, role }
        : [];
    });
    return [...others, { path: this.server.folder, role: "inbox" }];
  }

  /** Fetches what is new in a folder. Says how many old mails it passed over. */
  async fetchNew({ path }: Folder, poll: Poll): Promise<number> {
    this.#hasNews = false;
    const opened = await this.#ask(this.#client.mailboxOpen(path, { readOnly: true }));
    const uidValidity = String(opened.uidValidity);
    const known = poll.cursor?.uidValidity === uidValidity ? poll.cursor : null;
    const lastUid = known?.lastUid ?? 0;
    const listed = opened.exists === 0 ? [] : await this.#fetch(`${lastUid + 1}:*`, { internalDate: true, size: true });
    // RFC 3501 section 6.4.8: N:* includes the last message, even when its UID is below N.
    const fresh = listed.filter(({ uid }) => uid > lastUid);
    const wanted = fresh.filter((message) => known || !poll.notBefore || arrivalOf(message) >= poll.notBefore);

    for (const batch of batchesOf(wanted)) {
      // Sizes come first, as fetching a huge message whole would cost its size in memory.
      const oversize = batch.find(({ size = 0 }) => size > LARGEST_MAIL)?.size;
      const uids = batch.map(({ uid }) => uid);
      const fetched = await this.#fetch(uids.join(","), {
        internalDate: true,
        ...(oversize ? { headers: true } : { source: true }),
      });
      const messages = fetched.map((message) => {
        // One that comes without its text is stored empty, and so reaches the queue.
        const raw = message.source ?? message.headers ?? new Uint8Array();
        return { raw, size: oversize ?? raw.length, arrivedAt: arrivalOf(message) };
      });
      await poll.store(messages, { uidValidity, lastUid: Math.max(...uids) });
    }
    if (!known) await poll.store([], { uidValidity, lastUid: fresh.at(-1)?.uid ?? 0 });
    return fresh.length - wanted.length;
  }

  /** Returns when the open folder has new mail, the connection drops, or the time is up. */
  async waitForMail(mostMs: number): Promise<void> {
    if (this.#hasNews) return;
    // The next command ends the IDLE, and meets any failure of it.
    if (this.canIdle) this.#client.idle().catch(() => undefined);
    await once(this.#news, "news", { signal: AbortSignal.timeout(mostMs) }).catch(() => undefined);
  }

  async holds({ path }: Folder, messageId: string): Promise<boolean> {
    await this.#ask(this.#client.mailboxOpen(path, { readOnly: true }));
    const found = await this.#ask(this.#client.search({ header: { "message-id": messageId } }));
    return Array.isArray(found) && found.length > 0;
  }

  async #fetch(uids: string, query: Parameters<ImapFlow["fetchAll"]>[1]): Promise<FetchMessageObject[]> {
    return (await this.#ask(this.#client.fetchAll(uids, query, { uid: true }))).sort((a, b) => a.uid - b.uid);
  }

  async #ask<Result>(request: Promise<Result>): Promise<Result> {
    try {
      const result = await request;
      // A command that a drop cut short can resolve with part of its answer.
      if (!this.#client.usable) throw new Error("the connection was lost");
      return result;
    } catch (error) {
      throw serverFailure(this.server, error, "No mail is lost.");
    }
  }
}

const arrivalOf = ({ internalDate }: FetchMessageObject): Date => new Date(internalDate ?? Date.now());

/** A message that is larger than a batch has one to itself. */
function* batchesOf(messages: readonly FetchMessageObject[]): Generator<FetchMessageObject[]> {
  let batch: FetchMessageObject[] = [];
  let bytes = 0;
  for (const message of messages) {
    if (batch.length > 0 && (batch.length === BATCH.messages || bytes + (message.size ?? 0) > BATCH.bytes)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(message);
    bytes += message.size ?? 0;
  }
  if (batch.length > 0) yield batch;
}
