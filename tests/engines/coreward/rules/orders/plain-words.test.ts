import { expect, test } from "vitest";
import { GRAMMAR } from "../../../../../src/engines/coreward/rules/orders/grammar.ts";
import { withFixes } from "../../../../../src/kit/orders/problems.ts";
import { withRefusals } from "../../../../../src/kit/orders/refused-before.ts";
import LINES from "../../../../fixtures/newcomers-lines.json" with { type: "json" };
import { codes, lines } from "../../../../support/game.ts";
import { aStart, judged, POSITIONS } from "../../../../support/newcomers.ts";

const GAMES = { homeworld: aStart("homeworld") };
const read = (text) => GAMES.homeworld.check(1, text);
const [SELBA, RASANON] = ["491490", "490491"];

// The lines are model-labelled: a model wrote them, and what they mean, from reports alone.
const RESULTS = LINES.map((line) => judged(line));

test("of newcomers' own words, 95 lines in 100 are understood, and none is misread", () => {
  expect(RESULTS.filter(({ isMisread }) => isMisread).map(({ line }) => line)).toEqual([]);
  // A line whose standard form is refused too shows nothing.
  const plain = RESULTS.filter(({ means, standard }) => means && standard.problems.length === 0);
  expect(plain.length).toBeGreaterThanOrEqual(200);
  expect(plain.filter(({ isWhole }) => isWhole).length / plain.length).toBeGreaterThanOrEqual(0.95);
});

test("every line for the position at turn 8 is understood", () => {
  const later = RESULTS.filter(({ means }, index) => means && LINES[index].start === "later");
  const failed = later.filter(({ isWhole, standard }) => !isWhole || standard.problems.length > 0);
  expect(failed.map(({ line }) => line)).toEqual([]);
});

test.each([
  ["These orders are final.", true],
  ["That's final, run the turn whenever", true],
  ["final orders to follow tomorrow", false],
  ["this isn't final", false],
])("the office and the reader agree on whether %s is FINAL", (line, isFinal) => {
  expect([GRAMMAR.isFinal([line]), read([line]).problems.length === 0]).toEqual([isFinal, isFinal]);
});

test.each([
  ["SHIP 1 / survey Selba", `SHIP 1 / MOVE ${SELBA} / SURVEY`],
  ["SHIP 1 / land and explore", "SHIP 1 / LAND / AIM EXPLORE"],
  ["COLONY 1 / build max factories", "COLONY 1 / BUILD MAX INDUSTRY"],
  ["Godwit / go to Selba", `SHIP 2 / MOVE ${SELBA}`],
  ["SHIP 1 / build 2 factories / SURVEY", "SHIP 1 / SURVEY / COLONY 1 / BUILD 2 INDUSTRY"],
  ["SHIP 1 / NAME The Rock and Roll", 'SHIP 1 / NAME "The Rock and Roll"'],
  ['SHIP 1 / name my species "Oolani"', 'SPECIES "Oolani"'],
  ["SHIP 1 / name long way to go", 'SHIP 1 / NAME "long way to go"'],
  ["SHIP 1 / NAME the Black Pearl", 'SHIP 1 / NAME "the Black Pearl"'],
  ["SHIP Godwit / BUILD 2 INDUSTRY / MOVE Selba", `SHIP 2 / MOVE ${SELBA} / COLONY 1 / BUILD 2 INDUSTRY`],
  ["ALL SHIPS / MOVE Selba / SHIP 2 / ESCORT 3", `SHIP 2 / ESCORT 3 / ALL SHIPS / MOVE ${SELBA}`],
  ["all colonies build two factories every turn", "ALL COLONIES / REPEAT BUILD 2 INDUSTRY"],
])("%s", (text, standard) => {
  expect(read(text)).toMatchObject({ orders: lines(standard), problems: [] });
});

test("a line that could mean two things is answered with both", () => {
  const { orders, problems } = read("COLONY 1 / build a scout 2 factories");
  expect([orders, problems[0].code]).toEqual([[], "ambiguous-order"]);
  expect(problems[0].message).toMatch(/"BUILD SCOUT, BUILD 2 INDUSTRY".*|.*"BUILD 2 SCOUT, BUILD INDUSTRY"/);
});

