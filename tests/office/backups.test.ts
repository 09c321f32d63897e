import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { rest } from "../../src/base/waiting.ts";
import { enterDealing } from "../../src/office/accounts/accounts.ts";
import { backUp, daysToKeep } from "../../src/office/backups/backup.ts";
import { resumeSending } from "../../src/office/backups/restore.ts";
import { createGame } from "../../src/office/desk/games.ts";
import { openOffice } from "../../src/office/games/opening.ts";
import { writeColumn } from "../../src/office/gazette/articles.ts";
import { reading } from "../../src/office/home/office.ts";
import { pollMail } from "../../src/office/intake/inbox.ts";
import { showOrders } from "../../src/office/orders/keyboard.ts";
import { sendOutbox } from "../../src/office/outbox/sender.ts";
import { addPlayer, addStandBy, dropPlayer, editPlayer } from "../../src/office/players/players.ts";
import { printBatch } from "../../src/office/post/batches.ts";
import { erasePerson } from "../../src/office/privacy/erasure.ts";
import { releaseTurn } from "../../src/office/turns/release.ts";
import { runDraft } from "../../src/office/turns/run.ts";
import {
  aCorewardOffice,
  aFolder,
  allStoredIn,
  aMail,
  anOffice,
  atTheDesk,
  ENGINES,
  NO_BROWSER,
  ordersMail,
  restoreTo,
} from "../support/office.ts";

const yes = async () => undefined;

test("a backup taken while another process takes mail in restores on another path, and plays on", async () => {
  const desk = await aCorewardOffice();
  for (let mail = 0; mail < 60; mail++)
    writeFileSync(join(desk.home, "inbox", `${mail}.eml`), ordersMail(1 + (mail % 2), `SHIP 1 / NAME "Ship ${mail}"`));
  // The mails after one that is not orders are read one at a time.
  writeFileSync(join(desk.home, "inbox", "0.eml"), aMail("A question.", { From: "player1@example.org" }));
  const polling = turnsheet(desk.home, ["mail", "poll"]);
  const read = () => reading(desk.office, ({ tx }) => tx.mail.count({ where: { outcome: { not: null } } }));
  while ((await read()) === 0) await rest(5);
  const file = backUp(desk.office, join(aFolder(), "copy"));
  expect(await read()).toBeLessThan(60);
  await polling;

  const home = join(aFolder(), "elsewhere");
  await restoreTo(home, file, yes);
  const office = await openOffice(home, {}, ENGINES);
  onTestFinished(() => office.database.close());
  expect((await showOrders(office, "alpha", 2)).orders).toEqual(await desk.orders(2));
  await expect(sendOutbox(office)).rejects.toThrow(/restored from a backup/);
  await resumeSending(office, true);
  await runDraft(office, "alpha");
  expect((await releaseTurn(office, "alpha", {})).reports.email).toBe(2);
}, 60_000);

test("restoring lists what it would lose, keeps what it replaces, and reads again the mail that came since", async () => {
  const desk = await anOffice();
  const file = backUp(desk.office, join(aFolder(), "copy"));
  await desk.send(1, "SHIP 1 / SURVEY");
  await enterDealing(desk.office, "1", "payment", "5");
  await desk.play();
  await desk.send(1, "SHIP 1 / HOLD");
  await expect(restoreTo(desk.home, file, () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  expect((await desk.report()).turn).toBe(1);
  const { losses, kept } = await restoreTo(desk.home, file, yes);
  expect(losses).toEqual([
    expect.stringContaining("payment: Account 1, $5.00"),
    expect.stringContaining("release: alpha turn 1"),
  ]);
  expect([(await desk.report()).turn, await desk.orders(), await desk.balance()]).toEqual([0, ["SHIP 1", "SURVEY"], 0]);
  expect(await desk.orders(1, 2)).toEqual(["SHIP 1", "HOLD"]);
  await restoreTo(desk.home, kept, yes);
  expect([(await desk.report()).turn, await desk.balance()]).toEqual([1, 500]);
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, bytes.length - 5000)],
  ["damaged", (bytes) => Buffer.concat([bytes.subarray(0, 8192), Buffer.alloc(8192, 7), bytes.subarray(16_384)])],
  ["not a Turnsheet backup", () => "Dear diary"],
])("a file that is %s is refused, and nothing changes", async (cause, spoil) => {
  const desk = await anOffice();
  const file = backUp(desk.office, join(aFolder(), "copy"));
  writeFileSync(file, spoil(readFileSync(file)));
  await expect(restoreTo(desk.home, file, yes)).rejects.toThrow(cause);
  expect(readdirSync(desk.home)).not.toContain("backups");
});

