import fc from "fast-check";
import { expect, test } from "vitest";
import { drawRuin } from "../../../../../src/engines/coreward/reports/expedition/ruin-map.ts";
import { generateRuin } from "../../../../../src/engines/coreward/rules/expedition/ruins/layout.ts";
import {
  exitsOf,
  knowsWayOut,
  riddlesOn,
  see,
  walkable,
} from "../../../../../src/engines/coreward/rules/expedition/ruins/map.ts";
import { aPuzzle, isAnswerTo } from "../../../../../src/engines/coreward/rules/expedition/ruins/riddles.ts";
import { keyedDice } from "../../../../../src/kit/dice.ts";
import { House } from "../../../../../src/press/house.ts";
import { diceFor } from "../../../../support/dice.ts";
import { aDay, aTrek, TSCHAI } from "../../../../support/trek.ts";

const ruinOf = (seed) => generateRuin(keyedDice(`${seed}`, 0, "ruin", "test"));

function aDelve(ruin, dice, plan = {}) {
  const trek = aTrek("desert", dice, {
    ruin,
    plan: { aim: "ruins", abort: "never", ...plan },
    land: { ruin: { cell: "C3" } },
  });
  trek.ground.ruin = { cell: "C3", curators: null, sections: [], ways: [] };
  return trek;
}

/** As `aDay`, for a party that nothing can stop. */
function aSafeDay(trek, people) {
  trek.party.people = structuredClone(people);
  return aDay(trek);
}

test("every ruin can be left again, from any section, by a party that finds no secret door and falls down every chute", () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(), (seed, start) => {
      const ruin = ruinOf(seed);
      const trek = aDelve(ruin, diceFor({ hide: [6], attack: [1] }));
      const { people } = structuredClone(trek.party);
      const open = ruin.sections.filter(({ feature }) => feature !== "vault" && feature !== "shrine");
      const section = open[start % open.length];
      see(trek.ground.ruin, ruin, section);
      Object.assign(trek.party, { section: section.id, done: true });
      for (let day = 0; day < 80 && !knowsWayOut(trek.ground.ruin, trek.party.section); day++) aSafeDay(trek, people);
      expect(knowsWayOut(trek.ground.ruin, trek.party.section)).toBe(true);
    }),
    { numRuns: 400 },
  );
});

test("a party's map holds only the sections that it has stood in, and nothing of where an untried way goes", () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const ruin = ruinOf(seed);
      const trek = aDelve(ruin, keyedDice(seed, 1, "expedition", "test"));
      const { people } = structuredClone(trek.party);
      const stoodIn = new Set([0]);
      let section = null;
      Object.defineProperty(trek.party, "section", {
        get: () => section,
        set(id) {
          section = id;
          stoodIn.add(id);
        },
      });
      for (let day = 0; day < 25; day++) {
        aSafeDay(trek, people);
        const map = trek.ground.ruin;
        const mentioned = [
          ...map.sections.map(({ id }) => id),
          ...map.ways.flatMap(({ from, to }) => [from, to ?? from]),
        ];
        expect(mentioned.filter((id) => !stoodIn.has(id))).toEqual([]);
        expect(
          map.ways.filter(({ kind, to, riddle }) => kind === "untried" && (to !== null || riddle !== null)),
        ).toEqual([]);
        expect(JSON.stringify(map)).not.toMatch(/carriesTo|answers/);
      }
      const { svg } = drawRuin(trek.ground.ruin, "Test", section, new House());
      expect(svg.match(/<rect x="-27"/g)).toHaveLength(trek.ground.ruin.sections.length);
      expect(svg).not.toMatch(/NaN|undefined/);
    }),
    { numRuns: 100 },
  );
});

test("a party does not give up on a ruin while its map has a way that it has not tried", () => {
  for (let seed = 0; seed < 150; seed++) {
    const trek = aDelve(ruinOf(seed), keyedDice(`${seed}`, 1, "expedition", "test"));
    const { people } = structuredClone(trek.party);
    while (aSafeDay(trek, people).first?.kind !== "ruin-exhausted") trek.party.done = false;
    const { ruin: map } = trek.ground;
    const reachable = walkable(map, exitsOf(map));
    expect(map.ways.filter(({ kind, from }) => kind === "untried" && reachable.includes(from))).toEqual([]);
  }
});

