import { expect, test } from "vitest";
import { placeHit } from "../../../../../src/engines/coreward/rules/combat/ship/placement.ts";
import { SHIP_CLASSES } from "../../../../../src/engines/coreward/rules/empire/classes.ts";
import { everyFall, PRINTED, setDice, total } from "../../../../support/dice.ts";

const TO = { engineering: [1, 1], control: [1, 4], main: [3, 4], weaponry: [6, 6] };
const { explorer, scout, cruiser, monitor } = SHIP_CLASSES;
const without = (...systems) => ({
  variations: {},
  fittings: { ...explorer.fittings, ...Object.fromEntries(systems.map((system) => [system, 0])) },
});
const struck = (build, section, ...faces) => placeHit(build, setDice([...TO[section], ...faces])).struck;

test("an engineering roll of 10 on a ship with no screen generator strikes life support, and logs the printed row", () => {
  const dice = setDice([1, 2, 4, 6]);
  expect(placeHit(explorer, dice)).toEqual({ section: "engineering", struck: "life-support", auxiliary: false });
  expect(dice.take()[1]).toEqual({ table: "engineering", dice: [4, 6], modifier: 0, result: "screen-generator" });
});

test("on a ship built with everything, every chain of dice ends at the printed row", () => {
  const everything = { variations: {}, fittings: new Proxy({}, { get: () => 1 }) };
  const reached = new Set();
  const follow = (table, faces) => {
    for (const fall of everyFall(Number(PRINTED.tables[table].dice[0]))) {
      const row = PRINTED.tables[table].rows[total(fall)];
      const next = row === "critical" ? `${table}-critical` : row.replace("aux-", "");
      if (next in PRINTED.tables) follow(next, [...faces, ...fall]);
      else if (placeHit(everything, setDice([...faces, ...fall])).struck === row) reached.add(row);
      else throw new Error(`${[...faces, ...fall]} should strike ${row}`);
    }
  };
  follow("distribution", []);
  expect(reached.size).toBe(51);
});

test.each([
  ["up toward the centre", scout, "engineering", [1, 1], "gravitics"],
  ["over several rows", scout, "main", [2, 3, 3, 1], "computer-3"],
  ["from the centre to the manoeuvre drive", without("j-drive"), "engineering", [3, 4], "m-drive"],
  ["on past a missing centre", without("j-drive", "m-drive"), "engineering", [4, 4], "power-plant"],
  ["from a bay to a turret", explorer, "weaponry", [3, 4], "turret"],
  ["by way of a bay to a turret", explorer, "weaponry", [4, 6], "turret"],
  ["on a critical table", explorer, "weaponry", [6, 6, 3], "fire-control-crippled"],
  ["down a critical table", explorer, "weaponry", [6, 6, 4], "turrets-lock"],
  ["never to a critical row", without("turret", "fire-control", "turret-drive"), "weaponry", [1, 1], "no-effect"],
  ["from a missing auxiliary bridge to the bridge", explorer, "main", [1, 1, 1, 2], "sensors"],
  ["nowhere, from an auxiliary bridge that exists", cruiser, "main", [1, 1, 1, 5], "no-effect"],
  ["from a scout's cargo row to a stateroom", scout, "main", [4, 4, 4], "stateroom"],
  ["from a scout's cargo row to the bridge", scout, "main", [3, 3, 4, 2], "sensors"],
  ["from a monitor's missing jump drive to its manoeuvre drive", monitor, "engineering", [3, 4], "m-drive"],
  ["from a monitor's missing jump drive to its power plant", monitor, "engineering", [4, 4], "power-plant"],
  [
    "from a monitor's missing jump drive, on the critical table",
    monitor,
    "engineering",
    [6, 6, 4],
    "power-plant-crippled",
  ],
])("a hit shifts %s", (_how, build, section, faces, row) => {
  expect(struck(build, section, ...faces)).toBe(row);
});
