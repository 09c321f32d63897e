import { CommanderError } from "commander";
import { errorField, isDiskFull, messageOf, TurnsheetError, UsageError } from "../base/errors.ts";
import { printError, printJson } from "./output.ts";
import { createProgram } from "./program.ts";

const wantsJson = process.argv.includes("--json");
const help: string[] = [];

const program = createProgram({
  outputError: () => undefined,
  ...(wantsJson && { writeOut: (text: string) => help.push(text) }),
});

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
  if (isDiskFull(error))
    return new TurnsheetError(
      "disk-full",
      "The disk is full, or failing. Nothing is lost: make room, and give the command again.",
    );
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
