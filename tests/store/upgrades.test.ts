import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { pino } from "pino";
import { expect, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { filesUnder } from "../../src/base/files.ts";
import { Galaxy } from "../../src/engines/coreward/rules/galaxy/galaxy.ts";
import { seedFrom } from "../../src/kit/dice.ts";
import { backUpDaily } from "../../src/office/backups/backup.ts";
import { showItem } from "../../src/office/desk/queue.ts";
import { openOffice } from "../../src/office/games/opening.ts";
import { showOutboxItem } from "../../src/office/outbox/list.ts";
import { scanFiles } from "../../src/office/post/scans.ts";
import { serveOnce } from "../../src/office/service/service.ts";
import { officeStatus } from "../../src/office/service/status.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { closing } from "../../src/store/connections.ts";
import { aCorewardOffice, aFolder, aStoredOffice, atTheDesk, ENGINES, restoreTo, storedIn } from "../support/office.ts";

const OFFICES = "tests/fixtures/offices";

/** "rules-changed" belongs here only for an office with a turn that today's rules are meant to play otherwise. */
const VERDICTS = { "0.1.0": "rules-changed", "0.2.0": "match" };

test.each(readdirSync(OFFICES))("an office of version %s opens whole, and plays its next turn", async (version) => {
  const desk = await atTheDesk(aStoredOffice(version), { at: "2027-03-02T12:00Z" });
  const reports = JSON.parse(gunzipSync(readFileSync(join(OFFICES, version, "reports.json.gz"))));
  for (const { format: _format, ...report } of reports)
    expect(await desk.report(report.player, { turn: report.turn })).toMatchObject(report);

  const galaxy = new Galaxy(seedFrom("fixture"));
  if (version !== "0.1.0") galaxy.withDistinctStars();
  for (const { systems } of reports) {
    for (const { hex, name, star, gasGiant, profile, surface } of systems) {
      const { haven, ...system } = galaxy.system(hex);
      // A homeworld is as its species' design made it.
      expect(system).toMatchObject({
        name,
        star,
        gasGiant,
        ...(!haven && profile && { profile }),
        ...(!haven && surface && { surface }),
      });
    }
  }

  const queue = await desk.queue();
  expect(queue.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["orders", "special-action", "letter", "draft"]),
  );
  for (const { id } of queue) expect((await showItem(desk.office, id)).details).not.toEqual([]);
  const outbox = await desk.outbox();
  expect(outbox.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["welcome", "receipt", "report"]));
  for (const { id } of outbox) expect((await showOutboxItem(desk.office, id)).text).toContain("alpha");
  const sheet = { name: "sheet.pdf", bytes: readFileSync(join(OFFICES, version, "sheet.pdf")) };
  expect(await scanFiles(desk.office, [sheet])).toMatchObject({ sheets: [{ player: 2, turn: 4 }], problems: [] });
  await desk.resolve("scan", "reject");

  expect((await desk.send(1, "TURN 4 / SHIP 1 / NAME Heirloom", { From: "ada@example.org" })).outcome).toBe("orders");
  await desk.resolve("special-action", "answer", { text: "You find a coin." });
  await desk.play();
  expect(await desk.report(1)).toMatchObject({
    turn: 4,
    ships: { 0: { name: "Heirloom" }, 1: { name: "Keepsake" } },
    rulings: [{ answer: "You find a coin." }],
    account: { balance: 2000 - 700 - 3 * 4 * 300 },
  });
  expect((await verifyGame(desk.office, "alpha")).result).toBe(VERDICTS[version]);
});

test.each([
  ["reviewed", "SELECT 1"],
  ["not reviewed", "DELETE FROM QueueItem WHERE kind = 'orders'"],
])("what a receipt of 0.1.0 refused stays refused, where orders are %s", async (_how, change) => {
  const home = aStoredOffice("0.1.0");
  closing(new Sqlite(join(home, "turnsheet.db")), (database) => database.exec(change));
  const desk = await atTheDesk(home, { at: "2027-03-02T12:00Z" });
  const submission = await desk.office.database.write((tx) => tx.submission.findUnique({ where: { id: 4 } }));
  expect(submission.refused).toBe("5");
});

