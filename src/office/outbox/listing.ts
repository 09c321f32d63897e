import { TurnsheetError } from "../../base/errors.ts";
import { adoptHouseStyle } from "../../reports/house.ts";
import { renderLetter } from "../../reports/letters.ts";
import { reportInWords } from "../../reports/text.ts";
import type { OutboxItem } from "../../store/database.ts";
import type { Desk } from "../office.ts";
import { type Office, reading } from "../office.ts";
import { postedReport } from "../turns/reports.ts";
import { withoutPasswords } from "./letter-passwords.ts";
import { activePause, type Pause } from "./pacing.ts";
import { postedFormat } from "./posting.ts";

export const outboxLine = ({
  id,
  kind,
  channel,
  recipient,
  status,
  lastError,
  attempts,
  retryAt,
  batchId,
}: Omit<OutboxItem, "letter">) => ({
  id,
  kind,
  channel,
  to: recipient,
  status,
  error: lastError,
  attempts,
  retryAt,
  batch: batchId,
});

export type OutboxLine = ReturnType<typeof outboxLine>;

export const listOutbox = (office: Office): Promise<OutboxLine[]> =>
  reading(office, async ({ tx }) =>
    (await tx.outboxItem.findMany({ orderBy: { id: "asc" }, omit: { letter: true } })).map(outboxLine),
  );

/** The text of one item. Only a letter that has yet to go by post shows its password. */
export function showOutboxItem(office: Office, id: number): Promise<OutboxLine & { subject: string; text: string }> {
  return reading(office, async (desk) => {
    const item = await desk.tx.outboxItem.findUnique({ where: { id } });
    if (!item) throw new TurnsheetError("unknown-item", `The outbox has no item ${id}. See "turnsheet mail outbox".`);
    return outboxText(desk, item);
  });
}

export async function outboxText(
  desk: Desk,
  item: OutboxItem,
): Promise<OutboxLine & { subject: string; text: string }> {
  adoptHouseStyle(desk.home, desk.settings.logo);
  const { content } = postedFormat.unpack(item.letter);
  if (content.kind === "report") {
    const report = await postedReport(desk, content);
    const { subject, text } = reportInWords(report, () => undefined);
    return { ...outboxLine(item), subject, text };
  }
  const shown = item.channel === "post" ? content : withoutPasswords(content);
  return { ...outboxLine(item), ...renderLetter(shown, desk.settings, item.channel === "post") };
}

export const outboxPause = (office: Office): Promise<Pause | null> => reading(office, activePause);
