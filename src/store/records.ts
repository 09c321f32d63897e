import Sqlite from "better-sqlite3";
import { compress, expand } from "./blobs.ts";
import type { Tx } from "./tx.ts";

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
      connection.prepare<unknown[], Row>(`SELECT key, format, json FROM GameRecord WHERE gameId = ? ${where}`);
    const [byKey, byOwner, byHex] = [select("AND key = ?"), select("AND owner = ?"), select("AND hex = ?")];
    return connection.transaction(work)({
      byKey: (key) => byKey.all(gameId, key).map(recordIn)[0],
      byOwner: (owner) => byOwner.all(gameId, owner).map(recordIn),
      byHex: (hex) => byHex.all(gameId, hex).map(recordIn),
      *all() {
        for (const row of select("").iterate(gameId)) yield recordIn(row);
      },
    });
  }

  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }
}

export interface RecordToStage {
  key: string;
  owner: number | null;
  hex: string | null;
  json: string;
}

/** The work of compressing is done at once, so that the transaction that is given the rest is short. */
export function stagingOf(
  entryId: number,
  format: number,
  records: readonly RecordToStage[],
): (connection: Sqlite.Database) => void {
  const rows = records.map(({ key, owner, hex, json }) => [
    key,
    owner,
    hex,
    json.length > LONGEST_PLAIN ? compress(json) : json,
  ]);
  return (connection) => {
    const insert = connection.prepare(
      "INSERT INTO StagedRecord (entryId, format, key, owner, hex, json) VALUES (?, ?, ?, ?, ?, ?)",
    );
    for (const row of rows) insert.run(entryId, format, ...row);
  };
}

/** Makes a draft's records the game's own. */
export async function promoteRecords(tx: Tx, entryId: number, gameId: number): Promise<void> {
  await tx.$executeRaw`
    INSERT OR REPLACE INTO GameRecord (gameId, key, owner, hex, format, json)
    SELECT ${gameId}, key, owner, hex, format, json FROM StagedRecord WHERE entryId = ${entryId}`;
  await tx.$executeRaw`DELETE FROM StagedRecord WHERE entryId = ${entryId}`;
}