test("a backup replaces an earlier backup, but no office's database and no other file", async () => {
  const [desk, other] = [await anOffice(), await anOffice()];
  const file = backUp(desk.office, join(aFolder(), "copy"));
  expect(backUp(desk.office, file)).toBe(file);
  for (const taken of [
    join(desk.home, "turnsheet.db"),
    join(other.home, "turnsheet.db"),
    join(desk.home, "turnsheet.toml"),
  ])
    expect(() => backUp(desk.office, taken)).toThrow("not a backup to replace");
});

test("daily backups are thinned to the last week, five weeks and a year of months", () => {
  let days = [];
  for (let day = 0; day < 500; day++)
    days = [...daysToKeep([...days, new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)])].sort();
  expect([days[0], days.at(-7), days.at(-1)]).toEqual(["2027-06-01", "2028-05-08", "2028-05-14"]);
  expect(days.length).toBeLessThanOrEqual(24);
});

test("a hand-over that the mail brings about again is not listed as lost", async () => {
  const desk = await anOffice();
  await editPlayer(desk.office, "alpha", 1, { secondPassword: "second-one" });
  const file = backUp(desk.office, join(aFolder(), "copy"));
  await desk.receive(aMail("ACCOUNT alpha 1 second-one / RESIGN / END"));
  expect(await restoreTo(desk.home, file, yes)).toMatchObject({ mails: 1, losses: [] });
});

describe("an office that is broken", () => {
  const inDatabase = (spoil) => (home) =>
    writeFileSync(join(home, "turnsheet.db"), spoil(readFileSync(join(home, "turnsheet.db"))));
  test.each([
    ["an empty database", inDatabase(() => ""), "damaged-database"],
    ["half a database", inDatabase((bytes) => bytes.subarray(0, 40_000)), "damaged-database"],
    [
      "a letter changed in a column's name",
      inDatabase((bytes) => Buffer.from(bytes.toString("latin1").replaceAll('"sheetKey"', '"sheetKez"'), "latin1")),
      "damaged-database",
    ],
    ["no database", (home) => rmSync(join(home, "turnsheet.db")), "no-database"],
    [
      "settings that cannot be read",
      (home) => writeFileSync(join(home, "turnsheet.toml"), "address = "),
      "bad-settings",
    ],
  ])("with %s says so, and is restored with the mail that came since", async (_what, spoil, code) => {
    const desk = await anOffice();
    const file = backUp(desk.office, join(aFolder(), "copy"));
    writeFileSync(join(desk.home, "inbox", "orders.eml"), ordersMail(1, "SHIP 1 / SURVEY"));
    await pollMail(desk.office);
    await desk.office.database.close();
    spoil(desk.home);
    expect(await desk.command("status")).toMatchObject({ status: 1, error: { code } });
    expect(await restoreTo(desk.home, file, yes)).toMatchObject({ mails: 1, warnings: [expect.any(String)] });
    expect(await (await atTheDesk(desk.home)).orders()).toEqual(["SHIP 1", "SURVEY"]);
  });
});

test("a backup with any bit changed, or without its checksum, is refused", async () => {
  const desk = await anOffice();
  const file = backUp(desk.office, join(aFolder(), "copy"));
  const bytes = readFileSync(file);
  const flipped = [bytes.indexOf("Captain 1"), 29, 68, bytes.length - 1].map((at) =>
    bytes.map((byte, index) => (index === at ? byte ^ 1 : byte)),
  );
  for (const spoilt of [...flipped, bytes.subarray(0, -32)]) {
    writeFileSync(file, spoilt);
    await expect(restoreTo(desk.home, file, yes)).rejects.toMatchObject({ code: "bad-backup" });
  }
});

test("after a restore the password in use works, and so do the orders that came with either", async () => {
  const desk = await anOffice({ env: NO_BROWSER });
  const file = backUp(desk.office, join(aFolder(), "copy"));
  await desk.send(1, "MESSAGE 2 / Hello / END MESSAGE / SHIP 1 / HOLD");
  await desk.receive(aMail("ACCOUNT alpha 1 second-of-1 / PASSWORD for-a-day / END"));
  await desk.receive(aMail("FORGOT alpha 1"));
  await desk.deliver();
  const [, password] = /Password: (\S+)/.exec((await desk.written()).at(-1).text);
  const opens = async (word, order) =>
    (await desk.receive(aMail(`ORDERS alpha 1 ${word} / SHIP 1 / ${order} / END`))).outcome;
  await opens(password, "SURVEY");
  await restoreTo(desk.home, file, yes);
  expect([await desk.orders(), await desk.item("rejected")]).toEqual([["SHIP 1", "SURVEY"], undefined]);
  expect([
    await opens(password, "LAND"),
    await opens("for-a-day", "LAND"),
    await opens("quartz-heron", "LAND"),
  ]).toEqual(["orders", "rejected", "rejected"]);
});

