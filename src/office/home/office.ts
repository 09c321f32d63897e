import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Clock, clockFrom } from "../../base/clock.ts";
import { TurnsheetError } from "../../base/errors.ts";
import { loadSettings, type Settings } from "../../base/settings.ts";
import { oneLine } from "../../base/text.ts";
import type { Engine } from "../../kit/engine.ts";
import { Knowledge } from "../../kit/knowledge.ts";
import { House } from "../../press/house.ts";
import { Database, type Tx } from "../../store/database.ts";
import { readPiece } from "../../store/knowledge.ts";
import { damagedDatabase } from "../../store/migrate.ts";
import type { Sql } from "../../store/sql.ts";
import { Checks, checkingOutside } from "./checks.ts";
import { type EngineLoader, type Engines, loadOutsideEngines } from "./outside-engines.ts";

export const DATABASE_FILE = "turnsheet.db";

export interface Office extends Engines {
  home: string;
  settings: Settings;
  database: Database;
  checks: Checks;
  /** It remembers what it has read, so make one for each piece of work. */
  knowledgeOf(gameId: number): Knowledge;
  /** The house style, as its files now are. */
  house(): House;
  now: Clock;
  /** Whose decisions these are, for the log. */
  actor: string;
  /** The token is in every Message-ID that the office writes. */
  identity: {
    token: string;
    secret: string;
    sheetKey: string;
    createdAt: Date;
    filedFrom: Date | null;
    repacking: boolean;
  };
}

/** The office during one transaction. It has no `database`, so work cannot wait on itself. */
export interface Desk extends Omit<Office, "database"> {
  tx: Tx;
}

export const reading = <Result>(
  { database, ...office }: Office,
  work: (desk: Desk) => Promise<Result>,
): Promise<Result> => checkingOutside(() => database.read((tx) => work({ tx, ...office })));

/** A desk at which only our own SQL can be asked. */
export type SqlDesk = Omit<Desk, "tx"> & { tx: Sql };

/** For what is read for every mail. */
export const querying = <Result>(
  { database, ...office }: Office,
  work: (desk: SqlDesk) => Promise<Result>,
): Promise<Result> => database.query((tx) => work({ tx, ...office }));

export const writing = <Result>(
  { database, ...office }: Office,
  work: (desk: Desk) => Promise<Result>,
): Promise<Result> => checkingOutside(() => database.write((tx) => work({ tx, ...office })));

/** As it is. `openOffice` also finishes a migration. */
export async function openHome(
  home: string,
  env: NodeJS.ProcessEnv,
  builtIn: readonly Engine[],
  loadEngine: EngineLoader | null = null,
): Promise<Office> {
  const now = clockFrom(env);
  const file = join(home, DATABASE_FILE);
  if (!existsSync(file)) {
    throw new TurnsheetError(
      "no-database",
      `The office's database, ${file}, is missing. Put a backup in its place with "turnsheet restore FILE".`,
    );
  }
  // First, since the settings of a newer office may not be understood either.
  const database = new Database(file);
  try {
    const identity = await database.read((tx) => tx.identity.findFirst());
    if (!identity) throw damagedDatabase(file);
    const settings = loadSettings(home, env);
    let style = new House();
    const house = (): House => {
      style = style.refreshed(home, settings.logo);
      return style;
    };
    const office = {
      home,
      settings,
      database,
      engines: [...builtIn],
      loadEngine,
      checks: new Checks(),
      knowledgeOf: (gameId: number) => new Knowledge((key) => readPiece(database, gameId, key)),
      house,
      now,
      actor: oneLine(env.TURNSHEET_MODERATOR || env.USER || env.USERNAME || "") || "the moderator",
      identity,
    };
    await loadOutsideEngines(office);
    return office;
  } catch (error) {
    await database.close();
    throw error;
  }
}

export const markRepacked = ({ tx }: Desk): Promise<unknown> => tx.identity.updateMany({ data: { repacking: false } });
