import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { pino } from "pino";
import { expect, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { filesUnder } from "../../src/base/files.ts";
import { Galaxy } from "../../src/game/galaxy/galaxy.ts";
import { seedFrom } from "../../src/game/index.ts";
import { showOutboxItem } from "../../src/office/outbox/listing.ts";
import { scanFiles } from "../../src/office/paper/scanning.ts";
import { showItem } from "../../src/office/queue/queue.ts";
import { serveOnce } from "../../src/office/service.ts";
import { officeStatus } from "../../src/office/status.ts";
import { verifyGame } from "../../src/office/turns/verifying.ts";
import { closing } from "../../src/store/connections.ts";
import { aFolder, anOffice, atTheDesk } from "../support/office.ts";

const OFFICES = "tests/fixtures/offices";

function unpacked(version) {
  const home = aFolder();
  copyFileSync(join(OFFICES, version, "turnsheet.toml"), join(home, "turnsheet.toml"));
  writeFileSync(join(home, "turnsheet.db"), gunzipSync(readFileSync(join(OFFICES, version, "turnsheet.db.gz"))));
  return home;
}

test.each(readdirSync(OFFICES))("an office of version %s opens whole, and plays its next turn", async (version) => {
  const desk = await atTheDesk(unpacked(version), { at: "2027-03-02T12:00Z" });
  const reports = JSON.parse(gunzipSync(readFileSync(join(OFFICES, version, "reports.json.gz"))));
  for (const { format: _format, ...report } of reports)
    expect(await desk.report(report.player, { turn: report.turn })).toMatchObject(report);

  const galaxy = new Galaxy(seedFrom("fixture"));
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
  expect((await verifyGame(desk.office, "alpha")).result).not.toBe("mismatch");
});

test("an office of a newer version is refused by the command, and no byte of it is changed", async () => {
  const home = unpacked("0.1.0");
  closing(new Sqlite(join(home, "turnsheet.db")), (database) => database.pragma("user_version = 9999"));
  writeFileSync(join(home, "turnsheet.toml"), 'address = "gm@example.org"\na_later_setting = true\n');
  const contents = () => filesUnder(home).map((file) => [file, readFileSync(file).toString("base64")]);
  const before = contents();
  const { status, stdout } = await turnsheet(home, ["serve", "--once", "--json"]);
  expect([status, JSON.parse(stdout).error.code, contents()]).toEqual([1, "newer-office", before]);
});

test("when the rules have changed the moderator is told: once by mail, in the status, and with the next draft", async () => {
  const desk = await anOffice({ players: 1 });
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
