import Sqlite from "better-sqlite3";
import type { Tx } from "./tx.ts";

// Game state goes through raw SQL: Prisma's createMany is twelve times slower.

export interface StoredRecord {
  key: string;
  format: number;
  json: string;
}

export interface Shelf {
  byKey(key: string): StoredRecord | undefined;
  byOwner(owner: number): StoredRecord[];
  byHex(hex: string): StoredRecord[];
  all(): Iterable<StoredRecord>;
}

/** Reads records as they are asked for, on a connection of its own, since the rules cannot wait for Prisma. */
export class RecordReader {
  readonly #file: string;
  #connection: Sqlite.Database | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  /** `work` sees one state of the game throughout, and must not keep the shelf. */
  read<Result>(gameId: number, work: (shelf: Shelf) => Result): Result {
    this.#connection ??= new Sqlite(this.#file, { readonly: true, timeout: 30_000 });
    const connection = this.#connection;
    const select = (where: string) =>
      connection.prepare<unknown[], StoredRecord>(`SELECT key, format, json FROM GameRecord WHERE gameId = ? ${where}`);
    const [byKey, byOwner, byHex] = [select("AND key = ?"), select("AND owner = ?"), select("AND hex = ?")];
    return connection.transaction(work)({
      byKey: (key) => byKey.get(gameId, key),
      byOwner: (owner) => byOwner.all(gameId, owner),
      byHex: (hex) => byHex.all(gameId, hex),
      all: () => select("").iterate(gameId),
    });
  }

  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }
}

export async function stageRecords(
  tx: Tx,
  entryId: number,
  format: number,
  records: readonly { key: string }[],
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO StagedRecord (entryId, key, owner, hex, format, json)
    SELECT ${entryId}, value ->> 'key', value ->> 'owner', value ->> 'hex', ${format}, value FROM json_each(${JSON.stringify(records)})`;
}

/** Makes a draft's records the game's own. */
export async function promoteRecords(tx: Tx, entryId: number, gameId: number): Promise<void> {
  await tx.$executeRaw`
    INSERT OR REPLACE INTO GameRecord (gameId, key, owner, hex, format, json)
    SELECT ${gameId}, key, owner, hex, format, json FROM StagedRecord WHERE entryId = ${entryId}`;
  await tx.$executeRaw`DELETE FROM StagedRecord WHERE entryId = ${entryId}`;
}
