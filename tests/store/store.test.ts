import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { blobFormat } from "../../src/store/blobs.ts";
import { readPiece, savePieces } from "../../src/store/knowledge.ts";
import { withLock } from "../../src/store/locks.ts";
import { migrate } from "../../src/store/migrate.ts";
import { migrationsIn } from "../../src/store/schema.ts";
import { aFolder, anOffice } from "../support/office.ts";

test("the migrations make the tables that the schema describes", () => {
  const difference = execSync(
    "npx --no -- prisma migrate diff --from-migrations prisma/migrations --to-schema prisma/schema.prisma",
    { encoding: "utf8", stdio: "pipe" },
  );
  expect(difference).toContain("No difference detected");
});

test("commits are flushed to the disk", async () => {
  const { database: fresh } = (await anOffice({ players: 0, started: false })).office;
  expect(await fresh.read((tx) => tx.$queryRaw`PRAGMA synchronous`)).toEqual([{ synchronous: 2n }]);
  expect(await fresh.read((tx) => tx.$queryRaw`PRAGMA fullfsync`)).toEqual([{ fullfsync: 1n }]);
});

function withNextMigration(sql) {
  const folder = aFolder();
  const migrations = join(folder, "migrations");
  cpSync("prisma/migrations", migrations, { recursive: true });
  mkdirSync(join(migrations, "9999_next"));
  writeFileSync(join(migrations, "9999_next", "migration.sql"), sql);
  const file = join(folder, "turnsheet.db");
  migrate(file, { create: true });
  const hasTable = () =>
    new Sqlite(file).prepare("SELECT 1 FROM sqlite_master WHERE name = 'Next'").get() !== undefined;
  return { folder, migrations: migrationsIn(migrations), file, hasTable };
}

test("a new migration is applied after a backup, and then an older program refuses the office", () => {
  const { folder, migrations, file, hasTable } = withNextMigration("CREATE TABLE Next (id INTEGER)");
  migrate(file, { migrations });
  expect(readdirSync(join(folder, "backups"))).toHaveLength(1);
  const before = readFileSync(file);
  expect(() => migrate(file)).toThrow(/newer Turnsheet/);
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(hasTable()).toBe(true);
});

test("a migration that fails leaves no part of itself", () => {
  const { migrations, file, hasTable } = withNextMigration("CREATE TABLE Next (id INTEGER); NOT SQL");
  expect(() => migrate(file, { migrations })).toThrow(/syntax/);
  expect(hasTable()).toBe(false);
});

test("a damaged database is named", () => {
  const file = join(aFolder(), "turnsheet.db");
  writeFileSync(file, "not a database ".repeat(100));
  expect(() => migrate(file)).toThrow(/is damaged/);
});

test("work beside a transaction that fails is not rolled back with it", async () => {
  const { database } = (await anOffice({ players: 0, started: false })).office;
  const person = (name) => ({ data: { name, delivery: "none" } });
  const failing = database.write(async (tx) => {
    await tx.person.create(person("lost"));
    throw new Error("No");
  });
  await Promise.allSettled([failing, database.write((tx) => tx.person.create(person("kept")))]);
  expect(await database.read((tx) => tx.person.findMany())).toMatchObject([{ name: "kept" }]);
});

test("a lock has one holder, and is free again after a failure", async () => {
  const [home, lock] = [aFolder(), { name: "test", activity: "testing", patienceMs: 0 }];
  await expect(withLock(home, lock, () => withLock(home, lock, async () => "twice"))).rejects.toThrow(
    "Another turnsheet is testing",
  );
  expect(await withLock(home, lock, async () => "once")).toBe("once");
});

test("stored JSON is upgraded step by step, and refused if it is newer", () => {
  const [first, second] = [blobFormat("note"), blobFormat("note", [(text) => ({ text })])];
  expect(second.unpack(first.pack("hello"))).toEqual({ text: "hello" });
  expect(() => first.unpack(second.pack({ text: "hello" }))).toThrow(/newer Turnsheet/);
});

test("SQL of our own cannot outlive its transaction, whether that has ended or been rolled back under it", async () => {
  const { database } = (await anOffice({ players: 0, started: false })).office;
  const rename = (tx) => tx.run`UPDATE Game SET name = 'beta'`;
  const straggler = await database.write(async (tx) => ({ tx }));
  await database.write(() => expect(rename(straggler.tx)).rejects.toThrow("nothing was changed"));
  const rolledBack = database.write(async (tx) => {
    await tx.run`ROLLBACK`;
    await rename(tx);
  });
  await expect(rolledBack).rejects.toThrow("nothing was changed");
  expect(await database.read((tx) => tx.rows`SELECT name, paused, createdAt FROM Game`)).toEqual([
    { name: "alpha", paused: false, createdAt: expect.any(Date) },
  ]);
});

test("a piece of knowledge is never stored under another's key", async () => {
  const { database } = (await anOffice({ players: 0, started: false })).office;
  for (const _again of [1, 2]) await savePieces(database, 1, [["key", "[1]"]]);
  await expect(savePieces(database, 1, [["key", "[2]"]])).rejects.toThrow();
  expect(readPiece(database, 1, "key")).toBe("[1]");
});
