import { describe, expect, test } from "vitest";
import { AIMS, RESPONSES } from "../../../../../src/engines/coreward/rules/expedition/plans.ts";
import { ANIMALS } from "../../../../../src/engines/coreward/rules/expedition/world/animals.ts";
import { AIR_RAFT_OCCUPANTS } from "../../../../../src/engines/coreward/rules/expedition/world/tables.ts";
import { keyedDice } from "../../../../../src/kit/dice.ts";
import { diceFor, everyFall, PRINTED, total } from "../../../../support/dice.ts";
import { aDay, aTrek, dayIn, orders, TSCHAI } from "../../../../support/trek.ts";

const FACES = [1, 2, 3, 4, 5, 6];

function printedRow(table, sum) {
  const totals = Object.keys(PRINTED.tables[table].rows).map(Number);
  return PRINTED.tables[table].rows[Math.min(Math.max(...totals), Math.max(Math.min(...totals), sum))];
}

describe("every fall of the dice, with each printed modifier", () => {
  const REGIONS = {
    "Dead Steppe": "wasteland",
    seacoast: "seacoast",
    Carabas: "preserve",
    "north of Jalkh or south of Hei": "polar",
    "seacoast of Kachan, Rakh or Vord": "alien-coast",
    "alien city": "alien",
  };
  const places = ["steppe", "jungle", "desert", "mountains", "ocean", "city"].flatMap((terrain) => [
    [terrain, "-", 0],
    ...Object.entries(PRINTED.tables[terrain].modifiers).map(([name, modifier]) => [terrain, REGIONS[name], modifier]),
  ]);

  test.each(places)("%s, region %s, at %i", (terrain, region, modifier) => {
    for (const face of FACES) {
      const [roll] = dayIn(`${terrain} ${region}`, { [terrain]: [face] }).rolls;
      expect(roll).toEqual({ table: terrain, dice: [face], modifier, result: printedRow(terrain, face + modifier) });
    }
  });

  const PEOPLE_OF_ROW = { "blue-chasch": "Blue Chasch", dirdir: "Dirdir", wankh: "Wankh" };

  test.each([
    ["heartland", 0],
    ["hunting-grounds", PRINTED.tables["air-raft-occupants"].modifiers.Kislovan],
    ["drowned-lands", PRINTED.tables["air-raft-occupants"].modifiers["Kachan, Rakh or Vord"]],
    ["far-side", PRINTED.tables["air-raft-occupants"].modifiers.Charchan],
  ])("who is in an air-raft over the %s, at %i", (zone, modifier) => {
    for (const face of FACES) {
      const { first } = dayIn(`steppe - ${zone}`, { steppe: [3], [AIR_RAFT_OCCUPANTS.name]: [face] });
      expect(first.alien ? first.people : "humans").toBe(
        PEOPLE_OF_ROW[printedRow("air-raft-occupants", face + modifier)] ?? "humans",
      );
    }
  });

  test.each([
    ["heartland", 1, 0],
    ["drowned-lands", 1, -2],
    ["heartland", 6, 2],
    ["drowned-lands", 6, 2],
  ])("who built ruins in the %s, with %i for underground, at %i", (zone, underground, modifier) => {
    for (const fall of everyFall(2)) {
      const day = dayIn(`steppe - ${zone}`, { steppe: [6], underground: [underground], "ruins-origin": fall });
      const row = printedRow("ruins-origin", total(fall) + modifier);
      expect(day.named("ruins-origin")).toMatchObject([{ modifier, result: row }]);
      if (row !== "humans") expect(day.first.builders?.toLowerCase().replace(" ", "-") ?? "unknown").toBe(row);
    }
  });

  test("any day anywhere, under any orders, can be played out and put in words", () => {
    const seen = new Set();
    for (const [index, [terrain, region]] of places.entries()) {
      for (let tried = 0; tried < 150; tried++) {
        const plan = { aim: AIMS[tried % AIMS.length], encounters: { all: RESPONSES[tried % RESPONSES.length] } };
        const land = tried % 2 ? { lore: TSCHAI.lore } : {};
        const day = dayIn(`${terrain} ${region}`, keyedDice("days", index, "day", tried), { plan, land });
        expect(day.text).toMatch(/^([A-Z].*[.”])?$/);
        expect(day.text).not.toMatch(/undefined|NaN|null|\[object| {2}/);
        expect(Math.min(day.km, day.party.haul, day.party.coins)).toBeGreaterThanOrEqual(0);
        seen.add(day.rolls[0].result);
      }
    }
    expect(seen).toEqual(new Set(places.flatMap(([terrain]) => Object.values(PRINTED.tables[terrain].rows))));
  });
});

describe("ground and weather", () => {
  test.each([
    ["a quiet day at sea", "ocean", { ocean: [1] }, 250],
    ["chasms", "desert", { desert: [2] }, 0],
    ["gullies", "desert", { desert: [6] }, 16],
    ["snow", "mountains polar", { mountains: [6] }, 10],
    ["swamp", "jungle seacoast", { jungle: [6] }, 8],
    ["a river forded in the second hour", "jungle", { jungle: [6], ford: [3, 4, 4, 4] }, 12],
    ["a river with no ford", "jungle", { jungle: [6], ford: [3, 4, 1] }, 0],
    ["a storm of 8 hours", "steppe", { steppe: [5], "storm-length": [1] }, 27],
  ])("%s: kilometres made", (_what, place, set, km) => {
    expect(dayIn(place, set).km).toBe(km);
  });

  test("a raft flies over chasms, but not in a storm", () => {
    const flown = (set) => dayIn("desert", set, { plan: { travel: "raft" } }).km;
    expect([flown({ desert: [2] }), flown({ desert: [4], "storm-length": [3] })]).toEqual([1000, 0]);
  });

  test("a storm of 40 hours takes two thirds of the next day too", () => {
    const trek = aTrek("steppe", { steppe: [5], "storm-length": [5] });
    expect([aDay(trek).km, aDay(trek)]).toMatchObject([0, { km: 13, first: { kind: "storm-bound" } }]);
  });

  test.each([
    [[3, 3], "sound", { storm: 0, haul: 21, done: false }],
    [[2, 3], "damaged", { storm: 24, done: false }],
    [[2, 2], "wrecked", { done: true }],
  ])("at sea, a throw of %j leaves the boat %s", (seamanship, vessel, party) => {
    const day = dayIn("ocean", { ocean: [6], seamanship });
    expect([day.first.vessel, day.party, day.first.casualties.length]).toMatchObject([
      vessel,
      party,
      vessel === "wrecked" ? 6 : 0,
    ]);
  });

  test("in the heat each rolls endurance or less, helped by medical and survival skill", () => {
    const set = { jungle: [1], endurance: [3, 4, 4, 4, 5, 5, 1] };
    const day = dayIn("jungle", set);
    expect([day.first.collapsed, day.km]).toEqual([["No. 2", "No. 3"], 0]);
    const tended = aTrek("jungle", set);
    tended.party.people[0].skills = { medical: 2, survival: 1 };
    expect(aDay(tended).first.collapsed).toEqual([]);
  });

  test("an airless, lifeless world has no animals, towns or storms", () => {
    const land = { profile: { population: 0, atmosphere: 0 }, surface: { life: false } };
    for (const face of [1, 2, 6]) expect(dayIn("mountains", { mountains: [face] }, { land }).happenings).toEqual([]);
  });

  test("ruins hold an animal on 11+ and a Phung on 8+, and show the way to the great ruin", () => {
    const kinds = (set) =>
      dayIn("steppe", { steppe: [6], ...set }, { land: { ruin: { cell: "A1" } } }).happenings.map(
        (one) => one.people ?? one.kind,
      );
    expect(kinds({ animal: [5, 5], occupant: [3, 4] })).toEqual(["ruins", "ruin-located"]);
    expect(kinds({ animal: [5, 6], occupant: [4, 4] })).toEqual(["ruins", "ruin-located", "animal", "Phung"]);
  });
});

const split = (sum) => [Math.floor(sum / 2), Math.ceil(sum / 2)];

describe("who is met", () => {
  test.each([
    ["aliens", "city", 6, "detain", 5, "detain", 6],
    ["aliens", "city", 6, "ignore", 4, "ignore", 6],
    ["servants", "city", 5, "detain", 6, "detain", 6],
    ["servants", "city", 5, "ignore", 4, "ignore", 6],
    ["fliers", "steppe", 3, "inspect", 5, "inspect", 6],
    ["fliers", "steppe", 3, "ignore", 4, "ignore", 6],
    ["hunters", "desert preserve", 4, "attack", 4, "attack", 5],
    ["pirates", "ocean", 5, "attack", 5, "attack", 60],
    ["slavers", "city", 1, "attack", 8, "attack", 12],
    ["swimmers", "ocean alien-coast", 6, "ignore", 3, "ignore", 1],
  ])("%s (%s %i) throw to %s on %i+", (folk, place, face, roll, need, intent, number) => {
    const met = (sum) => dayIn(place, { [place.split(" ")[0]]: [face], number: [6], [roll]: split(sum) }).first;
    expect(met(need)).toMatchObject({ folk, intent, number });
    expect(met(need - 1).intent).not.toBe(intent);
  });

  test.each([
    ["hordes", "steppe wasteland", 5, 50, 1000],
    ["marshmen", "jungle", 3, 10, 60],
    ["police", "city", 3, 1, 6],
    ["prospectors", "desert preserve", 6, 1, 3],
    ["towns", "steppe", 1, 100, 600],
    ["nomads", "steppe", 2, 10, 60],
    ["thieves", "city", 2, 1, 6],
    ["hunters", "desert preserve", 5, 3, 5],
  ])("%s (%s %i) number from %i to %i", (folk, place, face, least, most) => {
    const met = (die) => dayIn(place, { [place.split(" ")[0]]: [face], number: [die], reaction: [4] }).first;
    expect([met(1), met(20)]).toMatchObject([
      { folk, number: least },
      { folk, number: most },
    ]);
  });

  test("an air-raft inspects only a landed ship, and its aliens have servants on 7+", () => {
    const set = { steppe: [3], inspect: [6], number: [2, 5] };
    expect(dayIn("steppe", { ...set, servants: [3, 4] }).first).toMatchObject({
      intent: "inspect",
      number: 2,
      servants: 5,
    });
    expect(dayIn("steppe", { ...set, servants: [3, 3] }, { shipLanded: false }).first).toMatchObject({
      intent: "open",
      servants: 0,
    });
  });

  test("a town is alien on 10+", () => {
    expect(
      [9, 10].map((sum) => dayIn("steppe", { steppe: [1], "alien-town": split(sum), reaction: [4] }).first.alien),
    ).toEqual([false, true]);
  });

  test("pirates need 11+ against a party that is plainly well armed", () => {
    const intent = (sum) =>
      dayIn("ocean", { ocean: [5], attack: split(sum) }, { plan: { gear: "heavy" } }).first.intent;
    expect([intent(10), intent(11)]).toEqual(["ignore", "attack"]);
  });

  test("thieves rob or swindle a party that does not notice them, of no more than it has", () => {
    const day = (set) => dayIn("city", { city: [2], stolen: [6], ...set }, { party: { haul: 5 } });
    expect([day({ theft: [1] }), day({ theft: [2] }), day({ notice: [4] })].map(({ first }) => first.upshot)).toEqual([
      { end: "robbed", money: { amount: -5, coins: false } },
      { end: "cheated", money: { amount: -5, coins: false } },
      { end: "foiled" },
    ]);
  });

  test.each([
    [2, {}, "fought"],
    [3, { attack: [2, 2] }, "threatened"],
    [3, { attack: [2, 3] }, "fought"],
    [4, { attack: [3, 4] }, "threatened"],
    [4, { attack: [4, 4] }, "fought"],
    [5, {}, "threatened"],
    [7, {}, "shunned"],
    [8, {}, "talked"],
  ])("a reaction of %i, with %j: %s", (sum, set, end) => {
    expect(
      dayIn("steppe", { steppe: [1], people: [2], reaction: split(sum), outrun: [6], ...set }).first.upshot.end,
    ).toBe(end);
  });

  test.each([
    [8, "talked-down", 6],
    [4, "fined", 6],
    [3, "seized", 5],
  ])("detained, a reaction of %i ends %s", (sum, end, left) => {
    const day = dayIn(
      "city",
      { city: [6], detain: [6], people: [2], reaction: split(sum) },
      orders({ aliens: "talk" }),
    );
    expect([day.first.upshot.end, day.party.people.length, day.trek.traces.captives.length]).toEqual([
      end,
      left,
      6 - left,
    ]);
  });

  test("hostile police arrest the party rather than fight it", () => {
    expect(dayIn("city", { city: [3], people: [2], reaction: [1, 1, 2, 3] }).first.upshot.end).toBe("fined");
  });
});

describe("standing orders", () => {
  const hunted = (encounters, set = {}) =>
    dayIn("desert preserve", { desert: [4], attack: [6], surprise: [3, 1], ...set }, orders(encounters)).first.upshot
      .end;

  test.each([
    [{}, { hide: [3, 3] }, "hid"],
    [{}, { hide: [2, 3], outrun: [3, 4] }, "ran"],
    [{}, { hide: [2, 3], outrun: [3, 3, 6] }, "fought"],
    [{ hunters: "flee" }, { outrun: [2, 3] }, "ran"],
    [{ hunters: "flee" }, { surprise: [6, 1] }, "ran"],
    [{ hunters: "flee" }, { surprise: [1, 2], outrun: [6] }, "fought"],
    [{ hunters: "talk" }, { reaction: [6, 6] }, "talked-down"],
    [{ hunters: "fight" }, { hide: [6], blow: [6] }, "fought"],
    [{ dirdir: "hide", hunters: "fight", all: "fight" }, { hide: [6] }, "hid"],
    [{ people: "flee", all: "fight" }, { outrun: [6] }, "ran"],
  ])("hunted, with the orders %j and dice %j: %s", (encounters, set, end) => {
    expect(hunted(encounters, set)).toBe(end);
  });

  test("an order for one type of animal comes before that for all", () => {
    const met = (animal) =>
      dayIn("steppe", { steppe: [4], animal: [animal], blow: [6] }, orders({ animals: "hide", hunter: "fight" })).first
        .upshot.end;
    expect([met(3), met(1)]).toEqual(["fought", "ignored"]);
  });

  test.each([
    ["hurt", 1, true],
    ["fallen", 13, false],
    ["fallen", 14, true],
    ["half", 14, false],
    ["never", 21, false],
  ])("ABORT %s, with one at %i wounds, turns back: %s", (abort, wounds, done) => {
    const trek = aTrek("ocean", {}, { plan: { abort } });
    trek.party.people[1].wounds = wounds;
    expect(aDay(trek).party.done).toBe(done);
  });

  test("wounds heal half a point on the march, and a point on a day of rest", () => {
    const left = (face) => {
      const trek = aTrek("desert", { desert: [face] });
      trek.party.people[0].wounds = 5;
      return aDay(trek).party.people[0].wounds;
    };
    expect([left(6), left(2)]).toEqual([4.5, 4]);
  });
});

describe.each(Object.entries(PRINTED.animals))("the animals of the %s", (terrain, printed) => {
  const face = Number(Object.entries(PRINTED.tables[terrain].rows).find(([, row]) => row === "animal")[0]);
  const met = (index, set, options) => dayIn(terrain, { [terrain]: [face], animal: [index + 1], ...set }, options);

  test("are the printed ones", () => expect(ANIMALS[terrain]).toEqual(printed));

  test.each(printed.map((animal, index) => [animal.animal, animal.reaction, index, animal]))(
    "%s, %s",
    (name, reaction, index, { number, hits, wounds, armour }) => {
      const need = (letter) => Number(new RegExp(`${letter}(\\d+)`).exec(reaction)[1]);
      const [first, second] = reaction.startsWith("A") ? ["attack", "flee"] : ["flee", "attack"];
      const needOf = (urge) => need(urge === "attack" ? "A" : "F");
      const intent = (set) => met(index, { hide: [6], ...set }).first;
      expect(intent({ [first]: split(needOf(first)), [second]: [6] })).toMatchObject({
        animal: { animal: name },
        number,
        intent: first,
      });
      expect(intent({ [first]: split(needOf(first) - 1), [second]: split(needOf(second)) }).intent).toBe(second);

      const charge = { attack: [6], flee: [1] };
      const run = met(index, { ...charge, outrun: [6] }, orders({ all: "flee" }));
      expect(run.named("outrun")[0].modifier).toBe(1 - Number(reaction.at(-1)));

      // One that takes the party by surprise strikes first, once with each weapon, for its set wounds.
      const ambush = aTrek(terrain, {
        [terrain]: [face],
        animal: [index + 1],
        ...charge,
        surprise: [1, 6],
        outrun: [6],
        blow: [...wounds.split("/").flatMap(() => [6, 6]), 1],
        morale: [2],
      });
      const [victim] = ambush.party.people;
      const { first: mauling } = aDay(ambush);
      const points = total(wounds.split("/").map(Number));
      const health = points >= 21 ? "dead" : points >= 14 ? "fallen" : "wounded";
      expect(mauling.upshot.fight.casualties).toMatchObject([{ name: victim.name, health }]);
      if (health === "wounded") expect(ambush.party.people[0].wounds).toBe(points - 0.5);

      // The party's shots, of four points each, are thrown against its armour until it has taken its first figure.
      const shots = Math.ceil(Number.parseInt(hits, 10) / 4);
      const hunt = met(
        index,
        { ...charge, surprise: [6, 1], blow: [...Array(2 * Math.min(shots, 6)).fill(6), 1], outrun: [6], morale: [2] },
        orders({ all: "fight" }),
      );
      expect(hunt.named("blow")[0].modifier).toBe(1 + 2 - { none: 0, jack: 1, mesh: 2, cloth: 3 }[armour]);
      expect(hunt.first.upshot.fight.foesDown).toBe(shots <= 6 ? 1 : 0);
    },
  );
});

describe("work", () => {
  const GULLIES = { desert: [6] };

  test("exploring pays for a hex's first seven days", () => {
    const trek = aTrek("ocean", { ocean: [1] });
    for (let day = 0; day < 9; day++) aDay(trek);
    expect(trek.party.haul).toBe(20 + 7 * 2);
  });

  test("prospecting finds ore on 9+, and in the Carabas about 400 clears a day", () => {
    const plan = { aim: "prospect" };
    expect([8, 9].map((sum) => dayIn("desert", { ...GULLIES, prospect: split(sum) }, { plan }).party.haul)).toEqual([
      20, 23,
    ]);
    const days = everyFall(2).map(
      (coins) =>
        dayIn(
          "desert preserve",
          { desert: [6], reaction: [3, 4], people: [3], coins },
          { plan, land: { lore: TSCHAI.lore } },
        ).party.coins,
    );
    expect(Math.round(total(days) / days.length / 10) * 10).toBe(400);
  });

  test("a hunt tracks an animal down and is paid for the hides", () => {
    const day = dayIn(
      "desert",
      { ...GULLIES, seek: [3, 4], animal: [1], attack: [6], blow: [6], wounds: [6] },
      { plan: { aim: "hunt" } },
    );
    expect([day.happenings[1].upshot.fight.result, day.party.haul]).toEqual(["won", 23]);
  });

  test.each([
    ["courier", 1, {}, "explore"],
    ["trophy", 2, { seek: [6], attack: [6], blow: [6], wounds: [6] }, "hunt"],
    ["ore", 3, { prospect: [6] }, "prospect"],
  ])("a patron's %s job can be done, and is paid once", (task, pick, set, aim) => {
    const trek = aTrek("city", { city: [4], task: [pick], pay: [3] }, { party: { goal: null } });
    const { job } = aDay(trek).first;
    expect(job).toMatchObject({ task, pay: 18 });
    const working = {
      ...trek,
      plan: { ...trek.plan, aim },
      dice: diceFor({
        city: [4],
        reaction: [4],
        hide: [6],
        outrun: [6],
        "storm-length": [1],
        steppe: [5],
        mountains: [3],
        desert: [6],
        jungle: [1],
        ...set,
      }),
    };
    const happenings = Array.from({ length: 8 }, () => aDay(working).happenings).flat();
    expect(happenings.filter(({ kind }) => kind === "job-done")).toEqual([{ kind: "job-done", job }]);
  });

  test("a march of 1,000 km reaches the next hex, and shows those round it", () => {
    const trek = aTrek(
      "steppe",
      { steppe: [2], reaction: [3, 4] },
      { plan: { travel: "caravan" }, party: { goal: "D3" } },
    );
    const days = [1, 2, 3, 4].map(() => aDay(trek));
    expect([days[0].first.kind, days.map(({ km }) => km), trek.party.trail]).toEqual([
      "caravan",
      [250, 250, 250, 250],
      ["C3", "D3"],
    ]);
    expect(Object.keys(trek.ground.cells)).toContain("E3");
  });
});

describe("Tschai's prices, for a party of six", () => {
  const spent = (place, set, plan) =>
    1000 - dayIn(place, set, { plan, land: { lore: TSCHAI.lore }, party: { coins: 1000 } }).party.coins;

  test.each([
    ["a meal and lodging", "city", { city: [2], notice: [6] }, {}, 36],
    ["the same for those who look rich", "city", { city: [2], notice: [6] }, { gear: "heavy" }, 54],
    ["passage by sail", "ocean", { ocean: [1] }, {}, 24],
    ["100 km by caravan", "desert", { desert: [6] }, { travel: "caravan" }, 200],
  ])("%s", (_what, place, set, plan, coins) => {
    expect(spent(place, set, plan)).toBe(coins);
  });

  test("credits buy nothing, so a party without sequins labours, at 4 to 6 a day each", () => {
    const wages = (die) => dayIn("city", { city: [2], notice: [6], wages: [die] }, { land: { lore: TSCHAI.lore } });
    expect([1, 3].map((die) => wages(die).happenings[1].money.amount)).toEqual([24, 36]);
    expect([wages(1).km, wages(1).party.haul]).toEqual([0, 20]);
  });
});
