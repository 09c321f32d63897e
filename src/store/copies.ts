import { createHash } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
} from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { UNFINISHED } from "../base/files.ts";
import { closing } from "./connections.ts";
import { hasItsTables } from "./schema.ts";

/**
 * A backup is the database, with the office's other files in a table of their own, and after its last page, where
 * SQLite does not look, the SHA-256 of all before. Its application_id says that it has that; those of 0.1.0 do not.
 */
export type Enclosures = Map<string, Uint8Array>;

const WITH_CHECKSUM = 0x54534231;
const CHECKSUM_BYTES = 32;

function bytesAt(file: string, position: number, length: number): Buffer {
  const [bytes, descriptor] = [Buffer.alloc(length), openSync(file, "r")];
  try {
    readSync(descriptor, bytes, 0, length, position);
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

function checksumOf(file: string, length: number): Buffer {
  const [hash, step] = [createHash("sha256"), 2 ** 22];
  for (let at = 0; at < length; at += step) hash.update(bytesAt(file, at, Math.min(step, length - at)));
  return hash.digest();
}

/** One state of the database, whatever is being written. The file is whole, or not there. */
export function copyDatabase(source: string, file: string, enclosures: Enclosures = new Map()): void {
  const part = file + UNFINISHED;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  rmSync(part, { force: true });
  closeSync(openSync(part, "w", 0o600));
  try {
    closing(new Sqlite(source, { readonly: true, timeout: 30_000 }), (database) =>
      database.prepare("VACUUM INTO ?").run(part),
    );
    closing(new Sqlite(part), (copy) => {
      copy.pragma(`application_id = ${WITH_CHECKSUM}`);
      copy.exec("CREATE TABLE Enclosure (path TEXT PRIMARY KEY, content BLOB NOT NULL)");
      for (const entry of enclosures) copy.prepare("INSERT INTO Enclosure VALUES (?, ?)").run(...entry);
    });
    appendFileSync(part, checksumOf(part, statSync(part).size), { flush: true });
    renameSync(part, file);
  } finally {
    rmSync(part, { force: true });
  }
}

/** Whether a database has all its pages and tables, and is an office's. */
export function isSound(file: string): boolean {
  try {
    return closing(
      new Sqlite(file, { readonly: true, timeout: 30_000 }),
      (database) =>
        database.pragma("integrity_check", { simple: true }) === "ok" &&
        hasItsTables(database) &&
        database.prepare("SELECT 1 FROM Identity").get() !== undefined,
    );
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) return false;
    throw error;
  }
}

/** Why a file cannot be restored, if it cannot. */
export function faultInCopy(file: string): string | null {
  const header = bytesAt(file, 0, 100);
  if (header.toString("latin1", 0, 15) !== "SQLite format 3") return "it is not a Turnsheet backup";
  const [size, pages] = [statSync(file).size, header.readUInt16BE(16) * header.readUInt32BE(28)];
  // Either sign will do, so that damage to one cannot pass it off as a backup that never had a checksum.
  const hasChecksum = header.readUInt32BE(68) === WITH_CHECKSUM || size === pages + CHECKSUM_BYTES;
  const whole = pages + (hasChecksum ? CHECKSUM_BYTES : 0);
  if (size < whole)
    return `it is cut short, with ${size.toLocaleString("en")} of its ${whole.toLocaleString("en")} bytes`;
  if (hasChecksum && !bytesAt(file, pages, CHECKSUM_BYTES).equals(checksumOf(file, pages)))
    return "it is damaged, or has been changed: its checksum does not match";
  return isSound(file) ? null : "it is damaged, or is not a Turnsheet backup";
}

/** Leaves a plain database. */
export function takeEnclosures(file: string): Enclosures {
  const header = bytesAt(file, 0, 100);
  if (header.readUInt32BE(68) === WITH_CHECKSUM) truncateSync(file, statSync(file).size - CHECKSUM_BYTES);
  return closing(new Sqlite(file), (copy) => {
    copy.pragma("journal_mode = WAL");
    copy.pragma("application_id = 0");
    copy.exec("CREATE TABLE IF NOT EXISTS Enclosure (path TEXT, content BLOB)");
    const rows = copy.prepare<[], { path: string; content: Buffer }>("SELECT path, content FROM Enclosure").all();
    copy.exec("DROP TABLE Enclosure");
    return new Map(rows.map(({ path, content }) => [path, content]));
  });
}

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
    return closing(
      new Sqlite(file, { readonly: true }),
      (copy) => copy.prepare("SELECT 1 FROM sqlite_master WHERE name = 'Enclosure'").get() !== undefined,
    );
  } catch {
    return false;
  }
}
