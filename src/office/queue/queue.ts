import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { oneLine, printable } from "../../base/text.ts";
import { newerFormat } from "../../store/blobs.ts";
import { logDecision } from "../decisions.ts";
import { WITH_SEAT } from "../lookup.ts";
import { maskMail } from "../masking.ts";
import { type Desk, type Office, reading, writing } from "../office.ts";
import { closeItems, type ItemKind } from "./items.ts";
import type { ActionInfo, OpenedItem, QueueKind, Section } from "./kind.ts";
import { DISCOVERY } from "./kinds/discovery.ts";
import { DRAFT } from "./kinds/draft.ts";
import { LETTER, UNDELIVERED, UNREADABLE } from "./kinds/mail.ts";
import { ORDERS } from "./kinds/orders.ts";
import { REJECTED } from "./kinds/rejected.ts";
import { SPECIAL_ACTION } from "./kinds/special-action.ts";

/** In the order in which they are best dealt with: a draft comes after all that could change it. */
const KINDS: Record<ItemKind, QueueKind> = {
  unreadable: UNREADABLE,
  rejected: REJECTED,
  orders: ORDERS,
  "special-action": SPECIAL_ACTION,
  letter: LETTER,
  undelivered: UNDELIVERED,
  discovery: DISCOVERY,
  draft: DRAFT,
};

const WITH_CONTEXT = { game: true, position: { include: WITH_SEAT } } as const;
type Stored = Parameters<QueueKind>[0];

export interface QueueLine {
  id: number;
  kind: string;
  game: string | null;
  player: number | null;
  summary: string;
  actions: string[];
}

export interface QueueEntry extends QueueLine {
  choices: ActionInfo[];
  details: Section[];
  orderText: string[];
}

const isKind = (kind: string): kind is ItemKind => kind in KINDS;

function open(stored: Stored): OpenedItem {
  if (!isKind(stored.kind)) throw newerFormat("queue item");
  return KINDS[stored.kind](stored);
}

const lineOf = ({ id, kind, game, position }: Stored, { summary, actions }: OpenedItem): QueueLine => ({
  id,
  kind,
  game: game?.name ?? null,
  player: position?.number ?? null,
  summary: oneLine(summary),
  actions: actions.map(({ name }) => name),
});

export function listQueue(office: Office): Promise<QueueLine[]> {
  return reading(office, async ({ tx }) => {
    const items = await tx.queueItem.findMany({
      where: { resolvedAt: null },
      orderBy: { id: "asc" },
      include: WITH_CONTEXT,
    });
    const rank = ({ kind }: Stored): number => Object.keys(KINDS).indexOf(kind);
    return items.sort((a, b) => rank(a) - rank(b)).map((item) => lineOf(item, open(item)));
  });
}

async function waitingItem({ tx }: Desk, id: number): Promise<Stored> {
  const item = await tx.queueItem.findUnique({ where: { id }, include: WITH_CONTEXT });
  if (!item) throw new TurnsheetError("unknown-item", `The queue has no item ${id}. See "turnsheet queue".`);
  if (item.resolvedAt)
    throw new TurnsheetError("already-resolved", `Item ${id} has been dealt with already (${item.resolution}).`);
  return item;
}

export function showItem(office: Office, id: number): Promise<QueueEntry> {
  return reading(office, async (desk) => {
    const stored = await waitingItem(desk, id);
    const item = open(stored);
    const choices = item.actions.map(({ name, help, needs }) => ({ name, help, needs }));
    return {
      ...lineOf(stored, item),
      choices,
      details: await item.details(desk),
      orderText: await item.orderText(desk),
    };
  });
}

export interface Resolution {
  message: string;
  resolved: boolean;
}

export function resolveItem(
  office: Office,
  id: number,
  actionName: string,
  given: { text?: string; reason?: string },
): Promise<Resolution> {
  return writing(office, async (desk) => {
    const stored = await waitingItem(desk, id);
    const { summary, actions } = open(stored);
    const action = actions.find(({ name }) => name === actionName.toLowerCase());
    if (!action)
      throw new UsageError(
        `Item ${id} has no action "${actionName}". It has: ${actions.map(({ name }) => name).join(", ")}.`,
      );
    const typed = printable(given.text?.replace(/\r\n?/g, "\n") ?? "").trimEnd();
    if (action.needs && typed === "")
      throw new UsageError(
        `"${action.name}" needs ${action.needs === "words" ? "your words" : `the ${action.needs}`}. Give --text TEXT or --file FILE.`,
      );
    if (!action.needs && typed !== "")
      throw new UsageError(`"${action.name}" takes no text. To record why, give --reason.`);

    const text = action.needs === "orders" ? maskMail(typed, []) : typed;
    const message = await action.run(desk, { text, reason: given.reason });
    if (!action.keepsOpen) await closeItems(desk, { id }, action.name);
    // A draft's release or discard logs itself, since a command can do either without the queue.
    if (stored.kind !== "draft") {
      const reason = given.reason ?? (action.needs === "words" ? text : null);
      await logDecision(desk, {
        gameId: stored.gameId,
        action: action.name,
        subject: `Item ${id}: ${oneLine(summary)}`,
        reason,
      });
    }
    return { message, resolved: !action.keepsOpen };
  });
}