test("an office of a newer version is refused by the command, and no byte of it is changed", async () => {
  const home = aStoredOffice("0.1.0");
  closing(new Sqlite(join(home, "turnsheet.db")), (database) => database.pragma("user_version = 9999"));
  writeFileSync(join(home, "turnsheet.toml"), 'address = "gm@example.org"\na_later_setting = true\n');
  const contents = () => filesUnder(home).map((file) => [file, readFileSync(file).toString("base64")]);
  const before = contents();
  const { status, stdout } = await turnsheet(home, ["serve", "--once", "--json"]);
  expect([status, JSON.parse(stdout).error.code, contents()]).toEqual([1, "newer-office", before]);
});

test("when the rules have changed the moderator is told: once by mail, in the status, and with the next draft", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  await desk.office.database.write(async (tx) => [
    await tx.entry.updateMany({ data: { rulesVersion: 0 } }),
    await tx.outboxItem.deleteMany(),
  ]);
  for (const _pass of [1, 2]) await serveOnce(desk.office, pino({ enabled: false }), new AbortController().signal);
  expect((await desk.written()).map(({ subject, to }) => [subject, to[0].address])).toEqual([
    ["alpha: the rules have changed", "gm@example.org"],
  ]);
  expect((await officeStatus(desk.office)).games).toMatchObject([{ rulesChanged: true }]);
  expect((await desk.run()).highlights).toEqual([expect.stringContaining("turnsheet announce alpha")]);
  await desk.release();
  expect((await officeStatus(desk.office)).games).toMatchObject([{ rulesChanged: false }]);
});

test("a turn that comes out otherwise is put down to the rules only if it was played under others", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  await desk.play();
  const verdictAfter = async (change) => {
    await desk.office.database.write(change);
    return (await verifyGame(desk.office, "alpha")).result;
  };
  expect([
    await verdictAfter((tx) => tx.entryBatch.deleteMany({ where: { kind: "events", entry: { kind: "run" } } })),
    await verdictAfter((tx) => tx.entry.updateMany({ data: { rulesVersion: 0 } })),
  ]).toEqual(["mismatch", "rules-changed"]);
});

test("an office of 0.1.0 loses the passwords of letters that have gone, and its copies of its own mail", async () => {
  const home = aStoredOffice("0.1.0");
  const file = join(home, "turnsheet.db");
  closing(new Sqlite(file), (database) => {
    const { messageId } = database.prepare("SELECT messageId FROM OutboxItem WHERE id = 1").get();
    const store = database.prepare(
      "INSERT INTO Mail (source, arrivedAt, outcome, digest, size, raw) VALUES ('All Mail 1', '2027-03-01T12:00:00.000+00:00', ?, ?, 0, ?)",
    );
    store.run("automatic", "own", Buffer.from(`Message-ID:\r\n ${messageId}\r\n\r\nPassword: filed-copy`));
    store.run(
      "bounce",
      "bounce",
      Buffer.from(`From: postmaster@example.org\r\n\r\n${messageId}\r\nPassword: bounced-copy`),
    );
    database.exec(
      "UPDATE OutboxItem SET status = 'sent' WHERE channel = 'email'; UPDATE Person SET email = 'ada@xn--bcher-kva.example' WHERE id = 1",
    );
  });
  expect(storedIn(file).OutboxItem).toContain("quartz-heron");
  const desk = await atTheDesk(home);
  const { OutboxItem: letters, Mail: mails } = storedIn(file);
  expect([letters, mails]).toEqual([
    expect.not.stringContaining("quartz-heron"),
    expect.not.stringMatching(/filed-copy|bounced-copy/),
  ]);
  const unprinted = (await desk.outbox("welcome")).find(({ channel }) => channel === "post");
  expect((await showOutboxItem(desk.office, unprinted.id)).text).toMatch(/Password: \w+-\w+/);
  expect((await desk.players())[0].email).toBe("ada@bücher.example");
  expect(
    await desk.office.database.read((tx) => tx.outboxItem.count({ where: { kind: "report", entryId: null } })),
  ).toBe(0);
});

test("a backup of 0.1.0, which has no checksum, is restored", async () => {
  const [old, home] = [aStoredOffice("0.1.0"), aFolder()];
  const file = join(old, "backup.db");
  closing(new Sqlite(join(old, "turnsheet.db")), (database) => database.prepare("VACUUM INTO ?").run(file));
  closing(new Sqlite(file), (copy) => {
    copy.exec("CREATE TABLE Enclosure (path TEXT PRIMARY KEY, content BLOB NOT NULL)");
    copy.prepare("INSERT INTO Enclosure VALUES ('turnsheet.toml', ?)").run(readFileSync(join(old, "turnsheet.toml")));
  });
  await restoreTo(home, file, async () => undefined);
  expect((await (await atTheDesk(home)).report()).turn).toBe(3);
});

