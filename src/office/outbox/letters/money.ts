import { formatMoney } from "../../../base/money.ts";
import { shorten } from "../../../base/text.ts";
import type { HowToPay } from "../../../kit/cover.ts";
import { balanceText, payingText } from "../../../kit/cover.ts";
import type { Worded } from "./worded.ts";

export interface StatementLine {
  at: string;
  note: string;
  amount: number;
}

interface Owing {
  balance: number;
  currency: string;
  pay?: HowToPay | null;
}

/** What lies ahead of one whose report is held. */
interface Prospect {
  chargingStops: boolean;
  isTournament?: boolean;
  over?: "game" | "position";
}

export type MoneyNotice =
  | { about: "fees"; game: string; plan: string | null }
  | ({ about: "report-held"; game: string; turn: number; due: number } & Prospect & Owing)
  | ({ about: "statement"; lines: StatementLine[] } & Owing)
  | ({ about: "settling"; game: string; refund: number } & Owing)
  | ({ about: "left"; game: string; player: number; why: string; refund: number } & Owing)
  | { about: "prize"; game: string; amount: number; currency: string; winners: number; isPaidOut: boolean }
  | { about: "prize-taken-back"; game: string; amount: number; currency: string };

const payingWords = ({ pay }: Owing): string | null => (pay ? payingText(pay) : null);

function prospectWords({ chargingStops, isTournament, over }: Prospect): string | false {
  if (over)
    return `${over === "game" ? "The game" : "Your part in the game"} is over, so there are no more turns to pay for.`;
  if (isTournament) return "In a tournament you keep your position, and its turns are run and charged as usual.";
  return (
    chargingStops && "No more turns will be charged meanwhile. The moderator may give your position to somebody else."
  );
}

const lastWords = ({ refund, ...owing }: Owing & { refund: number }) => [
  refund > 0 &&
    `You are due ${formatMoney(refund, owing.currency)} for turns not played, which the moderator will add to your account.`,
  owing.balance !== 0 && `${balanceText(owing.balance, owing.currency)}.`,
  payingWords(owing),
  "Thank you for playing.",
];

export function wordMoneyNotice(notice: MoneyNotice): Worded {
  switch (notice.about) {
    case "fees":
      return [
        `${notice.game}: the fees have changed`,
        `The fees change from your next turn. ${notice.plan ?? "The game is free."}`,
      ];
    case "report-held":
      return [
        `${notice.game}: your report for turn ${notice.turn} is held`,
        `Turn ${notice.turn} has been run, but your report is held. ${balanceText(notice.balance, notice.currency)}, which is past the game's credit limit. It will be sent as soon as you have paid ${formatMoney(notice.due, notice.currency)} or more.`,
        prospectWords(notice),
        payingWords(notice),
      ];
    case "statement":
      return [
        "Your account",
        notice.lines.map(
          ({ at, note, amount }) =>
            `${at.slice(0, 10)} ${formatMoney(amount, notice.currency).padStart(11)}  ${shorten(note, 47)}`,
        ),
        `${balanceText(notice.balance, notice.currency)}.`,
        payingWords(notice),
      ];
    case "left":
      return [
        `${notice.game}: you have left the game`,
        `You are no longer player ${notice.player} in ${notice.game}: ${notice.why}. Your passwords for it have stopped working, and so have its fees.`,
        ...lastWords(notice),
      ];
    case "settling":
      return [`${notice.game}: your account at the game's end`, ...lastWords(notice)];
    case "prize-taken-back":
      return [
        `${notice.game}: the standings have changed`,
        `The final standings of ${notice.game} have been corrected, so the moderator has taken ${formatMoney(notice.amount, notice.currency)} of the prize off your account.`,
      ];
    case "prize":
      return [
        `${notice.game}: your prize`,
        `Congratulations. You have won ${notice.game}${notice.winners > 1 ? `, in a tie of ${notice.winners}` : ""}, and your ${notice.winners > 1 ? "share of the " : ""}prize is ${formatMoney(notice.amount, notice.currency)}. The moderator has ${notice.isPaidOut ? "paid it out" : "added it to your account"}.`,
      ];
  }
}
