import Sqlite from "better-sqlite3";
import { compress, expand } from "./blobs.ts";
import type { Tx } from "./database.ts";

// Game state goes through SQL of our own: Prisma's createMany is twelve times slower.

export interface StoredRecord {
  key: string;
  format: number;
  json: string;
}

interface Row extends Omit<StoredRecord, "json"> {
  json: string | Uint8Array;
}

/** Most of a game's bytes are in a few long records, which shrink to a fifth. */
const LONGEST_PLAIN = 3500;

const recordIn = ({ key, format, json }: Row): StoredRecord => ({
  key,
  format,
  json: typeof json === "string" ? json : expand(json),
});

export interface Shelf {
  byKey(key: string): StoredRecord | undefined;
  byOwner(owner: number): StoredRecord[];
  byPlace(place: string): StoredRecord[];
  all(): Iterable<StoredRecord>;
}

/**
 * Reads records as they are asked for, on a connection of its own, since the rules cannot wait for Prisma. A snapshot
 * keeps the log from being folded back, so work that holds the game's lock, and may write much, goes without one.
 */
export async function withShelf<Result>(
  file: string,
  { gameId, isLocked }: { gameId: number; isLocked: boolean },
  work: (shelf: Shelf) => Result | Promise<Result>,
): Promise<Result> {
  const connection = new Sqlite(file, { readonly: true, timeout: 30_000 });
  try {
    if (!isLocked) connection.exec("BEGIN");
    const select = (where: string) =>
      connection.prepare<unknown[], Row>(`SELECT key, format, json FROM GameRecord WHERE gameId = ? ${where}`);
    const [byKey, byOwner, byPlace] = [select("AND key = ?"), select("AND owner = ?"), select("AND place = ?")];
    return await work({
      byKey: (key) => byKey.all(gameId, key).map(recordIn)[0],
      byOwner: (owner) => byOwner.all(gameId, owner).map(recordIn),
      byPlace: (place) => byPlace.all(gameId, place).map(recordIn),
      *all() {
        for (const row of select("").iterate(gameId)) yield recordIn(row);
      },
    });
  } finally {
    connection.close();
  }
}

export interface RecordToStage {
  key: string;
  owner?: number;
  place?: string;
  json: string;
}

/** The work of compressing is done at once, so that the transaction that is given the rest is short. */
export function stagingOf(
  entryId: number,
  format: number,
  records: readonly RecordToStage[],
): (connection: Sqlite.Database) => void {
  const rows = records.map(({ key, owner = null, place = null, json }) => [
    key,
    owner,
    place,
    json.length > LONGEST_PLAIN ? compress(json) : json,
  ]);
  return (connection) => {
    const insert = connection.prepare(
      "INSERT INTO StagedRecord (entryId, format, key, owner, place, json) VALUES (?, ?, ?, ?, ?, ?)",
    );
    for (const row of rows) insert.run(entryId, format, ...row);
  };
}

/** Makes a draft's records the game's own. */
export async function promoteRecords(tx: Tx, entryId: number, gameId: number): Promise<void> {
  await tx.$executeRaw`
    INSERT OR REPLACE INTO GameRecord (gameId, key, owner, place, format, json)
    SELECT ${gameId}, key, owner, place, format, json FROM StagedRecord WHERE entryId = ${entryId}`;
  await tx.$executeRaw`DELETE FROM StagedRecord WHERE entryId = ${entryId}`;
}
