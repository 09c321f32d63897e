import { type Spreadsheet, spreadsheetIn, type Table } from "../../base/spreadsheets.ts";
import { badRoster, headingRow } from "./roster-headings.ts";

export const ROSTER = { called: "The roster", code: "bad-roster" };

const mostKnown = (tables: readonly Table[]): Table | undefined =>
  tables
    .flatMap((table) => {
      const headings = headingRow(table);
      return headings ? [{ table, ...headings }] : [];
    })
    .sort((a, b) => b.known - a.known || a.at - b.at)[0]?.table;

/** The separator is the one under which some row has the most headings that are known. */
export function tableInText({ text, readings, broken }: Extract<Spreadsheet, { text: string }>): Table {
  if (/^\s*BEGIN:VCARD/i.test(text)) throw badRoster("The roster is a file of vCards. Export the contacts as CSV.");
  const table = mostKnown(readings);
  if (!table && broken) throw broken;
  return table ?? [];
}

function listsPeople(table: Table): boolean {
  const headings = headingRow(table);
  return headings?.hasAddress === true && table.length > headings.at + 1;
}

/** Which of two lists of people is meant is not guessed, since those who are added get letters. */
function tableInWorkbook(sheets: { name: string; table: Table }[], wanted: string | undefined): Table {
  const named = (some: typeof sheets): string => some.map(({ name }) => `"${name}"`).join(", ");
  if (wanted !== undefined) {
    const sheet = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (!sheet) throw badRoster(`The workbook has no sheet "${wanted}". It has ${named(sheets)}.`);
    return sheet.table;
  }
  const lists = sheets.filter(({ table }) => listsPeople(table));
  if (lists.length > 1) throw badRoster(`Several sheets could be the roster: ${named(lists)}. Give --sheet NAME.`);
  return lists[0]?.table ?? mostKnown(sheets.map(({ table }) => table)) ?? [];
}

export async function tableIn(bytes: Uint8Array, sheet?: string): Promise<Table> {
  const file = await spreadsheetIn(bytes, ROSTER);
  if ("sheets" in file) return tableInWorkbook(file.sheets, sheet);
  if (sheet !== undefined) throw badRoster("The roster is a text file, which has no sheets. Leave out --sheet.");
  return tableInText(file);
}
