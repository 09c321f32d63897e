import { TurnsheetError } from "../../base/errors.ts";
import { newerFormat } from "../../store/blobs.ts";
import { WITH_SEAT } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import type { ItemKind } from "../queue/items.ts";
import type { OpenedItem, QueueKind } from "./kind.ts";
import { DISCOVERY } from "./kinds/discovery.ts";
import { DRAFT, HELD } from "./kinds/draft.ts";
import { FAULT, LETTER, UNDELIVERED, UNREADABLE } from "./kinds/mail.ts";
import { NOTICE } from "./kinds/notice.ts";
import { ORDERS } from "./kinds/orders.ts";
import { REFUND, SIGN_UP, UNPAID } from "./kinds/people.ts";
import { REJECTED } from "./kinds/rejected.ts";
import { REPORT } from "./kinds/report.ts";
import { SCAN } from "./kinds/scan.ts";
import { SPECIAL_ACTION } from "./kinds/special-action.ts";

/** In the order in which they are best dealt with: a draft comes after all that could change it. */
const KINDS: Record<ItemKind, QueueKind> = {
  unreadable: UNREADABLE,
  rejected: REJECTED,
  scan: SCAN,
  orders: ORDERS,
  held: HELD,
  "special-action": SPECIAL_ACTION,
  report: REPORT,
  notice: NOTICE,
  letter: LETTER,
  undelivered: UNDELIVERED,
  fault: FAULT,
  "sign-up": SIGN_UP,
  unpaid: UNPAID,
  refund: REFUND,
  draft: DRAFT,
  discovery: DISCOVERY,
};

export const KIND_NAMES = Object.keys(KINDS);

export const WITH_CONTEXT = { game: true, position: { include: WITH_SEAT } } as const;

export type Stored = Parameters<QueueKind>[0];

const isKind = (kind: string): kind is ItemKind => kind in KINDS;

export function openItem(stored: Stored): OpenedItem {
  if (!isKind(stored.kind)) throw newerFormat("queue item");
  return KINDS[stored.kind](stored);
}

export async function waitingItem({ tx }: Desk, id: number): Promise<Stored> {
  const item = await tx.queueItem.findUnique({ where: { id }, include: WITH_CONTEXT });
  if (!item) throw new TurnsheetError("unknown-item", `The queue has no item ${id}. See "turnsheet queue".`);
  if (item.resolvedAt)
    throw new TurnsheetError("already-resolved", `Item ${id} has been dealt with already (${item.resolution}).`);
  return item;
}
