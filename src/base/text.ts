import { stripVTControlCharacters } from "node:util";
import { UsageError } from "./errors.ts";

/** Without the control codes and direction overrides that could take over a terminal or disguise a line, and what no XML may hold. */
export const printable = (text: string): string =>
  /[^\n -~\xa0-\u2029\u2070-\ud7ff]/.test(text)
    ? text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/gu, "")
    : text;

/** Safe for a mail header or a table cell. */
export const oneLine = (text: string): string => printable(stripVTControlCharacters(text).replace(/\s+/g, " ")).trim();

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${[...text.slice(0, 2 * length)].slice(0, length - 1).join("")}…` : text;

/** Loading the locale takes longer than writing ten reports. */
export const figures = (number: number): string =>
  Number.isSafeInteger(number) ? String(number).replace(/\B(?=(\d{3})+$)/g, ",") : number.toLocaleString("en");

export const count = (number: number, noun: string, plural = `${noun}s`): string =>
  `${figures(number)} ${number === 1 ? noun : plural}`;

/** The moderator's own words, which must not be empty. */
export function requireWords(typed: string, what = "The text"): string {
  const words = printable(typed.replace(/\r\n?/g, "\n")).trim();
  if (words === "") throw new UsageError(`${what} is empty.`);
  return words;
}

/** From its name in camel case. */
export const flagFor = (name: string): string => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

/** For a regular expression. */
export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
