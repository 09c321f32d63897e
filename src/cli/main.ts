#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { errorField, messageOf, TurnsheetError, UsageError } from "../base/errors.ts";
import { packagePath } from "../base/package.ts";
import { accountCommands } from "./commands/account.ts";
import { backupCommands } from "./commands/backup.ts";
import { battleCommands } from "./commands/battle.ts";
import { deskCommands } from "./commands/desk.ts";
import { gameCommands } from "./commands/game.ts";
import { houseCommands } from "./commands/house.ts";
import { mailCommands } from "./commands/mail.ts";
import { officeCommands } from "./commands/office.ts";
import { ordersCommands } from "./commands/orders.ts";
import { paperCommands } from "./commands/paper.ts";
import { playerCommands } from "./commands/player.ts";
import { queueCommands } from "./commands/queue.ts";
import { reportCommands } from "./commands/report.ts";
import { serviceCommands } from "./commands/service.ts";
import { turnCommands } from "./commands/turn.ts";
import { printError, printJson } from "./output.ts";

const wantsJson = process.argv.includes("--json");
const help: string[] = [];

const program = new Command("turnsheet")
  .description("Runs play-by-mail games: orders in, a reviewed turn, reports out.")
  .version(JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version)
  .option("--home <dir>", "the office folder (default: TURNSHEET_HOME, or the nearest office)")
  .option("--json", "print one JSON object")
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({
    outputError: () => undefined,
    ...(wantsJson && { writeOut: (text: string) => help.push(text) }),
  })
  .exitOverride();

// Each of these loads the office only when one of its commands runs, so that --help is quick.
for (const register of [
  officeCommands,
  serviceCommands,
  gameCommands,
  playerCommands,
  mailCommands,
  ordersCommands,
  queueCommands,
  turnCommands,
  reportCommands,
  paperCommands,
  deskCommands,
  houseCommands,
  accountCommands,
  backupCommands,
  battleCommands,
]) {
  register(program);
}

function explain(error: unknown): TurnsheetError {
  if (error instanceof TurnsheetError) return error;
  if (error instanceof CommanderError) {
    const cause =
      error.code === "commander.help"
        ? "a command is needed"
        : error.message.replace(/^error: /, "").replaceAll("\n", " ");
    return new UsageError(`${cause.replace(/\.$/, "")}. See --help.`);
  }
  if (process.env.TURNSHEET_DEBUG) console.error(error);
  return new TurnsheetError(
    "unexpected",
    `${messageOf(error)}\nThis was not foreseen. Set TURNSHEET_DEBUG=1 and run it again to see where.`,
  );
}

// A reader such as "head" may stop listening before the end.
process.stdout.on("error", (error) => process.exit(errorField(error, "code") === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError && error.exitCode === 0) {
    if (wantsJson) printJson({ text: help.join("") });
  } else {
    const failure = explain(error);
    printError(failure, wantsJson);
    process.exitCode = failure instanceof UsageError ? 2 : 1;
  }
}
