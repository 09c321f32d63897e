import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { codesOf, TurnsheetError } from "../base/errors.ts";
import { closing, openForWriting } from "./connections.ts";
import { copyDatabase } from "./copies.ts";
import { applyMigrations, migrationsIn, versionOf } from "./schema.ts";

export const damagedDatabase = (file: string): TurnsheetError =>
  new TurnsheetError(
    "damaged-database",
    `${file} is damaged, and was left untouched. Put a backup in its place with "turnsheet restore FILE"; the service keeps them in backups/.`,
  );

/** As SQLite and Prisma each say it. */
export const isDamage = (error: unknown): boolean =>
  codesOf(error).some((code) => /^(SQLITE_(NOTADB|CORRUPT)|P202[12]$)/.test(code));

export interface Opening {
  /** For a new office. Anywhere else, a database with no tables has lost them. */
  create?: boolean;
  migrations?: string[];
}

/** Brings a database up to date, after a backup. */
export function migrate(file: string, { create = false, migrations = migrationsIn() }: Opening = {}): void {
  // Opening an empty file would also discard the log beside it.
  if (!create && !statSync(file, { throwIfNoEntry: false })?.size) throw damagedDatabase(file);
  try {
    closing(openForWriting(file, 30_000), (database) => {
      const version = versionOf(database);
      if (version > migrations.length) {
        throw new TurnsheetError(
          "newer-office",
          "A newer Turnsheet wrote this office, so it was left untouched. Upgrade Turnsheet to open it.",
        );
      }
      if (version === migrations.length) return;
      if (version <= 0 && !create) throw damagedDatabase(file);
      if (version > 0)
        copyDatabase(file, join(dirname(file), "backups", `before-migration-${version + 1}-${Date.now()}.db`));
      database.pragma("journal_mode = WAL");
      // Prisma alters a table by copying it, and dropping the old one must not cascade.
      database.pragma("foreign_keys = OFF");
      database.pragma("secure_delete = ON");
      database
        .transaction(() => {
          // Counted again under the lock, since another process may have got here first.
          applyMigrations(database, migrations.slice(versionOf(database)));
          database.pragma(`user_version = ${migrations.length}`);
        })
        .immediate();
    });
  } catch (error) {
    throw isDamage(error) ? damagedDatabase(file) : error;
  }
}
