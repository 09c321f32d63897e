import { barToLanding } from "../../combat/ship/condition.ts";
import { type Hull, works } from "../../combat/ship/hull.ts";
import { SYSTEM_NAMES, type System } from "../../combat/ship/systems.ts";
import { amendChart, chartStars, knownSystem, SURVEY_SIGHT } from "../../empire/chart.ts";
import { type Failure, named } from "../../events.ts";
import { land, partySize, SMALLEST_PARTY } from "../../expedition/landing.ts";
import { TERRAINS, type Terrain } from "../../expedition/tables.ts";
import type { Surface } from "../../galaxy/planets.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import { placeName, type ShipView, systemIn, type View } from "../../view.ts";
import { noArgument, oneOf } from "../arguments.ts";
import { isRefusal, type Refusal, refuse, shipOrder } from "../declaration.ts";
import { either } from "../spelling.ts";

const surveyFee = ({ minerals, life }: Surface, ship: Hull): number =>
  10 + minerals + (life && works(ship, "lab") ? 5 : 0);

export function needs(ship: Hull, system: System, work: string): Refusal | null {
  if (works(ship, system)) return null;
  return refuse("damaged", `The ship cannot ${work} without its ${SYSTEM_NAMES[system]}. Order REPAIR at a yard.`);
}

/** What a battle earlier in the turn may have done to a ship's work in a system. */
export function hindrance(run: Run, ship: Ship, system: System): Failure | null {
  if (run.drivenOff.has(ship.key)) return { reason: "driven-off" };
  return works(ship, system) ? null : { reason: "damaged", system };
}

/** What a battle or the world's air does to putting people down. */
export function failureToLand(run: Run, ship: Ship): Failure | null {
  const system = barToLanding(ship, run.galaxy.system(ship.hex).profile.atmosphere > 0);
  return hindrance(run, ship, "life-support") ?? (system && { reason: "cannot-land", lacks: system });
}

/** A world that nobody has seen yet is given the benefit of the doubt. */
export function refusalToLand(ship: ShipView, view: View): Refusal | null {
  const system = barToLanding(ship, (systemIn(view, ship.hex).profile?.atmosphere ?? 0) > 0);
  if (!system) return needs(ship, "life-support", "spare a party");
  const lack = system === "boat-deck" ? "no streamlining" : `lost its ${SYSTEM_NAMES[system]}`;
  return refuse("cannot-land", `The ship cannot land people here: it has ${lack}, and has no boat that can fly.`);
}

export const SURVEY = shipOrder({
  keyword: "SURVEY",
  syntax: "SURVEY",
  help: `Maps the world's climate, ores and terrain, and charts stars ${SURVEY_SIGHT} hexes out. Your first survey of a world is paid, and better for life if the ship has a laboratory.`,
  example: "SURVEY",
  phase: "surveys",
  check({ argument }, ship, { view }) {
    const again = systemIn(view, ship.hex).surface ? " again, which earns no fee" : "";
    const meaning = `Survey ${placeName(view, ship.hex)}${again}.`;
    return noArgument("SURVEY", argument) ?? needs(ship, "sensors", "survey") ?? { meaning, details: null };
  },
  effect(run, ship) {
    const failure = hindrance(run, ship, "sensors");
    if (failure) return failure;
    const { owner, hex } = ship;
    const { surface } = run.galaxy.system(hex);
    const fee = knownSystem(run, owner, hex).surface ? 0 : surveyFee(surface, ship);
    amendChart(run, owner, hex, { surface });
    run.credit(owner, fee);
    run.emit(owner, {
      type: "surveyed",
      ship: named(ship),
      hex,
      fee,
      starsFound: chartStars(run, owner, hex, SURVEY_SIGHT),
    });
    return null;
  },
});

export const LAND = shipOrder<Terrain | null>({
  keyword: "LAND",
  syntax: "LAND [terrain]",
  help: "Sends a party down for a week. It picks ground that you have not mapped, unless you name a terrain from your survey.",
  example: "LAND MOUNTAINS",
  phase: "expeditions",
  check({ argument }, ship, { view }) {
    const place = placeName(view, ship.hex);
    const party = partySize(ship);
    if (party < SMALLEST_PARTY)
      return refuse("too-few-crew", "Too many of the crew are wounded to spare a landing party.");
    const refusal = refusalToLand(ship, view);
    if (refusal) return refusal;
    if (argument === "") return { meaning: `Land a party of ${party} on ${place}.`, details: null };

    const read = oneOf("LAND", argument, TERRAINS);
    if (isRefusal(read)) return read;
    const terrains = systemIn(view, ship.hex).surface?.sites.map(({ terrain }) => terrain);
    if (!terrains)
      return refuse(
        "not-surveyed",
        `You cannot choose a terrain before ${place} is surveyed. LAND alone lets the party choose.`,
        "LAND",
      );
    if (!terrains.includes(read.choice))
      return refuse("no-such-terrain", `${place} has no ${read.choice}, only ${either(terrains, "and")}.`);
    return {
      argument: read.choice.toUpperCase(),
      meaning: `Land a party of ${party} on ${place}: ${read.choice}.`,
      details: read.choice,
    };
  },
  effect(run, ship, terrain) {
    const failure =
      failureToLand(run, ship) ?? (partySize(ship) < SMALLEST_PARTY ? { reason: "no-crew" as const } : null);
    if (!failure) land(run, ship, terrain);
    return failure;
  },
});
