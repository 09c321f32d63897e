import type { Letter } from "../../reports/letters.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Person } from "../../store/database.ts";
import type { Desk } from "../office.ts";

/** A report is posted by reference, and rendered when it is sent. */
export type Content = Letter | { kind: "report"; entryId: number; positionId: number };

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

export function outboxRow({ now }: Desk, cause: string, to: Destination, posted: Posted) {
  const kind = OUTBOX_KINDS[posted.content.kind];
  return {
    ...to,
    cause: `${cause}/${to.channel}`,
    kind,
    letter: postedFormat.pack(posted),
    status: "waiting" as const,
    createdAt: now(),
  };
}

/** A cause that has been posted before makes no second letter. */
export async function postTo(desk: Desk, cause: string, to: Destination, posted: Posted): Promise<void> {
  const row = outboxRow(desk, cause, to, posted);
  await desk.tx.outboxItem.upsert({ where: { cause: row.cause }, create: row, update: {}, select: { id: true } });
}

/** Posts by each channel that the person has chosen. */
export async function post(desk: Desk, cause: string, person: Person, content: Content): Promise<void> {
  for (const to of destinationsOf(person)) await postTo(desk, cause, to, { content });
}

const DAY_MS = 24 * 60 * 60 * 1000;
export const ANSWERS_A_DAY = { player: 40, stranger: 1 };

/** Posts an automatic answer, unless the address has had its share: two machines must not talk for ever. */
export async function postAnswer(desk: Desk, cause: string, to: Destination, posted: Posted): Promise<void> {
  const since = new Date(desk.now().getTime() - DAY_MS);
  // Counted for each kind, so that somebody guessing a password cannot use up the player's receipts.
  const kind = OUTBOX_KINDS[posted.content.kind];
  const answered = await desk.tx.outboxItem.count({
    where: { recipient: to.recipient, kind, createdAt: { gt: since } },
  });
  if (answered < ANSWERS_A_DAY[to.personId === null ? "stranger" : "player"]) await postTo(desk, cause, to, posted);
}

/** Sends what has not gone yet to a person's present addresses. */
export async function readdress({ tx }: Desk, { id, email, postal }: Person): Promise<void> {
  for (const [channel, recipient] of [
    ["email", email],
    ["post", postal],
  ] as const) {
    await tx.outboxItem.updateMany({
      where: { personId: id, channel, status: { in: ["waiting", "failed"] } },
      data: recipient ? { recipient } : { status: "withdrawn" },
    });
  }
}
