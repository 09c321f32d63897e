import { hash } from "node:crypto";
import { canonicalAddress } from "../../../base/addresses.ts";
import { TurnsheetError } from "../../../base/errors.ts";
import { memoised } from "../../../base/lazy.ts";
import { isCurrency } from "../../../base/settings.ts";
import type { Table } from "../../../base/spreadsheets.ts";
import { spreadsheetIn } from "../../../base/spreadsheets.ts";
import { oneLine } from "../../../base/text.ts";
import type { Transfer } from "../../queue/items.ts";
import { timeOfPayment } from "../payments.ts";
import type { DateOrder } from "./cells.ts";
import { badFile, currencyInCell, dayInCell, isDate, orderOf, PAYMENTS_FILE } from "./cells.ts";
import type { Layout, Movement, Row } from "./layouts.ts";
import { KIND_OF_ROW, LAYOUTS } from "./layouts.ts";

const MOST_TITLE_ROWS = 30;
const MOST_FAULTS_NAMED = 10;
const LARGEST_FILE = 20 * 2 ** 20;

export type PaymentLine = Transfer & Pick<Movement, "kind" | "fee" | "returned" | "returnedOn"> & { row: number };

export interface PaymentsFile {
  via: string;
  lines: PaymentLine[];
  /** How many rows, by why. */
  passedOver: Record<string, number>;
}

interface Sheet {
  layout: Layout;
  headings: string[];
  table: Table;
  /** The index of the first row of money. */
  start: number;
}

const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^a-z\d]/g, "");

function withHeadings(table: Table): Sheet | [] {
  for (const [at, cells] of table.slice(0, MOST_TITLE_ROWS).entries()) {
    const headings = cells.map(keyOf);
    const layout = LAYOUTS.find(({ needs }) => needs.every((need) => headings.some((heading) => need.test(heading))));
    if (layout) return { layout, headings, table, start: at + 1 };
  }
  return [];
}

/** Some banks write no headings. Theirs is read only if it begins with a date and has one column of amounts. */
function withoutHeadings(table: Table): Sheet | [] {
  const rows = table.filter((cells) => cells.some((cell) => cell.trim()));
  const [first = []] = rows;
  const isMoney = (column: number): boolean =>
    rows.every((cells) => /^\W{0,3}[\d., ]*\d[.,]\d\d\W?$/.test(cells[column] ?? ""));
  const headings = first.map((_, column) => (column === 0 ? "date" : isMoney(column) ? "amount" : "description"));
  const [layout, amounts] = [LAYOUTS.at(-1), headings.filter((heading) => heading === "amount").length];
  return layout && isDate(first[0] ?? "") && amounts === 1 ? { layout, headings, table, start: 0 } : [];
}

async function sheetIn(bytes: Uint8Array): Promise<Sheet> {
  if (bytes.length > LARGEST_FILE)
    throw badFile(`The file is larger than ${LARGEST_FILE / 2 ** 20} MB. Export fewer months.`);
  const file = await spreadsheetIn(bytes, PAYMENTS_FILE);
  const tables = "sheets" in file ? file.sheets.map(({ table }) => table) : file.readings;
  const headed = tables.flatMap(withHeadings);
  if ("sheets" in file && headed.length > 1)
    throw badFile("Several sheets of the workbook list money. Save each by itself.");
  const [sheet] = headed.length > 0 ? headed : tables.flatMap(withoutHeadings);
  if (sheet) return sheet;
  throw (
    ("broken" in file && file.broken) ||
    badFile(
      "The file is no export that Turnsheet knows. It takes those of PayPal and Stripe in English, and a bank's with the headings Date, and Amount or Credit.",
    )
  );
}

function rowOf(headings: readonly string[], cells: readonly string[]): Row {
  const under = (pattern: RegExp): string[] =>
    headings.flatMap((heading, at) => (pattern.test(heading) && oneLine(cells[at] ?? "")) || []);
  return {
    cell: (...patterns) => patterns.flatMap(under)[0] ?? "",
    words: (pattern, except) =>
      under(pattern)
        .filter((cell) => !except?.test(cell))
        .join(" "),
  };
}

