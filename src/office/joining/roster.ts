import { parse } from "csv-parse/sync";
import { canonicalAddress } from "../../base/addresses.ts";
import { errorField, messageOf, TurnsheetError, UsageError } from "../../base/errors.ts";
import { PAPERS } from "../../base/settings.ts";
import { oneLine } from "../../base/text.ts";
import { checkOrders, viewBeforeStart } from "../../game/index.ts";
import type { Seat } from "../lookup.ts";
import { findGame, termsOf } from "../lookup.ts";
import type { Office } from "../office.ts";
import { reading } from "../office.ts";
import { requireUsable } from "../passwords.ts";
import { cleanName, contactWith } from "../people.ts";
import type { NewPlayer } from "../players.ts";
import { addPlayers } from "../players.ts";

/** By the letters of a column's heading. */
const HEADINGS = {
  name: /^(full|real|player|players|persons?)?name$|^(player|person)$/,
  first: /^(first|given|fore)name$/,
  last: /^(last|family|sur)name$/,
  email: /^e?mail(address)?$/,
  postal: /^(postal|postaladdress|address|post|mailingaddress|streetaddress)$/,
  password: /^(password|pass)$/,
  alias: /^(alias|empire|empirename|gamename)$/,
  delivery: /^delivery$/,
  zone: /^(time)?zone$/,
  paper: /^paper(size)?$/,
  format: /^formats?$/,
  species: /^(species|design)$/,
};

type Column = keyof typeof HEADINGS;

const columnOf = (heading: string): Column | undefined =>
  (Object.keys(HEADINGS) as Column[]).find((column) =>
    HEADINGS[column].test(heading.toLowerCase().replace(/[^a-z]/g, "")),
  );

export interface RosterRow {
  /** As the spreadsheet numbers it. */
  row: number;
  details: NewPlayer;
}

export interface Roster {
  rows: RosterRow[];
  faults: string[];
  /** The headings of columns that were not read. */
  ignored: string[];
}

function tableIn(text: string, delimiter: string): string[][] | Error {
  try {
    return parse(text, {
      delimiter,
      bom: true,
      relax_column_count: true,
      relax_quotes: true,
      record_delimiter: ["\r\n", "\n", "\r"],
    });
  } catch (error) {
    return new Error(
      errorField(error, "code") === "CSV_QUOTE_NOT_CLOSED"
        ? "A quotation mark is opened and never closed."
        : messageOf(error),
    );
  }
}

/** The separator is the one under which some row has the most headings that are known. */
function headedTable(text: string): { table: string[][]; at: number } {
  const tables = [",", ";", "\t", "|"].map((delimiter) => tableIn(text, delimiter));
  const candidates = tables.flatMap((table) =>
    table instanceof Error
      ? []
      : table
          .slice(0, 30)
          .map((cells, at) => ({ table, at, columns: new Set(cells.flatMap((cell) => columnOf(cell) ?? [])) })),
  );
  const [best] = candidates
    .filter(({ columns }) => columns.has("name") || columns.has("first") || columns.has("last"))
    .sort((a, b) => b.columns.size - a.columns.size || a.at - b.at);
  const broken = tables.find((table) => table instanceof Error);
  if (!best)
    throw new TurnsheetError(
      "bad-roster",
      broken?.message ?? 'The roster has no row of headings. It needs one with "Name", and "Email" or "Postal".',
    );
  return best;
}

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

