import { TurnsheetError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import type { OrderCheck } from "../../kit/orders/check.ts";
import type { Problem } from "../../kit/orders/problems.ts";
import { engineOf } from "../games/engines.ts";
import type { Seat } from "../games/positions.ts";
import { releasedReport } from "../games/reports.ts";
import { asHeldIn } from "../games/tenures.ts";
import type { Desk } from "../home/office.ts";
import { changeSubmission } from "../orders/submissions.ts";
import { because, byEmail, type Destination, destinationsOf, postTo } from "../outbox/outbox.ts";
import { closeItems, type MailCopy, type Origin, turnOf } from "../queue/items.ts";
import { type Action, type Item, type Memo, type Section, seatOf } from "./kind.ts";

export const DISMISS: Action<unknown> = {
  key: "x",
  help: "Take it off the queue and do nothing",
  undo: {},
  run: async () => "Dismissed.",
};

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
  text.map((line, index) => `${String(index + 1).padStart(3)}  ${line}`);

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

export const listed = (problems: readonly Problem[]): string =>
  problems
    .slice(0, 3)
    .map(({ line, message }) => `Line ${line}: ${message}`)
    .join(" ");

/** The moderator's own text must be wholly good, or it would only make another item. */
export function requireClean({ usable, problems }: OrderCheck): void {
  if (usable && problems.length === 0) return;
  throw new TurnsheetError("bad-orders", `Nothing was changed. ${listed(problems) || "The text holds no order."}`);
}

/** Writes to the sender of a mail, or else to the player that the item is about. */
export function reply<Data>(mailOf: (data: Data) => MailCopy | null, keepsOpen = false): Action<Data> {
  const destination = ({ seat, data }: Item<Data>): Destination | null => {
    const from = mailOf(data)?.from;
    if (from)
      return { channel: "email", recipient: from, personId: from === seat?.person.email ? seat.personId : null };
    return seat && (byEmail(seat.person) ?? destinationsOf(seat.person)[0] ?? null);
  };
  return {
    key: "r",
    undo: {},
    help: keepsOpen ? "Write back, and keep this in the queue" : "Write back",
    needs: "words",
    keepsOpen,
    when: (item) => destination(item) !== null,
    async run(desk: Desk, item, { text }) {
      const { seat, data } = item;
      // In a rerun, an item may be about one who has since left the position.
      const turn = turnOf(data) ?? Number.POSITIVE_INFINITY;
      const to = destination({ ...item, seat: seat && (await asHeldIn(desk, seat, turn)) });
      if (!to) throw new TurnsheetError("no-address", "There is no address to reply to.");
      const mail = mailOf(item.data);
      const subject = mail?.subject
        ? `Re: ${mail.subject.replace(/^(re: ?)+/i, "")}`
        : `${item.game?.name ?? "Your mail"}: a word from the moderator`;
      const earlier = await desk.tx.outboxItem.count({ where: { topic: "reply", aboutId: item.id } });
      await postTo(desk, because("reply", item.id, earlier), to, {
        content: { kind: "reply", subject, text },
        inReplyTo: mail?.messageId ?? undefined,
      });
      return `The reply to ${to.recipient} is in the outbox.`;
    },
  };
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
    where: { positionId: seat.id, resolvedAt: { not: null }, kind: { notIn: ["discovery", "draft"] } },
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
    { title: "Your notes", lines: seat.notes?.split("\n") ?? [] },
    {
      title: `History of ${seat.person.name}${seat.person.email ? ` <${seat.person.email}>` : ""}`,
      lines: history.slice(0, HISTORY_SHOWN).map(({ at, what }) => `${at.toISOString().slice(0, 10)} ${what}`),
    },
  ];
}

export const understoodSection = (title: string, { units }: OrderCheck): Section => ({
  title,
  lines: units.flatMap(({ label, orders }) =>
    orders.length === 0 ? [] : [label, ...orders.map(({ text, meaning }) => `  ${text}: ${meaning}`)],
  ),
});

/** Undoes the taking of orders. */
export const UNTAKE = {
  remember: async ({ tx }: Desk) => (await tx.submission.aggregate({ _max: { id: true } }))._max.id ?? 0,
  async restore(desk: Desk, item: Item<unknown>, memo: Memo) {
    const seat = seatOf(item);
    const taken = await desk.tx.submission.findFirstOrThrow({
      where: { positionId: seat.id, id: { gt: Number(memo) } },
      orderBy: { id: "asc" },
    });
    await changeSubmission(desk, seat, taken, { counted: false });
    await closeItems(desk, { kind: "orders", aboutId: taken.id }, "undone");
  },
};
