import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import Sqlite from "better-sqlite3";
import { SAFE_WRITING } from "./connections.ts";

/** A list of values makes another statement for each length. */
const MOST_KEPT = 500;

/**
 * Prisma's adapter compiles a statement for every query, which takes longer than running it. This one keeps them.
 * It leans on how that adapter uses its connection, which is why package.json names one version of Prisma.
 */
export class KeepingAdapter extends PrismaBetterSqlite3 {
  override async connect(): ReturnType<PrismaBetterSqlite3["connect"]> {
    const adapter = await super.connect();
    await adapter.executeScript(SAFE_WRITING);
    const connection: unknown = Reflect.get(adapter, "client");
    if (connection instanceof Sqlite) keepStatements(connection);
    return adapter;
  }
}

function keepStatements(connection: Sqlite.Database): void {
  const prepare = connection.prepare.bind(connection);
  const kept = new Map<string, Sqlite.Statement>();
  Object.assign(connection, {
    prepare(sql: string): Sqlite.Statement {
      if (kept.size > MOST_KEPT) kept.clear();
      // SQLite plans a statement afresh whenever a bare limit is bound.
      const statement = kept.get(sql) ?? reusable(prepare(sql.replaceAll("LIMIT ? OFFSET", "LIMIT +? OFFSET")));
      kept.set(sql, statement);
      return statement;
    },
  });
}

/** The true `bind` is for good, so the values are held here, until the one run that they are for. */
function reusable(statement: Sqlite.Statement): Sqlite.Statement {
  const [all, run] = [statement.all.bind(statement), statement.run.bind(statement)];
  const columns = statement.reader ? statement.columns() : [];
  let held: unknown[] = [];
  return Object.assign(statement, {
    bind(...values: unknown[]) {
      held = values;
      return statement;
    },
    all: (...values: unknown[]) => all(...held.splice(0), ...values),
    run: (...values: unknown[]) => run(...held.splice(0), ...values),
    columns: () => columns,
  });
}
