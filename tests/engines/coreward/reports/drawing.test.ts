import fc from "fast-check";
import { expect, test } from "vitest";
import { placesOfSymbols, wordsOnMap } from "../../../../src/engines/coreward/reports/map/drawing.ts";
import { SHAPE_HELPERS } from "../../../../src/press/drawing.ts";

const { honeycomb, hexagon, stamp } = SHAPE_HELPERS;

/** The straight lines that a path draws, each named by its ends. */
function linesOf(path) {
  const lines = [];
  let [at, start] = [
    [0, 0],
    [0, 0],
  ];
  for (const [, command, figures] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
    const [x, y = 0] = figures.split(" ").map(Number);
    const to = command === "M" ? [x, y] : command === "z" ? start : [at[0] + x, at[1] + y];
    if (/m/i.test(command)) start = to;
    else lines.push([`${at}`, `${to}`].sort().join(" to "));
    at = to;
  }
  return lines.sort();
}

test("a honeycomb has every edge of its hexagons, once", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(24), { minLength: 1, maxLength: 20 }), (places) => {
      const centres = places.map((place) => {
        const [column, row] = [place % 5, Math.floor(place / 5)];
        return { x: 60 * column, y: 70 * row + 35 * (column % 2) };
      });
      expect(linesOf(honeycomb(centres, 40))).toEqual([...new Set(linesOf(stamp(centres, hexagon(40))))]);
    }),
  );
});

test("a ship's badge on the map is widened for a number of three characters", () => {
  const star = (y, ships, owners) => ({ x: 0, y, system: {}, ships, strangers: owners.map((owner) => ({ owner })) });
  const stars = [star(0, [1, 2], [277]), star(70, [12, 13], [27])];
  expect(wordsOnMap(stars, [])).toMatchObject({
    ships: [{ text: "1+" }, { text: "12+" }],
    marks: [{ text: "277" }, { text: "27" }],
  });
  expect(placesOfSymbols(stars, [])).toMatchObject({
    ownShip: [{ y: 3 }],
    wideForeignShip: [{ y: 1 }],
    wideOwnShip: [{ y: 73 }],
    foreignShip: [{ y: 71 }],
  });
});
