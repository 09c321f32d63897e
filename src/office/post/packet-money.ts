import { formatMoney } from "../../base/money.ts";
import { count } from "../../base/text.ts";
import { balanceText, nextTurnText, payingText } from "../../kit/cover.ts";
import type { Packet } from "../../paper/packet.ts";
import { statementOf } from "../accounts/ledger.ts";
import type { Settlement } from "../accounts/postage.ts";
import type { GameReport } from "../games/reports.ts";
import type { Desk, Office } from "../home/office.ts";
import type { Letter } from "../outbox/letters/letter.ts";
import type { Notice } from "../outbox/letters/notices.ts";
import { howToPay } from "../people/paying.ts";
import { referenceOf } from "../people/references.ts";

// What is in a packet was written at different times, so only its cover asks for money: the sum that is due at printing.

export interface Standing {
  account: number;
  balance: number;
  nextTurn: number;
  /** Of this packet's postage. The balance has it already, though the ledger has yet to. */
  settlement: Settlement | null;
}

function settlementInWords({ settings: { currency } }: Office, { amount, sheets }: Settlement): string {
  const [sum, packet] = [formatMoney(Math.abs(amount), currency), `packet of ${count(sheets, "sheet")}`];
  return amount < 0
    ? `That includes ${sum} more postage, for this ${packet}.`
    : `That is after ${sum} of postage given back, for one ${packet}.`;
}

export function standingInWords(office: Office, { account, balance, nextTurn, settlement }: Standing): string {
  const { currency } = office.settings;
  return [
    `${balanceText(balance, currency)}, on account ${account}.`,
    settlement && settlementInWords(office, settlement),
    nextTurn > Math.max(0, balance) && nextTurnText(balance, nextTurn, currency),
  ]
    .filter(Boolean)
    .join(" ");
}

export function paymentOf({ settings }: Office, { account, balance, nextTurn }: Standing): Packet["payment"] {
  const pay = howToPay(settings, referenceOf(account), nextTurn - balance);
  return (
    pay && { text: payingText(pay), link: pay.link, caption: `Scan to pay ${formatMoney(pay.amount, pay.currency)}` }
  );
}

function withBalance(notice: Notice, balance: number): Notice {
  if (notice.about !== "report-held") return "balance" in notice ? { ...notice, balance } : notice;
  const due = notice.due + notice.balance - balance;
  return due > 0 ? { ...notice, balance, due } : notice;
}

export async function letterInPacket(
  desk: Desk,
  letter: Letter,
  { account, balance, settlement }: Standing,
): Promise<Letter> {
  if (letter.kind === "welcome") return { ...letter, pay: null };
  if (letter.kind !== "notice") return letter;
  const notice =
    letter.notice.about === "statement"
      ? await statementOf(desk, account, settlement)
      : withBalance(letter.notice, balance);
  return { ...letter, notice: "pay" in notice ? { ...notice, pay: null } : notice };
}

export function reportInPacket(report: GameReport, { balance, nextTurn }: Standing): GameReport {
  const { account } = report.cover;
  return {
    ...report,
    cover: { ...report.cover, account: account && { ...account, balance, nextTurn, pay: undefined } },
  };
}
