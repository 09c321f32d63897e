import { EventEmitter, once } from "node:events";
import { type FetchMessageObject, type FetchQueryObject, ImapFlow } from "imapflow";
import { errorField, TurnsheetError } from "../base/errors.ts";
import { type Folder, sortFolders } from "./imap-folders.ts";
import { LARGEST_MAIL, type RawMail } from "./limits.ts";
import { type Credentials, isPassing, logIn, replyIn, type Server, serverFailure, tlsOptions } from "./servers.ts";

/** A message as the server lists it. */
export interface Listed {
  uid: number;
  size: number;
  arrivedAt: Date;
}

export interface Fetched extends RawMail, Listed {}

/** The server is there, and has said no to this one thing. */
export class Declined extends TurnsheetError {
  readonly reply: string;

  constructor(server: Server, reply: string) {
    super("server-unavailable", `The IMAP server ${server.host}:${server.port} refused (${reply}). No mail is lost.`);
    this.reply = reply;
  }
}

const unlessDeclined = (error: unknown): null => {
  if (error instanceof Declined) return null;
  throw error;
};

/** One connection, which only reads. It never reconnects: after a failure, open another. */
export class Mailbox {
  readonly server: Server;
  readonly #client: ImapFlow;
  readonly #news = new EventEmitter();
  #hasNews = false;

  private constructor(server: Server, auth: Credentials) {
    this.server = server;
    this.#client = new ImapFlow({
      host: server.host,
      port: server.port,
      secure: server.secure,
      // Left to itself, imapflow logs in in clear text when a server offers no STARTTLS.
      doSTARTTLS: server.secure || server.loopback ? undefined : true,
      tls: tlsOptions(server),
      auth,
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
  static use<Result>(
    server: Server,
    work: (mailbox: Mailbox) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    return logIn(server, async (auth) => {
      const mailbox = new Mailbox(server, auth);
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
    });
  }

  get canIdle(): boolean {
    return this.#client.capabilities.has("IDLE");
  }

  get isConnected(): boolean {
    return this.#client.usable;
  }

  async folders(): Promise<ReturnType<typeof sortFolders>> {
    return sortFolders(await this.#ask(this.#client.list()), this.server.folder);
  }

  /** The answer is the folder's UIDVALIDITY. */
  async open({ path }: Folder): Promise<string> {
    this.#hasNews = false;
    return String((await this.#ask(this.#client.mailboxOpen(path, { readOnly: true }))).uidValidity);
  }

  /** What the open folder has from this UID on. */
  async listFrom(first: number): Promise<Listed[]> {
    if (!this.#client.mailbox || this.#client.mailbox.exists === 0) return [];
    const listed = await this.#list(`${first}:*`).catch(unlessDeclined);
    // RFC 3501 section 6.4.8: N:* includes the last message, even when its UID is below N.
    if (listed) return listed.filter(({ uid }) => uid >= first);
    const each: Listed[] = [];
    for (const uid of await this.#uidsIn(`${first}:*`)) if (uid >= first) each.push(await this.#listOne(uid));
    return each;
  }

  /** Null if it has left the open folder. */
  async find(uid: number): Promise<Listed | null> {
    return (await this.#uidsIn(`${uid}`)).includes(uid) ? this.#listOne(uid) : null;
  }

  /** Leaves out any that came without its text. Of one that is too large, which must come alone, only the headers. */
  async fetch(wanted: readonly Listed[]): Promise<Fetched[]> {
    const isOversize = wanted.some(({ size }) => size > LARGEST_MAIL);
    const answers = await this.#fetch(
      wanted.map(({ uid }) => uid).join(),
      isOversize ? { headers: true } : { source: true },
    );
    const texts = new Map(
      answers.flatMap(({ uid, source, headers }) => ((source ?? headers) ? [[uid, source ?? headers]] : [])),
    );
    return wanted.flatMap((message) => {
      const raw = texts.get(message.uid);
      return raw && (raw.length > 0 || message.size === 0)
        ? { ...message, raw, size: isOversize ? message.size : raw.length }
        : [];
    });
  }

  /** A server that will not give a mail may still say whose it is. */
  async headersOf(uid: number): Promise<Uint8Array | null> {
    const answers = await this.#fetch(`${uid}`, { headers: true }).catch(unlessDeclined);
    return answers?.find((answer) => answer.uid === uid && answer.headers)?.headers ?? null;
  }

  /** Returns when the open folder has new mail, the connection drops, or the time is up. */
  async waitForMail(mostMs: number): Promise<void> {
    if (this.#hasNews) return;
    // The next command ends the IDLE, and meets any failure of it.
    if (this.canIdle) this.#client.idle().catch(() => undefined);
    await once(this.#news, "news", { signal: AbortSignal.timeout(mostMs) }).catch(() => undefined);
  }

  async hasSubject(folder: Folder, subject: string): Promise<boolean> {
    await this.open(folder);
    const found = await this.#ask(this.#client.search({ subject }));
    return Array.isArray(found) && found.length > 0;
  }

  async #uidsIn(uid: string): Promise<number[]> {
    const found = await this.#ask(this.#client.search({ uid }, { uid: true }));
    if (!Array.isArray(found)) throw new Declined(this.server, "it would not list the folder");
    return found.sort((a, b) => a - b);
  }

  async #list(uids: string): Promise<Listed[]> {
    const listed = new Map<number, Listed>();
    // RFC 3501 section 2.2.2: news of a changed flag can come among the answers.
    for (const { uid, size, internalDate } of await this.#fetch(uids, { internalDate: true, size: true }))
      if (uid && (internalDate || !listed.has(uid)))
        listed.set(uid, { uid, size: size ?? 0, arrivedAt: new Date(internalDate ?? Date.now()) });
    return [...listed.values()].sort((a, b) => a.uid - b.uid);
  }

  async #listOne(uid: number): Promise<Listed> {
    const listed = await this.#list(`${uid}`).catch(unlessDeclined);
    return listed?.find((message) => message.uid === uid) ?? { uid, size: 0, arrivedAt: new Date() };
  }

  #fetch(uids: string, query: FetchQueryObject): Promise<FetchMessageObject[]> {
    return this.#ask(this.#client.fetchAll(uids, query, { uid: true }));
  }

  async #ask<Result>(request: Promise<Result>): Promise<Result> {
    try {
      const result = await request;
      // A command that a drop cut short can resolve with part of its answer.
      if (!this.#client.usable) throw new Error("the connection was lost");
      return result;
    } catch (error) {
      const isDeclined = errorField(error, "responseStatus") === "NO" && this.#client.usable && !isPassing(error);
      throw isDeclined
        ? new Declined(this.server, replyIn(error))
        : serverFailure(this.server, error, "No mail is lost.");
    }
  }
}