test("all that a restore loses is listed", async () => {
  const desk = await anOffice({ at: "2027-03-01T12:00Z" });
  await enterDealing(desk.office, "1", "payment", "5");
  const file = backUp(desk.office, join(aFolder(), "copy"));
  await createGame(desk.office, "beta", {});
  await enterDealing(desk.office, "1", "payment", "5");
  await desk.run();
  await addStandBy(desk.office, "alpha", { name: "Sam", email: "sam@example.org" });
  await writeColumn(desk.office, "alpha", "Hello");
  expect((await restoreTo(desk.home, file, yes)).losses).toEqual(
    [/new game: beta/, /payment: Account 1/, /draft: alpha turn 1/, /stand-by: alpha.*Sam/, /column: alpha.*Hello/].map(
      (loss) => expect.stringMatching(loss),
    ),
  );
});

test("post that was never printed still waits after --withdraw, and post that was is not printed twice", async () => {
  const desk = await anOffice({ players: 0, started: false });
  await addPlayer(desk.office, "alpha", { name: "Edith", postal: "4 Quay Lane, Whitby" });
  const file = backUp(desk.office, join(aFolder(), "copy"));
  const printedAfterRestore = async () => {
    await restoreTo(desk.home, file, yes);
    await resumeSending(desk.office, true);
    return (await printBatch(desk.office, "alpha", { out: aFolder() })).packets.length;
  };
  expect([await printedAfterRestore(), await printedAfterRestore()]).toEqual([1, 0]);
});

test("restoring into a new folder warns that the old office must be stopped", async () => {
  const file = backUp((await aCorewardOffice()).office, join(aFolder(), "copy"));
  const home = aFolder();
  for (const words of [[], ["--yes"]]) {
    const { stdout, stderr } = await turnsheet(home, ["restore", file, ...words]);
    expect(stdout + stderr).toContain("stop its service");
  }
});

test("--withdraw keeps the reports and welcome letters that never went", async () => {
  const desk = await anOffice({ players: 1 });
  const file = backUp(desk.office, join(aFolder(), "copy"));
  await desk.send(1, "SHIP 1 / HOLD");
  await restoreTo(desk.home, file, yes);
  await resumeSending(desk.office, true);
  expect((await desk.outbox()).map(({ kind, status }) => `${kind} ${status}`)).toEqual([
    "welcome waiting",
    "report waiting",
    "receipt withdrawn",
  ]);
});

test("a password that was changed before a mistaken drop is in use after the restore", async () => {
  const desk = await anOffice({ players: 1 });
  const file = backUp(desk.office, join(aFolder(), "copy"));
  await desk.receive(aMail("ACCOUNT alpha 1 second-of-1 / PASSWORD newer-one / END"));
  await dropPlayer(desk.office, "alpha", 1);
  await restoreTo(desk.home, file, yes);
  expect((await desk.receive(aMail("ORDERS alpha 1 newer-one / SHIP 1 / HOLD / END"))).outcome).toBe("orders");
});

test("a restore brings back nobody who has been erased, and sends no second new password", async () => {
  const desk = await anOffice({ env: NO_BROWSER });
  await desk.deliver();
  const file = backUp(desk.office, join(aFolder(), "copy"));
  await desk.receive(aMail("FORGOT alpha 2", { From: "player2@example.org" }));
  await desk.deliver();
  await erasePerson(desk.office, "1");
  expect((await restoreTo(desk.home, file, yes)).losses).toEqual([]);
  expect(allStoredIn(desk.home)).not.toContain("player1@example.org");
  expect((await desk.outbox()).filter(({ status }) => status === "waiting")).toEqual([]);
});

test("an erasure is kept, so neither the question nor the answer calls it a loss", async () => {
  const desk = await anOffice({ env: NO_BROWSER });
  const file = backUp(desk.office, join(aFolder(), "copy"));
  await addStandBy(desk.office, "alpha", { name: "Newer", email: "newer@example.org" });
  for (const who of ["newer@example.org", "1"]) await erasePerson(desk.office, who);
  const asked = [];
  const { losses } = await restoreTo(desk.home, file, async (plan) => asked.push(...plan.losses));
  expect([asked, losses]).toEqual([[], []]);
});
