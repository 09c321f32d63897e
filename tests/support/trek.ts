import { dayText } from "../../src/engines/coreward/reports/expedition/days.ts";
import { Voice } from "../../src/engines/coreward/reports/expedition/voice.ts";
import { averageCrew } from "../../src/engines/coreward/rules/crew/people.ts";
import { newParty } from "../../src/engines/coreward/rules/expedition/landing.ts";
import { DEFAULT_PLAN } from "../../src/engines/coreward/rules/expedition/plans.ts";
import { NO_TRACES, UNKNOWN_GROUND } from "../../src/engines/coreward/rules/expedition/state.ts";
import { liveDay } from "../../src/engines/coreward/rules/expedition/trek/day.ts";
import { lookAbout } from "../../src/engines/coreward/rules/expedition/trek/trek.ts";
import { landOf } from "../../src/engines/coreward/rules/expedition/world/land.ts";
import { Run } from "../../src/engines/coreward/rules/run.ts";
import { MemoryWorld } from "../../src/engines/coreward/rules/world.ts";
import { seedFrom } from "../../src/kit/dice.ts";
import { diceFor } from "./dice.ts";

const run = new Run(new MemoryWorld(), { seed: seedFrom("trek"), turn: 1, revision: 1 });
export const TSCHAI = landOf(run, run.galaxy.storiedHex);

/**
 * Six average gunners (combat 1, and no other skill) in hex C3 of a world that has Tschai's peoples, but none of its
 * money or moods unless `land` says so. `place` is the terrain, then any region and zone, as in "desert preserve".
 */
export function aTrek(place, set = {}, { rest = 1, plan = {}, party = {}, land = {}, ...others } = {}) {
  const [terrain, region = null, zone = "heartland"] = place.split(" ").map((word) => (word === "-" ? null : word));
  const cells = new Map(TSCHAI.cells).set("C3", { terrain, region, zone, name: "Testing" });
  const fullPlan = { ...DEFAULT_PLAN, ...plan };
  const crew = averageCrew(Array(8).fill("gunner"));
  const trek = {
    owner: 1,
    dice: set.take ? set : diceFor(set, rest),
    land: { ...TSCHAI, cells, depth: 0, lore: null, ruin: null, ...land },
    ruin: null,
    plan: fullPlan,
    advances: [],
    shipLanded: true,
    party: { ...newParty({ crew, plan: fullPlan, hex: TSCHAI.hex }, "C3"), goal: "C3", haul: 20, ...party },
    ground: structuredClone(UNKNOWN_GROUND),
    traces: structuredClone(NO_TRACES),
    notes: [],
    today: { by: "foot", share: 1 },
    gains: { finished: false, vault: false, freed: [], rumours: [] },
    ...others,
  };
  lookAbout(trek);
  return trek;
}

/** Lives a day, and gives what happened (`first` of all), the distance, the dice and the diary's words. */
export function aDay(trek) {
  const party = trek.party.people.map(({ name }) => name);
  const km = liveDay(trek);
  const happenings = trek.notes.splice(0);
  const rolls = trek.dice.take();
  const text = dayText({ party, happenings }, new Voice(rolls.length, true, trek.land.lore));
  const named = (name) => rolls.filter((roll) => (roll.roll ?? roll.table) === name);
  return { km, happenings, first: happenings[0], rolls, named, text, party: trek.party, trek };
}

export const dayIn = (...setting) => aDay(aTrek(...setting));
export const orders = (encounters, plan = {}) => ({ plan: { encounters, ...plan } });
