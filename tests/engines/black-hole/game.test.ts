import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { duels } from "../../../scripts/black-hole/duels.ts";
import { BLACK_HOLE } from "../../../src/engines/black-hole/engine.ts";
import { comingMap } from "../../../src/engines/black-hole/report/coming-map.ts";
import { RULEBOOK } from "../../../src/engines/black-hole/report/rulebook.ts";
import { playtest, sumOf } from "../../../src/kit/index.ts";
import { scanFiles } from "../../../src/office/post/scans.ts";
import { makeSheet } from "../../../src/office/post/sheets.ts";
import { findReport } from "../../../src/office/turns/draft-reports.ts";
import { verifyGame } from "../../../src/office/turns/replay.ts";
import { strictStyle } from "../../../src/press/omissions.ts";
import { anOffice } from "../../support/office.ts";
import { aFilledSheet } from "../../support/paper.ts";
import { aRing } from "./ring.ts";

const aDuel = () => anOffice({ game: { engine: "black-hole" } });

test("two people finish a game by mail in ten turns", async () => {
  const desk = await aDuel();
  for (let turn = 1; turn <= 10; turn++) {
    for (const player of [1, 2]) {
      const orders = BLACK_HOLE.bot.orders(await desk.report(player), "veteran", "secret");
      await desk.send(player, [`TURN ${turn}`, ...orders, "NOTICE", "Hello", "END NOTICE"].join("\n"));
    }
    await desk.run();
    await desk.release({ force: true });
  }
  const letters = await desk.lettersTo(1);
  expect(letters.filter(({ subject }) => /orders received$/.test(subject))).toHaveLength(10);
  expect(letters.at(-1).text).toMatch(/(YOU WIN|CAPTAIN 2 WINS), BY \w+ BASES? TO/);
  expect(await desk.report(2)).toMatchObject({ turn: 10, over: true });
  expect((await verifyGame(desk.office, "alpha")).result).toBe("match");
  const { report } = await findReport(desk.office, "alpha", 1, { turn: 5 });
  const { pictures } = await (await BLACK_HOLE.renderer()).html(report, strictStyle(), true);
  expect(pictures).toHaveLength(2);
  expect(sumOf(pictures, ({ content }) => content.length)).toBeLessThan(160_000);
});

test("the mailed receipt warns of a vehicle that is left in a salvo's way", async () => {
  const desk = await aDuel();
  for (const orders of ["LAND MPV 0504", "A1 / FIRE N"]) {
    await desk.enter(1, orders);
    await desk.play();
  }
  await desk.send(1, "TURN 3 / LAND PSV 0101");
  expect((await desk.lettersTo(1)).at(-1).text).toContain("DANGER: A1 has no MOVE, and salvo S1 meets it at 0504");
});

test("a photograph of a marked sheet becomes orders", async () => {
  const desk = await aDuel();
  await desk.enter(1, "LAND MPV 0504");
  await desk.play();
  const sheet = await aFilledSheet(await makeSheet(desk.office, "alpha", 1));
  const marked = ["MOVE KILN", "FIRE SE", "LAND LASER HEV 15"].map((order) => sheet.mark(sheet.bubble(order)));
  const { sheets } = await scanFiles(desk.office, [{ name: "sheet.jpg", bytes: await sheet.captured(1, "phone") }]);
  expect(sheets).toMatchObject([{ orders: ["VEHICLE 1", ...marked], doubts: [] }]);
});

test("both forms of the map have every hex of a salvo's coming track", () => {
  const { text, svg } = comingMap(aRing(["S1 0101 SE 1"]).view());
  const [grid] = text.split("\n\n");
  expect([grid.match(/\\/g).length, grid.match(/\*/g).length]).toEqual([20, 1]);
  expect(/<path d="([^"]*)"[^>]*stroke-width="1.4"/.exec(svg)[1].match(/L/g)).toHaveLength(20);
});

test("the report's example of a first turn, and the rulebook's rules, are whole", async () => {
  const game = await playtest(BLACK_HOLE, { terms: { mountains: "plain" } });
  expect(game.view(1).terrain.mountains).toEqual([]);
  const check = await game.check(1, (await game.report(1)).match(/LAND [A-Z ]+\d{4}/g));
  expect(check).toMatchObject({ orders: { length: 5 }, problems: [] });
  expect(await BLACK_HOLE.rulebook.text(null)).toMatch(/^\s*Two mining cartels.*Turnsheet's\s+own\.\s*$/s);
  expect(readFileSync("docs/black-hole.md", "utf8")).toContain(RULEBOOK);
});

test("a side that heeds the salvos in orbit beats one that ignores them", async () => {
  const { first, second } = await duels(30, "veteran", "daredevil");
  expect(first).toBeGreaterThan(1.5 * second);
});

test("the computer's landings and routes vary", () => {
  const orders = (ring) =>
    Array.from({ length: 20 }, (_, secret) => BLACK_HOLE.bot.orders(ring.view(), "veteran", `${secret}`)).flat();
  expect(new Set(orders(aRing()).map((line) => line.slice(-4))).size).toBeGreaterThan(20);
  expect(new Set(orders(aRing(["A1 PSV 0304"])).filter((line) => line.startsWith("MOVE"))).size).toBeGreaterThan(3);
});
