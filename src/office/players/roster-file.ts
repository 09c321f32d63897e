import { parse } from "csv-parse/sync";
import { decodeText } from "../../base/decoding.ts";
import { errorField, messageOf, TurnsheetError } from "../../base/errors.ts";
import { badRoster, headingRow } from "./roster-headings.ts";

/** Rows of cells, with the empty rows, so that each has the number that the spreadsheet shows. */
export type Table = string[][];

/** In bytes. An address book's notes can be long, but a row past this is a quotation that has run away. */
const LONGEST_ROW = 50_000;

function separatedBy(text: string, delimiter: string): Table | Error {
  try {
    return parse(text, {
      delimiter,
      bom: true,
      max_record_size: LONGEST_ROW,
      relax_column_count: true,
      relax_quotes: true,
      record_delimiter: ["\r\n", "\n", "\r"],
    });
  } catch (error) {
    if (errorField(error, "code") === "CSV_MAX_RECORD_SIZE")
      return badRoster(`A row is longer than ${LONGEST_ROW / 1000} kB. Is a quotation mark opened and never closed?`);
    const isUnclosed = errorField(error, "code") === "CSV_QUOTE_NOT_CLOSED";
    return badRoster(isUnclosed ? "A quotation mark is opened and never closed." : messageOf(error));
  }
}

const mostKnown = (tables: readonly Table[]): Table | undefined =>
  tables
    .flatMap((table) => {
      const headings = headingRow(table);
      return headings ? [{ table, ...headings }] : [];
    })
    .sort((a, b) => b.known - a.known || a.at - b.at)[0]?.table;

/** The separator is the one under which some row has the most headings that are known. */
export function tableInText(text: string): Table {
  if (/^\s*BEGIN:VCARD/i.test(text)) throw badRoster("The roster is a file of vCards. Export the contacts as CSV.");
  const tries = [",", ";", "\t", "|"].map((delimiter) => separatedBy(text, delimiter));
  const table = mostKnown(tries.filter((one): one is Table => !(one instanceof Error)));
  const broken = tries.find((one) => one instanceof Error);
  if (!table && broken) throw broken;
  return table ?? [];
}

const SAVE_AGAIN = "Save it as .xlsx or as CSV in UTF-8";

const MOST_MEGABYTES = 50;

/** The library looks at neither sizes nor checksums. */
async function readWorkbook(bytes: Uint8Array) {
  let size = 0;
  for await (const file of (await import("../../base/zip.ts")).filesInZip(bytes)) {
    size += file.size;
    if (size > MOST_MEGABYTES * 2 ** 20)
      throw badRoster(`The workbook holds more than ${MOST_MEGABYTES} MB once unpacked.`);
    await file.unpack();
  }
  return (await import("read-excel-file/node")).default(Buffer.from(bytes));
}

async function sheetsIn(bytes: Uint8Array): Promise<{ name: string; table: Table }[]> {
  const sheets = await readWorkbook(bytes).catch((error: unknown) => {
    if (error instanceof TurnsheetError) throw error;
    throw badRoster(`The roster is a damaged workbook, or some other kind of zip file. ${SAVE_AGAIN}.`, error);
  });
  // A sheet that is a chart has no data.
  return sheets.map(({ sheet, data = [] }) => ({
    name: sheet,
    table: data.map((row) =>
      row.map((cell) => (cell instanceof Date ? cell.toJSON()?.slice(0, 10) : cell) ?? "").map(String),
    ),
  }));
}

function listsPeople(table: Table): boolean {
  const headings = headingRow(table);
  return headings?.hasAddress === true && table.length > headings.at + 1;
}

/** Which of two lists of people is meant is not guessed, since those who are added get letters. */
async function tableInWorkbook(bytes: Uint8Array, wanted: string | undefined): Promise<Table> {
  const sheets = await sheetsIn(bytes);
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

/** A file's kind is told by its contents, whatever its name. */
export async function tableIn(bytes: Uint8Array, sheet?: string): Promise<Table> {
  const start = Buffer.from(bytes.subarray(0, 100)).toString("latin1");
  if (start.startsWith("\xd0\xcf\x11\xe0"))
    throw badRoster(
      `The roster is an old .xls workbook, or is locked with a password. ${SAVE_AGAIN}, with no password.`,
    );
  if (start.startsWith("PK\x03\x04")) {
    if (start.includes("opendocument"))
      throw badRoster(`The roster is an OpenDocument file, such as .ods. ${SAVE_AGAIN}.`);
    return tableInWorkbook(bytes, sheet);
  }
  const text = decodeText(bytes);
  if (text === null) throw badRoster(`The roster is neither text nor a workbook. ${SAVE_AGAIN}.`);
  if (sheet !== undefined) throw badRoster("The roster is a text file, which has no sheets. Leave out --sheet.");
  return tableInText(text);
}
