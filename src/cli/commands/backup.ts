import { resolve } from "node:path";
import { findHome } from "../../base/home.ts";
import { count } from "../../base/text.ts";
import type { RestorePlan } from "../../office/backups/restore.ts";
import { confirm, namedHome, officeAt, wantsJson } from "../action.ts";
import type { Command } from "../command.ts";
import { printResult, said } from "../output.ts";

const MOST_LOSSES_SHOWN = 40;

function lossLines({ losses }: RestorePlan): string[] {
  const more = losses.length - MOST_LOSSES_SHOWN;
  return [
    ...losses.slice(0, MOST_LOSSES_SHOWN).map((loss) => `  ${loss}`),
    ...(more > 0 ? [`  ... and ${more} more, which --json lists.`] : []),
  ];
}

/** The office that is here or above, or else the folder where it is to be made. */
function homeFor(command: Command): string {
  try {
    return findHome(namedHome(command));
  } catch {
    return resolve(namedHome(command) ?? ".");
  }
}

export function backupCommands(program: Command): void {
  program
    .subcommand("backup <file>", "copy the whole office to one file, even while the service runs")
    .inOffice(async (office, path: string) => {
      const file = (await import("../../office/backups/backup.ts")).backUp(office, path);
      return said({ file }, `Wrote ${file}. It holds passwords: keep it private.`);
    });

  program
    .subcommand("restore <file>", "put a backup in place of this office, or make a new one from it")
    .asksFirst()
    .action(async (file: string, _options: object, command: Command) => {
      const home = homeFor(command);
      const restored = await (await import("../../office/backups/restore.ts")).restore(
        home,
        file,
        () => officeAt(home),
        (plan) => {
          const loses = plan.losses.length > 0 ? ["These would be lost:", ...lossLines(plan), ""].join("\n") : "";
          return confirm(
            command,
            `${loses}${plan.warnings.map((warning) => `${warning}\n`).join("")}Restore ${file} ${plan.replaces ? "over" : "into"} ${home}?`,
          );
        },
      );
      const result = said(
        { home, ...restored },
        `Restored into ${home}.${restored.kept ? ` What was there is kept as ${restored.kept}.` : ""}`,
        restored.warnings,
        restored.losses.length > 0 && ["These were lost, and must be done again:", ...lossLines(restored)],
        `${count(restored.mails, "mail that came since was", "mails that came since were")} read again, and ${count(restored.waiting, "mail waits", "mails wait")} in the outbox.`,
        'Nothing is sent or run by itself until you have looked: "turnsheet mail outbox", then "turnsheet mail resume".',
      );
      printResult(result, wantsJson(command));
    });
}
