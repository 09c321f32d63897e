import { createHmac } from "node:crypto";
import { inBatches } from "../../base/batches.ts";
import type { Outgoing } from "../../mail/sending.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Person, Where } from "../../store/database.ts";
import type { PostedReport } from "../games/reports.ts";
import type { Desk } from "../home/office.ts";
import type { Letter } from "./letters/letter.ts";

export type Content = Letter | PostedReport;

interface Posted {
  content: Content;
  /** The Message-ID of the mail that this answers. */
  inReplyTo?: string | null;
  /** It has bounced as too large. */
  textOnly?: boolean;
}

export const postedFormat = blobFormat<Posted>("letter");

/** What each letter is listed as, and what its Auto-Submitted header says. */
export const KINDS: Record<Content["kind"], [string, Outgoing["automatic"]]> = {
  welcome: ["welcome", "auto-generated"],
  receipt: ["receipt", "auto-replied"],
  report: ["report", "auto-generated"],
  reply: ["reply", null],
  password: ["notice", "auto-generated"],
  deputy: ["notice", "auto-generated"],
  refusal: ["notice", "auto-replied"],
  stranger: ["notice", "auto-replied"],
  results: ["notice", "auto-replied"],
  moved: ["notice", "auto-generated"],
  help: ["help", "auto-replied"],
  rules: ["help", "auto-replied"],
  notice: ["notice", "auto-generated"],
  gazette: ["gazette", "auto-generated"],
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

/** With no person to follow, so that it goes to this address whatever happens next. */
export const atAddress = (recipient: string): Destination => ({ channel: "email", recipient, personId: null });

/** The same on every try, so that a mail sent twice shows once. */
export function messageIdFor({ identity, settings }: Pick<Desk, "identity" | "settings">, cause: string): string {
  const digest = createHmac("sha256", identity.secret).update(cause).digest("hex").slice(0, 24);
  return `<${digest}.${identity.token}@${settings.address.split("@")[1]}>`;
}

/** Why a letter is posted. The same cause never posts two. With a topic, the letter can be found again by that. */
export type Cause = string | { key: string; topic: string; aboutId: number | null };

export const because = (topic: string, aboutId: number | null, ...detail: (string | number)[]): Cause => ({
  key: [topic, ...(aboutId === null ? [] : [aboutId]), ...detail].join("/"),
  topic,
  aboutId,
});

export function outboxRow(desk: Desk, why: Cause, to: Destination, content: Content, inReplyTo?: string | null) {
  const { key: cause, ...topic } = typeof why === "string" ? { key: why } : why;

  return {
    hasPasswords: "password" in content,
    ...to,
    ...topic,
    ...(content.kind === "report" && { entryId: content.entryId, positionId: content.positionId }),
    cause: `${cause}/${to.channel}`,
    messageId: messageIdFor(desk, `${cause}/${to.channel}`),
    kind: KINDS[content.kind][0],
    letter: postedFormat.pack({ content, inReplyTo }),
    status: "waiting" as "waiting" | "held",
    createdAt: desk.now(),
  };
}

/** A cause that has been posted before makes no second letter. */
export const postTo = (
  desk: Desk,
  cause: Cause,
  to: Destination,
  content: Content,
  inReplyTo?: string | null,
): Promise<void> => postRows(desk, [outboxRow(desk, cause, to, content, inReplyTo)]);

/** As `postTo`, for many at once. */
export async function postRows({ tx }: Desk, rows: readonly ReturnType<typeof outboxRow>[]): Promise<void> {
  for (const batch of inBatches(rows, 500)) {
    const posted = await tx.rows<{ cause: string }>`
      SELECT cause FROM OutboxItem WHERE cause IN (SELECT value FROM json_each(${JSON.stringify(batch.map(({ cause }) => cause))}))`;
    const known = new Set(posted.map(({ cause }) => cause));
    const data = batch.filter(({ cause }) => !known.has(cause));
    for (const row of data) tx.insert("OutboxItem", row);
  }
}

/** Posts by each channel that the person has chosen. */
export async function post(desk: Desk, cause: Cause, person: Person, content: Content): Promise<void> {
  for (const to of destinationsOf(person)) await postTo(desk, cause, to, content);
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
  tx.run`
    UPDATE OutboxItem INDEXED BY OutboxItem_personId_status_idx SET retryAt = NULL
    WHERE personId IN (SELECT value FROM json_each(${JSON.stringify(personIds)}))
    AND status = 'waiting' AND kind = 'receipt' AND attempts = 0`;

/** What has been printed may be in the post. */
export const GONE = { OR: [{ status: "sent" as const }, { status: "waiting" as const, batchId: { not: null } }] };
export const NOT_GONE = { status: { in: ["waiting" as const, "held" as const, "failed" as const] }, batchId: null };

/** Deletes letters, so that their causes can post them again. */
export const unpost = ({ tx }: Desk, where: Where<"OutboxItem">): Promise<unknown> =>
  tx.outboxItem.deleteMany({ where });

/** A report that was held for payment. */
export const letGo = ({ tx }: Desk, id: number): Promise<unknown> =>
  tx.outboxItem.update({ where: { id }, data: { status: "waiting" }, select: { id: true } });

export const lastPosted = async ({ tx }: Pick<Desk, "tx">): Promise<number> =>
  (await tx.outboxItem.aggregate({ _max: { id: true } }))._max.id ?? 0;

/** The service leaves all that was posted after an item until then. The answer is their numbers. */
export async function keepBack({ tx }: Desk, after: number, retryAt: Date): Promise<number[]> {
  const where = { id: { gt: after } };
  return (await tx.outboxItem.updateManyAndReturn({ where, data: { retryAt }, select: { id: true } })).map(
    ({ id }) => id,
  );
}

export const countLetters = ({ tx }: Desk, where: Where<"OutboxItem">): Promise<number> =>
  tx.outboxItem.count({ where });
