import { UsageError } from "../../base/errors.ts";
import { writePrivate } from "../../base/files.ts";
import { table } from "../../base/lines.ts";
import { formatMoney } from "../../base/money.ts";
import { count } from "../../base/text.ts";
import { dayAndMinute, isoDay } from "../../base/time.ts";
import type { AccountChanges } from "../../office/desk/person-details.ts";
import { balanceLine, changed, withPerson } from "../account-lines.ts";
import type { Worded } from "../action.ts";
import { collect, confirm, numberFrom, type Reasoned, requiredWords } from "../action.ts";
import type { Command } from "../command.ts";
import { progressBar, said, tableOr } from "../output.ts";
import { moneyCommands } from "./money.ts";
import { withContact } from "./player.ts";

const accounts = () => import("../../office/accounts/accounts.ts");

const wording = () => import("../../office/desk/account-lines.ts");

export function accountCommands(program: Command): void {
  const group = program.subcommand("account", "people: their files, letters, balances and payments");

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

  withPerson(group.subcommand("show", "show a person's details, balance and entries")).inOffice(
    async (office, who: string) => {
      const account = await (await accounts()).showAccount(office, who);
      const rows = account.entries.map(({ id, at, amount, note, ref }) => [
        id,
        isoDay(at),
        formatMoney(amount, account.currency).padStart(10),
        ref ? `${note} [${ref}]` : note,
      ]);
      return said(
        account,
        (await wording()).accountLines(account),
        "",
        rows.length > 0 && [...table(["Entry", "Date", "    Amount", "For"], rows), ""],
        balanceLine(account),
      );
    },
  );

  withPerson(
    group.subcommand(
      "history",
      "list a person's mail, our letters, their orders and money, and your rulings and notes",
    ),
  )
    .option("--limit <n>", "how many of the latest", numberFrom(1, 100_000), 200)
    .inFiles(async (office, who: string, { limit }: { limit: number }) => {
      const history = await (await import("../../office/desk/history.ts")).showHistory(
        office,
        who,
        limit,
        progressBar("Indexing old mail"),
      );
      const rows = history.entries.map(({ at, kind, id, summary }) => [
        dayAndMinute(at),
        [kind, id].filter(Boolean).join(" "),
        summary,
      ]);
      return said(
        history,
        history.more && "There is more before these: give --limit.",
        tableOr(
          `Nothing has passed between you and ${history.name}.`,
          ["Time (UTC)", "What", `${history.name}, account ${history.account}`],
          rows,
        ),
        rows.length > 0 && ["", 'To read one: "turnsheet mail show MAIL", or "turnsheet mail outbox LETTER".'],
      );
    });

  withPerson(group.subcommand("write", "send one person a letter"))
    .words()
    .option("--subject <text>")
    .choice("--by <channel>", "(default: as their reports go)", ["email", "post", "both"])
    .inOffice(async (office, who: string, given: Worded & { subject?: string; by?: "email" | "post" | "both" }) => {
      const sent = await (await import("../../office/desk/letters.ts")).writeTo(office, who, {
        ...given,
        text: requiredWords(given),
      });
      return said(
        sent,
        `The letter to ${sent.name} is in the outbox${sent.channels.includes("post") ? ', for "turnsheet print"' : ""}.`,
      );
    });

  withPerson(group.subcommand("note", "add a private note to a person's file"))
    .words()
    .inOffice(async (office, who: string, given: Worded) =>
      said(
        await (await import("../../office/desk/person-notes.ts")).noteOnPerson(office, who, requiredWords(given)),
        "Noted.",
      ),
    );

  withContact(
    withPerson(group.subcommand("edit", "change a person's details, for all their games")).option(
      "--name <name>",
      "the person's name",
    ),
  )
    .option("--add-email <address>", "another address whose mail is theirs; nothing is sent there", collect)
    .option("--remove-email <address>", "one that no longer is", collect)
    .option("--rated-as <name>", "their name in the ratings (default: that of their last position)")
    .reason()
    .inOffice(async (office, who: string, { reason, ...changes }: AccountChanges & Reasoned) => {
      if (Object.keys(changes).length === 0)
        throw new UsageError("Say what to change, such as --add-email ADDRESS. See --help.");
      const { editAccount } = await import("../../office/desk/person-details.ts");
      const account = await editAccount(office, who, changes, reason);
      return said(account, (await wording()).accountLines(account), balanceLine(account));
    });

  group
    .subcommand("merge <from> <into>", "make two accounts one, with all the addresses, positions and money of both")
    .asksFirst()
    .inOffice(async (office, from: string, into: string, _options: object, command: Command) => {
      const { describeMerge, mergeAccounts } = await import("../../office/desk/merging.ts");
      await confirm(command, await describeMerge(office, from, into));
      return changed(await mergeAccounts(office, from, into));
    });

  moneyCommands(group);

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
