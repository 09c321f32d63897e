import { Command as Commander, Option } from "commander";
import type { Result } from "../base/lines.ts";
import type { Office } from "../office/home/office.ts";
import { numberFrom, wantsJson, withFilesOfOffice, withOffice } from "./action.ts";
import { printResult } from "./output.ts";

/** Commander's, with the arguments, options and action that many of ours share. */
export class Command extends Commander {
  declare readonly commands: readonly Command[];

  override createCommand(name?: string): Command {
    return new Command(name);
  }

  subcommand(nameAndArguments: string, help: string): Command {
    return this.command(nameAndArguments).description(help);
  }

  player(): this {
    return this.argument("<player>", "the player's number", numberFrom(1));
  }

  choice(flags: string, help: string, choices: readonly string[]): this {
    return this.addOption(new Option(flags, help).choices(choices));
  }

  paper(help: string): this {
    return this.choice("--paper <size>", help, ["a4", "letter"]);
  }

  reason(help = "for the log of decisions"): this {
    return this.option("--reason <text>", help);
  }

  words(what = "your words"): this {
    return this.option("--text <text>", what).option("--file <file>", "the same from a file; - for standard input");
  }

  asksFirst(): this {
    return this.option("--yes", "do not ask first");
  }

  /** Its action: opens the office, hands it and the command's arguments to `work`, and prints the result. */
  inOffice<Arguments extends unknown[]>(
    work: (office: Office, ...given: Arguments) => Promise<Result>,
    open = withOffice,
  ): this {
    return this.action((...given: unknown[]) =>
      open(this, async (office) => printResult(await work(office, ...(given as Arguments)), wantsJson(this))),
    );
  }

  inFiles<Arguments extends unknown[]>(work: (office: Office, ...given: Arguments) => Promise<Result>): this {
    return this.inOffice(work, withFilesOfOffice);
  }
}
