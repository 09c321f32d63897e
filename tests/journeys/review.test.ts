import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeOut } from "../../src/base/files.ts";
import { listGames } from "../../src/office/desk/games.ts";
import { aCorewardOffice, aMail, anOffice } from "../support/office.ts";
import { aTerminal } from "../support/terminal.ts";

test("at 80 by 24 the moderator corrects orders, rules on a special action and releases the turn", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, "SHIP 1 / SURVEY / FLY AWAY");
  // The first saving is still wrong, and the second right.
  const editor = writeOut(join(desk.home, "editor.sh"), 'sed -i "s/STILL WRONG/LAND/; s/FLY AWAY/STILL WRONG/" "$1"');
  const screen = aTerminal(desk.home, "review", { env: { VISUAL: `sh ${editor}` } });
  await screen.shows(/Review: 1 of 1.*"FLY AWAY" is not an order.*As sent.*c correct/s);
  screen.press("c");
  await screen.shows(/Nothing was changed. Line 4: "STILL WRONG"/);
  screen.press("c");
  await screen.shows(/Nothing is waiting.*Corrected/s);
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY", "LAND"]);

  await desk.send(2, "SPECIAL / We dig for gold. / END SPECIAL");
  await screen.shows(/The request.*We dig for gold/s);
  screen.type("d2d6\regive 30 credits\r");
  await screen.shows(/Your rolls.*credits: 100 -> 130/s);
  screen.type("aYou find a little.\r");
  await screen.shows(/The answer will be in/);
  screen.press("u");
  await screen.shows(/is undone/);
  screen.type("aYou find a purse.\rg");
  await screen.shows(/2 reports to release/);
  screen.press("a");
  await screen.shows(/Make it final and post the reports\? y\/n/);
  screen.press("y");
  await screen.shows(/Turn 1 is released/);
  screen.press("q");
  await screen.shows(/The queue is empty.\nended with 0/);
  expect(await desk.report(2)).toMatchObject({ turn: 1, credits: 130, rulings: [{ answer: "You find a purse." }] });
}, 90_000);

test("closing the terminal loses no text, escape sequences do nothing, and another moderator's decision is told", async () => {
  const desk = await aCorewardOffice();
  await desk.receive(aMail("Hello \x1b]0;owned\x07\x1b[2J\x9b2J there?", { Subject: "=?utf-8?Q?Hi=1B[31m?=" }));
  await desk.receive(aMail("Another question?", { From: "player2@example.org", Subject: "Fuel" }));
  const first = aTerminal(desk.home, "review");
  await first.shows(/Review: 1 of 2.*Hello .*there/s);
  expect(first.title()).not.toContain("owned");
  first.type("rDear captain, I was just");
  await first.shows(/I was just_/);
  first.close();

  const second = aTerminal(desk.home, "review");
  await second.shows(/Review: 1 of 2/);
  second.press("h");
  await second.shows(/The file of Captain 1.*Reference for payments.*mail: Hi/s);
  second.type("h/fuel\r");
  await second.shows(/1 of 1 \("fuel"; 2 in all\)/);
  second.press("Escape");
  await second.shows(/2 of 2/);
  second.type("kr");
  await second.shows(/Dear captain, I was just_/);
  await desk.resolve("letter", "dismiss");
  second.press("Enter");
  await second.shows(/dealt with already \(dismiss\)/);
  expect(await desk.outbox("reply")).toEqual([]);
}, 90_000);

test("on a terminal, a game is ended only once the moderator has said yes", async () => {
  const desk = await aCorewardOffice();
  for (const [key, shown, status] of [
    ["n", /Nothing was changed/, "running"],
    ["y", /Game alpha has ended/, "ended"],
  ]) {
    const screen = aTerminal(desk.home, "game end alpha");
    await screen.shows(/End alpha now\?/);
    screen.press(key);
    await screen.shows(shown);
    expect(await listGames(desk.office)).toMatchObject([{ status }]);
  }
}, 90_000);

test("a report is written in the editor with the orders, notes and last report, none of which is sent", async () => {
  const desk = await anOffice({ players: 1, game: { engine: "by-hand" } });
  await desk.send(1, "We cross the ford.");
  await desk.run();
  const editor = writeOut(join(desk.home, "editor.sh"), 'cat "$1" > "$0.seen"; echo "You cross." >> "$1"');
  const screen = aTerminal(desk.home, "review", { env: { VISUAL: `sh ${editor}` } });
  await screen.shows(/Their orders/);
  screen.type("nA plot.\ra");
  await screen.shows(/The draft has every report/);
  expect(readFileSync(`${editor}.seen`, "utf8")).toMatch(/We cross the ford.*A plot.*The game is under way/s);
  expect((await desk.report(1, { draft: true })).pages).toEqual([{ isMarkdown: true, text: "You cross." }]);
});
