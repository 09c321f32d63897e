import { canonicalAddress } from "../../base/addresses.ts";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { PAPERS } from "../../base/settings.ts";
import type { Table } from "../../base/spreadsheets.ts";
import { oneLine, shorten } from "../../base/text.ts";
import { requireUsable } from "../games/passwords.ts";
import { cleanName, contactWith } from "../people/people.ts";
import type { NewPlayer } from "./players.ts";
import { isGarbledName, isGarbledText } from "./roster-garbling.ts";
import { badRoster, type Columns, columnsOf, type Detail, headingRow } from "./roster-headings.ts";
import { addressIn, hasFiveDigits, postalOf, valuesIn } from "./roster-postal.ts";

/** Rows are numbered as the spreadsheet does. */
export interface Roster {
  rows: { row: number; details: NewPlayer }[];
  faults: { row: number; message: string }[];
  /** The headings of columns that have something in them, and were not read. */
  ignored: string[];
}

const tidy = (cell: string): string =>
  cell
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\r\n?/g, "\n")
    .trim();

function choice<Word extends string>(
  typed: string | undefined,
  words: readonly Word[],
  what: string,
): Word | undefined {
  const word = words.find(
    (one) =>
      one ===
      typed
        ?.toLowerCase()
        .replace(/^e-mail$/, "email")
        .replace(/^postal$/, "post"),
  );
  if (typed && !word) throw new UsageError(`${what} is "${typed}", and can be ${words.join(", ")}.`);
  return word;
}

function emailIn(cells: readonly string[], { emails }: Columns): string | undefined {
  const all = emails.flatMap((index) => valuesIn(cells[index])).filter(Boolean);
  // For a colleague, Outlook gives a path in the Exchange directory.
  const typed = all.find((value) => !/^\/o=/i.test(value)) ?? all[0] ?? "";
  return canonicalAddress(typed.replace(/^mailto:/i, "").replace(/^.*<(.+)>$/, "$1")) || undefined;
}

function nameIn(cell: (detail: Detail) => string | undefined, { details }: Columns): string {
  const [whole, last] = [cell("name") ?? cell("display"), cell("last")];
  // Beside "Surname", "Name" is the first name.
  const first = details.has("first") || (last && whole?.includes(last)) ? cell("first") : whole;
  const joined = [first, cell("middle"), last, cell("suffix")].filter(Boolean).join(" ");
  // An address book shows the e-mail address of somebody whose name it did not know at first.
  return whole && whole !== first && !(whole.includes("@") && joined) ? whole : joined;
}

function requireLegible({ name = "", postal, alias }: NewPlayer): void {
  const garbled = isGarbledName(name) ? name : [postal, alias].find((text) => text && isGarbledText(text));
  if (garbled)
    throw new UsageError(
      `"${shorten(oneLine(garbled), 60)}" has symbols in it, as if the file's encoding were misread. Save the roster as UTF-8 ("CSV UTF-8" in Excel), or correct the cell.`,
    );
}

function detailsIn(cells: readonly string[], columns: Columns, othersHaveFiveDigits: boolean): NewPlayer {
  const cell = (detail: Detail): string | undefined => cells[columns.details.get(detail) ?? -1] || undefined;
  const [address, species] = [addressIn(cells, columns), cell("species")];
  const details = {
    name: nameIn(cell, columns),
    email: emailIn(cells, columns),
    postal: address && postalOf(address, othersHaveFiveDigits),
    password: cell("password"),
    alias: cell("alias"),
    zone: cell("zone"),
    format: cell("format"),
    delivery: choice(cell("delivery"), ["email", "post", "both"], "Delivery"),
    paper: choice(cell("paper"), PAPERS, "Paper"),
    design: species ? [`DESIGN ${species}`] : undefined,
  };
  requireLegible(details);
  const { email, postal } = contactWith(null, { ...details, delivery: undefined });
  const { delivery } = details;
  if (!email && !postal) throw new UsageError("It has no e-mail or postal address.");
  if (delivery && delivery !== "post" && !email)
    throw new UsageError(`Delivery "${delivery}" needs an e-mail address.`);
  if (delivery && delivery !== "email" && !postal)
    throw new UsageError(`Delivery "${delivery}" needs a postal address.`);
  if (email && /@(?!localhost$)[^.]+$/.test(email)) throw new UsageError(`${email} lacks an ending, such as .org.`);
  if (details.alias) cleanName(details.alias);
  if (details.password) requireUsable(details.password);
  return details;
}

/** Each row is checked as far as it can be without the office. */
/** Saying what is wrong with a row is slow, and a file with this many is no roster. */
export const MOST_FAULTS = 200;

export function readRoster(table: Table): Roster {
  const at = headingRow(table)?.at;
  if (at === undefined)
    throw badRoster('The roster has no row of headings. It needs one with "Name", and "Email" or "Postal".');
  const headings = table[at] ?? [];
  const columns = columnsOf(headings);
  const body = table
    .map((cells, index) => ({ row: index + 1, cells: cells.map(tidy) }))
    .slice(at + 1)
    .filter(({ cells }) => cells.some((cell) => oneLine(cell) !== ""));
  const read = new Set([columns.details, columns.emails, ...columns.addresses].flatMap((some) => [...some.values()]));
  const roster: Roster = {
    rows: [],
    faults: [],
    ignored: headings.filter(
      (heading, index) => heading.trim() && !read.has(index) && body.some(({ cells }) => cells[index]),
    ),
  };
  const someHaveFiveDigits = body.some(({ cells }) => hasFiveDigits(addressIn(cells, columns)));
  const firstWith = new Map<string, number>();
  for (const { row, cells } of body) {
    if (roster.faults.length >= MOST_FAULTS) break;
    const email = emailIn(cells, columns);
    // Apart from the row's other faults, so that one try names them all.
    if (email && firstWith.has(email))
      roster.faults.push({ row, message: `${email} is in row ${firstWith.get(email)} too.` });
    else if (email) firstWith.set(email, row);
    try {
      if (cells.slice(headings.length).some(Boolean))
        throw new UsageError("It has more cells than there are headings. Is a separator inside a name?");
      roster.rows.push({ row, details: detailsIn(cells, columns, someHaveFiveDigits) });
    } catch (error) {
      if (!(error instanceof TurnsheetError)) throw error;
      roster.faults.push({ row, message: error.message });
    }
  }
  return roster;
}
