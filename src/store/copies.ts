import { closeSync, fsyncSync, mkdirSync, openSync, readSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";

/** A backup is the database, with the office's other files in a table of their own. */
export type Enclosures = Map<string, Uint8Array>;

/** One state of the database, whatever is being written. The file is whole, or not there. */
export function copyDatabase(source: string, file: string, enclosures: Enclosures = new Map()): void {
  const part = `${file}.part`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  rmSync(part, { force: true });
  closeSync(openSync(part, "w", 0o600));
  try {
    closing(new Sqlite(source, { readonly: true, timeout: 30_000 }), (database) =>
      database.prepare("VACUUM INTO ?").run(part),
    );
    closing(new Sqlite(part), (copy) => {
      copy.exec("CREATE TABLE Enclosure (path TEXT PRIMARY KEY, content BLOB NOT NULL)");
      for (const entry of enclosures) copy.prepare("INSERT INTO Enclosure VALUES (?, ?)").run(...entry);
    });
    const descriptor = openSync(part, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(part, file);
  } finally {
    rmSync(part, { force: true });
  }
}

export function closing<Result>(database: Sqlite.Database, work: (database: Sqlite.Database) => Result): Result {
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** Why a file cannot be restored, if it cannot. */
export function faultInCopy(file: string): string | null {
  const header = Buffer.alloc(100);
  const descriptor = openSync(file, "r");
  readSync(descriptor, header);
  closeSync(descriptor);
  if (header.toString("latin1", 0, 15) !== "SQLite format 3") return "it is not a Turnsheet backup";
  const [size, whole] = [statSync(file).size, header.readUInt16BE(16) * header.readUInt32BE(28)];
  if (size < whole)
    return `it is cut short, with ${size.toLocaleString("en")} of its ${whole.toLocaleString("en")} bytes`;
  try {
    return closing(new Sqlite(file, { readonly: true }), (copy) => {
      if (copy.pragma("integrity_check", { simple: true }) !== "ok") return "it is damaged";
      return hasTable(copy, "Identity") ? null : "it is not a Turnsheet backup";
    });
  } catch {
    return "it is damaged";
  }
}

/** Leaves a plain database. */
export const takeEnclosures = (file: string): Enclosures =>
  closing(new Sqlite(file), (copy) => {
    copy.pragma("journal_mode = WAL");
    copy.exec("CREATE TABLE IF NOT EXISTS Enclosure (path TEXT, content BLOB)");
    const rows = copy.prepare<[], { path: string; content: Buffer }>("SELECT path, content FROM Enclosure").all();
    copy.exec("DROP TABLE Enclosure");
    return new Map(rows.map(({ path, content }) => [path, content]));
  });

/** In one transaction, so that a process which has the database open sees the old or the new. */
export async function overwriteDatabase(source: string, file: string): Promise<void> {
  const database = new Sqlite(source, { readonly: true });
  try {
    await database.backup(file, { progress: ({ remainingPages }) => remainingPages });
  } finally {
    database.close();
  }
}

/** A database in use has no enclosures. */
export function isBackup(file: string): boolean {
  try {
    return closing(new Sqlite(file, { readonly: true }), (copy) => hasTable(copy, "Enclosure"));
  } catch {
    return false;
  }
}

const hasTable = (database: Sqlite.Database, name: string): boolean =>
  database.prepare("SELECT 1 FROM sqlite_master WHERE name = ?").get(name) !== undefined;
