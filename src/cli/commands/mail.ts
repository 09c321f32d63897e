import { resolve } from "node:path";
import { writePrivate } from "../../base/files.ts";
import { type Line, table } from "../../base/lines.ts";
import { count, shorten } from "../../base/text.ts";
import { isoDay, isoSeconds } from "../../base/time.ts";
import type { MailRead } from "../../office/intake/intake.ts";
import type { OutboxLine } from "../../office/outbox/list.ts";
import { numberFrom } from "../action.ts";
import type { Command } from "../command.ts";
import { progressBar, said } from "../output.ts";

const collecting = () => import("../../office/intake/inbox.ts");
const searching = () => import("../../office/intake/mail-search.ts");
const listing = () => import("../../office/outbox/list.ts");

function intakeLines(messages: MailRead[]): Line[] {
  if (messages.length === 0) return ["No new mail."];
  const rows = messages.map(({ id, from, outcome, detail }) => [id, from, outcome, detail]);
  return [
    ...table(["Mail", "From", "Outcome", "Detail"], rows),
    "",
    'Next: "turnsheet mail send" for the receipts, and "turnsheet queue" for what needs you.',
  ];
}

function noteOn({ channel, error, status, retryAt, attempts, batch }: OutboxLine): string {
  if (channel === "post") return batch ? `by post, printed in batch ${batch}` : "by post";
  if (status !== "waiting" || !retryAt) return error ?? "";
  const time = `${retryAt.toISOString().slice(0, 16)}Z`;
  return attempts === 0 ? `kept until ${time}, in case you undo` : `${error ?? ""} (next try ${time})`;
}

const outboxTable = (messages: OutboxLine[]): Line[] =>
  table(
    ["Item", "Kind", "To", "Status", "Note"],
    messages.map((line) => [
      line.id,
      line.kind,
      line.channel === "post" ? shorten(line.to, 30) : line.to,
      line.status,
      noteOn(line),
    ]),
  );

export function mailCommands(program: Command): void {
  const mail = program.subcommand("mail", "take mail in, and send it out");

  mail
    .subcommand("poll", "read new mail from the IMAP server and from inbox/")
    .option("--all", "read the whole mailbox, even mail older than this office")
    .inOffice(async (office, { all }: { all?: boolean }) => {
      const polled = await (await collecting()).pollMail(office, all);
      const old =
        polled.passedOver > 0
          ? [`Left unread: ${count(polled.passedOver, "mail")} older than this office. To read those too, use --all.`]
          : [];
      return said(polled, old, intakeLines(polled.messages));
    });

  mail
    .subcommand("import <path...>", "read .eml files, mbox files, Maildirs or folders, as if they had just arrived")
    .inOffice(async (office, paths: string[]) => {
      const messages = await (await collecting()).importMail(office, paths);
      return said({ messages }, intakeLines(messages));
    });

  mail.subcommand("send", "send the e-mail that waits in the outbox").inOffice(async (office) => {
    const sending = await (await import("../../office/outbox/sender.ts")).sendOutbox(office, {
      onTried: (_line, done, total) => progressBar("Sending")(done, total),
    });
    const sent = count(sending.messages.filter(({ status }) => status === "sent").length, "mail");
    const done = office.settings.mail.smtp
      ? `Sent ${sent}.`
      : `Wrote ${sent} to ${resolve(office.home, "outbox")}, as no SMTP server is set.`;
    return said(
      sending,
      sending.messages.length > 0
        ? [...outboxTable(sending.messages), "", done, ...sending.warnings]
        : ["No e-mail is waiting."],
    );
  });

  mail
    .subcommand("resend", "put mail that has failed back in the outbox")
    .requiredOption("--failed", "all of it; the queue does it for one player, or one cause")
    .inOffice(async (office) => {
      const resent = await (await import("../../office/outbox/failures.ts")).resendFailed(office);
      return said(
        { resent },
        resent > 0
          ? `Back in the outbox: ${count(resent, "mail")}. Next: the service, or "turnsheet mail send".`
          : "No mail has failed.",
      );
    });

  mail
    .subcommand("resume", "after a restore, let mail go out and turns run again")
    .option("--withdraw", "do not send the e-mail that waits in the outbox now")
    .inOffice(async (office, { withdraw = false }: { withdraw?: boolean }) => {
      const mails = await (await import("../../office/backups/restore.ts")).resumeSending(office, withdraw);
      return said(
        { [withdraw ? "withdrawn" : "waiting"]: mails },
        `${count(mails, "mail")} ${withdraw ? "withdrawn" : "will go"}. The office is at work again.`,
      );
    });

  mail
    .subcommand("outbox", "list all outgoing mail, or show the text of one item")
    .argument("[item]", "its number in the list", numberFrom(1))
    .inOffice(async (office, id?: number) => {
      if (id !== undefined) {
        const item = await (await listing()).showOutboxItem(office, id);
        return said(item, `To: ${item.to}`, `Subject: ${item.subject}`, "", item.text.trimEnd());
      }
      const messages = await (await listing()).listOutbox(office);
      const paused = await (await listing()).outboxPause(office);
      const why = paused
        ? [
            "",
            { strong: `Paused${paused.until ? ` until ${paused.until.toISOString().slice(0, 16)}Z` : ""}` },
            paused.reason,
          ]
        : [];
      return said(
        { messages, ...(paused && { paused }) },
        messages.length > 0 ? [...outboxTable(messages), ...why] : ["The outbox is empty."],
      );
    });

  mail
    .subcommand("search <words...>", "find the mails that have all these words, the newest first")
    .option("--limit <n>", "the most to list", numberFrom(1, 10_000), 100)
    .inFiles(async (office, words: string[], { limit }: { limit: number }) => {
      const found = await (await searching()).searchMail(
        office,
        words.join(" "),
        limit,
        progressBar("Indexing old mail"),
      );
      const lines = found.messages.flatMap(({ id, at, from, subject, excerpt }) => [
        { strong: `${id}  ${isoDay(at)}  ${from ?? "nobody"}  ${subject}` },
        `    ${excerpt}`,
      ]);
      const next = `${found.more ? "There are more: give other words, or --limit. " : ""}To read one: "turnsheet mail show MAIL".`;
      return said(found, lines.length > 0 ? [...lines, "", next] : ["No mail has all of that."]);
    });

  mail
    .subcommand("show", "read a received mail, with its passwords hidden")
    .argument("<mail>", "its number", numberFrom(1))
    .inFiles(async (office, id: number) => {
      const shown = await (await searching()).showMail(office, id, progressBar("Indexing old mail"));
      const { from, at, subject, outcome, text } = shown;
      return said(
        shown,
        `From: ${from ?? "nobody"}`,
        `Came: ${isoSeconds(at)} (${outcome})`,
        `Subject: ${subject}`,
        "",
        text || `It has no words to show. "turnsheet mail save ${id} FILE" writes it out.`,
      );
    });

  mail.subcommand("login", "sign in to the mailbox by OAuth2").inOffice(async (office) => {
    await (await import("../sign-in.ts")).guideSignIn(office);
    return said({ signedIn: true }, 'Signed in; Turnsheet renews this by itself. Next: "turnsheet doctor".');
  });

  mail
    .subcommand("save", "write out a received mail exactly as it came, passwords and all")
    .argument("<mail>", "its number, from a poll or a queue item", numberFrom(1))
    .argument("<file>")
    .inOffice(async (office, id: number, file: string) => {
      writePrivate(file, await (await import("../../office/intake/stored-mail.ts")).storedMail(office, id));
      return said({ file: resolve(file) }, `Wrote ${resolve(file)}.`);
    });
}
