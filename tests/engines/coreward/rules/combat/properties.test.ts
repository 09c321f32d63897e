import fc from "fast-check";
import { expect, test } from "vitest";
import { composeReport, printedReport, textOfReport } from "../../../../../scripts/coreward.ts";
import { oddsOf, trials } from "../../../../../src/engines/coreward/commands/battle.ts";
import { DAMAGE_STATES } from "../../../../../src/engines/coreward/rules/combat/ship/systems.ts";
import { LONGEST_BATTLE } from "../../../../../src/engines/coreward/rules/combat/space/battle.ts";
import { CLASS_NAMES, SHIP_CLASSES } from "../../../../../src/engines/coreward/rules/empire/classes.ts";
import { aBattlefield, ofType } from "../../../../support/game.ts";

const tactics = fc.record({
  range: fc.constantFrom("auto", "close", "medium", "long", "extreme"),
  target: fc.constantFrom("threat", "nearest", "weakest", "largest", "transports", "scout"),
  missiles: fc.constantFrom("salvo", "close", "sparing", "none"),
  programs: fc.shuffledSubarray(["predict", "evade", "ecm", "intercept", "launch"]),
  mend: fc.shuffledSubarray(["air", "helm", "weapons"]),
  retreat: fc.constantFrom("auto", "never", 1, 10),
  surrender: fc.constantFrom("early", "hopeless", "never"),
  prizes: fc.constantFrom("take", "strip", "spare"),
});

/** Blind, unarmed, drifting and airless ships among them. */
const ship = fc.constantFrom(...CLASS_NAMES).chain((name) => {
  const fitted = [
    "sensors",
    "m-drive",
    "helm",
    "fire-control",
    "life-support",
    "power-plant",
    "j-drive",
    "communications",
  ].filter((system) => SHIP_CLASSES[name].fittings[system]);
  const damage = fc.record({
    system: fc.constantFrom(...fitted),
    unit: fc.constant(1),
    state: fc.constantFrom(...DAMAGE_STATES),
    hits: fc.integer({ min: 1, max: 3 }),
  });
  return fc.record({
    class: fc.constant(name),
    stance: fc.constantFrom("attack", "attack", "raid", "defend", "evade"),
    tactics,
    cargo: fc.nat(30),
    damage: fc.uniqueArray(damage, { selector: ({ system }) => system, maxLength: 2 }),
  });
});
const fleet = fc.array(ship, { minLength: 1, maxLength: 4 });

function battlefield(fleets, seed) {
  const game = aBattlefield(
    fleets.map((ships) => ships.map((one) => one.class)),
    { seed },
  );
  return game.arrange((run) => {
    for (const [side, ships] of fleets.entries())
      for (const [index, fields] of ships.entries())
        run.world.put({ ...run.world.get("ship", side + 1, index + 2), ...fields });
  });
}

const numbersIn = (value) =>
  typeof value === "number"
    ? [value]
    : typeof value === "object" && value
      ? Object.values(value).flatMap(numbersIn)
      : [];
const peopleIn = (game) => game.world.all().flatMap((record) => record.crew ?? record.ashore ?? record.people ?? []);
const identity = ({ name, profile }) => `${name} ${profile}`;

test("any battle of up to four fleets ends, leaves nothing below zero and nobody in two places, and can be reported", () => {
  let fought = 0;
  fc.assert(
    fc.property(fc.string(), fc.array(fleet, { minLength: 2, maxLength: 4 }), (seed, fleets) => {
      const game = battlefield(fleets, seed);
      const outcome = game.play();
      const endings = ofType(outcome, "battle-ended");
      fought += Math.sign(endings.length);
      expect(endings).toHaveLength(ofType(outcome, "battle-began")[0]?.sides.length ?? 0);
      for (const { segments } of endings) expect(segments).toBeLessThanOrEqual(LONGEST_BATTLE);

      const ships = game.world.all().filter(({ kind }) => kind === "ship");
      expect(numbersIn(ships).filter((number) => !(number >= 0))).toEqual([]);
      const people = peopleIn(game).map(identity);
      expect(new Set(people).size).toBe(people.length);
      for (const view of outcome.views) {
        const report = composeReport(view, "alpha", { name: "Office", address: "gm@example.org" });
        const drawings = printedReport(report, "a4").match(/<svg.*?<\/svg>/gs);
        expect(textOfReport(report) + drawings).not.toMatch(/undefined|NaN|Infinity|\[object|\bnull\b/);
      }
    }),
    { numRuns: 30 },
  );
  expect(fought).toBeGreaterThan(20);
});

test("swapping the players' numbers, with the roles kept, gives the very same battle", () => {
  fc.assert(
    fc.property(fc.string(), fleet, fleet, (seed, intruders, natives) => {
      const model = battlefield([intruders, natives], seed);
      const fight = (intruder) => {
        const game = aBattlefield([[], []], { seed });
        // Crews and charts are rolled by player, and belong to the role here.
        for (const record of model.world.all()) {
          if (record.kind !== "chart" && !(record.kind === "ship" && record.number > 1)) continue;
          const owner = record.owner === 1 ? intruder : 3 - intruder;
          const key = record.key.replace(/:\d/, `:${owner}`);
          game.world.put({ ...record, owner, key, ...(record.kind === "ship" && { arrived: 3 - record.owner }) });
        }
        for (const owner of [1, 2]) game.world.put({ ...game.world.get(`empire:${owner}`), shipsBuilt: 9 });
        const outcome = game.play();
        return ["hit", "ship-changed", "boarding", "after-action"].map((type) =>
          ofType(outcome, type).map(({ seenBy: _seenBy, owner: _owner, ...event }) => event),
        );
      };
      expect(fight(2)).toEqual(fight(1));
    }),
    { numRuns: 20 },
  );
});

const odds = (intruder, native, runs = 200) => oddsOf(trials({ intruder, native }, runs, "test")).sides;

test("neither role decides a battle between equals", () => {
  const [intruder, native] = odds({ classes: "frigate" }, { classes: "frigate" }, 400);
  expect(Math.abs(intruder.wins - native.wins)).toBeLessThan(0.15);
});

test.each([
  ["scout", "frigate"],
  ["frigate", "cruiser"],
])("a %s with no orders but the defaults usually gets away from a slower %s", (runner, hunter) => {
  const [, { fates }] = odds({ classes: hunter }, { classes: runner, tactics: "STANCE DEFEND" });
  expect(fates.escaped + fates.jumped).toBeGreaterThan(0.7);
});

test("tactics go round: closing beats patience, and patience beats wasting missiles from afar", () => {
  const lead = (ours, theirs) => {
    const [intruder, native] = odds(
      { classes: "frigate", tactics: ours },
      { classes: "frigate", tactics: theirs },
      400,
    );
    return intruder.wins - native.wins;
  };
  const patient = "RANGE EXTREME; MISSILES SPARING";
  expect([lead("RANGE MEDIUM", patient) > 0.05, lead(patient, "RANGE EXTREME") > 0.05]).toEqual([true, true]);
});
