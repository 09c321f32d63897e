import { expect, test } from "vitest";
import { BLACK_HOLE } from "../../../src/engines/black-hole/engine.ts";
import { aRing } from "./ring.ts";

const ring = aRing(["A1 PSV 0508", "A2 HEV 1504", "A3 MPV 2508 laser", "B1 MPV 2510", "S1 0601 S 2"], {
  mountains: ["1505"],
});

test.each(["VEHICLE 2", "vehicle A2", "A2", "a2:"])("%s heads a vehicle's orders", (heading) => {
  expect(ring.check(`${heading} / move north`)).toMatchObject({ orders: ["VEHICLE 2", "MOVE NORTH"], problems: [] });
});

test.each([
  ["A1 / MOVE SE", "Go to 0608. DANGER: salvo S1 meets it at 0608 in impulse 2."],
  ["A1 / MOVE KILN", "It stays at 0508."],
  ["A2 / FIRE S", "DANGER: a burst at 1505 could destroy your own A2, next to it."],
  ["A1 / FIRE 0509", "DANGER: a burst at 0509 could destroy your own A1"],
  ["A2 / MOVE LANTERN", "3 hexes short of 1508"],
  ["A2 / FIRE S", "it bursts on the mountain there"],
  ["A2 / FIRE N WITH 1", "1 missile (attack 2) from 1504 through 1503, 1502, 1501, 1515, 1514, 1513."],
  ["A1 / FIRE S / MOVE N", "from 0507 through 0508"],
  ["A3 / FIRE AT B1", "If it stays at 2510, the chance is 5 in 6."],
  ["LAND A LASER PSV AT 101", "as vehicle 4. It costs 5 points, which leaves 15."],
])("the receipt for %s says what will come of it", (text, meaning) => {
  expect(ring.check(text).units[0].orders.at(-1).meaning).toContain(meaning);
});

test.each([
  ["A2 / MOVE N N N", "That is 3 hexes, and this HEV moves 2."],
  ["A2 / MOVE S S", "1505 is a mountain, which this HEV cannot enter."],
  ["A2 / JUMP KILN", "Only a PSV can jump"],
  ["A1 / JUMP 0908", "at least 8 columns from 0508"],
  ["A1 / JUMP LANTERN / MOVE N", "cannot both move and jump"],
  ["A2 / FIRE N / FIRE NE", "It has fired its 3 missiles already."],
  ["A3 / FIRE N", "a laser's target"],
  ["B1 / MOVE N", "start with a line such as VEHICLE 1"],
  ["LAND PSV 1508", "1508 is on the inside."],
  ["LAND LASER HEV 0101 / LAND LASER HEV 0101 / LAND LASER HEV 0101", "costs 7 points, and you have 6 left."],
  ["LAND PSV 0101 / LAND PSV 0101 / LAND PSV 0101 / LAND PSV 0101", "only 6 vehicles"],
])("%s is refused", (text, message) => {
  expect(ring.check(text).problems[0].message).toContain(message);
});

test("the sheet marks the moves that meet a salvo, and offers one that does not", () => {
  const perilous = aRing(["A1 MPV 0504", "S1 0501 S 2"]);
  const { options } = BLACK_HOLE.sheet.choices(perilous.view())[0];
  expect(options.find(({ label }) => label === "To Kiln").note).toBe("0507: SALVO!");
  expect(perilous.turn(`A1 / ${options.find(({ label }) => label === "Clear of salvos").order}`).A1).toMatch(/0[46]06/);
});

test("a burst is warned of only where it could harm a friend", () => {
  const meaning = (craters) =>
    aRing(["A1 PSV 0504", "A2 PSV 0608", "B1 PSV 0508"], { craters }).check("A1 / FIRE B1").units[0].orders[0].meaning;
  expect(meaning([])).toContain("a burst at 0508 could destroy your own A2");
  expect(meaning(["0608"])).not.toContain("DANGER");
});

test.each([
  ["LAND PSV 0101", true],
  ["A1 / FIRE SE", true],
  ["A1 / HOLD", true],
  ["A1 / MOVE SE", false],
  ["A1 / JUMP LANTERN", false],
])("with %s, a vehicle is warned of the salvo whose track it stands on: %s", (text, isWarned) => {
  const warning = "DANGER: A1 has no MOVE, and salvo S1 meets it at 0508 in impulse 2. MOVE 0607 is clear of salvos.";
  expect(aRing(["A1 PSV 0508", "S1 0501 S 2"]).check(text).warnings).toEqual(isWarned ? [warning] : undefined);
});

test("a move toward a place ends in a safe hex if one is as near, and else names one", () => {
  const meaning = (...counters) => aRing(counters).check("A1 / MOVE KILN").units[0].orders[0].meaning;
  const end = (text) => /to (\d{4}), (\d) hex/.exec(text).slice(1);
  const [usual, short] = end(meaning("A1 MPV 0111"));
  const aside = meaning("A1 MPV 0111", `S1 ${usual.slice(0, 2)}01 S 2`);
  expect(aside).not.toContain("DANGER");
  expect(end(aside)[1]).toBe(short);
  expect(meaning("A1 MPV 0504", "S1 0501 S 2")).toMatch(/to 0507.*DANGER.* MOVE 0[46]06 is clear of salvos/);
});

test("the last turn's template and sheet invite no landing", () => {
  const offered = (turn) =>
    JSON.stringify([BLACK_HOLE.template, BLACK_HOLE.sheet.choices].map((of) => of({ ...ring.view(), turn })));
  expect(offered(8)).toContain("LAND");
  expect(offered(9)).not.toContain("LAND");
});
