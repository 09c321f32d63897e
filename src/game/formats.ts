import type { GameRecord } from "./records.ts";

/** Raised by any change that makes the same inputs give another result. */
export const RULES_VERSION = 2;

/** Step n turns a record of format n into one of format n + 1. */
const RECORD_UPGRADES: readonly ((record: object) => object)[] = [];

export const RECORD_FORMAT = RECORD_UPGRADES.length + 1;

/** A stored record in today's format, or null if a newer version wrote it. */
export function upgradeRecord(stored: object, format: number): GameRecord | null {
  if (format > RECORD_FORMAT) return null;
  return RECORD_UPGRADES.slice(format - 1).reduce((record, upgrade) => upgrade(record), stored) as GameRecord;
}
