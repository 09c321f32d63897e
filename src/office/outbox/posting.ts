import { createHmac } from "node:crypto";
import { inBatches } from "../../base/batches.ts";
import { DAY, later } from "../../base/waiting.ts";
import type { Letter } from "../../reports/letters.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Person } from "../../store/database.ts";
import type { Desk } from "../office.ts";
import type { PostedReport } from "../turns/reports.ts";

export type Content = Letter | PostedReport;

export interface Posted {
  content: Content;
  /** The Message-ID of the mail that this answers. */
  inReplyTo?: string;
}

export const postedFormat = blobFormat<Posted>("letter");

const OUTBOX_KINDS: Record<Content["kind"], string> = {
  welcome: "welcome",
  receipt: "receipt",
  report: "report",
  reply: "reply",
  password: "notice",
  refusal: "notice",
  stranger: "notice",
  results: "notice",
  moved: "notice",
  help: "help",
  rules: "help",
  notice: "notice",
  gazette: "gazette",
};

export interface Destination {
  channel: "email" | "post";
  recipient: string;
  personId: number | null;
}

export function destinationsOf({ id: personId, email, postal, delivery }: Person): Destination[] {
  const by = (channel: Destination["channel"], recipient: string | null): Destination[] =>
    recipient && [channel, "both"].includes(delivery) ? [{ channel, recipient, personId }] : [];
  return [...by("email", email), ...by("post", postal)];
}

export const byEmail = ({ id, email }: Person): Destination | null =>
  email ? { channel: "email", recipient: email, personId: id } : null;

/** The same on every try, so that a mail sent twice shows once. */
export function messageIdFor({ identity, settings }: Pick<Desk, "identity" | "settings">, cause: string): string {
  const digest = createHmac("sha256", identity.secret).update(cause).digest("hex").slice(0, 24);
  return `<${digest}.${identity.token}@${settings.address.split("@")[1]}>`;
}

export function outboxRow(desk: Desk, cause: string, to: Destination, posted: Posted) {
  const kind = OUTBOX_KINDS[posted.content.kind];
  return {
    ...to,
    cause: `${cause}/${to.channel}`,
    messageId: messageIdFor(desk, `${cause}/${to.channel}`),
    kind,
    letter: postedFormat.pack(posted),
    status: "waiting" as "waiting" | "held",
    createdAt: desk.now(),
  };
}

/** A cause that has been posted before makes no second letter. */
export async function postTo(desk: Desk, cause: string, to: Destination, posted: Posted): Promise<void> {
  await postRows(desk, [outboxRow(desk, cause, to, posted)]);
}

/** As `postTo`, for many at once. */
export async function postRows({ tx }: Desk, rows: readonly ReturnType<typeof outboxRow>[]): Promise<void> {
  for (const batch of inBatches(rows, 500)) {
    const posted = await tx.outboxItem.findMany({
      where: { cause: { in: batch.map(({ cause }) => cause) } },
      select: { cause: true },
    });
    const known = new Set(posted.map(({ cause }) => cause));
    const data = batch.filter(({ cause }) => !known.has(cause));
    if (data.length > 0) await tx.outboxItem.createMany({ data });
  }
}

/** Posts by each channel that the person has chosen. */
export async function post(desk: Desk, cause: string, person: Person, content: Content): Promise<void> {
  for (const to of destinationsOf(person)) await postTo(desk, cause, to, { content });
}

/** Counted apart, so that somebody who guesses passwords in a player's name cannot use up their receipts. */
const ANSWERS_A_DAY = { receipt: 60, request: 30, refusal: 10, help: 10, forgot: 3 };
/** Or forged senders could use up the provider's daily limit. */
const ALL_STRANGERS_A_DAY = 30;

/**
 * Posts an automatic answer, unless the address has had its share: two machines must not talk for
 * ever. A stranger's share is one of any kind. Says whether it was posted.
 */
export async function postAnswer(
  desk: Desk,
  kind: keyof typeof ANSWERS_A_DAY,
  cause: string,
  to: Destination,
  posted: Posted,
): Promise<boolean> {
  const isStranger = to.personId === null;
  const where = {
    recipient: to.recipient,
    cause: { startsWith: isStranger ? "answer/" : `answer/${kind}/` },
    createdAt: { gt: later(desk.now(), -DAY) },
  };
  if ((await desk.tx.outboxItem.count({ where })) >= (isStranger ? 1 : ANSWERS_A_DAY[kind])) return false;
  const toStrangers = { personId: null, cause: where.cause, createdAt: where.createdAt };
  if (isStranger && (await desk.tx.outboxItem.count({ where: toStrangers })) >= ALL_STRANGERS_A_DAY) return false;
  await postTo(desk, `answer/${kind}/${cause}`, to, posted);
  return true;
}

/** Sends what has not gone yet to a person's present addresses. */
export async function readdress({ tx }: Desk, { id, email, postal }: Person): Promise<void> {
  for (const [channel, recipient] of [
    ["email", email],
    ["post", postal],
  ] as const) {
    await tx.outboxItem.updateMany({
      where: { personId: id, channel, status: { in: ["waiting", "failed", "held"] } },
      data: recipient ? { recipient, retryAt: null } : { status: "withdrawn" },
    });
  }
}

/** Lets go the receipts that were kept back in case of an undo, so that none comes after its turn's report. */
export const hastenReceipts = ({ tx }: Desk, personIds: readonly number[]): Promise<unknown> =>
  tx.$executeRaw`
    UPDATE OutboxItem INDEXED BY OutboxItem_personId_status_idx SET retryAt = NULL
    WHERE personId IN (SELECT value FROM json_each(${JSON.stringify(personIds)}))
    AND status = 'waiting' AND kind = 'receipt' AND attempts = 0`;

/** Causes that begin so, as a range that SQLite can find by its index. */
export const causesUnder = (prefix: string) => ({ gte: prefix, lt: `${prefix}\u{10ffff}` });
