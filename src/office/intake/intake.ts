import pLimit from "p-limit";
import { inBatches } from "../../base/batches.ts";
import { messageOf } from "../../base/errors.ts";
import { withLooseHeap } from "../../base/heap.ts";
import { SMALLEST_SCAN } from "../../mail/contents.ts";
import { parseEnvelope } from "../../mail/envelope.ts";
import { PastLimit } from "../../mail/limits.ts";
import { isStorageFailure, type Mail } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { type Grammars, grammarsIn, seatsAt } from "../games/positions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { loadOutsideEngines } from "../home/outside-engines.ts";
import { isFromHolder } from "../queue/items.ts";
import { carryOutReplies } from "../turns/replies.ts";
import { settleDepartures } from "../turns/succession.ts";
import { raiseUnread, type Verdict } from "./arrival.ts";
import { answerDespiteSigns, noteMachineMail } from "./machine-mail.ts";
import type { MailWords } from "./mail-text.ts";
import { keepWords, NO_WORDS } from "./mail-text.ts";
import { answerMail } from "./outcomes.ts";
import { tellSender } from "./refusals.ts";
import type { Study } from "./study.ts";
import { study, wordsOf } from "./study.ts";

export interface MailRead extends Verdict {
  /** Its number in the office's store of mail. */
  id: number;
  from: string | null;
}

export const INTAKE = { name: "intake", activity: "reading mail", patienceMs: 120_000 };

/** A mail that is read first and kills the reader each time would stop all intake. One too small for a picture cannot. */
const isWatched = ({ size }: Pick<Mail, "size">): boolean => size >= SMALLEST_SCAN;
const MOST_ATTEMPTS = 3;

const READ_AT_ONCE = { mails: 512, bytes: 10_000_000 };
const ANSWERED_AT_ONCE = 32;

/** Enough hashes to keep the other cores busy for as long as a transaction takes. */
const STUDIED_AT_ONCE = 16;

interface Ahead {
  mail: Mail;
  studying: Promise<Study | null>;
}

/** The oldest, and always at least one. */
const unreadMail = ({ tx }: Desk): Promise<Mail[]> => tx.rows`
  SELECT Mail.* FROM Mail JOIN (
    SELECT id, sum(size) OVER (ORDER BY arrivedAt, id) - size AS before FROM (
      SELECT id, arrivedAt, size FROM Mail WHERE outcome IS NULL ORDER BY arrivedAt, id LIMIT ${READ_AT_ONCE.mails})
  ) USING (id) WHERE before < ${READ_AT_ONCE.bytes} ORDER BY arrivedAt, id`;

export interface Watcher {
  signal?: AbortSignal;
  onRead?(mail: MailRead): void;
}

/**
 * Lets `collect` store new mail, then reads all that is stored and unread, oldest first. Mail
 * that was stored before `collect` failed, or before a crash, is read all the same.
 */
export function takeInMail(
  office: Office,
  collect: () => Promise<unknown>,
  { signal, onRead }: Watcher = {},
): Promise<MailRead[]> {
  const next = (): Promise<{ mails: Mail[]; games: Grammars }> =>
    reading(office, async (desk) => ({ mails: await unreadMail(desk), games: await grammarsIn(desk) }));
  return withLock(office.home, { ...INTAKE, signal }, async () => {
    const read: MailRead[] = [];
    try {
      await collect();
    } finally {
      await loadOutsideEngines(office);
      for (let batch = await next(); batch.mails.length > 0 && !signal?.aborted; batch = await next()) {
        for await (const results of readInOrder(office, batch.mails, batch.games)) {
          read.push(...results);
          for (const result of results) onRead?.(result);
          if (signal?.aborted) break;
        }
      }
    }
    await settleDepartures(office);
    await carryOutReplies(office);
    if (read.length > 0) office.checks.forget();
    return read;
  });
}

async function decideOn(desk: Desk, mail: Mail, { message, examined }: Study): Promise<Verdict> {
  if (examined && message.sign === null) return answerMail(desk, { mail, message, examined });
  return (
    (examined && (await answerDespiteSigns(desk, { mail, message, examined }))) ?? noteMachineMail(desk, mail, message)
  );
}

/** Any other mail may change a password or an address, and so what the mails after it prove. */
const isOnlyOrders = ({ examined }: Study): boolean =>
  Boolean(examined?.claims.length && examined.claims.every(({ verb, newHash }) => verb === "ORDERS" && !newHash));

/**
 * Answers in one transaction the mails at the front that are only orders. If that fails each is read alone, and the
 * fault is put on the mail that has it.
 */
async function readTogether(office: Office, group: readonly Ahead[]) {
  const studies = await Promise.all(group.map(({ studying }) => studying));
  const other = studies.findIndex((studied) => !studied || !isOnlyOrders(studied));
  const stillHold = other < 0 ? studies : studies.slice(0, other + 1);
  const answer = async (desk: Desk): Promise<MailRead[]> => {
    const read: MailRead[] = [];
    for (const [index, { mail }] of group.entries()) {
      const studied = stillHold[index];
      if (studied && isOnlyOrders(studied)) read.push(await settleStudied(desk, mail, studied));
    }
    return read;
  };
  const read =
    other === 0
      ? []
      : await writing(office, answer).catch((error: unknown) => (isStorageFailure(error) ? Promise.reject(error) : []));
  return { read, stillHold };
}

