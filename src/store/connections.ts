import Sqlite from "better-sqlite3";

/** Each connection would otherwise keep 16 MB of pages, which the system has in its own cache anyway. */
const SMALL_CACHE = "PRAGMA cache_size = -2000";

export const openForReading = (file: string): Sqlite.Database =>
  new Sqlite(file, { readonly: true, timeout: 30_000 }).exec(SMALL_CACHE);

/**
 * For every connection that writes. A power cut must not take back a release whose reports have been mailed, and
 * macOS flushes only under `fullfsync`. What is overwritten, such as a letter's passwords, must not linger in its page.
 */
export const SAFE_WRITING = `PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = FAST; ${SMALL_CACHE}`;

export const openForWriting = (file: string, timeout: number): Sqlite.Database => {
  const database = new Sqlite(file, { timeout });
  try {
    return database.exec(SAFE_WRITING);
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
