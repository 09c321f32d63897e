import { inBatches } from "../../base/batches.ts";
import { errorField, TurnsheetError, UsageError } from "../../base/errors.ts";
import { oneLine, printable } from "../../base/text.ts";
import { later, MINUTE } from "../../base/waiting.ts";
import { blobFormat } from "../../store/blobs.ts";
import { maskMail } from "../games/password-masks.ts";
import { findGame } from "../games/positions.ts";
import { logDecision, markUndone } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { countLetters, keepBack, lastPosted, unpost } from "../outbox/outbox.ts";
import { closeItems, reopenItems } from "../queue/items.ts";
import { accountOfItem } from "../queue/parties.ts";
import { settleDepartures } from "../turns/succession.ts";
import { interventionBy } from "./interventions.ts";
import type { Memo, Need, StillOpen } from "./kind.ts";
import { openItem, WITH_CONTEXT, waitingItem } from "./kinds.ts";
import { type Filter, listQueue } from "./queue.ts";

export interface Given {
  text?: string;
  reason?: string;
  effects?: string[];
}

interface Undoing {
  memo: Memo;
  /** The outbox items that the decision made. */
  mail: number[];
  /** The position's last turn, then. */
  turn: number | null;
}

const undoFormat = blobFormat<Undoing>("decision");

/** The service holds a decision's mail back this long, so that there is time to undo it. */
const TIME_TO_UNDO = 2 * MINUTE;

const WHAT_IS_NEEDED: Record<Need, string> = {
  words: "your words",
  report: "the report",
  orders: "the orders",
  address: "the address",
  effect: "an effect",
  dice: "a roll such as 2d6",
  number: "a number",
  account: "an account number or an e-mail address",
};

async function chosen(desk: Desk, id: number, name: string, given: Given) {
  const stored = await waitingItem(desk, id);
  const { item, summary, actions } = openItem(stored);
  const action = actions.find((offered) => offered.name === name.toLowerCase());
  if (!action)
    throw new UsageError(
      `Item ${id} has no action "${name}". It has: ${actions.map((offered) => offered.name).join(", ")}.`,
    );
  const typed = printable(given.text?.replace(/\r\n?/g, "\n") ?? "").trimEnd();
  if (action.needs && typed === "")
    throw new UsageError(`"${action.name}" needs ${WHAT_IS_NEEDED[action.needs]}. Give --text TEXT or --file FILE.`);
  if (!action.needs && typed !== "")
    throw new UsageError(`"${action.name}" takes no text. To record why, give --reason.`);
  const { reason, effects = [] } = given;
  if (effects.length > 0 && action.name !== "answer")
    throw new UsageError("Only the answer to a special action takes --effect.");
  const text = action.needs === "orders" ? maskMail(typed, []) : typed;
  return { stored, item, summary, action, input: { text, reason, effects } };
}

type Choice = Awaited<ReturnType<typeof chosen>>;

async function record(desk: Desk, { stored, item, summary, action, input }: Choice, undoing?: Undoing): Promise<void> {
  const { id, gameId, kind } = stored;
  if (!action.keepsOpen) await closeItems(desk, { id }, action.name);
  // These log themselves, since a command can do them without the queue.
  if (kind === "draft" || action.name === "roll") return;
  const reason = input.reason ?? (action.needs === "words" || action.needs === "effect" ? input.text : null);
  const intervention = await interventionBy(desk, stored, item.seat, action.name);
  await logDecision(desk, {
    gameId,
    itemId: id,
    // Asked afresh, since the action may have said whose it is, or made their account.
    personId: await accountOfItem(desk, id),
    action: action.name,
    subject: `Item ${id}: ${oneLine(summary)}`,
    reason,
    intervention,
    undo: undoing && undoFormat.pack(undoing),
  });
}

/** Null for an action that must run alone. */
async function runAtDesk(desk: Desk, choice: Choice): Promise<string | StillOpen | null> {
  const { action, item, input, stored } = choice;
  if (!action.run) return null;
  const memo = (await action.undo?.remember?.(desk, item)) ?? null;
  const lastMail = await lastPosted(desk);
  const message = await action.run(desk, item, input);
  if (typeof message !== "string") return message;
  const mail = action.undo && (await keepBack(desk, lastMail, later(desk.now(), TIME_TO_UNDO)));
  await record(desk, choice, mail && { memo, mail, turn: stored.position?.turn ?? null });
  return message;
}

