import { describe, expect, test } from "vitest";
import { ORDERS, TOPICS } from "../../../../../src/engines/coreward/rules/orders/catalogue.ts";
import { orderTemplate } from "../../../../../src/engines/coreward/rules/orders/template.ts";
import { withFixes } from "../../../../../src/kit/orders/problems.ts";
import { aGame, aMeeting, codes, lines, ofType } from "../../../../support/game.ts";

const game = aMeeting({ players: 3 }).withNewShip(1, "scout");
const [hex] = game.ship(1).reachable;
const star = game.galaxy.at(hex).name;
const read = (text, onFile) => game.check(1, text, onFile);

test.each([
  ['  name   “Hope’s End” ; was "Petrel"', `NAME "Hope's End"`],
  ["NAME 'Hope's End'.", `NAME "Hope's End"`],
  ["NAME „Nord; Süd“", 'NAME "Nord; Süd"'],
  ["Name « Étoile »", 'NAME "Étoile"'],
  ["NAME Hope's End", `NAME "Hope's End"`],
  ['NAME "E\u0301toile\x1b"', 'NAME "Étoile"'],
  ["• *Stance*\u00a0evade.", "STANCE EVADE"],
  ["\x1b[32mSURVEY\x1b[0m", "SURVEY"],
  ["2) ＳＵＲＶＥＹ", "SURVEY"],
  ["\ufeffSUR\u200bVEY\u200e", "SURVEY"],
  [`jump to ${star.toUpperCase()}`, `MOVE ${hex}`],
  [`MOVE ${star} (${hex})`, `MOVE ${hex}`],
  [`MOVE ${hex.slice(0, 3)},${hex.slice(3)}`, `MOVE ${hex}`],
])("%j is read as %s", (typed, standard) => {
  expect(read(["SHIP 1", typed])).toMatchObject({ orders: ["SHIP 1", standard], problems: [] });
});

test("a slip names its line and likely fix, and costs only itself", () => {
  const { orders, problems } = read(`SHIP 1 /  / MOEV ${hex} / SURVEY / STANCE EVDAE`);
  expect(orders).toEqual(["SHIP 1", "SURVEY"]);
  expect(problems).toEqual([
    { line: 3, code: "unknown-order", message: "MOEV: did you mean MOVE?", fix: `MOVE ${hex}` },
    { line: 5, code: "bad-argument", message: "STANCE EVDAE: did you mean EVADE?", fix: "STANCE EVADE" },
  ]);
});

test("a refusal takes no line of an earlier mail for one of this", () => {
  const onFile = lines(`SHIP 1 / JOIN 1 / STANCE EVADE / FLEET 1 / MOVE ${hex}`);
  const { problems } = read("SHIP 1 / JOIN 1 / INVADE", onFile);
  expect(problems).toMatchObject([{ line: 3, message: expect.not.stringMatching(/line \d|rest of that line/) }]);
});

test.each([
  "SHIP 9",
  "SHPI 2",
  "COLONY 1",
  "VESSEL 2",
  "SHIP 2 SURVEY BACKWARDS",
  '"SHIP 2"',
  "COLONIE 1",
  "2nd ship",
  `${game.ship(1, 2).name}?`,
])("orders under %s do not go to the ship before", (heading) => {
  const check = read(`SHIP 1 / SURVEY / ${heading} / LAND`);
  expect(check.orders).toEqual(["SHIP 1", "SURVEY"]);
  expect(codes(check)).toEqual([expect.stringMatching(/^3 /), "4 under-bad-unit"]);
});

test.each(["SHIP two", "## SHIP 2", "[SHIP 2]", `${game.ship(1, 2).name}:`])("%s is a heading", (heading) => {
  expect(read(`SHIP 1 / SURVEY / ${heading} / LAND`).orders).toEqual(["SHIP 1", "SURVEY", "SHIP 2", "LAND"]);
});

