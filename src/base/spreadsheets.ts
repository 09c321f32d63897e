import { parse } from "csv-parse/sync";
import { decodeText } from "./decoding.ts";
import { errorField, messageOf, TurnsheetError } from "./errors.ts";
/** Rows of cells, with the empty rows, so that each has the number that the spreadsheet shows. */
export type Table = string[][];

/** What a file is meant to be: its name in a sentence, and the code of its faults. */
export interface FileKind {
  called: string;
  code: string;
}

/** A workbook's sheets; or a text under each separator that it may have, with the fault that any of them met. */
export type Spreadsheet =
  { sheets: { name: string; table: Table }[] } | { text: string; readings: Table[]; broken?: Error };

/** In bytes. An address book's notes can be long, but a row past this is a quotation that has run away. */
const LONGEST_ROW = 50_000;
const MOST_MEGABYTES = 50;
const SAVE_AGAIN = "Save it as .xlsx or as CSV in UTF-8";

function separatedBy(text: string, delimiter: string, { code }: FileKind): Table | Error {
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
    const causes: Record<string, string> = {
      CSV_MAX_RECORD_SIZE: `A row is longer than ${LONGEST_ROW / 1000} kB. Is a quotation mark opened and never closed?`,
      CSV_QUOTE_NOT_CLOSED: "A quotation mark is opened and never closed.",
    };
    return new TurnsheetError(code, causes[errorField(error, "code") ?? ""] ?? messageOf(error));
  }
}

export function spreadsheetInText(text: string, kind: FileKind): Extract<Spreadsheet, { text: string }> {
  const tries = [",", ";", "\t", "|"].map((delimiter) => separatedBy(text, delimiter, kind));
  return {
    text,
    readings: tries.filter((one): one is Table => !(one instanceof Error)),
    broken: tries.find((one) => one instanceof Error),
  };
}

/** The library looks at neither sizes nor checksums. */
async function readWorkbook(bytes: Uint8Array, { code }: FileKind) {
  let size = 0;
  for await (const file of (await import("./zip.ts")).filesInZip(bytes)) {
    size += file.size;
    if (size > MOST_MEGABYTES * 2 ** 20)
      throw new TurnsheetError(code, `The workbook holds more than ${MOST_MEGABYTES} MB once unpacked.`);
    await file.unpack();
  }
  return (await import("read-excel-file/node")).default(Buffer.from(bytes));
}

/** A file's kind is told by its contents, whatever its name. */
export async function spreadsheetIn(bytes: Uint8Array, kind: FileKind): Promise<Spreadsheet> {
  const refusal = (what: string, more = "", cause?: unknown): TurnsheetError =>
    new TurnsheetError(kind.code, `${kind.called} is ${what}. ${SAVE_AGAIN}${more}.`, { cause });
  const start = Buffer.from(bytes.subarray(0, 100)).toString("latin1");
  if (start.startsWith("\xd0\xcf\x11\xe0"))
    throw refusal("an old .xls workbook, or is locked with a password", ", with no password");
  if (!start.startsWith("PK\x03\x04")) {
    const text = decodeText(bytes);
    if (text === null) throw refusal("neither text nor a workbook");
    return spreadsheetInText(text, kind);
  }
  if (start.includes("opendocument")) throw refusal("an OpenDocument file, such as .ods");
  const sheets = await readWorkbook(bytes, kind).catch((error: unknown) => {
    throw error instanceof TurnsheetError
      ? error
      : refusal("a damaged workbook, or some other kind of zip file", "", error);
  });
  // A sheet that is a chart has no data.
  return {
    sheets: sheets.map(({ sheet, data = [] }) => ({
      name: sheet,
      table: data.map((row) =>
        row.map((cell) => (cell instanceof Date ? cell.toJSON()?.slice(0, 10) : cell) ?? "").map(String),
      ),
    })),
  };
}
