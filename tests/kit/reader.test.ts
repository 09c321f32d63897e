import fc from "fast-check";
import { expect, test } from "vitest";
import { orderReader, refuse } from "../../src/kit/index.ts";
import { withFixes } from "../../src/kit/orders/problems.ts";

const VIEW = { player: 1, name: "Ann", turn: 2, over: false, oats: 5 };
const help = { help: "Help.", syntax: "X" };
const reader = orderReader({
  units: {
    RIDER: () => [
      { number: 1, name: "Swift", about: "at the ford" },
      { number: 2, name: "Plodder" },
    ],
  },
  orders: {
    FEED: {
      ...help,
      syntax: "FEED sacks",
      example: "FEED 2",
      unit: "RIDER",
      check(words, { view, earlier }) {
        const oats = words.number("a number of sacks", 1, 9);
        const left = earlier.reduce((sacks, { details }) => sacks - details, view.oats);
        return oats > left ? refuse(`Only ${left} are left.`) : { meaning: `Eat ${oats}.`, details: oats };
      },
      choices: () => [1, 9],
    },
    RIDE: {
      ...help,
      syntax: "RIDE NORTH|SOUTH",
      phrases: "gallop, set off",
      example: "RIDE NORTH",
      unit: "RIDER",
      aliases: ["GO"],
      most: 2,
      check(words, { unit, earlier }) {
        words.skip("TO", "THE");
        const way = words.oneOf("a way", ["NORTH", "SOUTH"]);
        const isFed = earlier.some((order) => order.keyword === "FEED" && order.unit === unit);
        return { meaning: `${isFed ? "Gallop" : "Walk"} ${way}.`, details: way };
      },
    },
    NAME: { ...help, example: "NAME X", check: (words) => ({ meaning: "Named.", details: words.rest("a name") }) },
    CRASH: { ...help, example: "CRASH", check: (_words, { view }) => view.no.such },
  },
});
const check = (text: string, onFile = "") => reader.check(text.split("\n"), VIEW, onFile ? onFile.split("\n") : []);
const filed = (text: string, onFile = "") => check(text, onFile).orders.join("\n");

test("orders are read through a mail program's typography, and checked as they are declared", () => {
  const { orders, problems, units, idle } = check(
    "turn 3\n• *Rider 1* (Swift):\n go\u00a0to the north. ; quick\nFeed 2\nfinal\nend",
  );
  expect(problems).toEqual([]);
  expect(orders).toEqual(["RIDER 1", "FEED 2", "RIDE NORTH"]);
  expect(units[0].orders.map(({ meaning }) => meaning)).toEqual(["Eat 2.", "Gallop NORTH."]);
  expect(idle).toEqual(["Rider 2, Plodder"]);
});

test.each([
  ["RIDE NROTH", "bad-argument", "RIDE NORTH"],
  ["FEDE 1", "unknown-order", "FEED 1"],
  ["FEED 10", "bad-argument"],
  ["FEED 6", "cannot"],
  ["FEED", "missing-argument"],
  ["FEED 1 and rest", "unexpected-words"],
  ["HOLD", "cannot"],
  ["CRASH", "engine-fault"],
  ["Thanks for a lovely game so far", "unknown-order"],
])("%s costs only itself", (line, code, fix = undefined) => {
  const { problems, orders } = check(`RIDER 1\n${line}\nRIDE SOUTH`);
  expect(problems.map((problem) => [problem.line, problem.code, problem.fix])).toEqual([[2, code, fix]]);
  expect(orders).toEqual(["RIDER 1", "RIDE SOUTH"]);
});

test("orders under a misspelt heading go to nobody, until its fix is taken", () => {
  const text = ["RIDER 1", "FEED 1", "RIDR 2", "RIDE SOUTH"];
  const { orders, problems } = check(text.join("\n"));
  expect(orders).toEqual(["RIDER 1", "FEED 1"]);
  expect(filed(withFixes(text, problems).join("\n"))).toBe("RIDER 1\nFEED 1\nRIDER 2\nRIDE SOUTH");
  expect(check("FEED 1\nRIDER 2\nGO NORTH\nGO NORTH\nGO NORTH\nEND\nFEED 1").problems.map(({ code }) => code)).toEqual([
    "no-unit",
    "repeated-order",
    "early-end",
    "after-end",
  ]);
});

