import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { errorField, TurnsheetError } from "../base/errors.ts";

export interface Lock {
  name: string;
  /** What the holder is doing, for the message when it does not let go. */
  activity: string;
  patienceMs: number;
  /** Ends the wait. */
  signal?: AbortSignal;
}

/**
 * Does work that only one process may do at a time. The lock is SQLite's on an empty file, since
 * the system frees that when its holder dies, on every platform.
 */
export async function withLock<Result>(home: string, lock: Lock, work: () => Promise<Result>): Promise<Result> {
  mkdirSync(join(home, "locks"), { recursive: true });
  const file = new Sqlite(join(home, "locks", lock.name), { timeout: 0 });
  try {
    const giveUpAt = performance.now() + lock.patienceMs;
    while (!tryToTake(file)) {
      if (performance.now() > giveUpAt || lock.signal?.aborted) {
        throw new TurnsheetError("busy", `Another turnsheet is ${lock.activity}. Try again when it has finished.`);
      }
      await sleep(20 + Math.random() * 60);
    }
    return await work();
  } finally {
    file.close();
  }
}

function tryToTake(file: Sqlite.Database): boolean {
  try {
    file.exec("BEGIN EXCLUSIVE");
    return true;
  } catch (error) {
    if (errorField(error, "code") === "SQLITE_BUSY") return false;
    throw error;
  }
}
