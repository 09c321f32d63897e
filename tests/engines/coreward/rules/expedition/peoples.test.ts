import { expect, test } from "vitest";
import { wounded } from "../../../../../src/engines/coreward/rules/crew/people.ts";
import { attemptRescue, takeCaptive } from "../../../../../src/engines/coreward/rules/expedition/trek/captivity.ts";
import { meetPeople } from "../../../../../src/engines/coreward/rules/expedition/trek/parley.ts";
import { foeOf, rollIndividual } from "../../../../../src/engines/coreward/rules/expedition/trek/strangers.ts";
import { WEAPONS } from "../../../../../src/engines/coreward/rules/melee/fight.ts";
import { setDice } from "../../../../support/dice.ts";
import { aTrek, orders, TSCHAI } from "../../../../support/trek.ts";

const named = (name) => Object.values(TSCHAI.peoples).find((people) => people.name === name);
const groupOf = (name, fields = {}) => ({
  folk: "towns",
  people: named(name),
  number: 3,
  servants: 0,
  intent: "open",
  temper: 0,
  ...fields,
});

/** A meeting on the steppe, with a reaction of 8 and no surprise unless the dice say otherwise. */
function meet(name, set = {}, { place = "steppe", group, trek, ...options } = {}) {
  const walking = trek ?? aTrek(place, { reaction: [4], surprise: [3, 2], outrun: [6], ...set }, options);
  meetPeople(walking, groupOf(name, group));
  const rolls = walking.dice.take();
  const [note] = walking.notes.splice(0);
  const modifier = (purpose) => rolls.find((roll) => (roll.roll ?? roll.table) === purpose).modifier;
  return {
    ...note,
    end: note.upshot.end,
    modifier,
    rolls,
    trek: walking,
    regard: walking.ground.peoples.at(-1).regard,
  };
}

const warrior = (name, place = "steppe", fields = {}) =>
  foeOf(aTrek(place, { profile: [3, 4, 3, 4, 3, 4, 3, 4] }), groupOf(name, fields)).band(1).fighters[0];

test.each([
  ["Pnume", "A78688", null, "687744", "club", "mesh"],
  ["Phung", "EBC542", 0, undefined, "rock", "mesh"],
  ["Old Chasch", "585778", 8, "758633", "blade", "none"],
  ["Blue Chasch", "758778", 10, "768743", "laser", "jack"],
  ["Green Chasch", "C7A522", 1, undefined, "broadsword", "jack"],
  ["Dirdir", "787769", 11, "777767", "laser", "cloth"],
  ["Wankh", "967778", 12, "777777", "laser", "none"],
])(
  "the %s are %s, tech %s, with servants %s, and fight with %s and %s",
  (name, profile, technology, servants, arm, armour) => {
    expect([named(name), named(name).servants?.profile]).toMatchObject([{ profile, technology }, servants]);
    expect(warrior(name)).toMatchObject({ weapon: WEAPONS[arm], armour });
  },
);

test("the human peoples have their printed technology", () => {
  const humans = Object.values(TSCHAI.peoples).filter(({ alien }) => !alien);
  expect(humans.map(({ name, technology }) => `${name} ${technology}`).join(", ")).toBe(
    "Marshmen 0, Nomads 1, Hoch Hars 1, Dugbos 1, Grays 3, Khors 3, Lokhars 4, Thangs 4, Kabs 5, Yaos 6",
  );
});

test("an individual is 2d6 plus the people's figure less 7, and at least 1", () => {
  expect(rollIndividual(setDice([6, 6, 1, 1, 3, 4, 1, 1]), "EBC542")).toEqual([19, 6, 12, 1]);
});

test("Pnume and Phung are never unconscious, only killed", () => {
  expect(["Pnume", "Phung", "Blue Chasch"].map((name) => warrior(name).fallsAt)).toEqual([
    10 + 7 + 8,
    14 + 11 + 12,
    7 + 8,
  ]);
});

