import { resolve } from "node:path";
import { isOffice } from "../../base/home.ts";
import { PROVIDER_NAMES } from "../../base/providers.ts";
import type { NewOffice } from "../../office/home/new-office.ts";
import { hasTerminal, namedHome, wantsJson } from "../action.ts";
import type { Command } from "../command.ts";
import { printResult, said, tableOr } from "../output.ts";

export function officeCommands(program: Command): void {
  program
    .subcommand("init", "make an office in this folder, or in --home; on a terminal it asks what it needs")
    .option("--address <address>", "the address that players send orders to")
    .option("--name <name>", "the sender's name on the office's mail")
    .option("--moderator <address>", "your own address, for drafts and warnings (default: the office's)")
    .option("--currency <code>", "of fees (default: USD)")
    .option("--postal <text>", "where postal players send their orders")
    .option("--imap <url>", "such as imaps://user@imap.example.org (default: read inbox/)")
    .option("--smtp <url>", "such as smtp://user@smtp.example.org:587 (default: write to outbox/)")
    .choice("--provider <name>", "use this provider's servers and limits", PROVIDER_NAMES)
    .option("--client-id <id>", "log in by OAuth2, as this registered app")
    .paper("for PDFs (default: a4)")
    .action(async (given: NewOffice, command: Command) => {
      const home = resolve(namedHome(command) ?? ".");
      const isTold = Boolean(given.address ?? given.imap ?? given.smtp ?? given.provider);
      const asks = hasTerminal(command) && !isTold && !isOffice(home);
      const options = asks ? await (await import("../interview.ts")).interview(given) : given;
      const { address, imap, smtp } = await (await import("../../office/home/new-office.ts")).createOffice(
        home,
        options,
      );
      const next = [...(options.clientId ? ["mail login"] : []), ...(imap || smtp ? ["doctor"] : []), "game new NAME"];
      const result = said(
        { home, address },
        `Made an office for ${address} in ${home}.`,
        `Mail is read from ${imap ?? "inbox/"} and sent to ${smtp ?? "outbox/"}; turnsheet.toml has the settings.`,
        `Next: ${next.map((step) => `"turnsheet ${step}"`).join(", then ")}.`,
      );
      printResult(result, wantsJson(command));
    });

  program
    .subcommand("decisions [game]", "list what has been decided, by whom, and why")
    .inOffice(async (office, game?: string) => {
      const decisions = await (await import("../../office/desk/decisions.ts")).listDecisions(office, game);
      const rows = decisions.map(({ at, by, action, subject, reason }) => [
        `${at.toISOString().slice(0, 16)}Z`,
        by,
        action,
        subject,
        reason,
      ]);
      return said(
        { decisions },
        tableOr("Nothing has been decided yet.", ["When", "By", "Action", "Subject", "Reason"], rows),
      );
    });
}
