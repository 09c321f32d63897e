import { keyedDice } from "../../../../kit/dice.ts";
import { averageCrew, rolesIn } from "../crew/people.ts";
import { classOf, fuelPerHex, type ShipClass } from "../empire/classes.ts";
import { newShip } from "../empire/ships.ts";
import { CENTRE } from "../galaxy/hex.ts";
import { SHIP_NAMES } from "../galaxy/names.ts";
import { isRefusal } from "../orders/declaration.ts";
import { readTactic, withSetting } from "../orders/tactics.ts";
import { keyOf, type Ship } from "../records.ts";
import type { Fate } from "./events.ts";
import { fightBattle } from "./space/battle.ts";
import { fateOf, verdictOf } from "./space/ending.ts";
import type { LoggedEvent } from "./space/field.ts";
import { builtFirepower, type Force } from "./space/vessel.ts";

export const TRIAL_SIDES = ["intruder", "native"] as const;
export type TrialSide = (typeof TRIAL_SIDES)[number];

/** New ships with average crews, set to attack unless their tactics say otherwise. Each tactic goes to those that can use it. */
export function trialFleet(
  side: TrialSide,
  classes: readonly ShipClass[],
  tactics: readonly string[],
): Ship[] | { problem: string } {
  const owner = TRIAL_SIDES.indexOf(side) + 1;
  let ships = classes.map((shipClass, index): Ship => {
    const number = index + 1;
    const crew = averageCrew(rolesIn(classOf(shipClass).crew));
    const id = { key: keyOf("ship", owner, number), owner, number };
    const ship = newShip(id, shipClass, CENTRE, trialName(owner, index), crew);
    return { ...ship, stance: builtFirepower(ship) > 0 ? "attack" : "evade" };
  });
  const keywords = tactics.map((line) => line.trim().split(/\s/)[0]?.toUpperCase());
  const twice = keywords.find((keyword, index) => keywords.indexOf(keyword) < index);
  if (twice) return { problem: `${twice} is given twice.` };
  // As in a turn, these decide which of the others make sense.
  const isEarly = (line: string): boolean => /^\s*(stance|missile)/i.test(line);
  for (const line of [...tactics.filter(isEarly), ...tactics.filter((line) => !isEarly(line))]) {
    const settings = ships.map((ship) => ({ ship, setting: readTactic(line, ship) }));
    const refusals = settings.map(({ setting }) => setting).filter(isRefusal);
    if (refusals[0] && refusals.length === ships.length) return { problem: refusals[0].message };
    ships = settings.map(({ ship, setting }) => (isRefusal(setting) ? ship : withSetting(ship, setting.change)));
  }
  return ships;
}

/** The sides take alternate names, and number them when they run out. */
function trialName(owner: number, index: number): string {
  const place = 2 * index + owner - 1;
  const round = Math.floor(place / SHIP_NAMES.length);
  return `${SHIP_NAMES[place % SHIP_NAMES.length]}${round > 0 ? ` ${round + 1}` : ""}`;
}

export interface Trial {
  winner: TrialSide | null;
  segments: number;
  fates: Record<TrialSide, Fate[]>;
  events: LoggedEvent[];
}

/** One battle outside any game. A ship that runs has a star one hex away to jump to. */
export function trialBattle(fleets: Record<TrialSide, readonly Ship[]>, seed: string, run: number): Trial {
  const forces = TRIAL_SIDES.map(
    (side, index): Force => ({
      player: index + 1,
      name: `the ${side}`,
      aggressor: fleets[side].some(({ stance }) => stance === "attack" || stance === "raid"),
      foes: new Set([2 - index]),
      ships: fleets[side],
      refuges: (ship) => [{ hex: CENTRE, hexes: 1, fuel: fuelPerHex(ship.class) }],
    }),
  );
  const { sides, events, segment } = fightBattle(
    { hex: CENTRE, forces, rulings: {} },
    { fighting: keyedDice(seed, run, "battle", "trial"), oddJobs: keyedDice(seed, run, "odd-jobs", "trial") },
  );
  const [intruder = [], native = []] = sides.map(({ vessels }) => vessels.map(fateOf));
  const winner = TRIAL_SIDES[sides.findIndex((side) => verdictOf(side) === "won")] ?? null;
  return { winner, segments: segment, fates: { intruder, native }, events };
}