const storedReports = () => JSON.parse(gunzipSync(readFileSync(join(OFFICES, "0.1.0", "reports.json.gz"))));

/** So small an office is mostly empty tables, of which there are now more. */
const sizeOf = (home) =>
  closing(new Sqlite(join(home, "turnsheet.db")), (database) => {
    const games =
      "SELECT sum(payload) FROM dbstat WHERE name IN ('Report', 'EntryBatch', 'Knowledge') OR name LIKE '%Record'";
    return database.prepare(games).pluck().get() + 4096 * database.pragma("freelist_count", { simple: true });
  });

test("an upgrade of 0.1.0 that is stopped half way goes on when the office is next opened, and leaves it smaller", async () => {
  const home = aStoredOffice("0.1.0");
  const [before, told] = [sizeOf(home), []];
  const stop = () => {
    throw new Error("Stopped");
  };
  await expect(openOffice(home, {}, ENGINES, null, stop)).rejects.toThrow("Stopped");
  await (await openOffice(home, {}, ENGINES, null, (done, total) => told.push(done / total))).database.close();
  expect([told.length > 1, told.at(-1)]).toEqual([true, 1]);
  await (await openOffice(home, {}, ENGINES, null, stop)).database.close();

  const [desk, stored] = [await atTheDesk(home), storedIn(join(home, "turnsheet.db"))];
  for (const { player, turn, systems, ships } of storedReports()) {
    const report = await desk.report(player, { turn });
    expect(JSON.stringify([report.systems, report.ships])).toBe(JSON.stringify([systems, ships]));
  }
  expect([stored.Report, stored.GameRecord, stored.StagedRecord, stored.EntryBatch].join()).not.toContain('"gasGiant"');
  expect(sizeOf(home)).toBeLessThan(before);
});

test("the last turn that 0.1.0 released can be run again after the upgrade, with its stars and holdings the same", async () => {
  const desk = await atTheDesk(aStoredOffice("0.1.0"), { at: "2027-03-02T12:00Z" });
  const holdings = async (player) => {
    const { credits, ships, colonies, systems } = await desk.report(player);
    return { credits, ships, colonies, systems };
  };
  const before = [await holdings(1), await holdings(2)];
  expect(await desk.rerun()).toMatchObject({ turn: 3 });
  await desk.release({ force: true });
  // Births go by today's figures for a species, which can make one settler's difference.
  for (const colony of before.flatMap(({ colonies }) => colonies))
    colony.settlers = expect.closeTo(colony.settlers, -0.5);
  expect([await holdings(1), await holdings(2)]).toEqual(before);
  expect(await desk.report(1)).toMatchObject({ terms: { victory: "wealth" }, glory: { total: expect.any(Number) } });
});

test("a damaged report or journal of 0.1.0 costs only itself", async () => {
  const home = aStoredOffice("0.1.0");
  closing(new Sqlite(join(home, "turnsheet.db")), (database) =>
    database.exec(`UPDATE Report SET document = substr(document, 1, 99) WHERE turn = 1 AND positionId = 1;
      UPDATE EntryBatch SET content = substr(content, 1, 9) WHERE kind = 'changes'`),
  );
  const desk = await atTheDesk(home, { at: "2027-03-02T12:00Z" });
  await expect(desk.report(1, { turn: 1 })).rejects.toThrow();
  expect([(await desk.report(1, { turn: 2 })).turn, (await desk.report(2, { turn: 1 })).turn]).toEqual([2, 1]);
  await expect(desk.rerun()).rejects.toThrow("was damaged before the upgrade");
});

test("the daily backup clears away a copy that a stopped upgrade left unfinished, and keeps the whole one", async () => {
  const desk = await atTheDesk(aStoredOffice("0.1.0"), { at: "2027-03-02T12:00Z" });
  const folder = join(desk.home, "backups");
  for (const ending of ["", "-journal"])
    writeFileSync(join(folder, `before-migration-3-1.db.turnsheet-part${ending}`), "");
  backUpDaily(desk.office);
  expect(readdirSync(folder)).toEqual([
    expect.stringMatching(/^before-migration-3-\d{13}\.db$/),
    "daily-2027-03-02.db",
  ]);
});