test("ruins follow the printed odds, and each has a vault behind a riddle", () => {
  const ruins = Array.from({ length: 3000 }, (_, seed) => ruinOf(seed));
  const ways = ruins.flatMap((ruin) =>
    ruin.ways.map((way) => ({
      ...way,
      drop: ruin.sections[way.to]?.level - ruin.sections[way.from].level,
      feature: ruin.sections[way.from].feature,
    })),
  );
  const sections = ruins.flatMap((ruin) =>
    ruin.sections.map((section) => ({ ...section, drop: ruin.sections[section.carriesTo]?.level - section.level })),
  );
  const share = (items, field, some, others) => {
    const count = (kinds) => items.filter((item) => kinds.includes(item[field])).length;
    return count(some) / count([...some, ...others]);
  };
  expect(share(ways, "kind", ["blank-wall"], ["secret-door", "one-way-door"])).toBeCloseTo(0.4, 1);
  expect(share(ways, "kind", ["one-way-door"], ["secret-door"])).toBeCloseTo(0.3, 1);
  expect(share(ways, "kind", ["trapped-end"], ["dead-end"])).toBeCloseTo(0.5, 1);
  expect(share(sections, "feature", ["river"], ["empty-quay"])).toBeCloseTo(0.5, 1);
  const drops = (items) => [...new Set(items.map(({ drop }) => drop))].sort();
  expect(drops(ways.filter(({ side, feature }) => !side && feature === "spiral-stair"))).toEqual([-1, 1]);
  expect(drops(ways.filter(({ side, feature }) => !side && feature === "straight-stair"))).toEqual([-2, 2]);
  expect(drops(ways.filter(({ kind }) => kind === "steps" || kind === "slope"))).toEqual([-1, 1]);
  expect(drops(ways.filter(({ kind }) => kind === "trapdoor")).every((drop) => drop < 0)).toBe(true);
  expect(drops(sections.filter(({ feature }) => feature === "chute"))).toEqual([1, 2, 3]);
  expect(
    ruins.filter((ruin) => !ruin.ways.some(({ to, riddle }) => riddle && ruin.sections[to].feature === "vault")),
  ).toEqual([]);
});

/** An entrance, a room with this feature, and a hall that only the feature could carry a party to. */
const twoRooms = (feature, kind = "passage", riddle = null) => ({
  sections: ["entrance", feature, "carvings"].map((one, id) => ({
    id,
    x: id,
    y: 0,
    level: 0,
    feature: one,
    exit: id !== 1,
    carriesTo: id === 1 ? 2 : null,
  })),
  ways: [{ id: 0, from: 0, to: 1, side: "east", kind, riddle }],
});

test.each([
  ["trap", { "spot-danger": [3, 4] }, { section: 1, hurt: 1 }],
  ["trap", { "spot-danger": [4, 4] }, { section: 1, hurt: 0 }],
  ["chute", { "spot-danger": [3, 4] }, { section: 2, hurt: 0 }],
  ["chute", { "spot-danger": [4, 4] }, { section: 1, hurt: 0 }],
  ["transmitter", { "spot-danger": [3, 4] }, { section: 2, hurt: 0 }],
  ["river", { waterfall: [70] }, { section: 2, hurt: 0 }],
  ["river", { waterfall: [71] }, { section: 2, hurt: 6 }],
  ["empty-quay", {}, { section: 1, hurt: 0 }],
  ["machine", { machine: [2, 3] }, { section: 1, hurt: 1 }],
  ["machine", { machine: [3, 3] }, { section: 1, hurt: 0 }],
])("a %s, with %j, leaves %j", (feature, set, expected) => {
  const { party } = aDay(aDelve(twoRooms(feature), diceFor({ wounds: [2], ...set })));
  expect({ section: party.section, hurt: party.people.filter(({ wounds }) => wounds > 0).length }).toEqual(expected);
});

test("a machine that helps heals everybody", () => {
  const trek = aDelve(twoRooms("machine"), diceFor({ machine: [4, 5] }));
  trek.party.people[0].wounds = 9;
  expect(aDay(trek).party.people[0].wounds).toBe(0);
});

test("a guardian keeps its hoard from those who hide, until they come back to fight", () => {
  const trek = aDelve(twoRooms("guardian"), diceFor({ attack: [6], hide: [6], blow: [6], wounds: [6] }));
  expect([aDay(trek).party.haul, aDay(trek).first.kind]).toEqual([20, "ruin-exhausted"]);
  trek.plan.encounters = { guardians: "fight" };
  trek.party.done = false;
  expect(aDay(trek).party.haul).toBeGreaterThan(20);
});

