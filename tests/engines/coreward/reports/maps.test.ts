import { expect, test } from "vitest";
import { drawMaps } from "../../../../src/engines/coreward/reports/map/drawing.ts";
import { plainMaps } from "../../../../src/engines/coreward/reports/map/plain.ts";
import { launchShip } from "../../../../src/engines/coreward/rules/empire/ships.ts";
import { hexesWithin } from "../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { House } from "../../../../src/press/house.ts";
import { svgToPng } from "../../../../src/press/picture.ts";
import { aGame } from "../../../support/game.ts";

const SIZE = { fewestColumns: 7, mostColumns: 10, mostRows: 12 };
const WHOLE = "Map of your whole empire";

function scattered(...places) {
  const game = aGame({ players: 1 });
  const hexes = places.map((place) => hexesWithin(place, 3).find((hex) => game.galaxy.at(hex)));
  game.arrange((run) => {
    for (const hex of hexes) launchShip(run, 1, "scout", hex);
  });
  game.play({ 1: "SHIP 1 / HOLD" });
  return { view: game.view(1), names: hexes.map((hex) => game.view(1).systems.worldAt(hex).name) };
}

test("the whole empire is mapped, in every realm, unless one close map shows it", async () => {
  const described = (...places) =>
    drawMaps(scattered(...places).view, SIZE, null, new House()).map(({ description }) => description);
  expect(described()).not.toContain(WHOLE);
  expect(described("900050")).toEqual([expect.any(String), expect.stringContaining("of the Quick, columns"), WHOLE]);

  const { view, names } = scattered("900050", "050050", "000500", "500998", "950950", "400400", "600600", "300500");
  const { svg, description } = drawMaps(view, SIZE, null, new House()).at(-1);
  expect(description).toBe(WHOLE);
  for (const words of [...names, "The home galaxy", "The Quick", "The Anvil galaxy"]) expect(svg).toContain(words);
  expect(svg).not.toMatch(/NaN|undefined/);
  await expect(svgToPng(svg, 80)).resolves.toBeDefined();
});

test("the headline's place is on a map of each kind, wherever it is, and marked on the drawn ones", () => {
  const { view } = scattered("900050", "050050", "950950", "400400");
  for (const { hex, name } of view.systems.all()) {
    const close = drawMaps(view, SIZE, hex, new House()).filter(({ description }) => description !== WHOLE);
    expect(
      close.some(({ svg }) => svg.includes(`>${hex}<`) && svg.includes("The headline")),
      hex,
    ).toBe(true);
    const row = new RegExp(`^${hex.slice(3)} (.*\\n)?.*${name.slice(0, 3)}`, "m");
    expect(
      plainMaps(view, hex).some((map) => map.split("\n")[0].includes(hex.slice(0, 3)) && row.test(map)),
      hex,
    ).toBe(true);
  }
});
