import type Sqlite from "better-sqlite3";
import { inBatches } from "../base/batches.ts";
import type { Table, Tx } from "./database.ts";
import type { Prisma } from "./generated/client.ts";

type NewRow<Name extends Table> = Exclude<
  Prisma.TypeMap["model"][Name]["operations"]["createMany"]["args"]["data"],
  unknown[]
>;

const ROWS_AT_ONCE = 100;

/** In their order. Prisma's createMany compiles each call afresh, at a cost that grows with the rows. */
export async function insertRows<Name extends Table>(tx: Tx, table: Name, rows: Iterable<NewRow<Name>>): Promise<void> {
  const given = (row: object) => Object.entries(row).filter(([, value]) => value !== undefined);
  // A column that is left out takes its default, so only rows with the same columns can share a statement.
  const runs: { columns: string; values: unknown[][] }[] = [];
  for (const fields of [...rows].map((row) => given(row as object))) {
    const columns = fields.map(([column]) => `"${column}"`).join();
    if (runs.at(-1)?.columns !== columns) runs.push({ columns, values: [] });
    runs.at(-1)?.values.push(fields.map(([, value]) => value));
  }
  for (const { columns, values } of runs)
    for (const batch of inBatches(values, ROWS_AT_ONCE)) {
      const places = batch.map((row) => `(${row.map(() => "?").join()})`).join();
      await tx.$executeRawUnsafe(`INSERT INTO "${table}" (${columns}) VALUES ${places}`, ...batch.flat());
    }
}

/** The same for `writeInBulk`, for rows that are large, and have the same columns. Prisma would pass their bytes as text. */
export const insertion =
  <Name extends Table>(table: Name, rows: readonly NewRow<Name>[]) =>
  (connection: Sqlite.Database): void => {
    const columns = Object.keys(rows[0] ?? {});
    if (columns.length === 0) return;
    const insert = connection.prepare(
      `INSERT INTO "${table}" ("${columns.join('","')}") VALUES (${columns.map(() => "?")})`,
    );
    for (const row of rows)
      insert.run(
        Object.values(row as object).map((value) => (typeof value === "boolean" ? Number(value) : (value ?? null))),
      );
  };
