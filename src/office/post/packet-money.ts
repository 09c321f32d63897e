import { formatMoney } from "../../base/money.ts";
import { balanceText, nextTurnText, payingText } from "../../kit/cover.ts";
import type { Packet } from "../../paper/packet.ts";
import { statementOf } from "../accounts/ledger.ts";
import type { GameReport } from "../games/reports.ts";
import type { Desk, Office } from "../home/office.ts";
import type { Letter } from "../outbox/letters/letter.ts";
import { howToPay } from "../people/paying.ts";
import { referenceOf } from "../people/references.ts";

// What is in a packet was written at different times, so only its cover asks for money: the sum that is due at printing.

export interface Standing {
  account: number;
  balance: number;
  nextTurn: number;
}

export function standingInWords({ settings: { currency } }: Office, { account, balance, nextTurn }: Standing): string {
  const standing = `${balanceText(balance, currency)}, on account ${account}.`;
  if (nextTurn === 0 || nextTurn <= balance) return standing;
  return `${standing} ${nextTurnText(balance, nextTurn, currency)}`;
}

export function paymentOf({ settings }: Office, { account, balance, nextTurn }: Standing): Packet["payment"] {
  const pay = howToPay(settings, referenceOf(account), nextTurn - balance);
  return (
    pay && { text: payingText(pay), link: pay.link, caption: `Scan to pay ${formatMoney(pay.amount, pay.currency)}` }
  );
}

export async function letterInPacket(desk: Desk, letter: Letter, { account }: Standing): Promise<Letter> {
  if (letter.kind === "welcome") return { ...letter, pay: null };
  if (letter.kind !== "notice") return letter;
  const notice = letter.notice.about === "statement" ? await statementOf(desk, account) : letter.notice;
  return { ...letter, notice: "pay" in notice ? { ...notice, pay: null } : notice };
}

export function reportInPacket(report: GameReport, { balance, nextTurn }: Standing): GameReport {
  const { account } = report.cover;
  return {
    ...report,
    cover: { ...report.cover, account: account && { ...account, balance, nextTurn, pay: undefined } },
  };
}