test("a later text replaces only what it gives good orders to", () => {
  const onFile = "RIDER 1\nFEED 1\nRIDER 2\nFEED 3\nNAME Bay";
  expect(filed("RIDER 1\nFEED x\nRIDER 2\nGO NORTH", onFile)).toBe("RIDER 1\nFEED 1\nRIDER 2\nRIDE NORTH\nNAME Bay");
  expect(filed("REPLACE ALL\nRIDER 2\nHOLD", onFile)).toBe("RIDER 2\nHOLD");
  expect(filed("REPLACE ALL\nnonsense", onFile)).toBe(onFile);
  expect(check("NOTICE\nFEED the poor\nEND NOTICE", onFile)).toMatchObject({
    notices: ["FEED the poor"],
    units: [{ change: "unchanged" }, { change: "unchanged" }, { change: "unchanged" }, { change: "new" }],
  });
  expect(check("RIDER 1\nFEED 4", onFile).problems[0].message).toMatch(/earlier FEED for rider 2 no longer holds/);
});

test("the turn gets what the receipt showed, without the reader's own orders", () => {
  const { orders } = reader.read(VIEW, [
    ["RIDER 2", "FEED 1"],
    ['NAME "Bay; or Grey"', "RIDER 2", "HOLD", "RIDER 1", "GO SOUTH"],
  ]);
  expect(orders).toEqual([
    { keyword: "RIDE", unit: 1, details: "SOUTH" },
    { keyword: "NAME", unit: 0, details: "Bay; or Grey" },
  ]);
});

test("whatever is sent, what goes on file reads back the same", () => {
  const lines = [
    "RIDER 1",
    "RIDER 2",
    "RIDER 7",
    "FEED 2",
    "FEED 4",
    "go north",
    "HOLD",
    "NOTICE",
    "END NOTICE",
    "REPLACE ALL",
  ];
  const line = fc.oneof(
    { arbitrary: fc.constantFrom(...lines), weight: 4 },
    { arbitrary: fc.string().map((text) => `NAME ${text}`), weight: 1 },
  );
  const holds = fc.property(fc.array(fc.array(line), { maxLength: 3 }), (texts) => {
    const onFile = texts.reduce((kept, text) => reader.merge(text, VIEW, kept), []);
    expect(reader.check(onFile, VIEW, [])).toMatchObject({ orders: onFile, problems: [] });
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

test("the template, the sheet and completion follow from the declarations", () => {
  expect(reader.template(VIEW).join("\n")).toContain("RIDER 1\n; Swift, at the ford");
  expect(reader.sheet.choices(VIEW)[1]).toMatchObject({ heading: "RIDER 2", options: [{ order: "FEED 1" }] });
  expect(reader.complete(VIEW, "RIDER 1", "feed ")).toEqual(["FEED 1"]);
  expect(reader.complete(VIEW, "", "ri")).toEqual(["RIDER ", "RIDE "]);
  expect(reader.check(["NAME X"], { ...VIEW, over: true }, []).problems[0].code).toBe("game-over");
});

test.each([
  [{ bid: {} }, /"bid" cannot be a keyword/],
  [{ END: {} }, /END cannot be a keyword/],
  [{ BID: { ...help, example: "BID" } }, /BID has no "check"/],
  [{ BID: { ...help, example: "BID", check() {}, unit: "SHIP" } }, /SHIP, which is not among/],
])("a faulty declaration is named: %j", (orders, message) => {
  expect(() => orderReader({ orders })).toThrow(message);
});

test("any game's orders can be given in plain words, from their declarations alone", () => {
  expect(filed("Please feed Plodder two, then gallop to the south")).toBe("RIDER 2\nFEED 2\nRIDE SOUTH");
  expect(filed("Swift: do not ride north")).toBe("");
});
