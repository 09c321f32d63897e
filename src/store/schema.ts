import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { canonicalAddress } from "../base/addresses.ts";
import { packagePath } from "../base/package.ts";
import { compress, expand } from "./blobs.ts";
import { closing } from "./connections.ts";

/** Each is a folder, with the change to the tables and perhaps one to their rows. */
export const migrationsIn = (folder = packagePath("prisma/migrations")): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name))
    .sort();

/** SQLite's user_version counts the migrations applied. */
export const versionOf = (database: Sqlite.Database): number =>
  Number(database.pragma("user_version", { simple: true }));

const headOf = (raw: Buffer): string => /^.*?(\r?\n\r?\n|$)/s.exec(raw.toString("latin1", 0, 2 ** 16))?.[0] ?? "";

/** What SQL cannot do by itself. Prisma's tools lack these, so they are used only in data.sql. */
const FUNCTIONS = {
  unpacked: (blob: Buffer) => expand(blob.subarray(1)),
  repacked: (blob: Buffer, json: string) => Buffer.concat([blob.subarray(0, 1), compress(json)]),
  piece: (cause: string, index: number) => cause.split("/")[index] ?? null,
  canonical: (address: string | null) => address && canonicalAddress(address),
  head: (raw: Buffer) => Buffer.from(headOf(raw), "latin1"),
  header: (raw: Buffer, name: string) => new RegExp(`^${name}:\\s*(.*)`, "im").exec(headOf(raw))?.[1] ?? "",
};

export function applyMigrations(database: Sqlite.Database, migrations: readonly string[]): void {
  for (const [name, work] of Object.entries(FUNCTIONS))
    database.function(name, work as (...given: unknown[]) => unknown);
  const files = migrations.flatMap((folder) => [join(folder, "migration.sql"), join(folder, "data.sql")]);
  for (const file of files) if (existsSync(file)) database.exec(readFileSync(file, "utf8"));
}

const definitionsIn = (database: Sqlite.Database): string[] =>
  database
    .prepare<[], string>("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
    .pluck()
    .all()
    .map((sql) => sql.replace(/\s+/g, " "));

/** SQLite's own check passes a changed letter in a column's name. A newer version's tables cannot be judged. */
export function hasItsTables(database: Sqlite.Database): boolean {
  const [migrations, version] = [migrationsIn(), versionOf(database)];
  if (version > migrations.length) return true;
  const found = new Set(definitionsIn(database));
  return closing(new Sqlite(":memory:"), (model) => {
    applyMigrations(model, migrations.slice(0, version));
    return version > 0 && definitionsIn(model).every((definition) => found.has(definition));
  });
}
