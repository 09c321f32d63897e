import type { QueueItem } from "../../store/database.ts";
import { holderAt } from "../games/tenures.ts";
import type { Desk } from "../home/office.ts";
import { personAt } from "../people/addresses.ts";
import { contactWith, knownPerson } from "../people/people.ts";
import type { ItemData, ItemKind } from "./items.ts";
import { dataOf } from "./items.ts";

/** Whom an item's data names, apart from the position that it is about. */
export interface Party {
  personId?: number | null;
  address?: string | null;
  /** Of one who has no e-mail address. */
  byPost?: { name: string; postal: string };
  /** The mail that they wrote. */
  mailId?: number | null;
}

const nobody = (): Party => ({});

const PARTIES: { [Kind in ItemKind]: (data: ItemData[Kind]) => Party } = {
  orders: ({ from }) => ({ address: from }),
  rejected: ({ mail, mailId }) => ({ address: mail.from, mailId }),
  letter: ({ mail, mailId }) => ({ address: mail.from, mailId }),
  unreadable: ({ from, mailId }) => ({ address: from, mailId }),
  undelivered: ({ personId, to }) => ({ personId, address: to }),
  scan: ({ mail, sender, mailId }) => ({ address: mail?.from ?? sender, mailId }),
  "sign-up": ({ email, name, postal }) => ({ address: email, byPost: !email && postal ? { name, postal } : undefined }),
  payment: ({ personId, email }) => ({ personId, address: email }),
  refund: ({ personId }) => ({ personId }),
  prize: ({ personId }) => ({ personId }),
  fault: nobody,
  report: nobody,
  written: nobody,
  "special-action": nobody,
  discovery: nobody,
  draft: nobody,
  held: nobody,
  notice: nobody,
  unpaid: nobody,
};

export const isItemKind = (kind: string): kind is ItemKind => kind in PARTIES;

const partyIn = <Kind extends ItemKind>(kind: Kind, stored: Uint8Array): Party => PARTIES[kind](dataOf(kind, stored));

export const partyOf = ({ kind, data }: Pick<QueueItem, "kind" | "data">): Party =>
  isItemKind(kind) ? partyIn(kind, data) : {};

/** The account that it names, or else that of whoever held its position when it was raised, or else that of its address. */
export async function accountOfItem(desk: Desk, id: number): Promise<number | null> {
  const [item] = await desk.tx.rows<QueueItem>`SELECT * FROM QueueItem WHERE id = ${id}`;
  if (!item) return null;
  const { personId, address, byPost } = partyOf(item);
  if (personId) return personId;
  if (item.positionId) return holderAt(desk, item.positionId, item.createdAt);
  return (await (byPost ? knownPerson(desk, contactWith(null, byPost)) : personAt(desk, address ?? null)))?.id ?? null;
}
