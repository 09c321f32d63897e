import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { describe, expect, it } from "vitest";

/** The one folder under src/ that may write to each table. */
const OWNERS: Record<string, string[]> = {
  store: ["GameRecord", "StagedRecord", "ReplacedRecord", "Knowledge"],
  "office/home": ["Identity", "Decision"],
  "office/people": ["Person", "PastAddress", "Move", "StandBy", "Note"],
  "office/games": [
    "Game",
    "Position",
    "Tenure",
    "Entry",
    "EntryBatch",
    "Report",
    "Cover",
    "StoredFile",
    "World",
    "Absence",
  ],
  "office/queue": ["QueueItem"],
  "office/outbox": ["OutboxItem", "OutboxPause"],
  "office/accounts": ["LedgerEntry", "Payment"],
  "office/gazette": ["Article", "Gazette"],
  "office/orders": ["Submission", "PreparedOrders", "SpecialAction"],
  "office/turns": ["Overruling", "Embellishment", "WrittenReport", "ReplyCode"],
  "office/post": ["PrintBatch", "SheetLayout", "ScanImage"],
  "office/intake": ["Mail", "MailText", "MailboxCursor", "SignUp"],
  "office/site": ["Pass", "Bulletin"],
};

/** Backups work on every table, and the client is Prisma's own. */
const EXEMPT = ["office/backups/", "store/generated/"];

const ROOT = join(import.meta.dirname, "../..");
const schema = readFileSync(join(ROOT, "prisma/schema.prisma"), "utf8");
const MODELS = [...schema.matchAll(/^model (\w+)/gm)].map(([, name]) => name ?? "");

const BY_PRISMA = /\.\s*(\w+)\s*\.\s*(?:create|update|upsert|delete)(?:Many|ManyAndReturn)?\s*\(/g;
const BY_INSERT_ROWS = /\.insert\(\s*"(\w+)"/g;
// An update "WHERE 0" only takes the write lock.
const BY_SQL = /\b(?:UPDATE|INTO|DELETE\s+FROM)\s+"?(\w+)\b(?!.*WHERE 0`)/g;

function tablesWrittenBy(source: string): string[] {
  const names = [BY_PRISMA, BY_INSERT_ROWS, BY_SQL].flatMap((way) =>
    [...source.matchAll(way)].map(([, name]) => name?.toLowerCase()),
  );
  return MODELS.filter((model) => names.includes(model.toLowerCase()));
}

const writes = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => /\.tsx?$/.test(file) && !EXEMPT.some((folder) => file.startsWith(folder)))
  .flatMap((file) => tablesWrittenBy(readFileSync(join(ROOT, "src", file), "utf8")).map((table) => ({ file, table })));

const isByOwner = ({ file, table }: (typeof writes)[number]): boolean =>
  Object.entries(OWNERS).some(([folder, tables]) => file.startsWith(`${folder}/`) && tables.includes(table));

describe("the owners of the tables", () => {
  it("are one for each model", () => {
    expect(Object.values(OWNERS).flat().sort()).toEqual(MODELS.toSorted());
  });

  it("alone write to them", () => {
    expect(writes.filter((write) => !isByOwner(write))).toEqual([]);
  });

  it("are each seen to write, so the search misses no way of writing that is in use", () => {
    expect(MODELS.filter((model) => !writes.some(({ table }) => table === model))).toEqual([]);
  });
});
