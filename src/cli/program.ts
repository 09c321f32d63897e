import type { OutputConfiguration } from "commander";
import { VERSION } from "../base/package.ts";
import { Command } from "./command.ts";
import { accountCommands } from "./commands/account.ts";
import { backupCommands } from "./commands/backup.ts";
import { contestCommands } from "./commands/contest.ts";
import { deskCommands } from "./commands/desk.ts";
import { engineCommands } from "./commands/engine.ts";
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
import { EXAMPLES } from "./examples.ts";

// Each of these loads the office only when one of its commands runs, so that --help is quick.
const GROUPS = [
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
  contestCommands,
  backupCommands,
  engineCommands,
];

/** Every command under this one, by the words that call it. */
export const commandsUnder = (parent: Command, words: string[] = []): [name: string, command: Command][] =>
  parent.commands.flatMap((command) => [
    [[...words, command.name()].join(" "), command],
    ...commandsUnder(command, [...words, command.name()]),
  ]);

export function createProgram(output: OutputConfiguration): Command {
  const program = new Command("turnsheet")
    .description("Runs play-by-mail games: orders in, a reviewed turn, reports out.")
    .version(VERSION)
    .option("--home <dir>", "the office folder (default: TURNSHEET_HOME, or the nearest office)")
    .option("--as <name>", "who you are, for the log of decisions (default: TURNSHEET_MODERATOR, or your login)")
    .option("--json", "print one JSON object")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput(output)
    .exitOverride();
  for (const register of GROUPS) register(program);
  for (const [name, command] of [["init", program] as const, ...commandsUnder(program)])
    command.addHelpText("after", () => `\nExample:\n  turnsheet ${exampleOf(name)}`);
  return program;
}

/** A group of commands shows that of its first. */
export const exampleOf = (name: string): string | undefined =>
  EXAMPLES.find((example) => `${example} `.startsWith(`${name} `));