test("Pnume collect captives, whom they keep in their ruin", () => {
  const detained = (name) =>
    meet(name, { reaction: [2, 3] }, { group: { intent: "detain" }, land: { ruin: { cell: "A5" } } });
  expect([detained("Pnume").trek.traces.captives, detained("Blue Chasch").end]).toMatchObject([
    [{ cell: "A5", heldBy: "delvers" }],
    "fined",
  ]);
});

test("a Phung never talks, and is at −2 to be shot", () => {
  expect(meet("Phung", { reaction: [6] }).end).toBe("no-speech");
  expect(meet("Phung", { surprise: [6, 1] }, orders({ all: "fight" }, { abort: "half" })).modifier("blow")).toBe(
    1 + 2 - 2 - 2,
  );
});

test("Old Chasch play pranks, and pay double in trade", () => {
  expect(meet("Old Chasch", { prank: [4] })).toMatchObject({ end: "pranked", trek: { today: { share: 0 } } });
  const profit = (name) => meet(name, { profit: [3] }, orders({ all: "trade" })).upshot.money.amount;
  expect([profit("Old Chasch"), profit("Nomads")]).toEqual([6, 3]);
});

test("Blue Chasch follow a trail unless it crosses water", () => {
  const running = (place) => meet("Blue Chasch", {}, { place, ...orders({ all: "flee" }) }).modifier("outrun");
  expect([running("steppe"), running("jungle")]).toEqual([-3, 0]);
});

test.each(["Blue Chasch", "Thangs"])("%s cheat, unless seen through", (name) => {
  expect([3, 4].map((face) => meet(name, { "see-through": [face] }, orders({ all: "trade" })).end)).toEqual([
    "cheated",
    "traded",
  ]);
});

test("Green Chasch pursue on their mounts, are sluggish at night, need no leader, and share no language", () => {
  expect(meet("Green Chasch", {}, orders({ all: "flee" })).modifier("outrun")).toBe(-1);
  expect(meet("Green Chasch", { hide: [6] }, orders({ all: "hide" })).modifier("hide")).toBe(2);
  expect(foeOf(aTrek("steppe"), groupOf("Green Chasch")).band(2)).toMatchObject({
    leader: null,
    fighters: [{ morale: 14 }, { morale: 14 }],
  });
  expect(meet("Green Chasch", {}, { group: { temper: -2 } }).modifier("reaction")).toBe(-3);
});

test("Dirdir hunt unarmed in their preserve, and elsewhere from air/rafts", () => {
  expect(warrior("Dirdir", "desert preserve")).toMatchObject({ weapon: WEAPONS.claws, armour: "jack", skill: 2 });
  const speed = (place) => foeOf(aTrek(place), groupOf("Dirdir", { folk: "hunters" })).speed;
  expect([speed("desert preserve"), speed("desert")]).toEqual([1, 3]);
});

test("Wankh speak only through servants, outswim a boat, and send captives to the mines", () => {
  expect([0, 1].map((servants) => meet("Wankh", {}, { group: { servants } }).end)).toEqual(["no-speech", "talked"]);
  expect(meet("Wankh", {}, { place: "ocean", ...orders({ all: "flee" }) }).modifier("outrun")).toBe(-1);
  const trek = aTrek("steppe");
  takeCaptive(trek, named("Wankh"), trek.party.people.slice(0, 1));
  expect(trek.land.cells.get(trek.traces.captives[0].cell).terrain).toBe("mountains");
});

test("Marshmen attack whenever they surprise a small enough party", () => {
  const intent = (surprise, number) => meet("Marshmen", { surprise }, { group: { number } }).intent;
  expect([intent([1, 2], 20), intent([1, 1], 20), intent([1, 2], 10)]).toEqual(["attack", "open", "open"]);
});

test("Nomads rob where others only threaten", () => {
  expect(["Nomads", "Lokhars"].map((name) => meet(name, { reaction: [2, 3] }).end)).toEqual(["robbed", "threatened"]);
});