/** Rows that are alike in one file are told apart by their count, so that exports which overlap agree on each. */
function namer(): (transfer: Pick<Transfer, "day" | "amount" | "name" | "memo">) => string {
  const seen = new Map<string, number>();
  return ({ day, amount, name, memo }) => {
    const alike = `${day} ${amount} ${`${name}${memo}`
      .normalize("NFC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "")}`;
    seen.set(alike, (seen.get(alike) ?? 0) + 1);
    return `row-${hash("sha256", `${alike} ${seen.get(alike)}`).slice(0, 16)}`;
  };
}

/** All of it, or an error that names each row that cannot be read. `currency` is for a file that names none. */
export async function readPayments(
  bytes: Uint8Array,
  currency: string,
  now: Date,
  dates?: DateOrder,
): Promise<PaymentsFile> {
  const { layout, headings, table, start } = await sheetIn(bytes);
  const rows = table
    .map((cells, at) => ({ number: at + 1, cells, ...rowOf(headings, cells) }))
    .slice(start)
    // A statement has blank rows, totals and balances, and its headings again where two were joined.
    .filter(
      ({ cells, cell }) =>
        cells.map(keyOf).join() !== headings.join() &&
        (/\d/.test(cell(...layout.date)) || isOddRow(cells, cell(...layout.amount))),
    );
  const order = dates ?? orderOf(rows.map(({ cell }) => cell(...layout.date)));
  const [file, faults, nameOf]: [PaymentsFile, string[], ReturnType<typeof namer>] = [
    { via: layout.via, lines: [], passedOver: {} },
    [],
    namer(),
  ];
  const dayOf = memoised((cell) => dayInCell(cell, order));
  const headed =
    headings
      .find((heading) => layout.amount.some((pattern) => pattern.test(heading)))
      ?.slice(-3)
      .toUpperCase() ?? "";
  for (const { number, cells, ...row } of rows) {
    try {
      if (cells.slice(headings.length).some((cell) => cell.trim()))
        throw badFile("It has more cells than there are headings.");
      const read = layout.read(row);
      if (typeof read === "string" || read.amount === 0) {
        const why = typeof read === "string" ? read : "not a payment";
        file.passedOver[why] = (file.passedOver[why] ?? 0) + 1;
        continue;
      }
      const [date, { id, email = "", parent, ...movement }] = [row.cell(...layout.date), read];
      const day = dayOf(date);
      if (!day)
        throw badFile(
          `"${date}" is not a date${isDate(date) ? `, with the ${order === "dmy" ? "day" : "month"} first` : ""}.`,
        );
      timeOfPayment(day, now);
      if (/^\d[.,]\d+E\+\d+$/i.test(id))
        throw badFile(`A spreadsheet has turned its ID into ${id}. Import the file as it was downloaded.`);
      const said = { day, amount: read.amount, name: row.words(layout.name), memo: row.words(layout.memo) };
      const named = row.cell(/^currency(code)?$/) || currencyInCell(row.cell(...layout.amount));
      file.lines.push({
        ...movement,
        ...said,
        // Its name is still made from every cell, or a row that was imported before would pass for new.
        memo: row.words(layout.memo, KIND_OF_ROW),
        returnedOn: dayOf(read.returnedOn ?? "") ?? day,
        row: number,
        ref: id || nameOf(said),
        via: layout.via,
        currency: (named || (isCurrency(headed) ? headed : currency)).toUpperCase(),
        email:
          canonicalAddress(email || (/[\w.+-]+@[\w-]+(\.[\w-]+)+/.exec(said.memo.slice(0, 1000))?.[0] ?? "")) || null,
        parent: parent || null,
      });
    } catch (error) {
      if (!(error instanceof TurnsheetError)) throw error;
      faults.push(`Row ${number}: ${error.message}`);
    }
  }
  const more = faults.length > MOST_FAULTS_NAMED ? [`... and ${faults.length - MOST_FAULTS_NAMED} more.`] : [];
  if (faults.length > 0)
    throw badFile(["Nothing was imported.", ...faults.slice(0, MOST_FAULTS_NAMED), ...more].join("\n"));
  return file;
}

/** With money but no date, and not a total: a fault to be named. */
const isOddRow = (cells: readonly string[], amount: string): boolean =>
  /\d/.test(amount) && !cells.some((cell) => /\b(totals?|sum|balance)\b/i.test(cell));
