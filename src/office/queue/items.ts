import type { Problem } from "../../kit/orders/problems.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Seat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import type { RefusalReason, Remark } from "./remarks.ts";

/** Who a mail says that it is from, and any reason to doubt that. */
export interface Origin {
  from: string | null;
  failsDmarc?: boolean;
  inJunk?: boolean;
}

/** A mail as the moderator is shown it: with its passwords masked. */
export interface MailCopy extends Origin {
  messageId: string | null;
  subject: string;
  text: string;
}

export interface Applicant {
  name: string;
  email: string | null;
  postal?: string;
  alias?: string;
  zone?: string;
  standBy: boolean;
  design?: string[];
  /** The form that it came on. */
  scan?: string;
}

/** What each kind of item stores. Its summary and actions are declared in kinds/. */
export interface ItemData {
  orders: {
    submissionId: number;
    turn: number;
    problems: Problem[];
    flags: Remark[];
    named: string[];
    from?: string | null;
  };
  rejected: {
    reason: RefusalReason;
    text: string[];
    turn: number;
    writtenAt: string;
    mailId: number;
    mail: MailCopy;
    problems: Problem[];
  };
  letter: { about?: string; mailId: number; mail: MailCopy; unreadable: string[] };
  /** With no number, it is one that the server has not handed over. */
  unreadable: Origin & { mailId: number | null; source: string; cause: string; arrivedAt?: string };
  undelivered: { outboxId: number; personId: number | null; what: string; to: string; reason: string; ours?: boolean };
  fault: { text: string; about?: string };
  /** One that the moderator has yet to write, or wrote before the orders changed. */
  report: { turn: number; isWritten: boolean };
  "special-action": { specialActionId: number; turn: number; request: string };
  discovery: { turn: number; about: string };
  draft: {
    turn: number;
    players: number;
    missing: number[];
    drops?: number[];
    highlights: string[];
    differ: number[] | null;
    unwritten?: number[];
  };
  scan: {
    scan: string;
    /** Which printed sheet it is, and the pages of it that have not come. */
    sheet: string;
    missing: number[];
    turn: number;
    orders: string[];
    doubts: string[];
    written: string[];
    receivedAt: string;
    mailId: number | null;
    /** The mail that it came with, if that says anything. */
    mail: MailCopy | null;
  };
  held: { turn: number; why: string };
  notice: { articleId: number; text: string };
  "sign-up": Applicant;
  unpaid: { since: number };
  refund: { personId: number; amount: number; currency: string; note: string; balance?: number };
}

export type ItemKind = keyof ItemData;

const dataFormat = blobFormat<ItemData[ItemKind]>("queue item");

export const dataOf = <Kind extends ItemKind>(_kind: Kind, stored: Uint8Array): ItemData[Kind] =>
  dataFormat.unpack(stored) as ItemData[Kind];

/** The turn that an item of any kind is about, if it is about one. */
export const turnOf = (data: unknown): number | undefined =>
  data instanceof Object && "turn" in data && typeof data.turn === "number" ? data.turn : undefined;

interface NewItem<Kind extends ItemKind> {
  kind: Kind;
  cause: string;
  /** By its kind: a submission, a special action, an article, or else an entry. */
  aboutId?: number;
  data: ItemData[Kind];
  seat?: { id: number; gameId: number } | null;
  gameId?: number;
}

const rowOf = <Kind extends ItemKind>({ now }: Desk, { kind, cause, aboutId, data, seat, gameId }: NewItem<Kind>) => ({
  kind,
  cause,
  aboutId,
  turn: turnOf(data),
  data: dataFormat.pack(data),
  positionId: seat?.id,
  gameId: seat?.gameId ?? gameId,
  createdAt: now(),
});

/** Puts something before the moderator. A cause that was raised before makes no second item. */
export async function raise<Kind extends ItemKind>(desk: Desk, item: NewItem<Kind>): Promise<void> {
  await desk.tx.queueItem.upsert({
    where: { cause: item.cause },
    create: rowOf(desk, item),
    update: {},
    select: { id: true },
  });
}

/** For many at once, none of whose causes can have been raised before. */
export async function raiseAll<Kind extends ItemKind>(desk: Desk, items: readonly NewItem<Kind>[]): Promise<void> {
  const distinct = new Map(items.map((item) => [item.cause, rowOf(desk, item)]));
  await desk.tx.queueItem.createMany({ data: [...distinct.values()] });
}

interface Which {
  id?: number;
  kind?: ItemKind;
  gameId?: number;
  positionId?: number | null;
  turn?: number;
  aboutId?: number;
  cause?: string;
}

export async function closeItems({ tx, now }: Desk, which: Which, resolution: string): Promise<void> {
  await tx.queueItem.updateMany({ where: { ...which, resolvedAt: null }, data: { resolvedAt: now(), resolution } });
}

export async function openItems<Kind extends ItemKind>(
  { tx }: Desk,
  kind: Kind,
  positionId: number,
): Promise<{ id: number; data: ItemData[Kind] }[]> {
  const items = await tx.queueItem.findMany({ where: { kind, positionId, resolvedAt: null } });
  return items.map(({ id, data }) => ({ id, data: dataOf(kind, data) }));
}

/** Without a password, a mail is a player's only if it has their registered address and has not failed DMARC. */
export const isFromHolder = ({ from, failsDmarc }: Origin, { person }: Seat): boolean =>
  from !== null && from === person.email && !failsDmarc;
