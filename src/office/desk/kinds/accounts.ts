import { TurnsheetError } from "../../../base/errors.ts";
import { formatMoney } from "../../../base/money.ts";
import { count } from "../../../base/text.ts";
import { releaseHeld } from "../../accounts/billing.ts";
import { balanceOf, enter, entriesOf } from "../../accounts/ledger.ts";
import { seatLabel } from "../../games/positions.ts";
import { isTournament } from "../../games/settings.ts";
import { markLeaving } from "../../games/tenures.ts";
import type { Desk } from "../../home/office.ts";
import { personById } from "../../people/people.ts";
import type { ItemData } from "../../queue/items.ts";
import { DISMISS, WRITE_TO_PLAYER, writeBack } from "../actions.ts";
import { type Item, type QueueKind, seatOf } from "../kind.ts";

const hasEnded = ({ game }: Item<unknown>): boolean => game?.status === "ended";

const isHeld = ({ seat }: Item<unknown>): boolean => seat !== null && seat.heldSince !== null;

export const UNPAID: QueueKind<"unpaid"> = {
  summary: (item) =>
    `${seatLabel(seatOf(item))} has not paid${hasEnded(item) ? ", and the game has ended" : ""}${isHeld(item) ? `; reports are held since turn ${item.data.since}` : ""}`,
  async details(desk, item) {
    const { personId } = seatOf(item);
    const money = (cents: number): string => formatMoney(cents, desk.settings.currency);
    const entries = await entriesOf(desk, personId);
    return [
      {
        title: `Account ${personId}: ${money(await balanceOf(desk, personId))}`,
        lines: entries
          .slice(-10)
          .map(({ at, amount, note }) => `${at.toISOString().slice(0, 10)} ${money(amount)} ${note}`),
      },
      {
        title: "Meanwhile",
        lines: [
          hasEnded(item) || item.data.atEnd
            ? "Paying the debt takes this off the queue, and sends any report that is held:"
            : `Their turns are run ${isTournament(seatOf(item).game) ? "and charged, as it is a tournament" : "but not charged"}. A payment sends the reports, and takes this off the queue:`,
          `turnsheet account pay ${personId} AMOUNT`,
        ],
      },
    ];
  },
  actions: {
    waive: {
      key: "a",
      grave: true,
      help: "Send the held reports; the debt stays",
      when: isHeld,
      run: async (desk, item) =>
        `${count(await releaseHeld(desk, seatOf(item).personId, true), "report is", "reports are")} on the way.`,
    },
    drop: {
      key: "D",
      grave: true,
      help: "Give the position to a stand-by, or the computer",
      when: (item) => !hasEnded(item) && !isTournament(seatOf(item).game),
      async run(desk, item) {
        await markLeaving(desk, seatOf(item), "your account has not been paid");
        return "The position is handed over.";
      },
    },
    reply: WRITE_TO_PLAYER,
    dismiss: DISMISS,
  },
};

type Refund = Item<ItemData["refund"]>;

async function credit(desk: Desk, { id, data: { amount, note, ...data } }: Refund): Promise<number> {
  const { id: personId } = await personById(desk, data.personId);
  await enter(desk, { personId, kind: "credit", amount, note, cause: `refund-due/${id}` });
  await releaseHeld(desk, personId, false);
  return balanceOf(desk, personId);
}

export const REFUND: QueueKind<"refund"> = {
  summary: ({ data: { personId, amount, balance = 0, currency, note } }) =>
    `Account ${personId} is due ${formatMoney(amount + Math.max(0, balance), currency)} (${note}${amount > 0 && balance > 0 ? ", and their balance" : ""})`,
  async details(desk, { data: { personId, amount, currency } }) {
    const { id, name, email, postal } = await personById(desk, personId);
    const balance = await balanceOf(desk, id);
    const [before, added, after] = [balance, amount, balance + amount].map((cents) => formatMoney(cents, currency));
    const lines = [
      amount > 0
        ? `Their balance is ${before}, and with ${added} for turns not played, ${after}.`
        : `Their balance is ${before}.`,
      balance + amount > 0 ? "Pay that back, or leave it for their next game." : "There is no money to pay back.",
    ];
    return [{ title: `Account ${id}`, lines: [[name, email ?? postal].filter(Boolean).join(", "), ...lines] }];
  },
  actions: {
    credit: {
      key: "a",
      grave: true,
      help: "Add the turns not played to their account",
      when: ({ data }) => data.amount > 0,
      run: async (desk, item) =>
        `Credited. Their balance is ${formatMoney(await credit(desk, item), desk.settings.currency)}.`,
    },
    "paid-back": {
      key: "P",
      grave: true,
      help: "Record that you have paid back all that they are due",
      when: ({ data }) => data.amount + (data.balance ?? 0) > 0,
      async run(desk, item) {
        const balance = await credit(desk, item);
        if (balance <= 0) throw new TurnsheetError("over-balance", "There is no money to pay back.");
        const { personId } = item.data;
        await enter(desk, {
          personId,
          kind: "refund",
          amount: -balance,
          note: "Paid back",
          cause: `paid-back/${item.id}`,
        });
        return `Recorded: ${formatMoney(balance, desk.settings.currency)} paid back.`;
      },
    },
    reply: writeBack((desk, { personId }) => personById(desk, personId)),
    dismiss: DISMISS,
  },
};
