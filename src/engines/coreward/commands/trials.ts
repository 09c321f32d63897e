import { seedFrom } from "../../../kit/dice.ts";
import { sumOf, UsageError } from "../../../kit/index.ts";
import { likeliest } from "../../../kit/orders/spelling.ts";
import type { Fate } from "../rules/combat/events.ts";
import { TRIAL_SIDES, type Trial, type TrialSide, trialBattle, trialFleet } from "../rules/combat/trial.ts";
import { CLASS_NAMES, type ShipClass } from "../rules/empire/classes.ts";

const MOST_SHIPS = 500;

/** A side as the moderator writes it: "frigate,3*scout", and "RANGE LONG; MISSILES CLOSE". */
export interface Lineup {
  classes: string;
  tactics?: string;
}

function classesIn(side: TrialSide, list: string): ShipClass[] {
  const entries = list.split(",").filter((entry) => entry.trim() !== "");
  if (entries.length === 0)
    throw new UsageError(`The ${side} has no ships. The classes are ${CLASS_NAMES.join(", ")}.`);
  const groups = entries.map((entry) => {
    const [, count = "1", written = ""] = /^(?:(\d+) *[x*] *)?(.*)$/s.exec(entry.trim().toLowerCase()) ?? [];
    const name = CLASS_NAMES.find((known) => known === written.replace(/[ _]/, "-"));
    if (name) return { name, count: Number(count) };
    const guess = likeliest(written, CLASS_NAMES);
    const advice = guess ? `Did you mean ${guess}?` : `The classes are ${CLASS_NAMES.join(", ")}.`;
    throw new UsageError(`There is no ship class "${written}". ${advice}`);
  });
  const ships = sumOf(groups, ({ count }) => count);
  if (ships < 1 || ships > MOST_SHIPS)
    throw new UsageError(`The ${side} has ${ships} ships. Give from 1 to ${MOST_SHIPS}.`);
  return groups.flatMap(({ name, count }) => Array<ShipClass>(count).fill(name));
}

function fleetOf(side: TrialSide, { classes, tactics = "" }: Lineup) {
  const lines = tactics.split(/[;\n]/).filter((line) => line.trim() !== "");
  const fleet = trialFleet(side, classesIn(side, classes), lines);
  if ("problem" in fleet) throw new UsageError(`The ${side}'s tactics will not do. ${fleet.problem}`);
  return fleet;
}

/** Battles outside any game. They come one at a time, since the logs of thousands would not fit in memory. */
export function trials(lineups: Record<TrialSide, Lineup>, runs: number, seed: string): Iterable<Trial> {
  const fleets = { intruder: fleetOf("intruder", lineups.intruder), native: fleetOf("native", lineups.native) };
  return (function* () {
    for (let run = 1; run <= runs; run++) yield trialBattle(fleets, seedFrom(seed), run);
  })();
}

export interface Odds {
  runs: number;
  minutes: number;
  /** Each a share, from 0 to 1: of the runs for `wins`, and of the side's ships for `fates`. */
  sides: { side: TrialSide; wins: number; fates: Record<Fate, number> }[];
}

export function oddsOf(all: Iterable<Trial>): Odds {
  const results = Array.from(all, ({ winner, segments, fates }) => ({ winner, segments, fates }));
  const sides = TRIAL_SIDES.map((side) => {
    const ends = results.flatMap(({ fates }) => fates[side]);
    const fates = { held: 0, adrift: 0, escaped: 0, jumped: 0, captured: 0, destroyed: 0 };
    for (const fate of ends) fates[fate] += 1 / ends.length;
    return { side, wins: results.filter(({ winner }) => winner === side).length / results.length, fates };
  });
  const minutes = (10 * sumOf(results, ({ segments }) => segments)) / results.length;
  return { runs: results.length, minutes, sides };
}
