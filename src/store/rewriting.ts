import { inBatches } from "../base/batches.ts";
import type { Database, Tx } from "./database.ts";
import { asStored, expanded, type Row, type StoredRecord } from "./records.ts";

// What a migration does to records.

/** With no `was`, the record did not exist. */
export interface Replaced {
  entryId: number;
  key: string;
  was?: StoredRecord;
}

export async function storeReplaced(tx: Tx, rows: readonly Replaced[]): Promise<void> {
  for (const { entryId, key, was } of rows)
    await tx.run`INSERT OR REPLACE INTO ReplacedRecord (entryId, key, format, json) VALUES (${entryId}, ${key}, ${was?.format}, ${was && asStored(was.json)})`;
}

/** A game's own records and those of its drafts. They are unpacked and written a few at a time. */
export async function rewriteRecords(
  database: Database,
  gameId: number,
  rewrite: (records: StoredRecord[]) => Promise<StoredRecord[]>,
): Promise<void> {
  const all = await database.read(
    (tx) => tx.rows<Row & { entryId: number | null }>`
      SELECT NULL AS entryId, key, format, json FROM GameRecord WHERE gameId = ${gameId} UNION ALL
      SELECT entryId, key, format, json FROM StagedRecord JOIN Entry ON Entry.id = entryId WHERE gameId = ${gameId}`,
  );
  for (const rows of inBatches(all, 200)) {
    const records = await rewrite(rows.map(expanded));
    await database.write(async (tx) => {
      for (const [index, { key, format, json }] of records.entries()) {
        const [entryId, stored] = [rows[index]?.entryId, asStored(json)];
        if (entryId)
          await tx.run`UPDATE StagedRecord SET format = ${format}, json = ${stored} WHERE entryId = ${entryId} AND key = ${key}`;
        else
          await tx.run`UPDATE GameRecord SET format = ${format}, json = ${stored} WHERE gameId = ${gameId} AND key = ${key}`;
      }
    });
  }
}
