import { count } from "../../base/text.ts";
import type { OrderCheck } from "../../kit/orders/check.ts";
import type { Problem } from "../../kit/orders/problems.ts";
import { withFileInWords } from "../../kit/orders/prose.ts";
import { engineOf } from "../games/engines.ts";
import type { Seat } from "../games/positions.ts";
import { seatLabel } from "../games/positions.ts";
import { releasedReport } from "../games/reports.ts";
import type { Desk } from "../home/office.ts";
import { notesOnSeat } from "../people/notes.ts";
import { type MailCopy, OPTIONAL, type Origin } from "../queue/items.ts";
import type { Section } from "./kind.ts";

const doubtsOf = ({ failsDmarc, inJunk }: Origin): string =>
  [failsDmarc && "failed DMARC, so may be forged", inJunk && "arrived in Junk"].filter(Boolean).join("; ");

/** For the end of a summary's account of who wrote. */
export const doubtsNote = (origin: Origin): string => (doubtsOf(origin) ? ` [${doubtsOf(origin)}]` : "");

export const mailSection = (mail: MailCopy, mailId: number): Section => ({
  title: `Mail ${mailId}`,
  lines: [
    `From: ${mail.from ?? "nobody"}${doubtsNote(mail)}`,
    `Subject: ${mail.subject}`,
    "",
    ...(mail.text.trim() || "(empty)").split("\n"),
  ],
});

export const numbered = (text: readonly string[]): string[] =>
  text.map((line, index) => `${String(index + 1).padStart(3)}  ${withFileInWords(line)}`);

export function problemsSection(problems: readonly Problem[]): Section {
  const following = problems.filter(({ code }) => code === "under-bad-unit");
  const lines = problems
    .filter((problem) => !following.includes(problem))
    .map(({ line, message, fix }) => `Line ${line}: ${message}${fix ? `  [fix: ${fix.replaceAll("\n", " / ")}]` : ""}`);
  const rest =
    following.length > 0
      ? [`Left out with that: ${count(following.length, "order")}, from line ${following[0]?.line}.`]
      : [];
  return { title: "Problems", lines: [...lines, ...rest] };
}

const HISTORY_SHOWN = 6;

/** Where the player stands, and what has passed between them and the office. */
export async function playerSections(desk: Desk, seat: Seat | null, withPosition = true): Promise<Section[]> {
  if (!seat) return [];
  const [{ tx }, { inspect }] = [desk, engineOf(desk, seat.game)];
  const recent = { where: { positionId: seat.id }, orderBy: { id: "desc" }, take: HISTORY_SHOWN } as const;
  const sent = await tx.submission.findMany({
    ...recent,
    select: { turn: true, source: true, counted: true, receivedAt: true },
  });
  const settled = await tx.queueItem.findMany({
    ...recent,
    where: { positionId: seat.id, resolvedAt: { not: null }, kind: { notIn: [...OPTIONAL, "draft"] } },
    select: { kind: true, resolution: true, resolvedAt: true },
  });
  const history = [
    ...sent.map(({ turn, source, counted, receivedAt: at }) => ({
      at,
      what: `orders for turn ${turn}, by ${source}${counted ? "" : ", not counted"}`,
    })),
    ...settled.map(({ kind, resolution, resolvedAt }) => ({
      at: resolvedAt ?? desk.now(),
      what: `${kind}: ${resolution}`,
    })),
  ].sort((a, b) => b.at.getTime() - a.at.getTime());
  return [
    {
      title: "The position at its last report",
      lines:
        withPosition && inspect && seat.turn !== null
          ? inspect.summary((await releasedReport(desk, seat)).document)
          : [],
    },
    { title: "Your notes", lines: await notesOnSeat(desk, seat) },
    {
      title: `History of ${seat.person.name}${seat.person.email ? ` <${seat.person.email}>` : ""}`,
      lines: history.slice(0, HISTORY_SHOWN).map(({ at, what }) => `${at.toISOString().slice(0, 10)} ${what}`),
    },
  ];
}

/** For one who has several positions. */
export async function sectionsOfAll(desk: Desk, seats: readonly Seat[]): Promise<Section[]> {
  const sections: Section[] = [];
  for (const seat of seats) {
    const state = seat.over
      ? "Over."
      : seat.turn === null
        ? "Not started."
        : `Orders are now for turn ${seat.turn + 1}.`;
    sections.push({ title: seatLabel(seat), lines: [state] }, ...(seat.over ? [] : await playerSections(desk, seat)));
  }
  return sections;
}

export const understoodSection = (title: string, { units }: OrderCheck): Section => ({
  title,
  lines: units.flatMap(({ label, orders }) =>
    orders.length === 0 ? [] : [label, ...orders.map(({ text, meaning }) => `  ${text}: ${meaning}`)],
  ),
});
