import { TurnsheetError } from "../../base/errors.ts";
import type { OutboxItem, Tenure, Where } from "../../store/database.ts";
import { postedReport } from "../games/reports.ts";
import { timeOfTenure } from "../games/tenures.ts";
import { ERASED } from "../home/decisions.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { personById } from "../people/people.ts";
import { withoutPasswords } from "./letter-passwords.ts";
import { renderLetter } from "./letters/letter.ts";
import { DIGEST, TO_MODERATOR } from "./notifications.ts";
import { postedFormat, unpost } from "./outbox.ts";
import { reportToSend } from "./outdated.ts";
import { activePause, type Pause } from "./pauses.ts";
import { reportInWords } from "./report-forms.ts";

export const outboxLine = (item: Omit<OutboxItem, "letter">) => {
  const { id, kind, channel, recipient: to, status, lastError: error, attempts, retryAt, batchId: batch } = item;
  return { id, kind, channel, to, status, error, attempts, retryAt, batch };
};

export type OutboxLine = ReturnType<typeof outboxLine>;

export const listOutbox = (office: Office): Promise<OutboxLine[]> =>
  reading(office, async ({ tx }) =>
    (await tx.outboxItem.findMany({ orderBy: { id: "asc" }, omit: { letter: true } })).map(outboxLine),
  );

/** The text of one item. Only a letter that has yet to go by post shows its password. */
export function showOutboxItem(office: Office, id: number) {
  return reading(office, async (desk) => {
    const item = await desk.tx.outboxItem.findUnique({ where: { id } });
    if (!item) throw new TurnsheetError("unknown-item", `The outbox has no item ${id}. See "turnsheet mail outbox".`);
    return outboxText(desk, item);
  });
}

async function outboxText(desk: Desk, item: OutboxItem) {
  const house = desk.house();
  const { content } = postedFormat.unpack(item.letter);
  if (content.kind === "report") {
    const report =
      item.status === "sent"
        ? await postedReport(desk, content)
        : await reportToSend(desk, content, await personById(desk, item.personId));
    const { subject, text } = await reportInWords(report, { house, omit: () => undefined });
    return { ...outboxLine(item), subject, text };
  }
  const shown = item.channel === "post" ? content : withoutPasswords(content);
  return { ...outboxLine(item), ...(await renderLetter(desk, shown, house, item.channel === "post")) };
}

export const outboxPause = (office: Office): Promise<Pause | null> => reading(office, activePause);

export const lettersTo = (personId: number, addresses: string[]) => [
  { personId },
  { personId: null, recipient: { in: addresses }, topic: { notIn: [TO_MODERATOR, DIGEST] } },
];

export async function exportLetters(desk: Desk, personId: number, addresses: string[]) {
  const letters = [];
  for (const item of await desk.tx.outboxItem.findMany({
    where: { OR: lettersTo(personId, addresses), status: { in: ["sent", "waiting", "failed"] } },
    orderBy: { id: "asc" },
  })) {
    const { kind, to, status, subject, text } = await outboxText(desk, item);
    letters.push({ at: item.createdAt, kind, to, status, subject, text });
  }
  return letters;
}

/** Those about a change of address go too, to whatever address they went; and those to their deputies and payers. */
export async function forgetLetters(
  desk: Desk,
  personId: number,
  known: { addresses: string[]; payers: string[]; tenures: Tenure[] },
) {
  const theirs: NonNullable<Where<"OutboxItem">>[] = [
    ...lettersTo(personId, known.addresses),
    { topic: "moved", aboutId: personId },
    { topic: "reply", personId: null, recipient: { in: known.payers } },
  ];
  for (const tenure of known.tenures)
    theirs.push({ topic: "deputy", aboutId: tenure.positionId, createdAt: await timeOfTenure(desk, tenure) });
  const where = { OR: theirs };
  const letters = await desk.tx.outboxItem.findMany({ where, select: { messageId: true } });
  await unpost(desk, where);
  return letters;
}

/** A letter about a turn names its players, each in brackets after their number. */
export async function forgetInModeratorsLetters({ tx }: Desk, names: readonly string[]): Promise<void> {
  const blotted = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? names.reduce((text, name) => text.replaceAll(`(${name})`, ERASED), value) : value;
  for (const { id, letter } of await tx.outboxItem.findMany({ where: { topic: TO_MODERATOR } })) {
    const posted = postedFormat.unpack(letter);
    const content = JSON.stringify(posted.content, blotted);
    if (content !== JSON.stringify(posted.content))
      await tx.outboxItem.update({
        where: { id },
        data: { letter: postedFormat.pack({ ...posted, content: JSON.parse(content) }) },
      });
  }
}

export async function moveLetters({ tx }: Desk, from: number, into: number): Promise<void> {
  await tx.outboxItem.updateMany({ where: { personId: from }, data: { personId: into } });
  await tx.outboxItem.updateMany({ where: { topic: "moved", aboutId: from }, data: { aboutId: into } });
}
