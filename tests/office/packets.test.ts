import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { enterDealing, sendStatements } from "../../src/office/accounts/accounts.ts";
import { startGame } from "../../src/office/desk/games.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { printBatch } from "../../src/office/post/batches.ts";
import { makeFlyer } from "../../src/office/post/flyer.ts";
import { aCorewardOffice, TIMED } from "../support/office.ts";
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
  expect(form).not.toContain("STAND BY");
}, 120_000);