test.each([
  ["work that is written before a jump", "SHIP 1 / survey, then go to Selba", ["2 out-of-sequence"]],
  [
    "what follows a jump that cannot be made",
    "SHIP 1 / go to Hesora and survey",
    ["2 out-of-range", "2 after-refused"],
  ],
  ["two jumps", "SHIP 1 / go to Selba and survey, then go to Rasanon", ["2 out-of-sequence"]],
  ["a remark", "COLONY 1 / we have 12 factories", ["2 unknown-order"]],
  [
    "what follows a line that ends as a heading does",
    "SHIP 1 / Now for the rest: / HOLD",
    ["2 unknown-order", "3 under-bad-unit"],
  ],
  ["work at a star that the ship does not go to", "SHIP 1 / survey Hesora", ["2 elsewhere"]],
  [
    "what follows a sentence to another ship",
    "SHIP 1 / Godwit might go somewhere nice this week / SURVEY",
    ["2 unknown-order", "3 under-bad-unit"],
  ],
])("%s is not taken", (_what, text, problems) => {
  const check = read(text);
  expect([check.orders, codes(check)]).toEqual([[], problems]);
});

test.each([
  "SHIP 1 / the other ship 2 / SCRAP",
  "SHIP 1 / Scout 1: / MOVE Selba",
  "SHIP 1 / ALL SHPS / MOVE Selba",
  "SHIP 1 / All scouts / MOVE Selba",
  "SHIP 1 / go to Selba with Godwit",
  "SHIP 1 / go to Selba and return",
  "SHIP 1 / go to Selba then refuel",
  "SHIP 1 / move from Selba",
  "SHIP 1 / Call me Tuesday",
  "SHIP 1 / please scrap it",
  "SHIP 1 / send a message to 2 / go to Selba please / END MESSAGE",
  "COLONY 1 / Thanks for the 2 scouts!",
  "COLONY 1 / Industry 12, warriors 8",
  "COLONY 1 / build factories for 80",
  "COLONY 1 / research drives to 2",
  "COLONY 1 / every turn build 2 factories and research drives",
  "Thanks for the logs",
  "SHIP 1 / go to Selba because it is near, and scrap the ship",
  "SHIP 1 / go to Selba since we can. Do not",
  "I'll take the logs or the teacher",
  "I want the freight next time",
])("nothing is guessed from %s", (text) => {
  const { orders, problems } = read(text);
  expect([orders, problems.length > 0]).toEqual([[], true]);
});

test.each([
  "build factories",
  "BUILD SCOUTS",
  "  - build\tscouts",
  "Build merchantmen.",
  "build troops ; for the raid",
  "REPEAT BUILD FACTORIES",
  "build up to 2 scouts",
])("%s is asked how many, and costs only itself", (line) => {
  expect(read(`COLONY 1 / ${line} / RESEARCH HULLS 20`)).toMatchObject({
    orders: ["COLONY 1", "RESEARCH HULLS 20"],
    problems: [{ line: 2, message: expect.stringContaining("Say how many") }],
  });
});

test.each([
  ["COLONY 1 / build warriors", "COLONY 1 / BUILD WARRIORS"],
  ["COLONY 1 / build factories 3", "COLONY 1 / BUILD 3 INDUSTRY"],
  ["COLONY 1 / build two factories", "COLONY 1 / BUILD 2 INDUSTRY"],
  ["SHIP 1 / scrap ; to build scouts", "SHIP 1 / SCRAP"],
  ["SPECIAL / build factories / END SPECIAL", "SPECIAL / build factories / END SPECIAL"],
])("%s needs no other number", (text, standard) => {
  expect(read(text)).toMatchObject({ orders: lines(standard), problems: [] });
});

const CHATTER = "We have had a long and quiet week here, all things considered. ".repeat(4);

