import type { Progress } from "../../base/batches.ts";
import { formatMoney } from "../../base/money.ts";
import { oneLine, shorten } from "../../base/text.ts";
import { dayAndMinute } from "../../base/time.ts";
import { splitLines } from "../../kit/orders/typography.ts";
import type { Decision, OutboxItem, Person, Submission } from "../../store/database.ts";
import { entriesOf } from "../accounts/ledger.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading } from "../home/office.ts";
import { catchUpOnWords } from "../intake/mail-search.ts";
import { mailsNumbered } from "../intake/mail-text.ts";
import { letterInBrief } from "../outbox/letters/brief.ts";
import { lettersTo } from "../outbox/list.ts";
import { postedFormat } from "../outbox/outbox.ts";
import { addressesOf } from "../people/addresses.ts";
import { notesWhere } from "../people/notes.ts";
import { findPerson, numbersOf } from "../people/people.ts";
import { refusedOrders } from "../queue/refused-orders.ts";

export interface HistoryEntry {
  at: Date;
  kind: "mail" | "letter" | "orders" | "payment" | "refund" | "credit" | "charge" | "ruling" | "decision" | "note";
  summary: string;
  /** Of a mail or a letter: its number, by which it can be read whole. */
  id?: number;
}

/** Somebody with no account is known only by an address. */
interface Subject {
  person: Person | null;
  addresses: string[];
  /** How many of each kind, at most. */
  most: number;
}

type Source = (desk: Desk, subject: Subject) => Promise<HistoryEntry[]>;

const LONGEST_SUMMARY = 200;

const mails: Source = async (desk, { person, addresses, most }) => {
  const ids: number[] = [];
  for (const address of addresses)
    ids.push(
      ...(
        await desk.tx.rows<{ id: number }>`SELECT id FROM Mail WHERE author = ${address} ORDER BY id DESC LIMIT ${most}`
      ).map(({ id }) => id),
    );
  const orders = await desk.tx.rows<{ id: number }>`
    SELECT mailId AS id FROM Submission WHERE personId = ${person?.id} AND mailId IS NOT NULL ORDER BY Submission.id DESC LIMIT ${most}`;
  return (await mailsNumbered(desk, [...ids, ...orders.map(({ id }) => id)]))
    .reverse()
    .map(({ id, at, from, subject, text, outcome }) => {
      const words = outcome === "correspondence" ? `: ${text.slice(0, 4 * LONGEST_SUMMARY)}` : ` (${outcome})`;
      return {
        at,
        id,
        kind: "mail",
        summary: `${from === person?.email ? "" : `From ${from ?? "nobody"}: `}${subject || "No subject"}${words}`,
      };
    });
};

const letters: Source = async (desk, { person, addresses, most }) => {
  const ids: number[] = [];
  // By their numbers first, or every letter that they were ever sent would be read to be sorted.
  for (const to of lettersTo(person?.id ?? 0, addresses)) {
    const where = { ...to, status: { not: "withdrawn" } } as const;
    const latest = await desk.tx.outboxItem.findMany({
      where,
      select: { id: true },
      orderBy: { id: "desc" },
      take: most,
    });
    ids.push(...latest.map(({ id }) => id));
  }
  const items = await desk.tx.rows<OutboxItem>`
    SELECT * FROM OutboxItem WHERE id IN (SELECT value FROM json_each(${JSON.stringify(ids)})) ORDER BY id`;
  const entries: HistoryEntry[] = [];
  for (const { id, createdAt: at, letter, channel, status, entryId, positionId } of items) {
    const { content } = postedFormat.unpack(letter);
    const [report] = await desk.tx.rows<{ name: string; turn: number }>`
      SELECT Game.name, Report.turn FROM Report JOIN Entry ON Entry.id = entryId JOIN Game ON Game.id = gameId
      WHERE entryId = ${entryId} AND Report.positionId = ${positionId}`;
    const what =
      content.kind === "report" ? `${report?.name}: the report for turn ${report?.turn}` : letterInBrief(content);
    const how = [channel === "post" && "by post", status !== "sent" && status].filter(Boolean).join(", ");
    entries.push({ at, id, kind: "letter", summary: `${how && `(${how}) `}${what}` });
  }
  return entries;
};

