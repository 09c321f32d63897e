import { join } from "node:path";
import { errorField, messageOf, TurnsheetError } from "../../base/errors.ts";
import { HOUR, later, MINUTE } from "../../base/waiting.ts";
import { type Delivery, folderPostbox, type Postbox, smtpPostbox } from "../../mail/sending.ts";
import { PRINTS_AT_ONCE } from "../../reports/printer.ts";
import type { OutboxItem } from "../../store/database.ts";
import { isStorageFailure } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { type Office, reading, writing } from "../office.ts";
import { serverOf } from "../servers.ts";
import { rehearseStyle } from "../style.ts";
import { Composer } from "./composing.ts";
import { recordFailure } from "./failures.ts";
import { type OutboxLine, outboxLine } from "./listing.ts";
import { activePause, clearPause, isRestored, Pacer, restoredError, setPause } from "./pacing.ts";

export const SENDING = { name: "sending", activity: "sending the outbox", patienceMs: 120_000 };

/** The waits after each temporary refusal, about three days in all. After the last, the mail has failed. */
const RETRY_AFTER = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, ...Array<number>(11).fill(6 * HOUR)];

export interface Sending {
  messages: OutboxLine[];
  warnings: string[];
}

export interface SendOptions {
  /** Keeps to the times set for retries and to a pause. The moderator's own command tries at once. */
  patient?: boolean;
  signal?: AbortSignal;
  onTried?(line: OutboxLine, done: number, total: number): void;
}

export async function dueMail(office: Office, patient: boolean): Promise<{ id: number; kind: string }[]> {
  return reading(office, async (desk) => {
    if (patient && ((await activePause(desk))?.until || (await isRestored(desk)))) return [];
    const due = patient ? { OR: [{ retryAt: null }, { retryAt: { lte: desk.now() } }] } : {};
    // Fewest tries first, so that a mail which makes the server drop the line cannot block the rest.
    const orderBy = [{ attempts: "asc" as const }, { id: "asc" as const }];
    return desk.tx.outboxItem.findMany({
      where: { status: "waiting", channel: "email", ...due },
      orderBy,
      select: { id: true, kind: true },
    });
  });
}

/** Tries each waiting e-mail once. When none can go, it pauses the outbox and throws the reason. */
export function sendOutbox(office: Office, { patient = false, signal, onTried }: SendOptions = {}): Promise<Sending> {
  return withLock(office.home, { ...SENDING, signal }, async () => {
    if (!patient && (await reading(office, isRestored))) throw restoredError();
    const waiting = await dueMail(office, patient);
    if (waiting.length === 0) return { messages: [], warnings: [] };
    const composer = new Composer(office);
    const pacer = await Pacer.open(office);
    const messages: OutboxLine[] = [];
    let postbox: Postbox | undefined;
    try {
      await rehearseStyle(office, waiting);
      postbox = await postboxOf(office);
      for (const [index, { id, kind }] of waiting.entries()) {
        await pacer.waitForTurn(signal);
        if (signal?.aborted) break;
        if (kind === "report")
          composer.lookAhead(waiting.slice(index, index + PRINTS_AT_ONCE + 1).filter((next) => next.kind === "report"));
        const line = await sendOne(office, id, composer, postbox);
        if (!line) continue;
        if (line.status === "sent") pacer.count();
        messages.push(line);
        onTried?.(line, messages.length, waiting.length);
      }
    } catch (error) {
      if (error instanceof TurnsheetError) await writing(office, (desk) => setPause(desk, error));
      throw error;
    } finally {
      postbox?.close();
      await composer.close();
    }
    return {
      messages,
      warnings: composer.withoutPdf ? [`Reports went without their PDFs. ${composer.withoutPdf}`] : [],
    };
  });
}

export async function postboxOf(office: Office): Promise<Postbox> {
  const server = await serverOf(office, "smtp");
  return server ? smtpPostbox(server) : folderPostbox(join(office.home, "outbox"));
}

async function sendOne(office: Office, id: number, composer: Composer, postbox: Postbox): Promise<OutboxLine | null> {
  // Read afresh, as the moderator may have corrected the address; and counted first, as the try may not return.
  const [item] = await writing(office, ({ tx }) =>
    tx.outboxItem.updateManyAndReturn({ where: { id, status: "waiting" }, data: { attempts: { increment: 1 } } }),
  );
  if (!item) return null;
  const mail = await composer.compose(item).catch((error: unknown) => {
    if (errorField(error, "code") === "bad-template" || isStorageFailure(error)) throw error;
    return `It could not be prepared: ${messageOf(error)}`;
  });
  if (typeof mail === "string")
    return outboxLine(await writing(office, (desk) => recordFailure(desk, item, mail, false)));
  return outboxLine(await record(office, item, await postbox.send(mail)));
}

function record(office: Office, item: OutboxItem, delivery: Delivery): Promise<OutboxItem> {
  return writing(office, async (desk) => {
    const where = { id: item.id };
    await clearPause(desk);
    if (delivery.result === "sent")
      return desk.tx.outboxItem.update({
        where,
        data: { status: "sent", sentAt: desk.now(), lastError: null, retryAt: null },
      });
    const wait = delivery.result === "deferred" ? RETRY_AFTER[item.deferrals] : undefined;
    if (wait === undefined) return recordFailure(desk, item, delivery.reason, delivery.addressAtFault);
    return desk.tx.outboxItem.update({
      where,
      data: { lastError: delivery.reason, deferrals: { increment: 1 }, retryAt: later(desk.now(), wait) },
    });
  });
}
