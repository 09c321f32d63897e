import { resolve } from "node:path";
import type { Command } from "commander";
import { writePrivate } from "../../base/files.ts";
import { type Line, table } from "../../base/lines.ts";
import { count, shorten } from "../../base/text.ts";
import type { MailRead } from "../../office/intake/intake.ts";
import type { OutboxLine } from "../../office/outbox/list.ts";
import { inOffice, numberFrom } from "../action.ts";
import { progressBar } from "../output.ts";

const collecting = () => import("../../office/intake/inbox.ts");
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
  const mail = program.command("mail").description("take mail in, and send it out");

  mail
    .command("poll")
    .description("read new mail from the IMAP server and from inbox/")
    .option("--all", "read the whole mailbox, even mail older than this office")
    .action(
      inOffice(async (office, { all }: { all?: boolean }) => {
        const polled = await (await collecting()).pollMail(office, all);
        const old =
          polled.passedOver > 0
            ? [`Left unread: ${count(polled.passedOver, "mail")} older than this office. To read those too, use --all.`]
            : [];
        return { json: polled, text: () => [...old, ...intakeLines(polled.messages)] };
      }),
    );

  mail
    .command("import")
    .description("read .eml files, mbox files, Maildirs or folders, as if they had just arrived")
    .argument("<path...>")
    .action(
      inOffice(async (office, paths: string[]) => {
        const messages = await (await collecting()).importMail(office, paths);
        return { json: { messages }, text: () => intakeLines(messages) };
      }),
    );

  mail
    .command("send")
    .description("send the e-mail that waits in the outbox")
    .action(
      inOffice(async (office) => {
        const sending = await (await import("../../office/outbox/sender.ts")).sendOutbox(office, {
          onTried: (_line, done, total) => progressBar("Sending")(done, total),
        });
        const sent = count(sending.messages.filter(({ status }) => status === "sent").length, "mail");
        const done = office.settings.mail.smtp
          ? `Sent ${sent}.`
          : `Wrote ${sent} to ${resolve(office.home, "outbox")}, as no SMTP server is set.`;
        return {
          json: sending,
          text: () =>
            sending.messages.length > 0
              ? [...outboxTable(sending.messages), "", done, ...sending.warnings]
              : ["No e-mail is waiting."],
        };
      }),
    );

  mail
    .command("resend")
    .description("put mail that has failed back in the outbox")
    .requiredOption("--failed", "all of it; the queue does it for one player, or one cause")
    .action(
      inOffice(async (office) => {
        const resent = await (await import("../../office/outbox/failures.ts")).resendFailed(office);
        const text = () => [
          resent > 0
            ? `Back in the outbox: ${count(resent, "mail")}. Next: the service, or "turnsheet mail send".`
            : "No mail has failed.",
        ];
        return { json: { resent }, text };
      }),
    );

  mail
    .command("resume")
    .description("after a restore, let mail go out and turns run again")
    .option("--withdraw", "do not send the e-mail that waits in the outbox now")
    .action(
      inOffice(async (office, { withdraw = false }: { withdraw?: boolean }) => {
        const mails = await (await import("../../office/backups/restore.ts")).resumeSending(office, withdraw);
        return {
          json: { [withdraw ? "withdrawn" : "waiting"]: mails },
          text: () => [`${count(mails, "mail")} ${withdraw ? "withdrawn" : "will go"}. The office is at work again.`],
        };
      }),
    );

  mail
    .command("outbox")
    .description("list all outgoing mail, or show the text of one item")
    .argument("[item]", "its number in the list", numberFrom(1))
    .action(
      inOffice(async (office, id?: number) => {
        if (id !== undefined) {
          const item = await (await listing()).showOutboxItem(office, id);
          return { json: item, text: () => [`To: ${item.to}`, `Subject: ${item.subject}`, "", item.text.trimEnd()] };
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
        return {
          json: { messages, ...(paused && { paused }) },
          text: () => (messages.length > 0 ? [...outboxTable(messages), ...why] : ["The outbox is empty."]),
        };
      }),
    );

  mail
    .command("login")
    .description("sign in to the mailbox by OAuth2")
    .action(
      inOffice(async (office) => {
        await (await import("../sign-in.ts")).guideSignIn(office);
        return {
          json: { signedIn: true },
          text: () => ['Signed in; Turnsheet renews this by itself. Next: "turnsheet doctor".'],
        };
      }),
    );

  mail
    .command("save")
    .description("write out a received mail exactly as it came, passwords and all")
    .argument("<mail>", "its number, from a poll or a queue item", numberFrom(1))
    .argument("<file>")
    .action(
      inOffice(async (office, id: number, file: string) => {
        writePrivate(file, await (await import("../../office/intake/stored-mail.ts")).storedMail(office, id));
        return { json: { file: resolve(file) }, text: () => [`Wrote ${resolve(file)}.`] };
      }),
    );
}
