import { resolve } from "node:path";
import { CommanderError } from "commander";
import { errorField, isDiskFull, messageOf, TurnsheetError, UsageError } from "../base/errors.ts";
import { packagePath } from "../base/package.ts";
import { printError, printJson } from "./output.ts";
import { createProgram } from "./program.ts";
import { tuneEngine } from "./tuning.ts";

tuneEngine();

const wantsJson = process.argv.includes("--json");
const help: string[] = [];

const program = createProgram({
  outputError: () => undefined,
  ...(wantsJson && { writeOut: (text: string) => help.push(text) }),
});

/** Why SQLite's binary would not load, if that is what went wrong. */
function sqliteFault(error: unknown): string | null {
  // The paths at which "bindings" looked for it.
  if (error instanceof Error && "tries" in error)
    return "is missing, as it is when npm has not let its install script run";
  return errorField(error, "code") === "ERR_DLOPEN_FAILED"
    ? `was built for another Node or another machine, and Node ${process.versions.node} cannot load it`
    : null;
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
  if (isDiskFull(error))
    return new TurnsheetError(
      "disk-full",
      "The disk is full, or failing. Nothing is lost: make room, and give the command again.",
    );
  const fault = sqliteFault(error);
  // With this prefix npm heeds our own allowScripts, in a checkout and in a global install alike.
  if (fault)
    return new TurnsheetError(
      "no-sqlite",
      `SQLite's binary ${fault}. Run: npm rebuild --prefix "${resolve(packagePath("."))}" better-sqlite3`,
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
