import { inBatches } from "../base/batches.ts";
import type { Database } from "./database.ts";
import { asJson, asStored, type Row } from "./records.ts";
import type { Sql } from "./sql.ts";

/** So that no transaction keeps another process waiting for long. */
const PIECES_AT_ONCE = 20_000;

/** A piece never changes, so it can be read outside any transaction. */
export function readPiece(database: Database, gameId: number, key: string): string | undefined {
  const stored = database.lookUp<Row["json"]>("SELECT json FROM Knowledge WHERE gameId = ? AND key = ?", gameId, key);
  return stored && asJson(stored);
}

/** Before a report that refers to them is stored, or a draft is complete. In the order of their keys, each batch touches little of the index. */
export async function savePieces(database: Database, gameId: number, pieces: [string, string][]): Promise<void> {
  pieces.sort(([a], [b]) => (a < b ? -1 : 1));
  for (const batch of inBatches(pieces, PIECES_AT_ONCE)) await database.change((tx) => addPieces(tx, gameId, batch));
}

/** Should two pieces ever have one key, the transaction fails, and neither passes for the other. */
export async function addPieces(tx: Sql, gameId: number, pieces: [string, string][]): Promise<void> {
  for (const [key, json] of pieces) {
    if (await tx.run`INSERT OR IGNORE INTO Knowledge (gameId, key, json) VALUES (${gameId}, ${key}, ${asStored(json)})`)
      continue;
    const [old] = await tx.rows<
      Pick<Row, "json">
    >`SELECT json FROM Knowledge WHERE gameId = ${gameId} AND key = ${key}`;
    if (!old || asJson(old.json) !== json) throw new Error(`Two pieces of knowledge have the key ${key}`);
  }
}
