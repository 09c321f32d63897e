import fc from "fast-check";
import { expect, test } from "vitest";
import { composeReport, mailedReport } from "../../../../scripts/coreward.ts";
import { arrowOn, drawMaps } from "../../../../src/engines/coreward/reports/map/drawing.ts";
import { applyEffect } from "../../../../src/engines/coreward/rules/moderation/effects.ts";
import { House } from "../../../../src/press/house.ts";
import { svgToPng } from "../../../../src/press/picture.ts";
import { aGame, ofType } from "../../../support/game.ts";

const arrowsIn = ({ svg }) => svg.match(/marker-end/g)?.length ?? 0;

test.each(["900050", "485493"])("with a ship at %s, another's jump is on its own map alone", async (far) => {
  const game = aGame({ seed: "faults", players: 1 });
  game.arrange((run) => applyEffect(run, `give scout at ${far} to player 1`, null));
  game.play({ 1: "SHIP 1 / MOVE 513509" });
  expect(ofType(game.view(1), "jumped")).toHaveLength(1);
  const mail = await mailedReport(composeReport(game.view(1), "alpha", { name: "Office", address: "gm@example.org" }));
  expect(mail.pictures.map(({ filename }) => filename)).toEqual(["map-1.png", "map-2.png", "map-3.png"]);
  expect(
    drawMaps(game.view(1), { fewestColumns: 7, mostColumns: 10, mostRows: 12 }, null, new House()).map(arrowsIn),
  ).toEqual([1, 0, 0]);
});

const GRID = { width: 400, height: 300 };

test.each([
  ["within the grid stops short of both worlds", [100, 100], [100, 240], "M100 115L100 221"],
  ["that leaves it is cut", [100, 100], [9000, 100], "M115 100L410 100"],
  ["that comes from afar keeps its head", [100, -9000], [100, 100], "M100 -10L100 81"],
  ["that only crosses it is drawn", [9000, 50], [-9000, 50], "M410 50L-10 50"],
  ["that runs beside it is not", [-9000, 350], [9000, 350], null],
  ["that passes a corner is not", [-200, 100], [100, -200], null],
  ["that goes nowhere is not", [100, 100], [100, 100], null],
])("an arrow %s", (_, from, to, path) => {
  const [start, end] = [from, to].map(([x, y]) => ({ x, y }));
  expect(arrowOn(GRID, start, end)).toBe(path);
});

test("no arrow reaches far beyond its grid", () => {
  const figure = fc.oneof(fc.integer({ min: -100, max: 500 }), fc.integer({ min: -70_000, max: 70_000 }));
  const point = fc.record({ x: figure, y: figure });
  fc.assert(
    fc.property(point, point, (from, to) => {
      const figures = arrowOn(GRID, from, to)?.split(/[ML ]/).slice(1).map(Number) ?? [];
      for (const [at, value] of figures.entries()) {
        const size = at % 2 === 0 ? GRID.width : GRID.height;
        expect(Math.abs(value - size / 2)).toBeLessThanOrEqual(size / 2 + 10);
      }
    }),
    { numRuns: 1000 },
  );
});

test("pictures are still drawn, as before, after any number of panics", async () => {
  const svg = (content) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">${content}</svg>`;
  const sound = svg('<text y="20">Sound</text>');
  // A panic strands the stack that was in use, and twenty this deep are more than one instance has.
  const layer = (inner, x = 0) => `<g opacity=".5"><rect x="${x}" width="5" height="5"/>${inner}</g>`;
  const panics = svg(Array.from({ length: 300 }).reduce((inner) => layer(inner), layer("", 9000)));
  const before = await svgToPng(sound, 90);
  for (let count = 0; count < 20; count++) {
    const [failed, drawn] = await Promise.allSettled([svgToPng(panics, 9), svgToPng(sound, 90)]);
    expect([failed.status, drawn.value]).toEqual(["rejected", before]);
  }
  await expect(svgToPng("<svg")).rejects.toThrow();
  expect(await svgToPng(sound, 90)).toEqual(before);
});
