import type { Result } from "../base/lines.ts";
import { formatMoney } from "../base/money.ts";
import { count } from "../base/text.ts";
import type { accountOf } from "../office/accounts/accounts.ts";
import type { Command } from "./command.ts";
import { said } from "./output.ts";

export const withPerson = (command: Command): Command =>
  command.argument("<person>", "an account number or an e-mail address");

type Account = Awaited<ReturnType<typeof accountOf>>;

export const balanceLine = ({ name, account, balance, currency, held }: Account): string =>
  `${name}, account ${account}, ${balance < 0 ? "owes" : "has"} ${formatMoney(Math.abs(balance), currency)}.${held > 0 ? ` ${count(held, "report is", "reports are")} held.` : ""}`;

export const changed = (account: Account & { released: number; warnings?: string[] }): Result =>
  said(
    account,
    balanceLine(account),
    account.released > 0 && `${count(account.released, "held report is", "held reports are")} now in the outbox.`,
    account.warnings,
  );