test.each(
  [
    ["SURVEY", "1 no-unit"],
    ["SHIP 1 / BUILD SCOUT", "2 wrong-unit"],
    ["SHIP 1 / MOVE 000000", "2 unknown-star"],
    ["SHIP 1 / SURVEY BACKWARDS", "2 unexpected-words"],
    ['SHIP 1 / NAME "Tern" BACKWARDS', "2 unexpected-words"],
    [`SHIP 1 / NAME ${"x".repeat(41)}`, "2 name-too-long"],
    ["SHIP 1 / STANCE EVADE / STANCE ATTACK", "3 repeated-order"],
    ["SPECIAL / END SPECIAL", "1 empty-text"],
    [`SPECIAL / ${"x".repeat(10_001)} / END SPECIAL`, "1 text-too-long"],
    ["\n".repeat(5000), "5001 too-many-lines"],
  ].map(([text, code]) => [code, text]),
)("the problem is %s", (code, text) => {
  expect(codes(read(text))).toEqual([code]);
});

test("orders after END are named, not dropped in silence", () => {
  expect(codes(read("SHIP 1 / SURVEY / END / SHIP 2 / LAND"))).toEqual(["3 early-end", "4 after-end", "5 after-end"]);
});

describe("free text", () => {
  test("is kept as written, even where it looks like orders", () => {
    const text = ["SPECIAL", "  Survey; then “wait”.", "", "END", "SHIP 2", "END SPECIAL"];
    expect(read([...text, "SHIP 1", "LAND"]).orders).toEqual(["SHIP 1", "LAND", ...text]);
  });

  test("that is never closed is not delivered, and the fix recovers the orders that it swallowed", () => {
    const text = lines("SHIP 1 / SURVEY / SPECIAL / We wave. / SHIP 2 / LAND / END");
    const check = read(text);
    expect(check.orders).toEqual(["SHIP 1", "SURVEY"]);
    expect(check.problems).toMatchObject([
      { line: 3, code: "unclosed-block", message: expect.stringContaining("line 5 to line 6") },
    ]);
    expect(read(withFixes(text, check.problems))).toMatchObject({
      orders: lines("SHIP 1 / SURVEY / SHIP 2 / LAND / SPECIAL / We wave. / END SPECIAL"),
      problems: [],
    });
  });

  test("for one reader never runs on into another's", () => {
    expect(read("MESSAGE 2 / Peace! / SPECIAL / We betray them. / END MESSAGE").orders).toEqual([]);
    expect(read("MESSAGE 2 / Peace! / MESSAGE 9 / We betray 2. / END MESSAGE").orders).toEqual([]);
  });

  test("under a misspelt opening line is not read as orders", () => {
    const check = read("SHIP 1 / SPECAIL / Land / END SPECIAL");
    expect([check.orders, codes(check)]).toEqual([[], ["2 unknown-order"]]);
  });
});

describe("a later submission", () => {
  const onFile = lines("SHIP 1 / SURVEY / SHIP 2 / LAND / DECLARE 2 ALLY");

  test("replaces the units that it names, and says what changed", () => {
    const check = read("SHIP 2 / HOLD", onFile);
    expect(check.orders).toEqual(lines("SHIP 1 / SURVEY / SHIP 2 / HOLD / DECLARE 2 ALLY"));
    expect(check.units.map(({ change }) => change)).toEqual(["unchanged", "replaced", "unchanged"]);
  });

  test("starts afresh with REPLACE ALL", () => {
    const check = read("REPLACE ALL / SHIP 2 / SURVEY", onFile);
    expect(check.orders).toEqual(["SHIP 2", "SURVEY"]);
    expect(check.idle).toEqual([`Ship 1, ${game.ship(1).name}`]);
  });

  test.each(["", "SHIP 1 / SRUVEY", "REPLACE ALL / SHIP 1 / MOEV 1", orderTemplate(game.view(1)).join("\n")])(
    "with no usable order changes nothing: %j",
    (text) => {
      expect(read(text, onFile)).toMatchObject({ usable: false, orders: onFile });
    },
  );
});

