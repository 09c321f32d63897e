import { expect, test } from "vitest";
import { lines } from "../../../../support/game.ts";
import { POSITIONS } from "../../../../support/newcomers.ts";

// Godwit is ship 2 and Kittiwake ship 5, of nine. Kettle is colony 2.
const read = POSITIONS.later;
const between = (line) => {
  const { orders, problems } = read(["SHIP 2", "REFUEL", line, "SURVEY"]);
  return [orders, problems.map(({ line }) => line)];
};

test.each([
  "attack player 4",
  "attack ship 4",
  "hire 5 pirates",
  "drop 2 mines",
  "paint Kittiwake blue",
  "keep away from Kittiwake",
  "escort Kittiwake very very closely indeed",
  "bombard Kettle",
  "Kettle is fine as it is.",
  "colony 1 is fine",
  "Godwit is my favourite",
  "the ship is slow",
  "ships are expensive",
  "orders are hard",
  "Pilgrims are welcome",
  "Jones should be promoted",
])("%s costs only itself", (line) => {
  expect(between(line)).toEqual([lines("SHIP 2 / REFUEL / SURVEY"), [3]]);
});

test.each([
  "Kittiwake should do a barrel roll",
  "Kittiwake should not land",
  "Kittiwake, do something clever",
  "Kittiwake go to Nowhere",
  "SHIP 5 SURVEY BACKWARDS",
])("%s heads her orders, though its own is refused", (line) => {
  expect(between(line)).toEqual([lines("SHIP 2 / REFUEL / SHIP 5 / SURVEY"), [3]]);
});

test.each([
  "Kittiwake is my troop ship",
  "Kittiwake will be fine",
  "Kittiwake can wait",
  "send Kittiwake to Nowhere",
  "move Kittiwake to Nowhere",
  "I want Kittiwake to do a barrel roll",
  "The following orders are for Kittiwake only",
])("after %s, an order could be for either ship, and the receipt names both", (line) => {
  const { orders, problems } = read(["SHIP 2", "REFUEL", line, "SURVEY", "SHIP 4", "REFUEL"]);
  expect(orders).toEqual(lines("SHIP 2 / REFUEL / SHIP 4 / REFUEL"));
  expect(problems).toMatchObject([{ line: 3 }, { line: 4, message: expect.stringContaining("SHIP 2 or SHIP 5") }]);
});

test.each(["my third ship", "these are for my other ship", "Kitywak should sing", "boat 4", "#4", "Kitiwake"])(
  "what follows %s is not given to the ship before",
  (line) => {
    expect(between(line)).toEqual([lines("SHIP 2 / REFUEL"), [3, 4]]);
  },
);

test.each(["Kittiwake is damaged", "refuel Kittiwake"])(
  "after %s, a colony keeps the orders that no ship could take",
  (line) => {
    const { orders, problems } = read(["COLONY 1", line, "build 2 factories", 'NAME "Hob"']);
    expect(orders.slice(-2)).toEqual(lines("COLONY 1 / BUILD 2 INDUSTRY"));
    expect(problems.at(-1)).toMatchObject({ line: 4, code: "under-bad-unit" });
  },
);

test("a line that has nothing to do with a dilemma is not told how to answer one", () => {
  for (const line of ["dig 4 holes", "the ship is slow"])
    expect(read([line]).problems[0].message).not.toContain("CHOOSE");
});
