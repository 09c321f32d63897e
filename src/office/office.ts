import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Clock, clockFrom } from "../base/clock.ts";
import { TurnsheetError } from "../base/errors.ts";
import { loadSettings, type Settings } from "../base/settings.ts";
import { Database, type Tx } from "../store/database.ts";
import type { RecordReader } from "../store/records.ts";

export const DATABASE_FILE = "turnsheet.db";

export interface Office {
  home: string;
  settings: Settings;
  database: Database;
  records: RecordReader;
  now: Clock;
  /** The token is in every Message-ID that the office writes. */
  identity: { token: string; secret: string; sheetKey: string; createdAt: Date };
}

/** The office during one transaction. It has no `database`, so work cannot wait on itself. */
export interface Desk extends Omit<Office, "database"> {
  tx: Tx;
}

export const reading = <Result>(
  { database, ...office }: Office,
  work: (desk: Desk) => Promise<Result>,
): Promise<Result> => database.read((tx) => work({ ...office, tx }));

export const writing = <Result>(
  { database, ...office }: Office,
  work: (desk: Desk) => Promise<Result>,
): Promise<Result> => database.write((tx) => work({ ...office, tx }));

export async function openOffice(home: string, env: NodeJS.ProcessEnv): Promise<Office> {
  const now = clockFrom(env);
  const file = join(home, DATABASE_FILE);
  if (!existsSync(file)) {
    throw new TurnsheetError(
      "no-database",
      `The office's database, ${file}, is missing. Put it back from a copy of the office.`,
    );
  }
  // First, since the settings of a newer office may not be understood either.
  const database = new Database(file);
  const settings = loadSettings(home, env);
  return {
    home,
    settings,
    database,
    records: database.records,
    now,
    identity: await database.read((tx) => tx.identity.findFirstOrThrow()),
  };
}
