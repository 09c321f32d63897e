import { expect, test } from "vitest";
import { headline, story } from "../../../src/engines/black-hole/report/story.ts";
import { textMap } from "../../../src/engines/black-hole/report/text-map.ts";
import { oddsAgainst } from "../../../src/engines/black-hole/rules/combat.ts";
import { laserAttack } from "../../../src/engines/black-hole/rules/lasers.ts";
import { cellOf, distance, HEXES, walk } from "../../../src/engines/black-hole/rules/ring.ts";
import { aRing } from "./ring.ts";

test("the ring is 30 by 15, wraps both ways, and distance is the fewest steps", () => {
  expect(new Set(HEXES).size).toBe(450);
  expect([walk("0101", ["N"]), walk("0101", ["NW"]), walk("3015", ["SE"])]).toEqual([["0115"], ["3015"], ["0101"]]);
  for (const from of ["0101", "1608", "3015"]) {
    const steps = new Map([[from, 0]]);
    for (const [hex, far] of steps)
      for (const next of cellOf(hex).neighbours) if (!steps.has(next)) steps.set(next, far + 1);
    expect(HEXES.map((hex) => distance(from, hex))).toEqual(HEXES.map((hex) => steps.get(hex)));
  }
});

test("a salvo flies 6 hexes, then the 20 that the report foretold, and comes round on its own side", () => {
  const ring = aRing(["A1 MPV 1001"]);
  expect(ring.turn("A1 / FIRE SE")).toEqual({ A1: "1001", S11: "1604" });
  const [{ track }] = ring.view(2).salvos;
  expect(track).toHaveLength(20);
  expect(ring.turn().S11).toBe(track.at(-1));
  expect(ring.turn()).toEqual({});
  expect(headline(ring.view())).toBe("Your own salvo comes round on A1");
});

test("a vehicle can cross a track after the salvo has passed, and not as it passes", () => {
  expect(aRing(["A1 MPV 0405", "S1 0501 S 2"]).turn("A1 / MOVE SE SE")).toEqual({});
  expect(aRing(["A1 MPV 0305", "S1 0501 S 2"]).turn("A1 / MOVE SE 3")).toEqual({ A1: "0606", S1: "0506" });
});

test("a burst on a mountain sets off the salvo beside it, which reaches a vehicle", () => {
  const ring = aRing(["S1 0503 S 2", "S2 0605 N 2", "B1 PSV 0705"], { mountains: ["0504"] });
  expect(ring.turn()).toEqual({});
  expect(ring.world.events.map(({ cause }) => cause)).toEqual(["mountain", "burst"]);
});

test("the combat table goes by the odds, and a crater halves them", () => {
  const odds = (craters) => [1, 2, 3, 4, 6].map((attack) => oddsAgainst({ hex: "0101" }, attack, { craters }));
  expect(odds([])).toEqual([1, 3, 4, 5, 5]);
  expect(odds(["0101"])).toEqual([0, 1, 1, 3, 4]);
});

test("a laser sees across the inside, but not past the horizon outside or through the hole", () => {
  expect(["0110", "0608", "1308", "1408"].map((to) => laserAttack("HEV", "0108", to))).toEqual([6, 3, 1, 0]);
  expect(["0103", "0104"].map((to) => laserAttack("HEV", "0101", to))).toEqual([6, 0]);
});

test("neither side fires first", () => {
  expect(aRing(["A1 MPV 0508 laser", "B1 MPV 0509 laser"]).turn()).toEqual({});
  expect(aRing(["A1 MPV 0508 laser", "B1 MPV 0510"]).turn("", "B1 / FIRE A1")).toEqual({});
});

test("a laser can shoot down a salvo", () => {
  expect(aRing(["A1 HEV 0608 laser", "S1 0801 S 1"]).turn("A1 / FIRE S1")).toEqual({ A1: "0608" });
});

test("a jump is lost on a 1, and otherwise takes the base", () => {
  expect(aRing(["A1 PSV 0508"]).turn("A1 / JUMP LANTERN", "", 1)).toEqual({});
  const ring = aRing(["A1 PSV 0508"]);
  expect(ring.turn("A1 / JUMP LANTERN", "", 2)).toEqual({ A1: "1508" });
  expect(ring.world.bases.map(({ holder }) => holder)).toEqual([null, "A", null]);
});

test("a base goes to the greater number, and stays with its holder when they are equal", () => {
  const ring = aRing(["A1 PSV 0508", "B1 PSV 0511", "B2 PSV 0515"]);
  const leaders = ["", "B1 / MOVE N 2 / B2 / MOVE KILN", "B2 / MOVE KILN"].map(
    (b) => ring.turn("", b) && ring.view().leader,
  );
  expect(leaders).toEqual(["A", "A", "B"]);
});

test("landings are paid for, and no more than 20 points can be saved", () => {
  const ring = aRing();
  expect(ring.turn("LAND LASER HEV 0504 / LAND PSV 512")).toEqual({ A1: "0504", A2: "0512" });
  expect([ring.view(1).points, ring.view(2).points]).toEqual([14, 20]);
});

test("a weapon is secret until it fires", () => {
  const [laser, missile] = ["LAND LASER MPV 0504", "LAND MPV 0504"].map((order) => {
    const ring = aRing();
    ring.turn(order, "LAND PSV 0502");
    return ring;
  });
  expect(laser.view(2)).toEqual(missile.view(2));
  laser.turn("", "", 6);
  expect(laser.view(2).enemies[0].weapon).toBe("laser");
});

test("a dead vehicle's number is not used again", () => {
  const ring = aRing(["A9 PSV 0508"]);
  ring.turn("A9 / JUMP LANTERN");
  expect(ring.turn("LAND PSV 0101")).toEqual({ A10: "0101" });
  expect(ring.turn("A10 / MOVE S")).toEqual({ A10: "0102" });
});

test.each([
  ["B1 / MOVE N", "B1 is out of sight"],
  ["", "B1 is too far off, or too well sheltered, to be harmed"],
  ["B1 / JUMP KILN", "B1 is gone by then"],
])("only its owner is told why a laser changed target (%#)", (theirs, why) => {
  const ring = aRing(["A1 PSV 1508 laser", "B1 PSV 2205", "B2 PSV 1509"]);
  ring.turn("A1 / FIRE B1", theirs);
  expect(story(ring.view())).toContain(`${why}, so your A1 takes the nearest enemy that it can harm.`);
  expect(JSON.stringify(ring.view(2))).not.toContain("baulked");
});

test("the story has the moves that were seen, and each death once", () => {
  const ring = aRing(["A1 MPV 0505", "A2 PSV 2001", "B1 PSV 0509"]);
  ring.turn("A1 / MOVE S / FIRE S WITH 1 / FIRE S / A2 / MOVE 2001", "B1 / MOVE S");
  expect(story(ring.view())).toEqual([
    "You move A1 from 0505 to 0506.",
    "They move B1 from 0509 to 0510.",
    expect.stringContaining("B1 is destroyed"),
    "Your salvo S12, from A1, strikes at 0510.",
  ]);
});

test("the text map says whose a stack is", () => {
  const ring = aRing(["A1 PSV 0101", "A2 PSV 0101", "B1 PSV 0101", "B2 PSV 0301", "B3 PSV 0301", "A3 PSV 0501"]);
  expect(textMap(ring.view())).toContain("01  A+B B+B A3 ");
});
