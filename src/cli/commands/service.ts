import { Option } from "commander";
import { count } from "../../base/text.ts";
import type { Installing } from "../../office/service/installing.ts";
import { numberFrom } from "../action.ts";
import type { Command } from "../command.ts";
import { said } from "../output.ts";

const MARKS = { ok: "ok     ", failed: "FAILED ", skipped: "skipped" };

const GRACE_MS = 8000;

/** Aborts at the first signal, so that the work in hand is finished. A second one ends the process at once. */
function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(name, () => controller.abort());
  // A server that has stalled is not waited for; being cut off loses nothing.
  controller.signal.addEventListener("abort", () => setTimeout(() => process.exit(), GRACE_MS).unref());
  return controller.signal;
}

export function serviceCommands(program: Command): void {
  program
    .subcommand(
      "serve",
      "take mail in, run the turns that are due and send the outbox, until stopped; logs to standard error",
    )
    .option("--once", "do one pass and stop, for cron")
    .addOption(
      new Option("--web <port>", "also run the players' site, on this port; 0 takes any that is free")
        .argParser(numberFrom(0, 65_535))
        .conflicts("once"),
    )
    .inOffice(async (office, { once, web }: { once?: boolean; web?: number }) => {
      const signal = stopSignal();
      const { serve, serveOnce } = await import("../../office/service/service.ts");
      const log = (await import("../../base/logging.ts")).createLogger();
      if (!once) {
        const site = web === undefined ? null : await (await import("../../web/server.ts")).openSite(office, log, web);
        await serve(office, log, signal).finally(() => site?.close());
        return said({ stopped: true });
      }
      const pass = await serveOnce(office, log, signal);
      const sent = pass.sent.filter(({ status }) => status === "sent").length;
      // Silent when nothing happened, since cron mails whatever a job prints.
      return said(
        pass,
        pass.read.length + pass.turns.length + sent > 0
          ? [
              `Read ${count(pass.read.length, "mail")} and sent ${sent}.`,
              ...pass.turns.map(({ game, turn, did }) => `${game} turn ${turn}: ${did}.`),
            ]
          : [],
      );
    });

  program
    .subcommand("site", "the players' site")
    .subcommand("export <dir>", "write its public pages as plain files, for any host")
    .inOffice(async (office, dir: string) => {
      const exported = await (await import("../../web/export.ts")).exportSite(office, dir);
      return said(
        exported,
        `Wrote ${count(exported.files.length, "file")}, for ${count(exported.games.length, "public game")}. Start at ${exported.index}.`,
      );
    });

  program
    .subcommand("service", "have the system keep the service running")
    .subcommand("install", "write a systemd unit, a launchd list or a scheduled task, and say how to start it")
    .choice("--system <system>", "(default: this machine's)", ["systemd", "launchd", "windows"])
    .option("--out <file>", "(default: where the system looks for it)")
    .option("--web <port>", "have it run the players' site too", numberFrom(1, 65_535))
    .option("--yes", "write over a file that you have changed")
    .inOffice(async (office, given: Installing) => {
      const installed = (await import("../../office/service/installing.ts")).installService(office, process.env, given);
      const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
      return said(
        installed,
        `Wrote ${installed.file}. To start it now, and with the machine:`,
        indented(installed.start),
        "To stop it for good:",
        indented(installed.stop),
        installed.warnings,
        'Next: "turnsheet doctor".',
      );
    });

  program
    .subcommand(
      "doctor",
      "check the database, the browser, both mail servers, a mail to yourself and the installed service",
    )
    .option("--wait <seconds>", "how long that mail may take", numberFrom(0), 30)
    .inOffice(async (office, { wait }: { wait: number }) => {
      const checks = await (await import("../../office/desk/doctor.ts")).examineOffice(office, wait * 1000);
      const failed = checks.filter(({ status }) => status === "failed");
      const message = failed.map(({ name, detail }) => `${name}: ${detail}`).join(" ");
      if (failed.length > 0) process.exitCode = 1;
      return said(
        {
          ok: failed.length === 0,
          checks,
          ...(failed.length > 0 && { error: { code: "check-failed", message } }),
        },
        checks.map(({ name, status, detail }) => `${MARKS[status]}  ${name.padEnd(10)}  ${detail}`),
      );
    });
}
