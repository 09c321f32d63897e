import type Sqlite from "better-sqlite3";
import { TurnsheetError } from "../base/errors.ts";
import type { Prisma } from "./generated/client.ts";

type NewRow<Name extends Prisma.ModelName> = Exclude<
  Prisma.TypeMap["model"][Name]["operations"]["createMany"]["args"]["data"],
  unknown[]
>;

/**
 * SQL of our own, in Prisma's transaction. A query through Prisma costs far more than SQLite does, which tells in what is
 * done for every mail or every player. Dates and booleans are stored as Prisma has them.
 */
export interface Sql {
  rows<Row>(text: TemplateStringsArray, ...given: unknown[]): Promise<Row[]>;
  /** The answer is how many rows it changed. */
  run(text: TemplateStringsArray, ...given: unknown[]): Promise<number>;
  /** The answer is the row's id. */
  insert<Name extends Prisma.ModelName>(table: Name, row: NewRow<Name>): number;
}

function asStored(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString().replace("Z", "+00:00");
  return typeof value === "boolean" ? Number(value) : (value ?? null);
}

const READERS: Record<string, (stored: string | number) => unknown> = {
  DATETIME: (stored) => new Date(stored),
  BOOLEAN: Boolean,
};

/** The answer makes one for each transaction, which works only while that `isOpen`. */
export function sqlOn(connection: Sqlite.Database): (isOpen: () => boolean) => Sql {
  const statements = new Map<string, { statement: Sqlite.Statement; typed: Sqlite.ColumnDefinition[] }>();
  const prepared = (text: string, isOpen: () => boolean) => {
    // Prisma rolls back one that has taken too long, and what followed would be committed by itself.
    if (!isOpen() || !connection.inTransaction)
      throw new TurnsheetError(
        "busy",
        "The office's database was kept waiting too long, and nothing was changed. Try again.",
      );
    let known = statements.get(text);
    if (!known) {
      const statement = connection.prepare(text).safeIntegers(false);
      known = {
        statement,
        typed: statement.reader ? statement.columns().filter(({ type }) => type && type in READERS) : [],
      };
      statements.set(text, known);
    }
    return known;
  };
  return (isOpen) => ({
    async rows<Row>(text: TemplateStringsArray, ...given: unknown[]) {
      const { statement, typed } = prepared(text.join("?"), isOpen);
      const rows = statement.all(given.map(asStored)) as Record<string, unknown>[];
      for (const row of rows)
        for (const { name, type } of typed)
          if (row[name] !== null) row[name] = READERS[type ?? ""]?.(row[name] as string);
      return rows as Row[];
    },
    run: async (text, ...given) => prepared(text.join("?"), isOpen).statement.run(given.map(asStored)).changes,
    insert(table, row) {
      // A column that is left out takes its default.
      const fields = Object.entries(row as object).filter(([, value]) => value !== undefined);
      const text = `INSERT INTO "${table}" (${fields.map(([column]) => `"${column}"`)}) VALUES (${fields.map(() => "?")})`;
      return Number(prepared(text, isOpen).statement.run(fields.map(([, value]) => asStored(value))).lastInsertRowid);
    },
  });
}
