import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { enterDealing, sendStatements, showAccount } from "../../src/office/accounts/accounts.ts";
import { startGame } from "../../src/office/desk/games.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { printBatch } from "../../src/office/post/batches.ts";
import { makeFlyer } from "../../src/office/post/flyer.ts";
import { endGame } from "../../src/office/turns/game-end.ts";
import { addHoliday, extend, setPaused } from "../../src/office/turns/timetable.ts";
import { aCorewardOffice, anOffice, TIMED } from "../support/office.ts";
import { readPdf } from "../support/pdf.ts";

test("a packet asks for one sum, the current, and says how it is made up", async () => {
  const desk = await aCorewardOffice({ players: 0, started: false, game: { fees: "tournament", postage: "1.10" } });
  desk.office.settings.payment = { link: "https://pay.example.org/{amount}" };
  await addPlayer(desk.office, "alpha", { name: "Edith", postal: "1 High Street\nLeeds" });
  await startGame(desk.office, "alpha");
  await sendStatements(desk.office, "1");
  await enterDealing(desk.office, "1", "charge", "2");
  const { files } = await printBatch(desk.office, "alpha", { out: join(desk.home, "batch.pdf") }, () => undefined);
  const text = (await readPdf(readFileSync(files[0]))).pages.join(" ");
  expect(text.match(/To pay \S+ now/g)).toEqual(["To pay $6.70 now"]);
  expect(new Set(text.match(/You owe \$\d+\.\d\d/g))).toEqual(new Set(["You owe $3.10"]));
  expect(text).toContain("Your next turn costs $3.60, which makes $6.70 to pay.");
  expect(text).toContain("Scan to pay $6.70");
}, 120_000);

test("a tournament's flyer has the first deadline and the postage, and its form no stand-by", async () => {
  const game = { ...TIMED.game, fees: "tournament", postage: "1.10" };
  const desk = await aCorewardOffice({ ...TIMED, players: 0, started: false, game });
  const [flyer, form] = (await readPdf((await makeFlyer(desk.office, "alpha")).pdf)).pages;
  expect(flyer).toMatch(/deadline is Sunday 7 March 2027, 18:00.*the set-up report too/);
  expect(form).toContain("Postage is $1.10");
  expect(form).toContain("no dropping out and no refund.");
  expect(form).not.toMatch(/STAND BY|bubble|…/);
}, 120_000);

async function aPostalOffice(game) {
  const desk = await anOffice({ ...TIMED, players: 0, started: false, game: { ...TIMED.game, ...game } });
  desk.office.settings.payment = { link: "https://pay.example.org/{amount}" };
  await addPlayer(desk.office, "alpha", { name: "Edith", postal: "1 High Street\nLeeds" });
  await startGame(desk.office, "alpha");
  return Object.assign(desk, {
    owed: async () => -(await showAccount(desk.office, "1")).balance,
    async print(options = {}) {
      const { files } = await printBatch(desk.office, "alpha", { out: desk.home, ...options });
      return (await readPdf(readFileSync(files[0]))).text;
    },
  });
}

test("a packet's cover and statement have its own postage in them, which a reprint does not charge again", async () => {
  const desk = await aPostalOffice({ fees: "tournament", postage: "2.50 2:6.00" });
  await sendStatements(desk.office, "1");
  for (const text of [await desk.print(), await desk.print({ batch: 1 })]) {
    expect(new Set(text.match(/You owe \$\d+\.\d\d/g))).toEqual(new Set(["You owe $6.00"]));
    expect(text).toMatch(/-\$3.50 alpha: more postage/);
    expect(text).toContain("Scan to pay $11.00");
    expect(await desk.owed()).toBe(600);
  }
}, 120_000);

test("postage that leaves a debt once the game has ended puts it in the queue", async () => {
  const desk = await aPostalOffice({ postage: "2.50 2:6.00" });
  await enterDealing(desk.office, "1", "payment", "2.50");
  await sendStatements(desk.office, "1");
  await endGame(desk.office, "alpha");
  const unpaid = async () => (await desk.queue()).filter(({ kind }) => kind === "unpaid");
  expect(await unpaid()).toEqual([]);
  await desk.print();
  expect([await desk.owed(), (await unpaid()).length]).toEqual([350, 1]);
}, 120_000);

test("reports that share an envelope cost one postage, and a corrected one gives none back", async () => {
  const desk = await aPostalOffice({ postage: "2.50" });
  for (let turn = 0; turn < 2; turn++) await desk.play();
  expect(await desk.owed()).toBe(750);
  expect(await desk.print()).toContain("You owe $2.50, on account 1. That is after $5.00 of postage given back");
  await desk.rerun();
  await desk.enter(1, "5");
  await desk.play();
  await desk.play();
  await desk.print();
  expect(await desk.owed()).toBe(500);
}, 120_000);

test("a packet leaves out letters about deadlines that have passed or been replaced", async () => {
  const desk = await aPostalOffice({});
  await extend(desk.office, "alpha", { by: "1d" });
  await addHoliday(desk.office, "alpha", "2027-12-20", "2027-12-31");
  await extend(desk.office, "alpha", { by: "1d" });
  const text = await desk.print();
  expect(text.match(/The deadline has been changed/g)).toHaveLength(1);
  expect(text).toContain("No deadline falls");
  expect(new Set(text.match(/due by \w+ \d+ March/g))).toEqual(new Set(["due by Tuesday 9 March"]));
  await extend(desk.office, "alpha", { by: "1d" });
  desk.setClock("2027-05-01T12:00Z");
  expect(await printBatch(desk.office, "alpha", { out: desk.home })).toMatchObject({ batch: null });
}, 120_000);

test("one who was told of a pause hears of its end, though the deadline has moved since", async () => {
  const desk = await aPostalOffice({});
  await setPaused(desk.office, "alpha", true);
  expect(await desk.print()).toContain("The game is paused.");
  await setPaused(desk.office, "alpha", false);
  await extend(desk.office, "alpha", { by: "1d" });
  const text = await desk.print();
  expect(text).toContain("The game goes on.");
  expect(new Set(text.match(/due by \w+ \d+ March/g)).size).toBe(1);
}, 120_000);

test("a change of postage does not reach back to a report that has been released", async () => {
  const desk = await aPostalOffice({ postage: "1.10" });
  await desk.command("game", "set", "alpha", "--postage", "1.50");
  await desk.print();
  expect(await desk.owed()).toBe(110);
}, 120_000);
