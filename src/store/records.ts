import { compress, expand } from "./blobs.ts";
import { openForReading } from "./connections.ts";
import type { Database, Tx } from "./database.ts";

// Game state goes through SQL of our own: Prisma's createMany is twelve times slower.

export interface StoredRecord {
  key: string;
  format: number;
  json: string;
}

export interface Row extends Omit<StoredRecord, "json"> {
  json: string | Uint8Array;
}

/** A longer one shrinks to half or less. */
const LONGEST_PLAIN = 700;

export const asStored = (json: string): string | Buffer => (json.length > LONGEST_PLAIN ? compress(json) : json);

export const asJson = (stored: Row["json"]): string => (typeof stored === "string" ? stored : expand(stored));

export const expanded = ({ key, format, json }: Row): StoredRecord => ({
  key,
  format,
  json: asJson(json),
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
  const connection = openForReading(file);
  try {
    if (!isLocked) connection.exec("BEGIN");
    const select = (where: string) =>
      connection.prepare<unknown[], Row>(`SELECT key, format, json FROM GameRecord WHERE gameId = ? ${where}`);
    const [byKey, byOwner, byPlace] = [select("AND key = ?"), select("AND owner = ?"), select("AND place = ?")];
    return await work({
      byKey: (key) => byKey.all(gameId, key).map(expanded)[0],
      byOwner: (owner) => byOwner.all(gameId, owner).map(expanded),
      byPlace: (place) => byPlace.all(gameId, place).map(expanded),
      *all() {
        for (const row of select("").iterate(gameId)) yield expanded(row);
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

export function stageRecords(
  database: Database,
  entryId: number,
  format: number,
  records: readonly RecordToStage[],
): Promise<void> {
  // Compressed first, so that the transaction is short.
  const rows = records.map(({ key, owner, place, json }) => ({ key, owner, place, json: asStored(json) }));
  return database.change(async (tx) => {
    for (const { key, owner, place, json } of rows)
      await tx.run`INSERT INTO StagedRecord (entryId, format, key, owner, place, json) VALUES (${entryId}, ${format}, ${key}, ${owner}, ${place}, ${json})`;
  });
}

/** Makes a draft's records the game's own. */
export async function promoteRecords(tx: Tx, entryId: number, gameId: number): Promise<void> {
  await tx.run`
    INSERT INTO GameRecord (gameId, key, owner, place, format, json)
    SELECT ${gameId}, key, owner, place, format, json FROM StagedRecord WHERE entryId = ${entryId}
    ON CONFLICT DO UPDATE SET owner = excluded.owner, place = excluded.place, format = excluded.format, json = excluded.json`;
  await tx.run`DELETE FROM StagedRecord WHERE entryId = ${entryId}`;
}

/** Before they are promoted: keeps what they will replace. */
export const keepReplaced = (tx: Tx, entryId: number, gameId: number): Promise<unknown> => tx.run`
  INSERT INTO ReplacedRecord (entryId, key, format, json)
  SELECT entryId, staged.key, old.format, old.json FROM StagedRecord staged
  LEFT JOIN GameRecord old ON old.gameId = ${gameId} AND old.key = staged.key WHERE entryId = ${entryId}`;

/** Only the latest run can be taken back. */
export const forgetReplaced = (tx: Tx, gameId: number): Promise<unknown> => tx.run`
  DELETE FROM ReplacedRecord WHERE entryId IN (
    SELECT id FROM Entry WHERE gameId = ${gameId} AND revision >= (
      SELECT revision FROM Entry WHERE gameId = ${gameId} AND kind = 'run' AND revision IS NOT NULL ORDER BY revision DESC LIMIT 1))`;

/** Each record that these entries changed, as it was before the first of them: null if there was none. */
export async function recordsReplacedBy(tx: Tx, entryIds: number[]): Promise<Map<string, StoredRecord | null>> {
  const rows = await tx.rows<Row | { key: string; json: null }>`
    SELECT key, format, json FROM ReplacedRecord JOIN Entry ON Entry.id = entryId
    WHERE entryId IN (SELECT value FROM json_each(${JSON.stringify(entryIds)})) ORDER BY revision DESC`;
  return new Map(rows.map((row) => [row.key, row.json === null ? null : expanded(row)]));
}