test.each([
  ["COLONY 1 / build factories / RESEARCH HULLS 20", "COLONY 1 / RESEARCH HULLS 20"],
  ["SHIP 1 / Now for Godwit, please / SCRAP / SHIP 1 / SURVEY", "SHIP 1 / SURVEY"],
  ["SHIP 1 / Now for the scouts / SCRAP / SHIP 2 / SURVEY", "SHIP 2 / SURVEY"],
  ["SHIP 1 / Godwit: / SCRAP / SHIP 1 / SURVEY", "SHIP 1 / SURVEY"],
])("past the limit of plain words nothing is guessed, and standard form is taken: %s", (text, taken) => {
  const { orders, problems } = read([...Array(20).fill(CHATTER), ...lines(text)]);
  expect(orders).toEqual(lines(taken));
  expect(problems.find(({ line }) => line === 22).message).toContain("more in plain words than can be read");
});

test.each([
  ["", ["SHIP 1", "SURVEY"]],
  ["Now for Godwit.", []],
  ["Godwit should do as follows.", []],
])("a long paragraph costs the order under it only if it turns to another unit: %s", (last, orders) => {
  expect(read(["SHIP 1", CHATTER + last, "SURVEY"]).orders).toEqual(orders);
});

test("what an earlier release took is still taken", () => {
  const { orders } = read(withRefusals(lines("COLONY 1 / build factories"), ""));
  expect(orders).toEqual(["COLONY 1", "BUILD INDUSTRY"]);
});

test.each([
  ["SHIP 1 / refuel Godwit / MOVE Selba", "SHIP 2 / REFUEL"],
  ["SHIP 1 / survey here / land on Selba", "SHIP 1 / SURVEY"],
])("of %s only the first order is taken", (text, standard) => {
  expect(read(text).orders).toEqual(lines(standard));
});

test.each(["to Rasanon via Selba", "Rasanon, via Selba", "via Selba to Rasanon"])(
  "ROUTE %s ends at Rasanon",
  (stops) => {
    expect(read(`SHIP 1 / ROUTE ${stops}`).orders).toEqual(["SHIP 1", `ROUTE ${SELBA} ${RASANON}`]);
  },
);

test("a choice can be made in its own words", () => {
  for (const { text, order } of GAMES.homeworld.view(1).dilemmas[0].choices)
    expect(read([text.split(".")[0]]).orders).toEqual([order]);
});

test("a name and a colon are a heading, even before words that are not understood", () => {
  const { orders, problems } = read("SHIP 1 / Godwit: dance a jig / SURVEY");
  expect([orders, problems.map(({ line }) => line)]).toEqual([["SHIP 2", "SURVEY"], [2]]);
  expect(problems[0].message).toMatch(/dance/i);
});

test("a bad line costs only itself, and problems are told by the player's own lines", () => {
  const text = lines(`SHIP 1 / go to Selba and survey / attack player 2 / LAND / MOVE ${RASANON} / SURVAY`);
  const { orders, problems } = read(text);
  expect(orders).toEqual(["SHIP 1", `MOVE ${SELBA}`, "SURVEY", "LAND"]);
  expect(problems.map(({ line }) => line)).toEqual([3, 5, 6]);
  expect(problems[1].message).toContain("line 2 sends it");
  expect(withFixes(text, problems).at(-1)).toBe("SURVEY");
});

test("free text is left alone, even where its opening line is refused", () => {
  const { orders } = read(
    "SHIP 1 / MESSAGE 9 / go to Selba and survey / END MESSAGE / SPECIAL / go to Selba / END SPECIAL",
  );
  expect(orders).toEqual(["SPECIAL", "go to Selba", "END SPECIAL"]);
});

test("what an earlier release refused stays refused", () => {
  const check = read(
    withRefusals(lines("SHIP 1 / go to Selba and land / SURVEY / COLONY 1 / BUILD MAX INDUSTRY"), "5"),
  );
  expect([check.orders, codes(check)]).toEqual([
    ["SHIP 1", "SURVEY"],
    ["2 unknown-star", "5 refused-before"],
  ]);
});

test.each([
  ["SHIP 7 / Settle here", "SHIP 7 / COLONISE"],
  ['SHIP 7 / Colonise Rasanon and call it "Wrenhome"', 'SHIP 7 / COLONISE "Wrenhome"'],
  ["Cancel my bid", "BID 0"],
  ["Bid everything I have", "BID 900"],
])("at turn 8, %s", (text, standard) => {
  expect(POSITIONS.later(text)).toMatchObject({ orders: lines(standard), problems: [] });
});
