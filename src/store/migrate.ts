import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { errorField, TurnsheetError } from "../base/errors.ts";
import { packagePath } from "../base/package.ts";
import { copyDatabase } from "./copies.ts";

/** Brings a database up to date, after a backup. SQLite's user_version counts the migrations applied. */
export function migrate(file: string, folder = packagePath("prisma/migrations")): void {
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
  const database = new Sqlite(file, { timeout: 30_000 });
  const applied = (): number => Number(database.pragma("user_version", { simple: true }));
  try {
    if (applied() > names.length) {
      throw new TurnsheetError(
        "newer-office",
        "A newer Turnsheet wrote this office, so it was left untouched. Upgrade Turnsheet to open it.",
      );
    }
    if (applied() === names.length) return;
    if (applied() > 0)
      copyDatabase(file, join(dirname(file), "backups", `before-migration-${applied() + 1}-${Date.now()}.db`));
    database.pragma("journal_mode = WAL");
    // Prisma alters a table by copying it, and dropping the old one must not cascade.
    database.pragma("foreign_keys = OFF");
    database
      .transaction(() => {
        // Counted again under the lock, since another process may have got here first.
        for (const name of names.slice(applied()))
          database.exec(readFileSync(join(folder, name, "migration.sql"), "utf8"));
        database.pragma(`user_version = ${names.length}`);
      })
      .immediate();
  } catch (error) {
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(errorField(error, "code") ?? "")) throw error;
    throw new TurnsheetError(
      "damaged-database",
      `${file} is damaged, and was left untouched. Put back a copy of the office.`,
    );
  } finally {
    database.close();
  }
}
