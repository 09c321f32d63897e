import { messageOf } from "../base/errors.ts";
import { HOUR } from "../base/waiting.ts";
import { Declined, type Fetched, type Listed, type Mailbox } from "./imap.ts";

/** A moderator also reads the mailbox by hand, so progress is kept by UID and never by the \Seen flag. */
export interface Cursor {
  uidValidity: string;
  lastUid: number;
  /** Polls in a row in which the connection was lost over the next mail. */
  drops: number;
  /** What the server would not hand over. One that costs the connection is asked for ever more seldom. */
  refused: { uid: number; drops: number; notBefore: number }[];
}

interface Unfetched extends Listed {
  reason: string;
  headers: Uint8Array | null;
}

/** What must be stored together with the cursor. */
export interface Progress {
  fetched?: Fetched[];
  unfetched?: Unfetched;
  /** The UID of one that was refused before, and has now come or left the folder. */
  settled?: number;
}

const BATCH = { messages: 100, bytes: 8 * 1024 * 1024 };
/** Dovecot hangs up rather than say no. The first drop is over a batch, and shows nothing of any one mail. */
const MOST_DROPS = 3;

/** A message that is larger than a batch has one to itself. */
function* batchesOf(messages: readonly Listed[], most: number): Generator<Listed[]> {
  let [batch, bytes]: [Listed[], number] = [[], 0];
  for (const message of messages) {
    if (batch.length > 0 && (batch.length === most || bytes + message.size > BATCH.bytes)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(message);
    bytes += message.size;
  }
  if (batch.length > 0) yield batch;
}

/** Takes what is new in the open folder. A mail that the server will not hand over stops no other. */
export class FolderPoll {
  constructor(
    private readonly mailbox: Mailbox,
    private cursor: Cursor,
    private readonly store: (cursor: Cursor, progress: Progress) => Promise<void>,
  ) {}

  /** Says how many it passed over. A mail that is moved gets a new UID, but keeps its time of arrival. */
  async fetchNew(notBefore: Date | null): Promise<number> {
    const fresh = await this.mailbox.listFrom(this.cursor.lastUid + 1);
    const wanted = fresh.filter(({ arrivedAt }) => !notBefore || arrivedAt >= notBefore);
    for (const batch of batchesOf(wanted, this.cursor.drops > 0 ? 1 : BATCH.messages)) await this.#take(batch);
    const lastUid = fresh.at(-1)?.uid ?? 0;
    if (lastUid > this.cursor.lastUid) await this.#advance({ lastUid });
    return fresh.length - wanted.length;
  }

  get hasRefused(): boolean {
    return this.cursor.refused.some(({ notBefore }) => notBefore <= Date.now());
  }

  /** It may cost the connection, so it comes after all else. */
  async retryRefused(): Promise<void> {
    for (const { uid, drops } of this.cursor.refused.filter(({ notBefore }) => notBefore <= Date.now())) {
      const refused = this.cursor.refused.filter((other) => other.uid !== uid);
      const outcome = await this.mailbox
        .find(uid)
        .then(async (listed) => ({ listed, fetched: listed ? await this.mailbox.fetch([listed]) : [] }))
        .catch(() => null);
      if (outcome && (!outcome.listed || outcome.fetched.length > 0))
        await this.#advance({ refused }, { fetched: outcome.fetched, settled: uid });
      else if (!this.mailbox.isConnected) {
        const notBefore = Date.now() + Math.min(HOUR, 1000 * 4 ** drops);
        return this.#advance({ refused: [...refused, { uid, drops: drops + 1, notBefore }] });
      }
    }
  }

  async #take(batch: Listed[]): Promise<void> {
    const [first, second] = batch;
    if (!first) return;
    const answer = await this.mailbox.fetch(batch).catch(async (error: unknown) => {
      if (error instanceof Declined) return error;
      const drops = this.cursor.drops + 1;
      if (!this.mailbox.isConnected)
        await (second || drops < MOST_DROPS
          ? this.#advance({ drops })
          : this.#setAside({ ...first, reason: messageOf(error), headers: null }));
      throw error;
    });
    if (Array.isArray(answer) && answer.length === batch.length)
      return this.#advance({ lastUid: batch.at(-1)?.uid, drops: 0 }, { fetched: answer });
    // RFC 2180 section 4.1.2: a FETCH may give some messages, and still end in NO.
    if (second) {
      for (const message of batch) await this.#take([message]);
    } else if (await this.mailbox.find(first.uid)) {
      const reason = answer instanceof Declined ? answer.reply : "it came without its text";
      const headers = await this.mailbox.headersOf(first.uid).catch(() => null);
      await this.#setAside({ ...first, reason, headers });
    }
  }

  #setAside(unfetched: Unfetched): Promise<void> {
    const { uid } = unfetched;
    return this.#advance(
      { lastUid: uid, drops: 0, refused: [...this.cursor.refused, { uid, drops: 0, notBefore: 0 }] },
      { unfetched },
    );
  }

  async #advance(change: Partial<Cursor>, progress: Progress = {}): Promise<void> {
    this.cursor = { ...this.cursor, ...change };
    await this.store(this.cursor, progress);
  }
}
