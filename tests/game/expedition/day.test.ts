import { expect, test } from "vitest";
import { ANIMALS } from "../../../src/game/expedition/animals.ts";
import { rollDay } from "../../../src/game/expedition/day.ts";
import { REGION_MODIFIERS, TERRAINS } from "../../../src/game/expedition/tables.ts";
import { dayText } from "../../../src/reports/present/happenings.ts";
import { PRINTED, setDice } from "../../support/dice.ts";
import { aGame, ofType } from "../../support/game.ts";

const LIVING = { profile: { population: 5, atmosphere: 6 }, surface: { life: true } };
const AIRLESS = { profile: { population: 0, atmosphere: 0 }, surface: { life: false } };

const day = (terrain, dice, { region = null, planet = LIVING } = {}) =>
  rollDay({ dice, planet, site: { terrain, region }, depth: 0, fit: 6, purse: 5, nameOf: (people) => people });

test("the animals are the printed ones", () => {
  for (const [terrain, printed] of Object.entries(PRINTED.animals)) expect(printed).toMatchObject(ANIMALS[terrain]);
});

test.each(TERRAINS)("every row of the %s table can be reached, played out and put in words", (terrain) => {
  const rows = new Set();
  for (const region of [null, ...Object.keys(REGION_MODIFIERS[terrain])]) {
    for (const face of [1, 2, 3, 4, 5, 6]) {
      for (const rest of [1, 2, 3, 4, 5, 6]) {
        const dice = setDice([face], rest);
        expect(dayText(day(terrain, dice, { region }), { choice: rest, life: true, atSea: false })).toMatch(
          /^[A-Z][^{}]+\.$/,
        );
        rows.add(dice.take()[0].result);
      }
    }
  }
  expect(rows).toEqual(new Set(Object.values(PRINTED.tables[terrain].rows)));
});

test.each([
  ["chasms take the day", "desert", [2], { km: 0 }],
  ["gullies halve it", "desert", [6], { km: 15 }],
  ["a ford takes 8+ each hour", "jungle", [6, 3, 4, 4, 4], { happening: { hours: 2, forded: true }, km: 12 }],
  ["a storm lasts 1d6 × 8 hours", "steppe", [5, 4], { happening: { hours: 32 }, km: 0 }],
  ["heat fells those who miss their throw", "jungle", [1, 6, 6, 5, 5, 4, 5, 1, 1, 1, 1, 1, 1], { hurt: 2 }],
  ["an A7F9 animal attacks on 7", "steppe", [4, 1, 3, 4, 1, 1], { happening: { conduct: "attack" }, hurt: 2 }],
  ["an F6A10 animal rolls for flight first", "steppe", [4, 2, 6, 6], { happening: { conduct: "flee" } }],
  ["aliens detain on 5+", "city", [6, 3, 2, 3], { happening: { conduct: "detain", number: 3 }, km: 0 }],
  ["their servants need 6+", "city", [5, 3, 2, 3, 2, 2], { happening: { conduct: "ignore" } }],
  ["thieves take no more than was found", "city", [2, 1, 1, 1, 6, 6], { credits: -5 }],
  ["friendly nomads trade", "steppe", [2, 3, 6, 6, 4, 4], { happening: { conduct: "trade", number: 30 }, credits: 8 }],
  [
    "underground ruins add 2 to their origin",
    "steppe",
    [6, 6, 6, 6, 1, 1],
    { happening: { builders: "pnume", underground: true } },
  ],
])("%s", (_rule, terrain, faces, expected) => {
  expect(day(terrain, setDice(faces))).toMatchObject(expected);
});

test("an airless, lifeless world has no animals, towns or storms", () => {
  for (const face of [1, 2, 6])
    expect(day("mountains", setDice([face]), { planet: AIRLESS }).happening).toEqual({ kind: "quiet" });
});

test("a landing rolls each day on its terrain's table, and the maps are paid for once", () => {
  const game = aGame();
  game.play({ 1: "SHIP 1 / SURVEY" });
  const before = game.view(1).credits;
  const first = game.play({ 1: "SHIP 1 / LAND MOUNTAINS" });
  const [{ days, fee, finds }] = ofType(first, "party-returned");
  expect(ofType(first, "expedition-day").map(({ rolls }) => rolls[0].table)).toEqual(Array(days).fill("mountains"));
  expect(fee).toBeGreaterThan(0);
  expect(game.view(1).credits).toBe(before + fee + finds);
  expect(ofType(game.play({ 1: "SHIP 1 / LAND MOUNTAINS" }), "party-returned")[0].fee).toBe(0);
});
