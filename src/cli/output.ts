import { styleText } from "node:util";
import type { TurnsheetError } from "../base/errors.ts";
import { type Line, type Result, table } from "../base/lines.ts";
import { printable } from "../base/text.ts";

const inColour = (stream: NodeJS.WriteStream): boolean => stream.isTTY && !process.env.NO_COLOR;

export const render = (lines: readonly Line[]): string =>
  lines
    .map((line) => {
      if (typeof line === "string") return printable(line);
      return inColour(process.stdout) ? styleText("bold", printable(line.strong)) : printable(line.strong);
    })
    .join("\n");

/** JSON escapes the ASCII control codes, but not the others, which some terminals also obey. */
export const safeJson = (value: object | string): string =>
  JSON.stringify(value).replace(/\p{Cc}/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function printJson(value: object): void {
  process.stdout.write(`${safeJson(value)}\n`);
}

export type MaybeLine = Line | false | null | undefined;

/** A result with the lines that apply. */
export const said = (json: object, ...lines: (MaybeLine | MaybeLine[])[]): Result => ({
  json,
  text: () => lines.flat().flatMap((line) => (line || line === "" ? line : [])),
});

/** A table, or words in place of one with no rows. */
export const tableOr = (none: string, headings: string[], rows: Parameters<typeof table>[1]): Line[] =>
  rows.length > 0 ? table(headings, rows) : [none];

export function printResult(result: Result, asJson: boolean): void {
  const lines = asJson ? [] : result.text();
  if (asJson) printJson(result.json);
  else if (lines.length > 0) process.stdout.write(`${render(lines)}\n`);
}

export function printError({ code, message }: TurnsheetError, asJson: boolean): void {
  if (asJson) printJson({ error: { code, message } });
  else
    process.stderr.write(
      `${inColour(process.stderr) ? styleText("red", "turnsheet:") : "turnsheet:"} ${printable(message)}\n`,
    );
}

const BAR_WIDTH = 30;

/** A bar on the terminal, which clears itself at the end. Silent anywhere else. */
export const progressBar =
  (label: string) =>
  (done: number, total: number): void => {
    if (!process.stderr.isTTY) return;
    const filled = Math.round((BAR_WIDTH * done) / Math.max(total, 1));
    process.stderr.write(
      `\r\x1b[K${done < total ? `${label} [${"#".repeat(filled).padEnd(BAR_WIDTH, ".")}] ${done}/${total}` : ""}`,
    );
  };

/** It may take minutes, so a log hears of it too, at each tenth. */
export function upgradeProgress(): (done: number, total: number) => void {
  const label = "Upgrading (safe to stop)";
  const bar = progressBar(label);
  let told = 0;
  return (done, total) => {
    const tenths = Math.floor((10 * done) / total);
    bar(done, total);
    if (done === total) process.stderr.write("The office has been upgraded.\n");
    else if (tenths > told && !process.stderr.isTTY) process.stderr.write(`${label}: ${10 * tenths}%\n`);
    told = tenths;
  };
}

export const sectionLines = (sections: readonly { title: string; lines: string[] }[]): Line[] =>
  sections
    .filter(({ lines }) => lines.length > 0)
    .flatMap(({ title, lines }, index) => [
      ...(index > 0 ? [""] : []),
      { strong: title },
      ...lines.map((line) => `  ${line}`.trimEnd()),
    ]);

const MOST_NUMBERS = 40;

export const numberList = (numbers: readonly number[]): string =>
  `${numbers.slice(0, MOST_NUMBERS).join(", ")}${numbers.length > MOST_NUMBERS ? ` and ${numbers.length - MOST_NUMBERS} more` : ""}`;
