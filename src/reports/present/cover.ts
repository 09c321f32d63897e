import { formatMoney } from "../../base/money.ts";
import { formatDay, formatTime } from "../../base/time.ts";
import type { AccountState, Deadline, Report } from "../document.ts";

export const deadlineText = ({ at, zone, postBy }: Deadline): string =>
  `Orders are due by ${formatTime(at, zone)}.${postBy ? ` If you post them, do so by ${formatDay(postBy, zone)}.` : ""}`;

export const balanceText = (balance: number, currency: string): string =>
  balance < 0 ? `You owe ${formatMoney(-balance, currency)}` : `Your balance is ${formatMoney(balance, currency)}`;

function accountText({ currency, balance, charged, nextTurn }: AccountState, over: boolean): string {
  const money = (cents: number): string => formatMoney(cents, currency);
  const cost = charged === 0 ? "" : `This report cost ${money(charged)}. `;
  const next = over
    ? ""
    : nextTurn === 0
      ? " Your next turn costs nothing more."
      : ` Your next turn costs ${money(nextTurn)}.`;
  return `${cost}${balanceText(balance, currency)}.${next}${!over && balance < nextTurn ? " Please pay soon, so that no report has to be held." : ""}`;
}

/** The lines under the masthead, the weightiest first. */
export function presentCover({
  correction,
  deadline,
  notBefore,
  account,
  over,
}: Report): { text: string; urgent: boolean }[] {
  const lines = [
    correction !== null && {
      text: `Corrected. This report takes the place of the earlier one. The moderator's reason: ${correction}`,
      urgent: true,
    },
    deadline && !over && { text: deadlineText(deadline), urgent: false },
    notBefore &&
      !over && {
        text: `Send your orders when you like. Your next turn can be run from ${formatTime(notBefore.at, notBefore.zone)}.`,
        urgent: false,
      },
    account && { text: accountText(account, over), urgent: !over && account.balance < account.nextTurn },
  ];
  return lines.flatMap((line) => line || []);
}
