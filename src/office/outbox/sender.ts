import { join } from "node:path";
import { messageOf, TurnsheetError } from "../../base/errors.ts";
import { HOUR, later, MINUTE } from "../../base/waiting.ts";
import { folderPostbox, type Postbox, senderRefused, smtpPostbox } from "../../mail/sending.ts";
import { PRINTS_AT_ONCE } from "../../press/printer.ts";
import { isStorageFailure, type OutboxItem } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { loadOutsideEngines } from "../home/outside-engines.ts";
import { serverOf } from "../home/servers.ts";
import { Blamer, type Tried } from "./blame.ts";
import { Composer } from "./composer.ts";
import { recordFailure } from "./failures.ts";
import { forgetPasswords } from "./letter-passwords.ts";
import { type OutboxLine, outboxLine } from "./list.ts";
import { mailUpToDate } from "./outdated.ts";
import { activePause, clearPause, isRestored, openPacer, restoredError, setPause } from "./pauses.ts";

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
    await loadOutsideEngines(office);
    const composer = new Composer(office);
    const pacer = await openPacer(office);
    const messages: OutboxLine[] = [];
    const settle = async (tries: readonly Tried[]): Promise<void> => {
      for (const tried of tries) {
        const line = outboxLine(
          await writing(office, async (desk) => {
            if (messages.length === 0) await clearPause(desk);
            return record(desk, tried);
          }),
        );
        messages.push(line);
        onTried?.(line, messages.length, waiting.length);
      }
    };
    const blamer = new Blamer();
    let postbox: Postbox | undefined;
    try {
      postbox = postboxOf(office);
      for (const [index, { id, kind }] of waiting.entries()) {
        await pacer.waitForTurn(signal);
        if (signal?.aborted || blamer.hasSeenEnough) break;
        // A provider may accept each mail and then bounce it, which pauses the outbox from elsewhere.
        if (messages.length > 0 && (await reading(office, activePause))) break;
        if (kind === "report")
          composer.lookAhead(waiting.slice(index, index + PRINTS_AT_ONCE + 1).filter((next) => next.kind === "report"));
        const tried = await tryOne(office, id, composer, postbox);
        if (tried?.delivery.result === "sent") pacer.count();
        if (tried) await settle(blamer.hear(tried));
        await composer.omissions.tell(office);
      }
      const { own, senders } = blamer.close();
      if (!signal?.aborted) await settle(own);
      for (const { item, delivery } of senders)
        await writing(office, ({ tx }) =>
          tx.outboxItem.updateMany({ where: { id: item.id }, data: { lastError: delivery.reason } }),
        );
      if (senders[0]) throw senderRefused(senders[0].delivery.reason);
    } catch (error) {
      if (error instanceof TurnsheetError) await writing(office, (desk) => setPause(desk, error));
      throw error;
    } finally {
      postbox?.close();
      await composer.close();
    }
    const withoutPdf = composer.withoutPdf ? [`Reports went without their PDFs. ${composer.withoutPdf}`] : [];
    return {
      messages: messages.sort((a, b) => a.attempts - b.attempts || a.id - b.id),
      warnings: [...withoutPdf, ...composer.omissions.warnings],
    };
  });
}

export function postboxOf(office: Office): Postbox {
  const server = serverOf(office, "smtp");
  return server ? smtpPostbox(server) : folderPostbox(join(office.home, "outbox"));
}

async function tryOne(office: Office, id: number, composer: Composer, postbox: Postbox): Promise<Tried | null> {
  // Read afresh, as the moderator may have corrected the address; and counted first, as the try may not return.
  const item = await writing(office, async (desk) => {
    const data = { attempts: { increment: 1 } };
    const [waiting] = await desk.tx.outboxItem.updateManyAndReturn({ where: { id, status: "waiting" }, data });
    return waiting && mailUpToDate(desk, waiting);
  });
  if (!item) return null;
  const mail = await composer.compose(item).catch((error: unknown) => {
    if (isStorageFailure(error)) throw error;
    return `It could not be prepared: ${messageOf(error)}`;
  });
  if (typeof mail === "string") return { item, delivery: { result: "refused", reason: mail, blame: "mail" } };
  const delivery = await postbox.send(mail);
  if (delivery.result === "sent" || delivery.blame !== "mail" || !mail.attachments?.length) return { item, delivery };
  // A client program needs the report's own files, so those are given up last.
  const squeezed = item.kind === "report" ? await composer.compose(item, true) : null;
  const again = squeezed?.attachments?.length ? await postbox.send(squeezed) : null;
  if (again && (again.result === "sent" || again.blame !== "mail")) return { item, delivery: again };
  composer.omissions.from(`the ${item.kind} numbered ${id} in the outbox`).omit("All but the text", delivery.reason);
  return { item, delivery: await postbox.send({ ...mail, html: undefined, attachments: [] }) };
}

async function record(desk: Desk, { item, delivery }: Tried): Promise<OutboxItem> {
  const where = { id: item.id };
  if (delivery.result === "sent") {
    const data = { status: "sent", sentAt: desk.now(), lastError: null, retryAt: null } as const;
    const sent = await desk.tx.outboxItem.update({ where, data });
    if (item.hasPasswords) await forgetPasswords(desk, item.id);
    return sent;
  }
  const wait = delivery.result === "deferred" ? RETRY_AFTER[item.deferrals] : undefined;
  // Other mail has gone, so whatever its words say of the sender, the refusal is of this one.
  const blame = delivery.blame === "sender" ? "unknown" : delivery.blame;
  if (wait === undefined) return recordFailure(desk, item, delivery.reason, blame);
  return desk.tx.outboxItem.update({
    where,
    data: { lastError: delivery.reason, deferrals: { increment: 1 }, retryAt: later(desk.now(), wait) },
  });
}