test("Hoch Hars hate the friends of the Yaos", () => {
  const { trek } = meet("Yaos", { reaction: [5] });
  expect([meet("Hoch Hars", {}, { trek }).modifier("reaction"), meet("Hoch Hars").modifier("reaction")]).toEqual([
    -1, 0,
  ]);
});

test("Dugbos find those who hide, and their rumours are true", () => {
  expect(meet("Dugbos", {}, orders({ all: "hide" })).modifier("hide")).toBe(-4);
  expect(meet("Dugbos").trek.gains.rumours).toEqual([{ reliable: true }]);
});

test("Grays are tolerant", () => expect(meet("Grays").modifier("reaction")).toBe(2));

test("Khors take offence at a broken taboo, and throw darts", () => {
  expect([3, 4].map((face) => meet("Khors", { taboo: [face] }))).toMatchObject([
    { end: "offended", regard: -1 },
    { end: "talked", regard: 1 },
  ]);
  expect(warrior("Khors").weapon).toBe(WEAPONS.dart);
});

test("Lokhars tune a party's weapons", () => {
  const { end, trek } = meet("Lokhars");
  const fighting = { ...trek, plan: { ...trek.plan, encounters: { all: "fight" } } };
  expect([end, meet("Khors", {}, { trek: fighting }).modifier("blow")]).toEqual(["mended-gear", 1 + 2 + 1]);
});

test("Kabs are harder to catch stealing", () => {
  expect(["Kabs", "Thangs"].map((name) => meet(name, { notice: [4] }, { group: { intent: "rob" } }).end)).toEqual([
    "robbed",
    "foiled",
  ]);
});

test("Yaos are cooler, and count a wrong twice", () => {
  expect(meet("Yaos").modifier("reaction")).toBe(-1);
  expect(
    ["Yaos", "Grays"].map(
      (name) => meet(name, {}, { group: { intent: "attack" }, ...orders({ all: "fight" }) }).regard,
    ),
  ).toEqual([-2, -1]);
});

test("a people remembers: talk warms it, and an attack costs three", () => {
  const { trek, first } = meet("Nomads");
  const again = meet("Nomads", {}, { trek });
  expect([first, again.first, again.modifier("reaction")]).toEqual([true, false, 1]);
  expect(meet("Nomads", {}, { trek: { ...trek, plan: { ...trek.plan, encounters: { all: "fight" } } } }).regard).toBe(
    -1,
  );
});

test("foreign gear draws attention on Tschai, and local dress does not", () => {
  const modifier = (gear) => meet("Nomads", {}, { land: { lore: TSCHAI.lore }, plan: { gear } }).modifier("reaction");
  expect(["local", "standard", "heavy"].map(modifier)).toEqual([1, -1, -2]);
});

test("a beaten party loses its haul and its fallen, who can be stolen back or fought for", () => {
  const trek = aTrek("steppe", { surprise: [1, 6], blow: [6], hide: [1, 1, 6] }, orders({ all: "fight" }));
  trek.party.people = trek.party.people.map((person) => wounded(person, 13));
  const { upshot } = meet("Nomads", {}, { trek, group: { intent: "attack", number: 12 } });
  expect([upshot.fight.result, upshot.fight.taken.length, trek.party]).toMatchObject([
    "beaten",
    6,
    { haul: 0, people: [], losses: 6 },
  ]);

  const rescue = (set) => {
    const rescuers = aTrek("steppe", set, { owner: 2, traces: structuredClone(trek.traces) });
    attemptRescue(rescuers);
    return [rescuers.notes[0].fight?.result, rescuers.gains.freed.length];
  };
  expect([rescue({ hide: [4] }), rescue({ blow: [6], wounds: [6] }), rescue({})]).toEqual([
    [undefined, 6],
    ["won", 6],
    ["withdrew", 0],
  ]);
});
