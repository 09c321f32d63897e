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
  "destroy ship 5",
  "ram ship 12",
  "hire 5 pirates",
  "drop 2 mines",
  "TARGET SHIP 4",
  "MOVE TO Tern",
  "TACTICS LIKE Kittiwake and Tern",
  "OFFER 3 SHIP 5 FOR Tern",
  "fire at Kittiwake",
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

test.each(["Kittiwake should do a barrel roll", "Kittiwake should not land", "ship 5 must sing"])(
  "%s heads her orders, though its own is refused",
  (line) => {
    expect(between(line)).toEqual([lines("SHIP 2 / REFUEL / SHIP 5 / SURVEY"), [3]]);
  },
);

test.each([
  "Kittiwake is my troop ship",
  "Kittiwake will be fine",
  "Kittiwake can wait",
  "Kittiwake fuel low",
  "Kittiwake needs to be rescued",
  "Kittiwake to be escorted by this ship",
  "Kittiwake, my pride and joy",
  "USS Kittiwake",
  "Next up Kittiwake",
  "Scout 5",
  "send Kittiwake to Nowhere",
  "move Kittiwake to Nowhere",
  "I want Kittiwake to do a barrel roll",
  "The following orders are for Kittiwake only",
])("after %s, an order could be for either ship, and the receipt names both", (line) => {
  const { orders, problems } = read(["SHIP 2", "REFUEL", line, "SURVEY", "SHIP 4", "REFUEL"]);
  expect(orders).toEqual(lines("SHIP 2 / REFUEL / SHIP 4 / REFUEL"));
  expect(problems).toMatchObject([{ line: 3 }, { line: 4, message: expect.stringContaining("SHIP 2 or SHIP 5") }]);
});

test.each([
  "my third ship",
  "these are for my other ship",
  "Now for the other scout.",
  "Kitywak should sing",
  "Kitiwake",
  "Kittiwake, ideas for later:",
  "the good ship Kittiwake",
  "#4",
  "boat 4",
  "boat 4 next",
  "boat 5 Kitiwake",
  "vessel number 4",
  "next shp 4",
  "OTHER SHIPS",
  "remaining ships",
  "SHIP 4, 5",
  "SHIP 4 to 6",
  "SHIP Kitywak is my transport",
  "ship twelve is next",
  "Orders are for ship 12",
])("what follows %s is given to no ship", (line) => {
  expect(between(line)).toEqual([lines("SHIP 2 / REFUEL"), [3, 4]]);
});

test("a class and a number head a ship's orders, unless they could count among her class", () => {
  expect(between("Merchantman 6")).toEqual([lines("SHIP 2 / REFUEL / SHIP 6 / SURVEY"), []]);
  expect(between("explorer 1")).toEqual([lines("SHIP 2 / REFUEL"), [3, 4]]);
});

test.each(["COLONY 1 / build a scout / name it Puffin", "SHIP 7 / colonise / call it Puffin"])(
  "%s renames nothing",
  (text) => {
    const { orders, problems } = read(text);
    expect([orders.join().includes("Puffin"), problems.at(-1).line]).toEqual([false, 3]);
  },
);

test("a line that is taken in part says so, and one that is not does not", () => {
  expect(read("SHIP 7 / go to Selba and explore").problems[0].message).toContain("The rest of that line was taken");
  expect(read("SHIP 2 / go to Selba and sing").problems[0].message).not.toContain("The rest of that line was taken");
});

test("a fix holds only what a player would write", () => {
  expect(read("Godwit and Kittiwake: scrap").problems[0].fix).toBe("SHIP 2\nSCRAP\nSHIP 5\nSCRAP");
});

test("an attack on pirates is no order for a landing party", () => {
  expect(read("SHIP 2 / attack the pirates").orders).toEqual([]);
});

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
