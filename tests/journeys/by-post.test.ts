import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PDFDocument } from "@cantoo/pdf-lib";
import { expect, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { writeOut } from "../../src/base/files.ts";
import { startGame } from "../../src/office/desk/games.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { aCorewardOffice } from "../support/office.ts";
import { aFilledSheet } from "../support/paper.ts";
import { readPdf } from "../support/pdf.ts";
import { aTerminal } from "../support/terminal.ts";

async function aPostalGame() {
  const desk = await aCorewardOffice({ players: 0, started: false });
  await addPlayer(desk.office, "alpha", { name: "Edith Marsh", postal: "4 Quay Lane\nWhitby\nYO21 1AA" });
  await desk.join(2);
  await startGame(desk.office, "alpha");
  return desk;
}

async function pageOf(bytes, index) {
  const single = await PDFDocument.create();
  single.addPage((await single.copyPages(await PDFDocument.load(bytes), [index]))[0]);
  return single.save();
}

test("a player with no e-mail plays three turns on the sheets in their packets", async () => {
  const desk = await aPostalGame();
  const run = async (...args) => JSON.parse((await turnsheet(desk.home, [...args, "--json"])).stdout);
  for (const [index, how] of ["scanner", "photo", "black-and-white"].entries()) {
    const turn = index + 1;
    const packet = readFileSync((await run("print", "alpha", "--out", join(desk.home, "print"))).files[0]);
    const { pages } = await readPdf(packet);
    expect([
      pages[0].includes("Edith Marsh 4 Quay Lane"),
      pages[0].includes("Password"),
      pages[1].includes("Password"),
    ]).toEqual([true, false, turn === 1]);
    const { marks } = await run("sheet", "alpha", "1", "--out", join(desk.home, "sheet.pdf"));
    const pdf = await pageOf(
      packet,
      pages.findLastIndex((page) => page.includes(`orders for turn ${turn}`)),
    );
    const sheet = await aFilledSheet({ pdf, marks }, { seed: how });
    const [move, survey] = [sheet.bubble("MOVE") ?? sheet.bubble("ROUTE"), sheet.bubble("SURVEY")].map((bubble) =>
      sheet.mark(bubble, ["tick", "cross", "fill"][index]),
    );

    const { sheets } = await run("scan", writeOut(join(desk.home, `scan-${turn}`), await sheet.captured(1, how)));
    expect(sheets).toMatchObject([{ game: "alpha", player: 1, turn, orders: ["SHIP 1", move, survey], doubts: [] }]);
    expect(await desk.orders()).toEqual([]);
    await desk.resolve("scan", "confirm");
    await desk.play();
    expect((await desk.report()).ships[0].hex).toBe(move.split(" ")[1]);
  }
  const { images } = await run("orders", "show", "alpha", "1", "--turn", "2");
  expect(readFileSync(images[0]).length).toBeGreaterThan(50_000);
  expect((await run("print", "alpha", "--posted")).posted).toEqual([1, 2, 3]);
  expect(
    (await desk.outbox()).filter(({ channel, status }) => channel === "post" && status === "waiting"),
  ).toHaveLength(1);
});

test("a letter is keyed in with completion and checking, and nothing about it goes into the post", async () => {
  const desk = await aPostalGame();
  const posted = await desk.outbox();
  const screen = aTerminal(desk.home, "orders key alpha 1");
  await screen.shows(/Tab completes.*>/s);
  screen.type("ship 1\rSURV\t");
  await screen.shows(/> SURVEY/);
  screen.type("\rLNAD\r");
  await screen.shows(/Survey .*did you mean LAND\?\n> LAND/s);
  screen.type("\rSHIP 7\r\x15STANCE EVADE\r");
  await screen.shows(/no ship 7.*STANCE was not taken/s);
  screen.type("SHIP 1\rEND\r");
  await screen.shows(/ended with 0/);
  expect(await desk.queue()).toEqual([]);
  expect([await desk.orders(), await desk.outbox()]).toEqual([["SHIP 1", "SURVEY", "LAND"], posted]);
});
