import { formatMoney } from "../../../base/money.ts";
import { releaseHeld } from "../../accounts/billing.ts";
import { balanceOf, enter } from "../../accounts/ledger.ts";
import { seatLabel } from "../../games/positions.ts";
import { standingsIn } from "../../games/standings.ts";
import type { Desk } from "../../home/office.ts";
import { notify } from "../../outbox/notifications.ts";
import { personById } from "../../people/people.ts";
import type { ItemData } from "../../queue/items.ts";
import { DISMISS, WRITE_TO_PLAYER } from "../actions.ts";
import type { Item, QueueKind } from "../kind.ts";
import { gameOf, seatOf } from "../kind.ts";

type Prize = Item<ItemData["prize"]>;

async function award(desk: Desk, item: Prize, isPaidOut: boolean): Promise<string> {
  const [{ id, data }, { game, id: positionId }] = [item, seatOf(item)];
  const [person, { amount, currency, winners }] = [await personById(desk, data.personId), data];
  const prize = {
    personId: person.id,
    kind: "prize",
    amount,
    positionId,
    note: `${game.name}: prize`,
    cause: `prize/${id}`,
  } as const;
  const payout = {
    personId: person.id,
    kind: "refund",
    amount: -amount,
    note: `${game.name}: prize paid out`,
    cause: `prize-paid/${id}`,
  } as const;
  await enter(desk, isPaidOut ? [prize, payout] : [prize]);
  await releaseHeld(desk, person.id, false);
  await notify(desk, `prize/${id}`, person, { about: "prize", game: game.name, amount, currency, winners, isPaidOut });
  return `${formatMoney(amount, currency)} is ${isPaidOut ? "recorded as paid out" : "credited"} to ${person.name}, who is told.`;
}

/** As a prize, so that they are offered it again if they turn out to have won after all. */
async function takeBack(desk: Desk, item: Prize): Promise<string> {
  const [{ id, data }, { game, id: positionId }] = [item, seatOf(item)];
  const [person, { amount, currency }, cause] = [await personById(desk, data.personId), data, `prize/${id}`];
  await enter(desk, {
    personId: person.id,
    kind: "prize",
    amount,
    positionId,
    note: `${game.name}: prize taken back`,
    cause,
  });
  await notify(desk, cause, person, { about: "prize-taken-back", game: game.name, amount: -amount, currency });
  return `${formatMoney(-amount, currency)} is taken off the account of ${person.name}, who is told.`;
}

const isWon = ({ data }: Prize): boolean => data.amount > 0;

export const PRIZE: QueueKind<"prize"> = {
  summary(item) {
    const [{ amount, currency, winners }, who] = [item.data, seatLabel(seatOf(item))];
    return isWon(item)
      ? `${who} has won ${formatMoney(amount, currency)}${winners > 1 ? `, in a tie of ${winners}` : ""}`
      : `${who} has had ${formatMoney(-amount, currency)} more of the prize than is now theirs`;
  },
  async details(desk, item) {
    const { id, name, email, postal } = await personById(desk, item.data.personId);
    const balance = `Their balance is ${formatMoney(await balanceOf(desk, id), item.data.currency)}.`;
    const standings = (await standingsIn(desk, gameOf(item))).slice(0, 10);
    return [
      { title: `Account ${id}`, lines: [[name, email ?? postal].filter(Boolean).join(", "), balance] },
      {
        title: "The standings",
        lines: standings.map(
          ({ rank, seat, score }) => `${rank}. ${seat.name} (player ${seat.number}): ${score ?? "no score"}`,
        ),
      },
    ];
  },
  actions: {
    credit: {
      key: "a",
      grave: true,
      help: "Add it to their account",
      when: isWon,
      run: (desk, item) => award(desk, item, false),
    },
    "pay-out": {
      key: "P",
      grave: true,
      help: "Record that you have paid it to them",
      when: isWon,
      run: (desk, item) => award(desk, item, true),
    },
    "take-back": {
      key: "T",
      grave: true,
      help: "Take it off their account",
      when: (item) => !isWon(item),
      run: takeBack,
    },
    reply: WRITE_TO_PLAYER,
    dismiss: DISMISS,
  },
};
