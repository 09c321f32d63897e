import { TurnsheetError } from "../../base/errors.ts";
import { newerFormat } from "../../store/blobs.ts";
import type { Game, QueueItem } from "../../store/database.ts";
import { type Seat, WITH_SEAT } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { dataOf, type ItemKind } from "../queue/items.ts";
import { isItemKind } from "../queue/parties.ts";
import type { Declaration, QueueKind } from "./kind.ts";
import { REFUND, UNPAID } from "./kinds/accounts.ts";
import { DISCOVERY } from "./kinds/discovery.ts";
import { DRAFT, HELD } from "./kinds/draft.ts";
import { FAULT, LETTER, UNDELIVERED, UNREADABLE } from "./kinds/mail.ts";
import { NOTICE } from "./kinds/notice.ts";
import { ORDERS } from "./kinds/orders.ts";
import { PAYMENT } from "./kinds/payment.ts";
import { PRIZE } from "./kinds/prize.ts";
import { REJECTED } from "./kinds/rejected.ts";
import { REPORT, WRITTEN } from "./kinds/report.ts";
import { SCAN } from "./kinds/scan.ts";
import { SIGN_UP } from "./kinds/sign-up.ts";
import { SPECIAL_ACTION } from "./kinds/special-action.ts";

/** In the order in which they are best dealt with: a draft comes after all that could change it. */
const KINDS: { [Kind in ItemKind]: QueueKind<Kind> } = {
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
  payment: PAYMENT,
  unpaid: UNPAID,
  prize: PRIZE,
  refund: REFUND,
  draft: DRAFT,
  written: WRITTEN,
  discovery: DISCOVERY,
};

export const KIND_NAMES = Object.keys(KINDS);

export const hasSequel = (kind: string): boolean => isItemKind(kind) && KINDS[kind].sequel !== undefined;

export const WITH_CONTEXT = { game: true, position: { include: WITH_SEAT } } as const;

export type Stored = QueueItem & { game: Game | null; position: Seat | null };

/** A stored item joined to its kind's declaration, with the actions that it has now. */
export function openItem({ id, kind, game, position, aboutId, data }: Stored) {
  if (!isItemKind(kind)) throw newerFormat("queue item");
  const declared: Declaration<unknown> = KINDS[kind];
  const item = { id, game, seat: position, aboutId: aboutId ?? 0, data: dataOf(kind, data) };
  const actions = Object.entries(declared.actions)
    .filter(([, { when }]) => when?.(item) ?? true)
    .map(([name, action]) => ({ name, ...action }));
  return { declared, item, summary: declared.summary(item), actions };
}

export async function waitingItem({ tx }: Desk, id: number): Promise<Stored> {
  const item = await tx.queueItem.findUnique({ where: { id }, include: WITH_CONTEXT });
  if (!item) throw new TurnsheetError("unknown-item", `The queue has no item ${id}. See "turnsheet queue".`);
  if (item.resolvedAt)
    throw new TurnsheetError("already-resolved", `Item ${id} has been dealt with already (${item.resolution}).`);
  return item;
}