const orders: Source = async (desk, { person, most }) => {
  const sent = await desk.tx.rows<Submission & { game: string }>`
    SELECT s.*, g.name AS game FROM Submission s JOIN Position p ON p.id = positionId JOIN Game g ON g.id = gameId
    WHERE s.personId = ${person?.id} ORDER BY s.id DESC LIMIT ${most}`;
  const refused = await refusedOrders(desk, {
    positionId: { in: [...new Set(sent.map(({ positionId }) => positionId))] },
  });
  const carried = ({ mailId, positionId, turn }: Pick<Submission, "mailId" | "positionId" | "turn">): string => {
    const late = refused.find(({ seat, data }) => seat.id === positionId && data.mailId === mailId && data.turn < turn);
    return late?.resolvedAt ? `, carried over from turn ${late.data.turn} on ${dayAndMinute(late.resolvedAt)}` : "";
  };
  return sent.reverse().map(({ receivedAt: at, game, turn, source, counted, corrected, text, ...origin }) => ({
    at,
    kind: "orders",
    summary: `${game} turn ${turn}, by ${source}${carried({ ...origin, turn })}${counted ? (corrected === null ? "" : ", corrected") : ", not counted"}: ${splitLines(
      (corrected ?? text).slice(0, 4 * LONGEST_SUMMARY),
    )
      .filter((line) => line.trim() && !/^(ORDERS|TURN \d|END$)/.test(line))
      .join(" / ")}`,
  }));
};

const money: Source = async (desk, { person }) =>
  (person ? await entriesOf(desk, person.id) : []).map(({ at, kind, amount, note, ref }) => ({
    at,
    kind: kind === "payment" || kind === "refund" ? kind : amount > 0 ? "credit" : "charge",
    summary: `${formatMoney(Math.abs(amount), desk.settings.currency)}, ${note}${ref ? ` [${ref}]` : ""}`,
  }));

/** Less those that the file has as a letter, a note, orders or money. */
const decisions: Source = async (desk, { person, most }) => {
  if (!person) return [];
  const made = await desk.tx.rows<
    Pick<Decision, "at" | "action" | "subject" | "reason" | "by"> & { kind: string | null }
  >`
    SELECT d.at, action, subject, reason, "by", i.kind FROM Decision d LEFT JOIN QueueItem i ON i.id = d.itemId
    WHERE d.personId IN (SELECT value FROM json_each(${JSON.stringify(await numbersOf(desk, person.id))}))
    AND NOT undone AND action NOT IN ('undo', 'reply', 'note')
    AND (d.itemId IS NOT NULL OR action NOT IN ('add', 'write', 'notes', 'enter', 'payment', 'credit', 'charge', 'refund'))
    ORDER BY d.id DESC LIMIT ${most}`;
  return made.reverse().map(({ at, action, subject, reason, by, kind }) => ({
    at,
    kind: kind === "special-action" ? "ruling" : "decision",
    summary: `${action}${by ? `, by ${by}` : ""}${reason ? `: ${shorten(reason, 100)}` : ""} (${subject})`,
  }));
};

const notes: Source = async (desk, { person }) =>
  (await notesWhere(desk, { personId: person?.id ?? 0 })).map(({ at, by, text }) => ({
    at,
    kind: "note",
    summary: `${text} (${by})`,
  }));

/** The latest, oldest first. Things of one moment are in the order in which they follow from each other. */
export async function historyOf(
  desk: Desk,
  subject: Omit<Subject, "most">,
  most: number,
): Promise<{ entries: HistoryEntry[]; more: boolean }> {
  const all: HistoryEntry[] = [];
  for (const source of [mails, orders, decisions, money, letters, notes])
    all.push(...(await source(desk, { ...subject, most: most + 1 })));
  const entries = all
    .sort((a, b) => a.at.getTime() - b.at.getTime())
    .slice(-most)
    .map((entry) => ({
      ...entry,
      summary: shorten(oneLine(entry.summary), entry.kind === "note" ? 2000 : LONGEST_SUMMARY),
    }));
  return { entries, more: all.length > most };
}

export async function showHistory(office: Office, who: string, most: number, progress?: Progress) {
  await reading(office, (desk) => findPerson(desk, who));
  await catchUpOnWords(office, progress);
  return reading(office, async (desk) => {
    const person = await findPerson(desk, who);
    const history = await historyOf(desk, { person, addresses: await addressesOf(desk, person) }, most);
    return { account: person.id, name: person.name, ...history };
  });
}
