import { writePrivate } from "../../base/files.ts";
import { type Result, table } from "../../base/lines.ts";
import { formatMoney } from "../../base/money.ts";
import { count } from "../../base/text.ts";
import { confirm, type Reasoned } from "../action.ts";
import type { Command } from "../command.ts";
import { said, tableOr } from "../output.ts";

const accounts = () => import("../../office/accounts/accounts.ts");

const withPerson = (command: Command): Command =>
  command.argument("<person>", "an account number or an e-mail address");

const DEALINGS = [
  ["pay", "payment", "record money that a person has paid you"],
  ["credit", "credit", "add to a person's balance, as a gift or amends"],
  ["charge", "charge", "take from a person's balance, as for an extra or a mistyped payment"],
  ["refund", "refund", "record money that you have paid back"],
] as const;

type Account = Awaited<ReturnType<Awaited<ReturnType<typeof accounts>>["waive"]>>;

const balanceLine = ({ name, account, balance, currency, held }: Omit<Account, "released">): string =>
  `${name}, account ${account}, ${balance < 0 ? "owes" : "has"} ${formatMoney(Math.abs(balance), currency)}.${held > 0 ? ` ${count(held, "report is", "reports are")} held.` : ""}`;

const changed = (account: Account): Result =>
  said(
    account,
    balanceLine(account),
    account.released > 0 && `${count(account.released, "held report is", "held reports are")} now in the outbox.`,
  );

export function accountCommands(program: Command): void {
  const group = program.subcommand("account", "balances, payments and statements; export and erase a person's data");

  group.subcommand("list", "list everybody's balance").inOffice(async (office) => {
    const listed = await (await accounts()).listAccounts(office);
    const rows = listed.map(({ account, name, email, balance }) => [
      account,
      name,
      email,
      formatMoney(balance, office.settings.currency),
    ]);
    return said(
      { accounts: listed },
      tableOr("There are no accounts.", ["Account", "Name", "E-mail", "Balance"], rows),
    );
  });

  withPerson(group.subcommand("show", "show a person's balance and entries")).inOffice(async (office, who: string) => {
    const account = await (await accounts()).showAccount(office, who);
    const rows = account.entries.map(({ at, amount, note }) => [
      at.toISOString().slice(0, 10),
      formatMoney(amount, account.currency).padStart(10),
      note,
    ]);
    return said(account, rows.length > 0 && [...table(["Date", "    Amount", "For"], rows), ""], balanceLine(account));
  });

  for (const [name, kind, help] of DEALINGS)
    withPerson(group.command(name))
      .description(help)
      .argument("<amount>", "such as 7.50")
      .reason("shown on their statement")
      .inOffice(async (office, who: string, amount: string, { reason }: Reasoned) =>
        changed(await (await accounts()).enterDealing(office, who, kind, amount, reason)),
      );

  withPerson(group.subcommand("waive", "send a person's held reports; the debt stays"))
    .reason()
    .inOffice(async (office, who: string, { reason }: Reasoned) =>
      changed(await (await accounts()).waive(office, who, reason)),
    );

  group
    .subcommand("statement [person]", "send a statement to one person, or to all who have one")
    .inOffice(async (office, who?: string) => {
      const statements = await (await accounts()).sendStatements(office, who);
      return said({ statements }, `${count(statements, "statement is", "statements are")} in the outbox.`);
    });

  group
    .subcommand("export", "write the whole ledger as CSV")
    .requiredOption("--out <file>")
    .inOffice(async (office, { out }: { out: string }) => {
      const file = writePrivate(out, await (await accounts()).ledgerCsv(office));
      return said({ file }, `Wrote ${file}.`);
    });

  withPerson(group.subcommand("data", "write all that the office holds about a person, as JSON"))
    .requiredOption("--out <file>")
    .inOffice(async (office, who: string, { out }: { out: string }) => {
      const file = writePrivate(
        out,
        `${JSON.stringify(await (await import("../../office/privacy/personal-data.ts")).exportPerson(office, who), null, 2)}\n`,
      );
      return said({ file }, `Wrote ${file}. It has their own mail, passwords included.`);
    });

  withPerson(group.subcommand("erase", "erase a person's details, mail and scans, and hand their positions over"))
    .asksFirst()
    .inOffice(async (office, who: string, _options: object, command: Command) => {
      await confirm(command, `${balanceLine(await (await accounts()).showAccount(office, who))} Erase them for good?`);
      const erased = await (await import("../../office/privacy/erasure.ts")).erasePerson(office, who);
      return said(
        erased,
        `Account ${erased.account} is erased, with ${count(erased.mails, "mail")} from them and ${erased.letters} to them. ${count(erased.handedOver, "position was", "positions were")} handed over.`,
        erased.balance > 0 &&
          `Their account is ${formatMoney(erased.balance, office.settings.currency)} in credit, which is still theirs.`,
        "Earlier backups and your mail server still have their mail.",
      );
    });
}
