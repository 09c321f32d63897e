import { House, type Line, table, UsageError } from "../../../kit/built-in.ts";
import type { CommandContext } from "../../../kit/commands.ts";
import { seedFrom } from "../../../kit/dice.ts";
import { eventLines } from "../../../kit/event-log.ts";
import { sumOf } from "../../../kit/index.ts";
import { likeliest } from "../../../kit/orders/spelling.ts";
import { trialText } from "../reports/present/battles.ts";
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

/** Each figure of a side is a share, from 0 to 1: of the runs for `wins`, and of its ships for `fates`. */
export function oddsOf(all: Iterable<Trial>) {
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

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function oddsLines({ runs, minutes, sides }: ReturnType<typeof oddsOf>): Line[] {
  const rows = sides.map(({ side, wins, fates }) => [
    side,
    ...[wins, fates.held, fates.escaped + fates.jumped, fates.adrift, fates.captured, fates.destroyed].map(percent),
  ]);
  const drawn = sides.reduce((left, { wins }) => left - wins, 1);
  return [
    `${runs} battles, of ${Math.round(minutes)} minutes on average. Drawn: ${percent(Math.max(0, drawn))}.`,
    ...table(["Side", "Wins", "Ships: stayed", "got away", "adrift", "captured", "destroyed"], rows),
  ];
}

export async function battle({ words, options, wantsJson, ...output }: CommandContext): Promise<void> {
  const [intruder = "", native = ""] = words;
  const [runs, seed] = [Number(options.runs), String(options.seed ?? crypto.randomUUID().slice(0, 8))];
  const lineups = {
    intruder: { classes: intruder, tactics: String(options.intruder ?? "") },
    native: { classes: native, tactics: String(options.native ?? "") },
  };
  const all = trials(lineups, runs, seed);
  if (wantsJson) return output.printJsonList({ seed }, "runs", all);
  const [house, print] = [new House(), (lines: Line[]): void => output.print({ json: {}, text: () => lines })];
  if (runs > 1 && !options.log) print(oddsLines(oddsOf(all)));
  else
    for (const trial of all)
      print([...(options.log ? trial.events.flatMap(eventLines) : []), ...trialText(trial, house).split("\n")]);
  print([`Seed: ${seed}`]);
}
