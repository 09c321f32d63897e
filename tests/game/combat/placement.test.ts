import { expect, test } from "vitest";
import { applyHit } from "../../../src/game/combat/damage.ts";
import { placeHit } from "../../../src/game/combat/placement.ts";
import { jumpOf, thrustOf, turretsOf } from "../../../src/game/combat/systems.ts";
import { SHIP_CLASSES } from "../../../src/game/empire/classes.ts";
import { everyFall, PRINTED, setDice, total } from "../../support/dice.ts";
import { aGame, broken } from "../../support/game.ts";

const TO = { engineering: [1, 1], control: [1, 4], main: [3, 4], weaponry: [6, 6] };
const { explorer, scout, cruiser } = SHIP_CLASSES;
const without = (...systems) => ({
  fittings: { ...explorer.fittings, ...Object.fromEntries(systems.map((system) => [system, 0])) },
});
const struck = (build, section, ...faces) => placeHit(build, setDice([...TO[section], ...faces])).struck;

test("an engineering roll of 10 on a ship with no screen generator strikes life support, and logs the printed row", () => {
  const dice = setDice([1, 2, 4, 6]);
  expect(placeHit(explorer, dice)).toEqual({ section: "engineering", struck: "life-support" });
  expect(dice.take()[1]).toEqual({ table: "engineering", dice: [4, 6], modifier: 0, result: "screen-generator" });
});

test("on a ship built with everything, every chain of dice ends at the printed row", () => {
  const everything = { fittings: new Proxy({}, { get: () => 1 }) };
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
])("a hit shifts %s", (_how, build, section, faces, row) => {
  expect(struck(build, section, ...faces)).toBe(row);
});

const aShip = (fields) => ({ ...aGame({ players: 1 }).world.get("ship:1:1"), ...fields });
const after = (rows, ship = aShip()) => rows.reduce((hit, row) => applyHit(hit, row, setDice([], 1)).ship, ship);

test.each([
  [["j-drive"], { jump: 1 }],
  [["m-drive", "m-drive", "m-drive"], { thrust: 0 }],
  [["power-plant", "power-plant"], { jump: 1, thrust: 1 }],
  [["power-plant-crippled"], { jump: 0, thrust: 0, turrets: 0 }],
  [["helm-disabled"], { jump: 0, thrust: 0 }],
  [["turret"], { turrets: 1 }],
  [["turrets-lock"], { turrets: 1 }],
  [["sensors"], { turrets: 0 }],
  [["fire-control-destroyed"], { turrets: 0 }],
  [["fuel"], { fuel: 145 }],
  [["cold-berth"], { sleepers: 59 }],
  [["frozen-watch-destroyed"], { sleepers: 30 }],
])("%j leaves an explorer with %j", (rows, changed) => {
  const ship = after(rows);
  const figures = {
    jump: jumpOf(ship),
    thrust: thrustOf(ship),
    turrets: turretsOf(ship),
    fuel: ship.fuel,
    sleepers: ship.sleepers,
  };
  expect(figures).toEqual({ jump: 2, thrust: 2, turrets: 2, fuel: 150, sleepers: 60, ...changed });
});

test("a destroyed system takes the hit to no further effect, and a missing laboratory costs the air lock", () => {
  expect(after(["sensors"], aShip({ damage: [broken("sensors")] })).damage).toEqual([broken("sensors")]);
  expect(after(["lab"], aShip({ class: "scout" })).damage).toEqual([broken("air-lock", "crippled")]);
});
