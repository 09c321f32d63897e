import type { Problem } from "../../kit/orders/problems.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Where } from "../../store/database.ts";
import type { Seat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { emailsOf } from "../people/addresses.ts";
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

/** Money that a file of the moderator's shows as coming in or, if negative, as going back. */
export interface Transfer {
  ref: string;
  day: string;
  amount: number;
  currency: string;
  /** Whose file it is: PayPal's, Stripe's or the bank's. */
  via: string;
  name: string;
  email: string | null;
  memo: string;
  /** The payment that it returns, or whose return it reverses. */
  parent: string | null;
  /** It is no row of its own, but all that has gone back of `parent`. */
  isTotal?: boolean;
}

/** What each kind of item stores. Its summary and actions are declared in desk/kinds/. */
export interface ItemData {
  orders: {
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
    /** The reply codes whose letters have told the moderator of it. */
    namedWith?: string[];
  };
  /** With `text`, it can be taken as orders. */
  letter: {
    about?: string;
    mailId: number;
    mail: MailCopy;
    unreadable: string[];
    text?: string[];
    /** Of one who has several positions: their name, and those. */
    holder?: string;
  };
  /** With no number, it is one that the server has not handed over. */
  unreadable: Origin & { mailId: number | null; source: string; cause: string; arrivedAt?: string };
  undelivered: { outboxId: number; personId: number | null; what: string; to: string; reason: string; ours?: boolean };
  fault: { text: string; about?: string };
  /** One that the moderator has yet to write, or wrote before the orders changed. */
  report: { turn: number; isWritten: boolean; orders: string };
  /** One that is ready, and can be opened again. */
  written: ItemData["report"];
  "special-action": { turn: number; request: string };
  discovery: { turn: number; about: string };
  draft: {
    turn: number;
    players: number;
    missing: number[];
    away?: number[];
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
    /** Of a sign-up form that came by e-mail. */
    sender?: string | null;
  };
  /** `blamed` are the players whose orders make the engine fail. */
  held: { turn: number; why: string; blamed?: number[] };
  notice: { text: string };
  "sign-up": Applicant;
  /** With `atEnd`, it is for a debt that the game's end has left, whether or not a report is held. */
  unpaid: { since: number; atEnd?: boolean };
  refund: { personId: number; amount: number; currency: string; note: string; balance?: number };
  /** From a file, and not in the ledger. `personId` is whose it seems to be, and `entryId` what it may repeat. */
  payment: Transfer & {
    why: string;
    personId: number | null;
    entryId: number | null;
    isForeign: boolean;
    /** It is the moderator who has said whose it is. */
    isAssigned?: boolean;
  };
  /** If negative, it is what they have had too much. */
  prize: { personId: number; amount: number; currency: string; winners: number };
}

export type ItemKind = keyof ItemData;

/** Kinds that need nothing done. */
export const OPTIONAL: string[] = ["discovery", "written"] satisfies ItemKind[];

export const areClean = ({ problems, flags }: ItemData["orders"]): boolean => problems.length + flags.length === 0;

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

/** Puts something before the moderator. A cause that was raised before makes no second item. The answer is its number. */
export async function raise<Kind extends ItemKind>(desk: Desk, item: NewItem<Kind>): Promise<number> {
  const [where, create] = [{ cause: item.cause }, rowOf(desk, item)];
  return (await desk.tx.queueItem.upsert({ where, create, update: {}, select: { id: true } })).id;
}

/** For many at once, none of whose causes can have been raised before. */
export async function raiseAll<Kind extends ItemKind>(desk: Desk, items: readonly NewItem<Kind>[]): Promise<void> {
  const distinct = new Map(items.map((item) => [item.cause, rowOf(desk, item)]));
  for (const row of distinct.values()) desk.tx.insert("QueueItem", row);
}

interface Which {
  id?: number;
  kind?: ItemKind | { in: ItemKind[] };
  gameId?: number;
  positionId?: number | null;
  turn?: number;
  aboutId?: number | null;
  cause?: string | { in: string[] };
}

export async function closeItems({ tx, now }: Desk, which: Which, resolution: string): Promise<void> {
  await tx.queueItem.updateMany({ where: { ...which, resolvedAt: null }, data: { resolvedAt: now(), resolution } });
}

export const reviseItem = <Kind extends ItemKind>(
  { tx }: Desk,
  _kind: Kind,
  id: number,
  data: ItemData[Kind],
): Promise<unknown> =>
  tx.queueItem.update({ where: { id }, data: { data: dataFormat.pack(data) }, select: { id: true } });

export const reopenItems = ({ tx }: Desk, ids: number[]): Promise<unknown> =>
  tx.queueItem.updateMany({ where: { id: { in: ids } }, data: { resolvedAt: null, resolution: null } });

/** Deletes those that are open, as if they had never been raised. */
export const retractItems = ({ tx }: Desk, which: Which): Promise<unknown> =>
  tx.queueItem.deleteMany({ where: { ...which, resolvedAt: null } });

/** The item stays under another cause, so that its own can be raised again. */
export const freeCause = ({ tx }: Desk, id: number, cause: string): Promise<unknown> =>
  tx.queueItem.update({ where: { id }, data: { cause } });

export const sendToBack = ({ tx, now }: Desk, id: number): Promise<unknown> =>
  tx.queueItem.update({ where: { id }, data: { putOffAt: now() }, select: { id: true } });

export const countItems = ({ tx }: Desk, where: Where<"QueueItem">): Promise<number> => tx.queueItem.count({ where });

export async function openItems<Kind extends ItemKind>(
  { tx }: Desk,
  kind: Kind,
  which: Which = {},
): Promise<{ id: number; data: ItemData[Kind] }[]> {
  const items = await tx.queueItem.findMany({ where: { ...which, kind, resolvedAt: null } });
  return items.map(({ id, data }) => ({ id, data: dataOf(kind, data) }));
}

/** The same of one position, which each mail of orders asks. */
export async function openItemsOf<Kind extends ItemKind>({ tx }: Desk, kind: Kind, positionId: number) {
  const items = await tx.rows<{ id: number; data: Uint8Array }>`
    SELECT id, data FROM QueueItem INDEXED BY QueueItem_positionId_idx WHERE positionId = ${positionId} AND kind = ${kind} AND resolvedAt IS NULL`;
  return items.map(({ id, data }) => ({ id, data: dataOf(kind, data) }));
}

/** Without a password, a mail is a player's only if it has an address of theirs and has not failed DMARC. */
export const isFromHolder = ({ from, failsDmarc }: Origin, { person }: Seat): boolean =>
  from !== null && emailsOf(person).includes(from) && !failsDmarc;
