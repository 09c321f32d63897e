import { join } from "node:path";
import { messageOf } from "../../base/errors.ts";
import { type Delivery, folderPostbox, type Outgoing, type Postbox, smtpPostbox } from "../../mail/sending.ts";
import { parseServer } from "../../mail/servers.ts";
import { Printer } from "../../reports/printer.ts";
import type { OutboxItem } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { type Office, reading, writing } from "../office.ts";
import { raise } from "../queue/items.ts";
import { Composer } from "./composing.ts";
import { type OutboxLine, outboxLine } from "./listing.ts";

const SENDING = { name: "sending", activity: "sending the outbox", patienceMs: 120_000 };
const STATUS_AFTER: Record<Delivery["result"], OutboxItem["status"]> = {
  sent: "sent",
  refused: "failed",
  deferred: "waiting",
};

export interface Sending {
  messages: OutboxLine[];
  warnings: string[];
}

/** Tries each waiting e-mail once. */
export function sendOutbox(
  office: Office,
  progress: (done: number, total: number) => void = () => undefined,
): Promise<Sending> {
  return withLock(office.home, SENDING, async () => {
    const waiting = await reading(office, ({ tx }) =>
      tx.outboxItem.findMany({
        where: { status: "waiting", channel: "email" },
        orderBy: { id: "asc" },
        select: { id: true },
      }),
    );
    const postbox = postboxOf(office);
    const printer = new Printer(office.settings.reports);
    const composer = new Composer(office, printer);
    const messages: OutboxLine[] = [];
    try {
      for (const { id } of waiting) {
        // Read afresh: the moderator may have corrected the address since the list was made.
        const item = await reading(office, ({ tx }) => tx.outboxItem.findFirst({ where: { id, status: "waiting" } }));
        if (item) messages.push(await record(office, item, await deliver(item, composer, postbox)));
        progress(messages.length, waiting.length);
      }
    } finally {
      postbox.close();
      await printer.close();
    }
    return {
      messages,
      warnings: composer.withoutPdf ? [`Reports went without their PDFs. ${composer.withoutPdf}`] : [],
    };
  });
}

function postboxOf({ home, settings: { mail, secrets } }: Office): Postbox {
  return mail.smtp
    ? smtpPostbox(parseServer("smtp", mail.smtp, secrets.smtp_password))
    : folderPostbox(join(home, "outbox"));
}

async function deliver(item: OutboxItem, composer: Composer, postbox: Postbox): Promise<Delivery> {
  let mail: Outgoing;
  try {
    mail = await composer.compose(item);
  } catch (error) {
    return { result: "refused", reason: `It could not be prepared: ${messageOf(error)}` };
  }
  return postbox.send(mail);
}

function record(office: Office, item: OutboxItem, delivery: Delivery): Promise<OutboxLine> {
  return writing(office, async (desk) => {
    const sent = delivery.result === "sent";
    const updated = await desk.tx.outboxItem.update({
      where: { id: item.id },
      data: {
        status: STATUS_AFTER[delivery.result],
        attempts: { increment: 1 },
        lastError: sent ? null : delivery.reason,
        sentAt: sent ? desk.now() : null,
      },
    });
    if (delivery.result === "refused") {
      const data = { outboxId: item.id, what: item.kind, to: item.recipient, reason: delivery.reason };
      await raise(desk, { kind: "undelivered", cause: `undelivered/${item.id}/${updated.attempts}`, data });
    }
    return outboxLine(updated);
  });
}