test.each(ORDERS.map((order) => [order.example, order]))("the example %j is well formed", (example, { scope }) => {
  if (TOPICS.design.some((order) => order.example === example)) {
    const { problems } = aGame({ terms: { start: "homeworld" } }).check(1, example);
    expect(problems.filter(({ code }) => code !== "over-points")).toEqual([]);
    return;
  }
  const settled = aMeeting();
  settled.play({ 1: "SHIP 1 / SURVEY" });
  settled.play({ 1: "SHIP 1 / COLONISE" });
  settled
    .withNewShip(1, "scout")
    .withShip(1, { class: example.startsWith("TRADE") ? "merchantman" : "frigate", sleepers: 30 });
  const { problems } = settled.check(1, `${scope === "player" ? "" : `${scope} 1`} / ${example}`);
  const aboutThePosition = [
    "unknown-star",
    "world-taken",
    "no-damage",
    "not-stranded",
    "cannot-afford",
    "not-jumping",
    "no-prisoners",
    "no-party",
    "no-captives",
    "nobody-to-load",
    "up-to-date",
    "no-natives",
    "own-world",
    "cannot-build",
    "last-world",
    "nothing-to-cancel",
    "no-fleet",
    "no-dilemma",
    "no-offer",
    "unknown-verse",
    "cannot-adopt",
    "low-bid",
  ];
  expect(problems.filter(({ code }) => !aboutThePosition.includes(code))).toEqual([]);
});

test.each(["DANCE", "WARP 9", "Please be careful with the ship this week", "REFEUL"])(
  "%s does not cut a ship off from the orders below",
  (line) => {
    expect(read(`SHIP 1 / ${line} / LAND`).orders).toEqual(["SHIP 1", "LAND"]);
  },
);

test.each(["MESSAGE 3:", "Message to 3", "MESSAGE Captain 3"])(
  "an unclosed message does not take in the one that %s opens",
  (opening) => {
    expect(read(`MESSAGE 2 / Peace! / ${opening} / We betray 2. / END MESSAGE`).orders.join()).not.toMatch(/MESSAGE 2/);
  },
);

test.each([
  ["MESSAGE to player 2: / Hi / END MESAGE", "MESSAGE 2 / Hi / END MESSAGE"],
  ["DECLARE Captain 2 ally", "DECLARE 2 ALLY"],
  ["Special: we wave / END SPECIAL", "SPECIAL / we wave / END SPECIAL"],
  ["SPECIAL MESSAGE 2 / END SPECIAL", "SPECIAL / SPECIAL MESSAGE 2 / END SPECIAL"],
  [`SHIP ${game.ship(1, 2).name} / LAND`, "SHIP 2 / LAND"],
])("%s is understood, and reads the same from the file", (typed, standard) => {
  expect(read(typed)).toMatchObject({ orders: lines(standard), problems: [] });
  expect(read("", lines(standard)).orders).toEqual(lines(standard));
});

test("the fix for two orders on one line keeps both", () => {
  const text = lines("SHIP 1 / survey, land");
  expect(read(withFixes(text, read(text).problems)).orders).toEqual(lines("SHIP 1 / SURVEY / LAND"));
});

test.each(["SHIP 1", "SHIP 1 / SRUVEY"])("a correction for another ship leaves the orders of %s alone", (first) => {
  expect(read(`${first} / SHIP 2 / SURVEY`, lines("SHIP 1 / LAND / SHIP 2 / LAND")).orders).toEqual(
    lines("SHIP 1 / LAND / SHIP 2 / SURVEY"),
  );
});

test("orders on file may together be longer than one submission", () => {
  const { orders } = read("SHIP 1 / SURVEY", ["SPECIAL", ...Array(4998).fill("x"), "END SPECIAL"]);
  expect(ofType(aMeeting().play({ 1: orders }), "order")).toHaveLength(2);
});

test("swapped letters are the likeliest slip, and a polite request is none", () => {
  const { problems } = aGame().check(1, "SHIP 1 / LNAD / please buy more biscuits");
  expect(problems.map(({ fix }) => fix)).toEqual(["LAND", undefined]);
});