/** A roster as a spreadsheet saves it. Each row is checked as far as it can be without the office. */
export function readRoster(text: string): Roster {
  const { table, at } = headedTable(text);
  const headings = table[at] ?? [];
  const columns = headings.map(columnOf);
  const twice = columns.find((column, index) => column && columns.indexOf(column) !== index);
  if (twice)
    throw new TurnsheetError(
      "bad-roster",
      `Two columns of the roster are headed as the ${twice}. Rename or remove one.`,
    );
  const roster: Roster = {
    rows: [],
    faults: [],
    ignored: headings.filter((heading, index) => heading.trim() && !columns[index]),
  };
  const firstWith = new Map<string, number>();
  for (const [index, cells] of table.entries()) {
    const row = index + 1;
    if (index <= at || cells.every((cell) => oneLine(cell) === "")) continue;
    const cell = (column: Column): string | undefined =>
      cells[columns.indexOf(column)]
        ?.replace(/\p{Zs}/gu, " ")
        .replace(/[\u200b\ufeff]/g, "")
        .replace(/\r\n?/g, "\n")
        .trim() || undefined;
    const email =
      canonicalAddress((cell("email") ?? "").replace(/^mailto:/i, "").replace(/^.*<(.+)>$/, "$1")) || undefined;
    // Apart from the row's other faults, so that one try names them all.
    if (email && firstWith.has(email))
      roster.faults.push(`Row ${row}: ${email} is in row ${firstWith.get(email)} too.`);
    else if (email) firstWith.set(email, row);
    try {
      if (cells.slice(headings.length).some((extra) => extra.trim()))
        throw new UsageError("It has more cells than there are headings. Is a separator inside a name?");
      const species = cell("species");
      const details = {
        name: cell("name") ?? [cell("first"), cell("last")].join(" "),
        email,
        postal: cell("postal"),
        password: cell("password"),
        alias: cell("alias"),
        zone: cell("zone"),
        format: cell("format"),
        delivery: choice(cell("delivery"), ["email", "post", "both"], "Delivery"),
        paper: choice(cell("paper"), PAPERS, "Paper"),
        design: species ? [`DESIGN ${species}`] : undefined,
      };
      const { delivery } = contactWith(null, details);
      if (delivery === "none") throw new UsageError("It has no e-mail or postal address.");
      if (email && /@(?!localhost$)[^.]+$/.test(email)) throw new UsageError(`${email} lacks an ending, such as .org.`);
      if (details.alias) cleanName(details.alias);
      if (details.password) requireUsable(details.password);
      roster.rows.push({ row, details });
    } catch (error) {
      if (!(error instanceof TurnsheetError)) throw error;
      roster.faults.push(`Row ${row}: ${error.message.replace(/ Give --.*/, "")}`);
    }
  }
  return roster;
}

const MOST_FAULTS_NAMED = 30;

/** All of it, or none. */
export async function importRoster(
  office: Office,
  gameName: string,
  text: string,
): Promise<{ seats: Seat[]; ignored: string[] }> {
  const { rows, faults, ignored } = readRoster(text);
  await reading(office, async (desk) => {
    const game = await findGame(desk, gameName);
    const seats = await desk.tx.position.findMany({ where: { gameId: game.id }, include: { person: true } });
    const playing = new Map(
      seats.map(({ number, person }) => [person.email ?? `${person.name} ${person.postal}`, number]),
    );
    for (const { row, details } of rows) {
      const { email, name, postal } = contactWith(null, details);
      const number = playing.get(email ?? `${name} ${postal}`);
      if (number) faults.push(`Row ${row}: ${email ?? name} is player ${number} already.`);
      const [problem] = details.design
        ? checkOrders(details.design, viewBeforeStart(0, "", termsOf(game))).problems
        : [];
      if (details.design && (problem || game.start !== "homeworld"))
        faults.push(`Row ${row}: ${problem?.message ?? "This game has no species."}`);
    }
  });
  faults.sort((a, b) => Number.parseInt(a.slice(4), 10) - Number.parseInt(b.slice(4), 10));
  const more = faults.length > MOST_FAULTS_NAMED ? [`... and ${faults.length - MOST_FAULTS_NAMED} more.`] : [];
  if (faults.length > 0)
    throw new TurnsheetError(
      "bad-roster",
      ["Nobody was imported.", ...faults.slice(0, MOST_FAULTS_NAMED), ...more].join("\n"),
    );
  if (rows.length === 0) throw new TurnsheetError("bad-roster", "The roster has headings, but no players.");
  const added = await addPlayers(
    office,
    gameName,
    rows.map(({ details }) => details),
  );
  return { seats: added.map(({ seat }) => seat), ignored };
}
