import { TurnsheetError } from "../../base/errors.ts";
import { readBytes, writePrivate } from "../../base/files.ts";
import { table } from "../../base/lines.ts";
import { formatMoney } from "../../base/money.ts";
import { count, printable, shorten } from "../../base/text.ts";
import type { Particulars } from "../../office/accounts/accounts.ts";
import type { AmbiguousDates, DateOrder } from "../../office/accounts/imports/cells.ts";
import type { Import } from "../../office/accounts/imports/import.ts";
import { changed, withPerson } from "../account-lines.ts";
import type { Reasoned } from "../action.ts";
import { hasTerminal, numberFrom } from "../action.ts";
import type { Command } from "../command.ts";
import type { MaybeLine } from "../output.ts";
import { said, tableOr } from "../output.ts";

const accounts = () => import("../../office/accounts/accounts.ts");

const DEALINGS = [
  ["pay", "payment", "record money that a person has paid you"],
  ["credit", "credit", "add to a person's balance, as a gift or amends"],
  ["charge", "charge", "take from a person's balance, as for an extra"],
  ["refund", "refund", "record money that you have paid back"],
] as const;

async function askDateOrder({ cell, dmy, mdy }: AmbiguousDates["example"]): Promise<DateOrder> {
  const options = [
    { value: "dmy" as const, label: dmy },
    { value: "mdy" as const, label: mdy },
  ];
  const order = await (await import("@clack/prompts")).select({
    message: printable(`Which day is "${cell}"?`),
    options,
  });
  if (typeof order === "symbol") throw new TurnsheetError("declined", "Nothing was imported.");
  return order;
}

function importLines(
  { via, recorded, repeated, unmatched, passedOver, released, rows }: Import,
  dryRun: boolean,
): MaybeLine[] {
  const news = rows.filter(({ outcome }) => outcome !== "repeated");
  const cells = news.map(({ row, day, amount, currency, name, account, why }) => [
    row,
    day,
    `${(amount / 100).toFixed(2)} ${currency}`.padStart(12),
    shorten(name, 30),
    account ? `account ${account}` : `to the queue: ${why}`,
  ]);
  const passed = Object.entries(passedOver).map(([why, rows]) => `${rows} ${why}`);
  return [
    ...(news.length > 0 ? [...table(["Row", "Date", "      Amount", "From", "Goes to"], cells), ""] : []),
    `From ${via}: ${recorded} ${dryRun ? "to record" : "recorded"}, ${repeated} seen before, ${unmatched} for the queue.`,
    passed.length > 0 && `Passed over: ${passed.join("; ")}.`,
    released > 0 && `${count(released, "held report")} ${dryRun ? "would go" : "will now go"} out.`,
    dryRun ? "Nothing was changed." : unmatched > 0 && 'Next: "turnsheet review".',
  ];
}

export function moneyCommands(group: Command): void {
  for (const [name, kind, help] of DEALINGS) {
    const command = withPerson(group.command(name))
      .description(help)
      .argument("<amount>", "such as 7.50")
      .reason("shown on their statement");
    if (kind === "payment" || kind === "refund")
      command
        .option("--date <day>", "when it was paid, such as 2027-03-05 (default: today)")
        .option("--ref <reference>", "such as a transaction's ID; the same is never recorded twice");
    command.inOffice(async (office, who: string, amount: string, particulars: Particulars) =>
      changed(await (await accounts()).enterDealing(office, who, kind, amount, particulars)),
    );
  }

  withPerson(group.subcommand("take-back", "reverse a payment or refund that was recorded twice, or wrongly"))
    .argument("<entry>", 'its number in "account show"', numberFrom(1))
    .reason("shown on their statement")
    .inOffice(async (office, who: string, entry: number, { reason }: Reasoned) =>
      changed(await (await import("../../office/accounts/take-back.ts")).takeBack(office, who, entry, reason)),
    );

  group
    .subcommand(
      "import <file>",
      "record the payments and refunds in an export of PayPal, Stripe or a bank; all or none",
    )
    .option("--dry-run", "only show what it would do")
    .choice("--dates <order>", "whether 03/04 has the day or the month first, where the file cannot tell", [
      "dmy",
      "mdy",
    ])
    .inOffice(async (office, file: string, given: { dryRun?: boolean; dates?: DateOrder }, command: Command) => {
      const [{ importPayments }, { AmbiguousDates }, bytes] = [
        await import("../../office/accounts/imports/import.ts"),
        await import("../../office/accounts/imports/cells.ts"),
        readBytes(file),
      ];
      const imported = await importPayments(office, bytes, given).catch(async (error: unknown) => {
        if (!(error instanceof AmbiguousDates) || !hasTerminal(command)) throw error;
        return importPayments(office, bytes, { ...given, dates: await askDateOrder(error.example) });
      });
      return said(imported, importLines(imported, given.dryRun ?? false));
    });

  group
    .subcommand(
      "summary",
      "show each month's income, before and after providers' fees, and the debts and money paid ahead at its end",
    )
    .inOffice(async (office) => {
      const [months, { currency }] = [
        await (await import("../../office/accounts/summary.ts")).summariseAccounts(office),
        office.settings,
      ];
      const columns = [
        ["Received", "received"],
        ["Paid back", "paidBack"],
        ["Income", "income"],
        ["Provider fees", "providerFees"],
        ["Net income", "netIncome"],
        ["Charged", "charged"],
        ["Debts", "debts"],
        ["Paid ahead", "paidAhead"],
      ] as const;
      const rows = months.map((month) => [
        month.month,
        ...columns.map(([heading, field]) =>
          formatMoney(month[field], currency).padStart(Math.max(10, heading.length)),
        ),
      ]);
      return said(
        { currency, months },
        tableOr("The ledger is empty.", ["Month", ...columns.map(([heading]) => heading.padStart(10))], rows),
      );
    });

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
}
