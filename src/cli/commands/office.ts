import { resolve } from "node:path";
import { type Command, Option } from "commander";
import type { NewOffice } from "../../office/office.ts";
import { inOffice, namedHome, wantsJson } from "../action.ts";
import { printResult, table } from "../output.ts";

export const paperOption = (help: string): Option => new Option("--paper <size>", help).choices(["a4", "letter"]);

export function officeCommands(program: Command): void {
  program
    .command("init")
    .description("make an office in this folder, or in --home")
    .option("--address <address>", "the address that players send orders to")
    .option("--name <name>", "the sender's name on the office's mail")
    .option("--imap <url>", "such as imaps://user@imap.example.org (default: read inbox/)")
    .option("--smtp <url>", "such as smtp://user@smtp.example.org:587 (default: write to outbox/)")
    .addOption(paperOption("for PDFs (default: a4)"))
    .action(async (options: NewOffice, command: Command) => {
      const home = resolve(namedHome(command) ?? ".");
      const { address } = await (await import("../../office/office.ts")).createOffice(home, options);
      const text = () => [
        `Made an office for ${address} in ${home}.`,
        `Mail is read from ${options.imap ? "the IMAP server" : "inbox/"} and sent to ${options.smtp ? "the SMTP server" : "outbox/"}; turnsheet.toml has the settings.`,
        'Next: "turnsheet game new NAME".',
      ];
      printResult({ json: { home, address }, text }, wantsJson(command));
    });

  program
    .command("decisions")
    .description("list what the moderator has decided, and why")
    .argument("[game]")
    .action(
      inOffice(async (office, game?: string) => {
        const decisions = await (await import("../../office/decisions.ts")).listDecisions(office, game);
        const rows = decisions.map(({ at, action, subject, reason }) => [
          `${at.toISOString().slice(0, 16)}Z`,
          action,
          subject,
          reason,
        ]);
        return {
          json: { decisions },
          text: () =>
            rows.length > 0 ? table(["When", "Action", "Subject", "Reason"], rows) : ["Nothing has been decided yet."],
        };
      }),
    );
}
