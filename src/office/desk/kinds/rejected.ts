import { TurnsheetError } from "../../../base/errors.ts";
import { withFixes } from "../../../kit/orders/problems.ts";
import { splitLines } from "../../../kit/orders/typography.ts";
import { comingTurn, seatLabel, turnOpenTo } from "../../games/positions.ts";
import type { Desk } from "../../home/office.ts";
import { countedFor, OrderFile } from "../../orders/order-file.ts";
import { submitOrders } from "../../orders/receipts.ts";
import type { ItemData } from "../../queue/items.ts";
import { refusalSummary } from "../../queue/remarks.ts";
import { justClose, listed, reply, requireClean, UNTAKE } from "../actions.ts";
import { type Item, type QueueKind, seatOf } from "../kind.ts";
import { doubtsNote, mailSection, playerSections, problemsSection, understoodSection } from "../sections.ts";

type RejectedItem = Item<ItemData["rejected"]>;

const isPlaying = ({ seat }: RejectedItem): boolean =>
  seat !== null && !seat.over && seat.game.status !== "ended" && turnOpenTo(seat) !== null;

const isPast = ({ seat, data }: RejectedItem): boolean => data.turn <= (seat?.turn ?? -1);

/** As of the mail's arrival, so that orders which came after it still count over it. */
export async function take(
  desk: Desk,
  item: Item<{ mailId: number; turn?: number; writtenAt?: string }>,
  text: string[],
  edited: "by-hand" | "by-fixes" | null,
): Promise<string> {
  const seat = seatOf(item);
  const turn = Math.max(item.data.turn ?? 0, comingTurn(seat));
  const { mailId, writtenAt } = item.data;
  const { arrivedAt } = await desk.tx.mail.findUniqueOrThrow({ where: { id: mailId }, omit: { raw: true } });
  const times = { writtenAt: new Date(writtenAt ?? arrivedAt), receivedAt: arrivedAt };
  const remark = edited ? "corrected" : writtenAt ? "accepted" : "entered";
  const check = await submitOrders(desk, seat, { text, turn, source: "mail", mailId, ...times, remarks: [remark] });
  if (edited === "by-hand") requireClean(check);
  if (!check.usable)
    throw new TurnsheetError(
      "bad-orders",
      `There is no usable order to take; correct or reject them. ${listed(check.problems)}`.trim(),
    );
  const isOvertaken = (await countedFor(desk, seat.id, turn)).some(({ receivedAt }) => receivedAt > arrivedAt);
  const caution = isOvertaken
    ? ' Orders that came after them still count over them, unit by unit; see "turnsheet orders show".'
    : "";
  return `Taken as the orders of ${seatLabel(seat)} for turn ${turn}.${caution}`;
}

export const REJECTED: QueueKind<"rejected"> = {
  summary: ({ seat, data }) => {
    const sender = seat?.person.email === data.mail.from ? "" : ` (from ${data.mail.from ?? "nobody"})`;
    return `${seat ? seatLabel(seat) : "Orders"}${sender}${doubtsNote(data.mail)}${seat ? `, turn ${data.turn}` : ""}: ${refusalSummary(data.reason)}`;
  },
  async details(desk, item) {
    const { data, seat } = item;
    const check =
      seat && isPlaying(item)
        ? (await OrderFile.open(desk, seat, Math.max(data.turn, comingTurn(seat)))).check(data.text)
        : null;
    return [
      { title: "Why they were not taken", lines: [refusalSummary(data.reason)] },
      problemsSection(check?.problems ?? data.problems),
      mailSection(data.mail, data.mailId),
      ...(check ? [understoodSection("On file if you take them", check)] : []),
      ...(await playerSections(desk, seat)),
    ];
  },
  orderText: (_desk, { data }) => data.text,
  actions: {
    reject: justClose("x", "Let the rejection stand", "The rejection stands."),
    "carry-over": {
      key: "a",
      undo: UNTAKE,
      help: "Their turn is over: take them for the coming one",
      when: (item) => isPlaying(item) && isPast(item),
      run: (desk, item) => take(desk, item, item.data.text, null),
    },
    accept: {
      key: "a",
      undo: UNTAKE,
      help: "Take them as this player's orders after all",
      when: (item) => isPlaying(item) && !isPast(item) && item.data.reason !== "no-usable-order",
      run: (desk, item) => take(desk, item, item.data.text, null),
    },
    fix: {
      key: "f",
      undo: UNTAKE,
      help: "Make the likely fixes and take them",
      when: (item) => isPlaying(item) && !isPast(item) && item.data.problems.some(({ fix }) => fix !== undefined),
      run: (desk, item) => take(desk, item, withFixes(item.data.text, item.data.problems), "by-fixes"),
    },
    correct: {
      key: "c",
      undo: UNTAKE,
      help: "Take your own version of them, for the coming turn",
      needs: "orders",
      when: isPlaying,
      run: (desk, item, { text }) => take(desk, item, splitLines(text), "by-hand"),
    },
    reply: reply(({ mail }) => mail, true),
  },
};