test("on Tschai the guardians are Pnume, who keep one of a party that they catch, and lose the hoard to one that beats them", () => {
  const raid = (set, encounters) => {
    const trek = aDelve(twoRooms("guardian"), diceFor({ detain: [6], surprise: [3, 1], reaction: [2, 3], ...set }), {
      encounters,
    });
    const { happenings, party } = aDay({ ...trek, land: { ...trek.land, lore: TSCHAI.lore } });
    const { people, upshot } = happenings.find(({ kind }) => kind === "people");
    return [people, upshot.end, party.haul > 20];
  };
  expect([raid({}, {}), raid({ blow: [6], wounds: [6] }, { guardians: "fight" })]).toEqual([
    ["Pnume", "seized", false],
    ["Pnume", "fought", true],
  ]);
});

test("a find can be taken only once, by anybody", () => {
  const first = aDelve(twoRooms("cache"), diceFor({}));
  const second = { ...aDelve(twoRooms("cache"), diceFor({})), traces: first.traces };
  expect([aDay(first).party.haul, aDay(second).party.haul]).toEqual([22, 20]);
});

test("a secret door that is not found is mapped as a wall", () => {
  const mapped = (search) =>
    aDay(aDelve(twoRooms("carvings", "secret-door"), diceFor({ search }))).trek.ground.ruin.ways[0];
  expect([mapped([3, 3]), mapped([3, 4])]).toMatchObject([
    { kind: "blank-wall", to: null },
    { kind: "secret-door", to: 1 },
  ]);
});

test("a riddle door opens only to its answer", () => {
  const trek = aDelve(twoRooms("vault", "riddle-door", { text: "What?", answers: ["comet"] }), diceFor({}));
  aDay(trek);
  expect(riddlesOn(trek.ground.ruin)).toEqual(["What?"]);
  const answer = (words) => {
    trek.party.answer = words;
    aDay(trek);
    return trek.gains.vault;
  };
  expect([answer("meteor"), answer("A Comet!"), riddlesOn(trek.ground.ruin)]).toEqual([false, true, []]);
});

test.each([
  [
    "eclipse",
    ["ECLIPSE", "an eclipse", "It's an eclipse.", "eclipses", "eclypse", "Éclipse", "elcipse"],
    ["ellipsis", "comet eclipse rust", "", "the"],
  ],
  ["rust", ["Rust", "rsut", "russt"], ["dust", "rat"]],
  [
    "1231",
    ["1231", "1,231", "one thousand two hundred and thirty-one", "it must read 1231"],
    ["1232", "1230 1231", "a thousand"],
  ],
])("the answer %s is read fairly", (answer, right, wrong) => {
  const accepted = [...right, ...wrong].filter((words) => isAnswerTo({ answers: [answer] }, words));
  expect(accepted).toEqual(right);
});

test("a puzzle can be solved from its text alone, and differs from game to game", () => {
  const solve = (text) => {
    const [a, b, c, d, e] = text.match(/\d+/g)?.map(Number) ?? [];
    if (text.includes("dials")) return `${e + ((e - d) * (c - b)) / (b - a)}`;
    if (text.includes("balance")) return `${(a - b + c) / 2}`;
    const [, door, name] = text.match(/[A-Z]{3,}/g);
    return name.replace(/./g, (letter) =>
      String.fromCharCode(65 + ((letter.charCodeAt(0) - door.charCodeAt(0) + 3 + 26) % 26)),
    );
  };
  const puzzles = Array.from({ length: 200 }, (_, seed) => aPuzzle(keyedDice(`${seed}`, 0, "ruin", "test")));
  for (const puzzle of puzzles) expect(isAnswerTo(puzzle, solve(puzzle.text)), puzzle.text).toBe(true);
  expect(new Set(puzzles.map(({ text }) => text)).size).toBeGreaterThan(170);
});

test("a number may be an ordinal", () => {
  const opens = (words) => isAnswerTo({ answers: ["5"] }, words);
  expect(["the fifth day", "on the 5th", "day 5", "the sixth day"].map(opens)).toEqual([true, true, true, false]);
});

test("a number may be given with its unit, but not with another guess", () => {
  const opens = (words) => isAnswerTo({ answers: ["60"] }, words);
  expect(["60 days", "sixty moons", "60 61", "60 or 61", "days"].map(opens)).toEqual([true, true, false, false, false]);
});
