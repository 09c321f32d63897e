import { DateTime } from "luxon";
import { TurnsheetError, UsageError } from "../../../base/errors.ts";
import { parseMoney } from "../../../base/money.ts";
import { formatDay } from "../../../base/time.ts";

// Dates and amounts, as banks write them and as spreadsheets save them again.

export type DateOrder = "dmy" | "mdy";

export const PAYMENTS_FILE = { called: "The file", code: "bad-payments" };

export const badFile = (message: string): TurnsheetError => new TurnsheetError(PAYMENTS_FILE.code, message);

const TIME = /[ T,]+\d{1,2}:\d\d.*$/;
const PLAIN = ["yyyy M d", "yyyyMMdd", "d MMM yyyy", "d MMMM yyyy", "d MMM yy", "MMM d yyyy", "MMMM d yyyy"];
const NUMERIC = { dmy: ["d M yyyy", "d M yy"], mdy: ["M d yyyy", "M d yy"] };

/** Null if it is no date in that order. Nobody puts the month first between full stops. */
export function dayInCell(cell: string, order: DateOrder): string | null {
  const date = cell.trim().replace(TIME, "");
  if (date.length > 30 || !/\d/.test(date)) return null;
  const words = date
    .replace(/(?<=\d)(st|nd|rd|th)\b/i, "")
    .replace(/\bSept\b/i, "Sep")
    .replace(/[-/., ]+/g, " ");
  for (const format of [...NUMERIC[/^\d+\.\d+\./.test(date) ? "dmy" : order], ...PLAIN]) {
    const time = DateTime.fromFormat(words, format, { zone: "utc", locale: "en-US" });
    if (time.isValid) return time.toISODate();
  }
  return null;
}

export const isDate = (cell: string): boolean => (dayInCell(cell, "dmy") ?? dayInCell(cell, "mdy")) !== null;

/** The file cannot tell, so the moderator must. */
export class AmbiguousDates extends UsageError {
  readonly example: { cell: string } & Record<DateOrder, string>;

  constructor(cell: string, dmy: string, mdy: string) {
    super(`Nothing was imported: "${cell}" could be ${dmy} or ${mdy}. Say which, with --dates dmy or --dates mdy.`);
    this.example = { cell, dmy, mdy };
  }
}

/** One date that can be read only one way settles it for the whole file. */
export function orderOf(cells: readonly string[]): DateOrder {
  const read = [...new Set(cells.map((cell) => cell.trim().replace(TIME, "")))].map((cell) => ({
    cell,
    dmy: dayInCell(cell, "dmy"),
    mdy: dayInCell(cell, "mdy"),
  }));
  const plain = read.find(({ dmy, mdy }) => (dmy === null) !== (mdy === null));
  if (plain) return plain.dmy ? "dmy" : "mdy";
  const doubt = read.find(({ dmy, mdy }) => dmy !== mdy);
  if (doubt) throw new AmbiguousDates(doubt.cell, inFull(doubt.dmy), inFull(doubt.mdy));
  return "dmy";
}

const inFull = (day: string | null): string => formatDay(day ?? "", "UTC").replace(/^\w+ /, "");

/** A minus on either side, brackets or DR make it negative. An empty cell is nothing. */
export function centsInCell(cell: string): number {
  const text = cell.trim().replace(/^'/, "");
  if (/^[-–—]?$/.test(text)) return 0;
  const isOut = /^[^\d]*[-−–]|[-−]$|^\W*\(.*\)\W*$|(?<![a-z])DR$/i.test(text);
  const cents = parseMoney(text.replace(/(?<![a-z])[CD]R$/i, "").replace(/^([^\d]*)[-−–+(]|[-−+)](?=[^\d]*$)/g, "$1"));
  return isOut && cents > 0 ? -cents : cents;
}

const SYMBOLS: Record<string, string> = { "€": "EUR", "£": "GBP" };

/** Where a file has no column for it. A dollar could be anybody's. */
export const currencyInCell = (cell: string): string | undefined =>
  /\b[A-Z]{3}\b/.exec(cell)?.[0] ?? SYMBOLS[/[€£]/.exec(cell)?.[0] ?? ""];
