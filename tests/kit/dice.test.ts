import { describe, expect, test } from "vitest";
import {
  BRIDGE,
  CRITICAL_TABLES,
  DISTRIBUTION,
  SECTION_TABLES,
} from "../../src/engines/coreward/rules/combat/ship/tables.ts";
import {
  AIR_RAFT_OCCUPANTS,
  REACTION,
  RUIN_LEVELS,
  RUINS_ORIGIN,
  TERRAIN_TABLES,
} from "../../src/engines/coreward/rules/expedition/world/tables.ts";
import { keyedDice, seedFrom } from "../../src/kit/dice.ts";
import { everyFall, PRINTED, setDice, total } from "../support/dice.ts";

const TABLES = [
  DISTRIBUTION,
  BRIDGE,
  AIR_RAFT_OCCUPANTS,
  REACTION,
  RUINS_ORIGIN,
  ...RUIN_LEVELS,
  ...[SECTION_TABLES, CRITICAL_TABLES, TERRAIN_TABLES].flatMap(Object.values),
];

describe.each(Object.entries(PRINTED.tables))("the %s table", (name, { dice, rows }) => {
  test("gives the printed row for every fall of the dice, with every modifier", () => {
    const table = TABLES.find((candidate) => candidate.name === name);
    const totals = Object.keys(rows).map(Number);
    for (const fall of dice === "1d20" ? totals.map((face) => [face]) : everyFall(Number(dice[0]))) {
      for (const asked of [-3, -2, -1, 0, 1, 2, 3]) {
        const modifier = name === "reaction" && [2, 12].includes(total(fall)) ? 0 : asked;
        const result = rows[Math.min(Math.max(total(fall) + modifier, totals[0]), totals.at(-1))];
        const set = setDice(fall);
        expect(set.on(table, asked).row).toBe(result);
        expect(set.take()).toEqual([{ table: name, dice: fall, modifier, result }]);
      }
    }
  });
});

const STREAMS = 100_000;
/** The chi-square that chance exceeds once in a thousand, for 6 and for 36 cells. */
const CRITICAL = { 6: 20.515, 36: 66.619 };

function chiSquare(values, cells) {
  const counts = Array(cells).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / cells;
  return total(counts.map((count) => (count - expected) ** 2 / expected));
}

const seed = seedFrom("flat");

test.each([
  ["ids", (n) => keyedDice(seed, 1, "battle", n)],
  ["turns", (n) => keyedDice(seed, n, "battle", "ship:1:1")],
  ["seeds", (n) => keyedDice(n.toString(16).padStart(32, "0"), 1, "battle", "ship:1:1")],
])("the first rolls of streams with neighbouring %s are flat, singly and in pairs", (_what, streamFor) => {
  const rolls = Array.from({ length: STREAMS }, (_, n) => streamFor(n)).map((dice) => [
    dice.total("die", 1) - 1,
    dice.total("die", 1) - 1,
  ]);
  const firsts = rolls.map(([first]) => first);
  const neighbours = Array.from({ length: STREAMS / 2 }, (_, n) => 6 * firsts[2 * n] + firsts[2 * n + 1]);
  expect(chiSquare(firsts, 6)).toBeLessThan(CRITICAL[6]);
  expect(chiSquare(neighbours, 36)).toBeLessThan(CRITICAL[36]);
  expect(
    chiSquare(
      rolls.map(([first, second]) => 6 * first + second),
      36,
    ),
  ).toBeLessThan(CRITICAL[36]);
});
