import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Clock, clockFrom } from "../base/clock.ts";
import { TurnsheetError, UsageError } from "../base/errors.ts";
import { withFile } from "../base/files.ts";
import { isOffice } from "../base/home.ts";
import { isAddress, loadSettings, type Paper, type Settings, writeSettings } from "../base/settings.ts";
import { parseServer, withoutPassword } from "../mail/servers.ts";
import { Database, type Tx } from "../store/database.ts";

const DATABASE_FILE = "turnsheet.db";

export interface Office {
  home: string;
  settings: Settings;
  database: Database;
  now: Clock;
  /** The token is in every Message-ID that the office writes. */
  identity: { token: string; createdAt: Date };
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
  const settings = loadSettings(home, env);
  const now = clockFrom(env);
  const file = join(home, DATABASE_FILE);
  if (!existsSync(file)) {
    throw new TurnsheetError(
      "no-database",
      `The office's database, ${file}, is missing. Put it back from a copy of the office.`,
    );
  }
  const database = new Database(file);
  return { home, settings, database, now, identity: await database.read((tx) => tx.identity.findFirstOrThrow()) };
}

export interface NewOffice {
  name?: string;
  address?: string;
  paper?: Paper;
  imap?: string;
  smtp?: string;
}

export async function createOffice(home: string, options: NewOffice): Promise<{ address: string }> {
  if (isOffice(home))
    throw new TurnsheetError("office-exists", `${home} is an office already. Change its settings in turnsheet.toml.`);
  const imap = options.imap === undefined ? undefined : parseServer("imap", options.imap);
  const smtp = options.smtp === undefined ? undefined : parseServer("smtp", options.smtp);
  const address =
    options.address ?? [imap?.user, smtp?.user].find((user) => user && isAddress(user)) ?? "moderator@localhost";
  if (!isAddress(address))
    throw new UsageError(`"${address}" is not an e-mail address. Give one like moderator@example.org.`);

  withFile("make", home, () => {
    for (const folder of ["inbox", "outbox"]) mkdirSync(join(home, folder), { recursive: true });
    // Stored mail holds the players' passwords.
    chmodSync(home, 0o700);
  });
  const database = new Database(join(home, DATABASE_FILE));
  const identity = { id: 1, token: randomBytes(8).toString("hex"), createdAt: new Date() };
  await database.write((tx) => tx.identity.upsert({ where: { id: 1 }, create: identity, update: {} }));
  await database.close();
  // Last, since this file is what makes a folder an office.
  writeSettings(home, {
    name: options.name || "Turnsheet",
    address,
    paper: options.paper ?? "a4",
    imap: options.imap && withoutPassword(options.imap),
    smtp: options.smtp && withoutPassword(options.smtp),
    secrets: { imap_password: imap?.password, smtp_password: smtp?.password },
  });
  return { address };
}