/**
 * Gives what each transaction has read. The small mails are studied ahead, so that their passwords are hashed beside the
 * rest of the work. It ends with the first group that is not all orders, whose effects the later studies have not seen.
 */
async function* readInOrder(office: Office, mails: readonly Mail[], games: Grammars): AsyncGenerator<MailRead[]> {
  const inTurn = pLimit(STUDIED_AT_ONCE);
  let isWanted = true;
  const ahead = mails.map((mail) => ({
    mail,
    studying: inTurn(() => (isWanted && !isWatched(mail) ? study(office, mail, games).catch(() => null) : null)),
  }));
  try {
    for (const group of inBatches(ahead, ANSWERED_AT_ONCE)) {
      const { read, stillHold } = await withLooseHeap(() => readTogether(office, group));
      isWanted = read.length === group.length;
      yield read;
      for (const [index, { mail }] of [...group.entries()].slice(read.length))
        yield [await readMail(office, mail, async () => stillHold[index] ?? study(office, mail, games))];
      if (!isWanted) return;
    }
  } finally {
    isWanted = false;
    await Promise.all(ahead.map(({ studying }) => studying));
  }
}

interface Identity {
  from: string | null;
  fingerprint: string;
  proved?: string;
  words?: MailWords;
}

/** A mail's effects and its outcome are stored together, so it has them exactly once. */
async function settle(
  desk: Desk,
  mail: Mail,
  { from, fingerprint, proved = "", words = NO_WORDS }: Identity,
  decide: () => Promise<Verdict>,
): Promise<MailRead> {
  const { tx } = desk;
  // The same bytes are the same mail, however an earlier release took its fingerprint.
  const [earlier] = await tx.rows<{ id: number }>`
    SELECT id FROM Mail WHERE fingerprint = ${fingerprint} OR (digest = ${mail.digest} AND fingerprint IS NOT NULL) LIMIT 1`;
  const verdict: Verdict = earlier
    ? { outcome: "duplicate", detail: `the same as mail ${earlier.id}` }
    : await decide();
  await tx.run`
    UPDATE Mail SET outcome = ${verdict.outcome}, author = ${from}, proved = ${proved}, fingerprint = ${earlier ? null : fingerprint}
    WHERE id = ${mail.id}`;
  await keepWords(desk, mail.id, from, earlier ? NO_WORDS : words);
  return { id: mail.id, from, ...verdict };
}

function settleStudied(desk: Desk, mail: Mail, studied: Study): Promise<MailRead> {
  const { from, fingerprint } = studied.message;
  const proved = studied.examined?.claims.flatMap((claim) => claim.proved ?? []).join(" ");
  return settle(desk, mail, { from, fingerprint, proved, words: wordsOf(studied) }, () =>
    decideOn(desk, mail, studied),
  );
}

async function readMail(office: Office, mail: Mail, studying: () => Promise<Study>): Promise<MailRead> {
  const noteAttempts = (attempts: number): Promise<unknown> =>
    writing(office, ({ tx }) => tx.mail.updateMany({ where: { id: mail.id }, data: { attempts } }));
  if (isWatched(mail)) await noteAttempts(mail.attempts + 1);
  try {
    if (mail.attempts >= MOST_ATTEMPTS)
      throw new Error(`Reading it was begun ${MOST_ATTEMPTS} times and never finished.`);
    const studied = await studying();
    return await writing(office, (desk) => settleStudied(desk, mail, studied));
  } catch (error) {
    // A locked database or a full disk is no fault of the mail, which stays unread for the next time.
    if (isStorageFailure(error)) {
      if (isWatched(mail)) await noteAttempts(mail.attempts);
      throw error;
    }
    const envelope = await parseEnvelope(mail.raw);
    const from = envelope?.from ?? null;
    const cause = messageOf(error);
    const refuse = async (desk: Desk): Promise<Verdict> => {
      await raiseUnread(desk, `unreadable/${mail.id}`, mail, envelope, cause);
      if (envelope && envelope.sign !== "answer") {
        const seats = (await seatsAt(desk, from)).filter((seat) => isFromHolder(envelope, seat));
        const refusal = {
          cause: `${mail.id}`,
          reason: "past-limit",
          limit: error instanceof PastLimit ? cause : "It seems to be damaged.",
        } as const;
        if ((error instanceof PastLimit && envelope.sign === null) || seats.length > 0)
          await tellSender(desk, { mailId: mail.id, envelope, seats }, refusal);
      }
      return { outcome: "rejected", detail: `could not be read. ${cause}` };
    };
    return writing(office, (desk) => settle(desk, mail, { from, fingerprint: mail.digest }, () => refuse(desk)));
  }
}