export async function resolveItem(office: Office, id: number, name: string, given: Given) {
  const { choice, done } = await writing(office, async (desk) => {
    const choice = await chosen(desk, id, name, given);
    return { choice, done: await runAtDesk(desk, choice) };
  });
  if (done !== null && typeof done !== "string") return { message: done.question, resolved: false };
  const { runAlone, keepsOpen } = choice.action;
  const message = done ?? (await runAlone?.(office, choice.item, choice.input)) ?? "";
  if (runAlone) await writing(office, (desk) => record(desk, choice));
  await settleDepartures(office);
  return { message, resolved: !keepsOpen };
}

/** Says how many. */
export async function acceptClean(office: Office, filter: Filter = {}): Promise<number> {
  const clean = (await listQueue(office, filter)).filter((line) => line.clean);
  let accepted = 0;
  for (const batch of inBatches(clean, 100)) {
    accepted += await writing(office, async (desk) => {
      const open = await desk.tx.queueItem.findMany({
        where: { id: { in: batch.map(({ id }) => id) }, resolvedAt: null },
        select: { id: true },
      });
      for (const { id } of open) await runAtDesk(desk, await chosen(desk, id, "accept", {}));
      return open.length;
    });
  }
  return accepted;
}

/** Takes back the last decision, or the last on one item, and puts the item in the queue again. */
export function undoDecision(office: Office, itemId?: number): Promise<{ id: number; message: string }> {
  return writing(office, async (desk) => {
    const { tx } = desk;
    const refuse = (why: string): TurnsheetError => new TurnsheetError("cannot-undo", why);
    const decision = await tx.decision.findFirst({
      where: { itemId: itemId ?? { not: null }, undone: false, action: { notIn: ["undo", "roll"] } },
      orderBy: { id: "desc" },
    });
    if (!decision?.itemId)
      throw refuse('There is no decision to undo. To take back a released turn, use "turnsheet turn rerun".');
    const { itemId: id, action: name } = decision;
    const stored = await tx.queueItem.findUniqueOrThrow({ where: { id }, include: WITH_CONTEXT });
    if (!decision.undo) throw refuse(`The last decision, "${name}" on item ${id}, cannot be undone.`);
    const { memo, mail, turn } = undoFormat.unpack(decision.undo);
    const { item, actions } = openItem(stored);
    const action = actions.find((offered) => offered.name === name);
    const isOvertaken =
      (stored.position?.turn ?? null) !== turn || (stored.resolvedAt !== null && stored.resolution !== name);
    if (isOvertaken || !action?.undo)
      throw refuse(`Item ${id} cannot be reopened: its turn has been released, or it has been withdrawn.`);
    if (
      await countLetters(desk, {
        id: { in: mail },
        OR: [{ attempts: { gt: 0 } }, { batchId: { not: null } }, { status: { not: "waiting" } }],
      })
    )
      throw refuse(`The mail about item ${id} has gone out, so the decision stands.`);
    await unpost(desk, { id: { in: mail } });
    await action.undo.restore?.(desk, item, memo).catch((error: unknown) => {
      throw errorField(error, "code") === "P2025"
        ? refuse(`What item ${id} was about has been withdrawn since.`)
        : error;
    });
    await reopenItems(desk, [id]);
    await markUndone(desk, decision.id);
    await logDecision(desk, { gameId: stored.gameId, itemId: id, action: "undo", subject: `Item ${id}: ${name}` });
    return { id, message: `"${name}" on item ${id} is undone${mail.length > 0 ? ", and its mail withdrawn" : ""}.` };
  });
}

export function listDecisions(office: Office, gameName?: string) {
  return reading(office, async (desk) => {
    const where = gameName === undefined ? {} : { gameId: (await findGame(desk, gameName)).id };
    return desk.tx.decision.findMany({
      where,
      orderBy: { id: "asc" },
      select: { at: true, by: true, action: true, subject: true, reason: true },
    });
  });
}
