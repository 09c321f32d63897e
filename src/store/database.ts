import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type Sqlite from "better-sqlite3";
import { codesOf, errorField, isDiskFull, TurnsheetError } from "../base/errors.ts";
import { closing, openForReading, openForWriting, safeWriting } from "./connections.ts";
import { type Prisma, PrismaClient } from "./generated/client.ts";
import { damagedDatabase, isDamage, migrate, type Opening } from "./migrate.ts";
import { type Sql, sqlOn } from "./sql.ts";

export type {
  Absence,
  Article,
  Decision,
  Embellishment,
  Entry,
  Game,
  LedgerEntry,
  Mail,
  Note,
  OutboxItem,
  Payment,
  Person,
  Position,
  QueueItem,
  ReplyCode,
  SpecialAction,
  Submission,
  Tenure,
} from "./generated/client.ts";

export type Tx = Prisma.TransactionClient & Sql;
export type Table = Prisma.ModelName;
export type Where<Name extends Table> = Prisma.TypeMap["model"][Name]["operations"]["findMany"]["args"]["where"];

class SafeAdapter extends PrismaBetterSqlite3 {
  #own: { connection: Sqlite.Database; sqlFor: ReturnType<typeof sqlOn> } | undefined;

  get own() {
    if (!this.#own) throw new Error("Prisma has not connected");
    return this.#own;
  }

  override async connect(): ReturnType<PrismaBetterSqlite3["connect"]> {
    const adapter = await super.connect();
    // The adapter's types do not show its connection, so its version is pinned.
    const connection: Sqlite.Database = Reflect.get(adapter, "client");
    this.#own = { connection, sqlFor: sqlOn(connection.exec(safeWriting(connection.name))) };
    return adapter;
  }
}

const TRIES_WHEN_BUSY = 6;
const LONGEST_TRANSACTION_MS = 300_000;

/**
 * The one gate to the database. The adapter has a single connection, so work done beside an open
 * transaction would be rolled back with it; here each piece of work waits its turn. Work must not
 * call the gate again, use the network or drive the browser.
 */
export class Database {
  readonly #file: string;
  readonly #client: PrismaClient;
  readonly #adapter: SafeAdapter;
  #reader: Sqlite.Database | undefined;
  readonly #lookUps = new Map<string, Sqlite.Statement>();
  #isClosed = false;
  #last: Promise<unknown> = Promise.resolve();

  constructor(file: string, opening?: Opening) {
    migrate(file, opening);
    this.#file = file;
    this.#adapter = new SafeAdapter({ url: `file:${file}`, timeout: 5000 });
    this.#client = new PrismaClient({ adapter: this.#adapter });
  }

  /** Sees one state of the database throughout. */
  read<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    return this.#transact(work);
  }

  /** The same for our own SQL alone, without the half millisecond that Prisma takes to begin and end. */
  query<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    return this.#transactInSql("BEGIN", work, "ROLLBACK");
  }

  /** `write`, for our own SQL alone. */
  change<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    return this.#transactInSql("BEGIN IMMEDIATE", work, "COMMIT");
  }

  /** All or nothing. */
  write<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    return this.#transact(async (tx) => {
      // SQLite waits for another process's lock only if a transaction begins by writing.
      await tx.run`UPDATE Identity SET id = id WHERE 0`;
      return work(tx);
    });
  }

  /** Differs once anything has been written, by any process. Asking costs next to nothing. */
  version(): unknown {
    return this.lookUp("PRAGMA data_version");
  }

  /** One value, at once, from what has been committed. It does not wait its turn. */
  lookUp<Value>(sql: string, ...given: unknown[]): Value | undefined {
    if (this.#isClosed) throw new Error("The office has been closed");
    this.#reader ??= openForReading(this.#file);
    const statement = this.#lookUps.get(sql) ?? this.#reader.prepare(sql).pluck();
    this.#lookUps.set(sql, statement);
    // Taking the read lock is two thirds of the cost, so it is held until the caller next waits for anything.
    if (!statement.database.inTransaction) {
      statement.database.exec("BEGIN");
      queueMicrotask(() => statement.database.open && statement.database.exec("COMMIT"));
    }
    return statement.get(...given) as Value | undefined;
  }

  /** Rewrites the file, so that nothing that was deleted is left in it. */
  async scrub(): Promise<void> {
    await this.#last;
    closing(openForWriting(this.#file, 60_000), (database) =>
      database.exec("VACUUM").pragma("wal_checkpoint(TRUNCATE)"),
    );
  }

  async close(): Promise<void> {
    await this.#last;
    this.#isClosed = true;
    this.#reader?.close();
    await this.#client.$disconnect();
  }

  async #withSql<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    let isOpen = true;
    try {
      return await work(this.#adapter.own.sqlFor(() => isOpen));
    } finally {
      isOpen = false;
    }
  }

  #transactInSql<Result>(begin: string, work: (sql: Sql) => Promise<Result>, end: string): Promise<Result> {
    return this.#inTurn(async () => {
      await this.#client.$connect();
      const { connection } = this.#adapter.own;
      connection.exec(begin);
      try {
        const result = await this.#withSql(work);
        connection.exec(end);
        return result;
      } finally {
        if (connection.inTransaction) connection.exec("ROLLBACK");
      }
    });
  }

  #transact<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    // Not assigned to it, since that would reach the client behind all transactions.
    const withSql = (tx: Prisma.TransactionClient) => this.#withSql((sql) => work(Object.setPrototypeOf(sql, tx)));
    return this.#inTurn(() =>
      this.#client.$transaction(withSql, { timeout: LONGEST_TRANSACTION_MS, maxWait: LONGEST_TRANSACTION_MS }),
    );
  }

  #inTurn<Result>(transaction: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(async () => {
      for (let tries = 1; tries <= TRIES_WHEN_BUSY; tries++) {
        try {
          return await transaction();
        } catch (error) {
          if (isDamage(error)) throw damagedDatabase(this.#file);
          if (!isBusy(error)) throw error;
        }
      }
      throw new TurnsheetError(
        "busy",
        "Another program has kept the office's database locked. Try again when it has finished.",
      );
    });
    this.#last = result.catch(() => undefined);
    return result;
  }
}

const isBusy = (error: unknown): boolean => codesOf(error).some((code) => /^(P1008|SQLITE_BUSY)/.test(code));

/** The database or its disk is at fault, and not the work that was being done. */
export const isStorageFailure = (error: unknown): boolean =>
  ["busy", "damaged-database"].includes(errorField(error, "code") ?? "") || isDiskFull(error);
