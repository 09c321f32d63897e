import { TurnsheetError } from "../../base/errors.ts";
import { oneLine } from "../../base/text.ts";
import type { OrderCheck } from "../../kit/orders/check.ts";
import type { Problem } from "../../kit/orders/problems.ts";
import type { Person } from "../../store/database.ts";
import { asHeldIn } from "../games/tenures.ts";
import type { Desk } from "../home/office.ts";
import { changeSubmission } from "../orders/submissions.ts";
import {
  atAddress,
  because,
  byEmail,
  countLetters,
  type Destination,
  destinationsOf,
  postTo,
} from "../outbox/outbox.ts";
import { closeItems, type MailCopy, turnOf } from "../queue/items.ts";
import { type Action, type Item, type Memo, seatOf } from "./kind.ts";

/** Closing the item is all that it does. */
export const justClose = (key: string, help: string, done: string): Action<unknown> => ({
  key,
  help,
  undo: {},
  run: async () => done,
});

export const DISMISS = justClose("x", "Take it off the queue and do nothing", "Dismissed.");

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
export function reply<Data>(mailOf: (data: Data) => Partial<MailCopy> | null, keepsOpen = false): Action<Data> {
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
      return postReply(desk, item, to, { subject, text }, mail?.messageId);
    },
  };
}

async function postReply(
  desk: Desk,
  item: Item<unknown>,
  to: Destination,
  words: { subject: string; text: string },
  inReplyTo?: string | null,
): Promise<string> {
  const earlier = await countLetters(desk, { topic: "reply", aboutId: item.id });
  await postTo(desk, because("reply", item.id, earlier), to, { kind: "reply", ...words }, inReplyTo);
  return `The reply to ${oneLine(to.recipient)} is in the outbox.`;
}

/** For an item that is about a person rather than a mail or a position. */
export const writeBack = <Data>(
  whom: (desk: Desk, data: Data) => Promise<Person | string | null>,
  when?: (data: Data) => boolean,
): Action<Data> => ({
  key: "r",
  undo: {},
  help: "Write to them, and keep this in the queue",
  needs: "words",
  keepsOpen: true,
  when: ({ data }) => when?.(data) ?? true,
  async run(desk, item, { text }) {
    const reader = await whom(desk, item.data);
    const to =
      typeof reader === "string" ? atAddress(reader) : reader && (byEmail(reader) ?? destinationsOf(reader)[0]);
    if (!to) throw new TurnsheetError("no-address", "There is no address to reply to.");
    return postReply(desk, item, to, {
      subject: `${item.game?.name ?? desk.settings.name}: a word from the moderator`,
      text,
    });
  },
});

export const WRITE_TO_PLAYER = reply<unknown>(() => null, true);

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
