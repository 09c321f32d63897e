import type { Tx } from "./database.ts";

// Game state goes through raw SQL: Prisma's createMany is twelve times slower.

export interface StoredRecord {
  key: string;
  format: number;
  json: string;
}

export async function loadRecords(tx: Tx, gameId: number): Promise<StoredRecord[]> {
  const rows = await tx.$queryRaw<StoredRecord[]>`SELECT key, format, json FROM GameRecord WHERE gameId = ${gameId}`;
  return rows.map((row) => ({ ...row, format: Number(row.format) }));
}

export async function stageRecords(
  tx: Tx,
  entryId: number,
  format: number,
  records: readonly { key: string }[],
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO StagedRecord (entryId, key, format, json)
    SELECT ${entryId}, value ->> 'key', ${format}, value FROM json_each(${JSON.stringify(records)})`;
}

/** Makes a draft's records the game's own. */
export async function promoteRecords(tx: Tx, entryId: number, gameId: number): Promise<void> {
  await tx.$executeRaw`
    INSERT OR REPLACE INTO GameRecord (gameId, key, format, json)
    SELECT ${gameId}, key, format, json FROM StagedRecord WHERE entryId = ${entryId}`;
  await tx.$executeRaw`DELETE FROM StagedRecord WHERE entryId = ${entryId}`;
}
