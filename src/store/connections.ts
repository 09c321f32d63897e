import { statSync } from "node:fs";
import Sqlite from "better-sqlite3";

/** Each connection would otherwise keep 16 MB of pages: too much for most offices, and too few for a large one's indexes. */
function cacheFor(file: string): string {
  const kilobytes = (statSync(file, { throwIfNoEntry: false })?.size ?? 0) / 1024;
  return `PRAGMA cache_size = -${Math.round(Math.min(64_000, Math.max(2000, kilobytes / 32 - 3000)))}`;
}

export const openForReading = (file: string): Sqlite.Database =>
  new Sqlite(file, { readonly: true, timeout: 30_000 }).exec(cacheFor(file));

/**
 * For every connection that writes. A power cut must not take back a release whose reports have been mailed, and
 * macOS flushes only under `fullfsync`. What is overwritten, such as a letter's passwords, must not linger in its page.
 */
export const safeWriting = (file: string): string =>
  `PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = FAST; ${cacheFor(file)}`;

export const openForWriting = (file: string, timeout: number): Sqlite.Database => {
  const database = new Sqlite(file, { timeout });
  try {
    return database.exec(safeWriting(file));
  } catch (error) {
    database.close();
    throw error;
  }
};

export function closing<Result>(database: Sqlite.Database, work: (database: Sqlite.Database) => Result): Result {
  try {
    return work(database);
  } finally {
    database.close();
  }
}
