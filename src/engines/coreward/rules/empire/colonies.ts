import { goAshore } from "../crew/prisoners.ts";
import { unlike } from "../galaxy/names.ts";
import type { Planet } from "../galaxy/planets.ts";
import { type Colony, keyOf, type Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { type Habitability, habitabilityOf, type Settlers } from "../species/habitat.ts";
import { type Knacks, scaled } from "../species/knacks.ts";
import { loadOf, named } from "../units.ts";
import { peopleOf } from "./advances.ts";
import { amendChart, chartStars, chartVisit } from "./chart.ts";

export const FEWEST_SETTLERS = 20;
export const USUAL_SETTLERS = 30;
/** Worlds with a million people or more have no room for strangers. */
const MOST_NATIVES = 5;
export const FACTORY_OUTPUT = 4;
export const WORKERS_IN_A_FACTORY = 20;
/** Births grow with a world's people up to this many. */
const MOST_PARENTS = 100;
const ROOM_AT_HOME = 800;

const LIVING: Record<Habitability, { farming: number; growth: number; most: number }> = {
  good: { farming: 8, growth: 0.2, most: 600 },
  fair: { farming: 4, growth: 0.12, most: 300 },
  harsh: { farming: 0, growth: 0.06, most: 120 },
  none: { farming: 0, growth: 0, most: 0 },
};

export function barToColony(planet: Planet, people: Settlers): "uninhabitable" | "crowded" | null {
  if (planet.profile.population > MOST_NATIVES) return "crowded";
  return habitabilityOf(planet, people) === "none" ? "uninhabitable" : null;
}

type Economy = Pick<Colony, "land" | "settlers" | "industry" | "subjects" | "specialty">;

export const mostIndustry = ({ settlers }: Pick<Colony, "settlers">): number =>
  Math.floor(settlers / WORKERS_IN_A_FACTORY);

/** Credits a turn: farms and mines, by the square root of the population, and the factories that have workers. */
export function outputOf(colony: Economy, minerals: number, knacks: Knacks): number {
  const { specialty } = colony;
  const farms = LIVING[colony.land].farming * (specialty === "farms" ? 2 : 1);
  const land = (farms + (specialty === "mines" ? 3 : 2) * minerals) * Math.sqrt(colony.settlers / USUAL_SETTLERS);
  const factories =
    (FACTORY_OUTPUT + Number(specialty === "foundries")) * Math.min(colony.industry, mostIndustry(colony));
  return scaled((land + factories) / (colony.subjects ? 2 : 1), knacks, "output");
}

/** The colony that a ship with so many sleepers founds. */
const settlement = (planet: Planet, people: Settlers, sleepers: number): Pick<Colony, "land" | "settlers"> => ({
  land: habitabilityOf(planet, people),
  settlers: Math.min(USUAL_SETTLERS, sleepers),
});

/** What a new colony would earn. */
export function firstOutput(planet: Planet, people: Settlers, sleepers = USUAL_SETTLERS): number {
  const { land, settlers } = settlement(planet, people, sleepers);
  return outputOf({ land, settlers, industry: 0, subjects: null }, planet.surface.minerals, people.knacks);
}

export const roomOn = ({ land, homeworld }: Pick<Colony, "land" | "homeworld">, knacks: Knacks): number =>
  scaled(homeworld ? ROOM_AT_HOME : LIVING[land].most, knacks, "room");

/** Before any want of room. */
export const birthsOn = ({ land, settlers, specialty }: Economy, knacks: Knacks): number =>
  scaled(
    Math.ceil(Math.min(MOST_PARENTS, settlers) * LIVING[land].growth * (specialty === "farms" ? 1.5 : 1)),
    knacks,
    "growth",
  );

/** Those who can leave. Subjects will not. */
export const spareSettlers = ({ settlers, subjects }: Pick<Colony, "settlers" | "subjects">): number =>
  subjects ? 0 : Math.max(0, settlers - USUAL_SETTLERS);

type Founding = Pick<Colony, "name" | "hex" | "land" | "settlers"> & Partial<Colony>;

export const BARE_COLONY = { homeworld: false, industry: 0, warriors: 0, subjects: null };

/** Adds a world to an empire, under the next number. */
export function addColony(run: Run, owner: number, given: Founding): Colony {
  const number = run.empire(owner).coloniesFounded + 1;
  run.amendEmpire(owner, { coloniesFounded: number });
  const colony = run.world.put<Colony>({
    kind: "colony",
    ...BARE_COLONY,
    ...given,
    name: unlike(given.name, run.world.ownedBy("colony", owner)),
    key: keyOf("colony", owner, number),
    owner,
    number,
    standing: [],
    blockadedIn: null,
    foundedInTurn: run.turnOf(owner),
  });
  chartVisit(run, owner, colony.hex);
  return colony;
}

export function foundColony(run: Run, ship: Ship, name: string): void {
  const { owner, hex } = ship;
  const { land, settlers } = settlement(run.galaxy.system(hex), peopleOf(run.empire(owner)), ship.sleepers);
  run.world.put({ ...ship, sleepers: ship.sleepers - settlers });
  const colony = addColony(run, owner, { name, hex, land, settlers });
  run.emitFor(ship, { type: "colony-founded", colony: named(colony), hex, settlers });
}

export const fortressesOver = (run: Run, { hex, owner }: Colony): Ship[] =>
  run.world.inHex("ship", hex).filter((ship) => ship.class === "fortress" && ship.owner === owner);

/** Takes a world from its ruler, and leaves it with none. The fortresses over it are blown up, and their crews get home. */
export function setFree(run: Run, colony: Colony): void {
  for (const ship of fortressesOver(run, colony)) {
    run.world.remove(ship);
    goAshore(run, ship.owner, ship.crew);
    run.emitFor(ship, { type: "ship-scrapped", hex: ship.hex, credits: 0, aboard: loadOf(ship) });
  }
  run.world.remove(colony);
  chartVisit(run, colony.owner, colony.hex);
}

/** The answer is the world as its new ruler's. */
export function handOver(run: Run, colony: Colony, to: number, change: Partial<Colony>): Colony {
  const { hex } = colony;
  setFree(run, colony);
  chartStars(run, to, hex, 0);
  amendChart(run, to, hex, { surface: run.galaxy.system(hex).surface });
  const taken = addColony(run, to, { ...colony, ...change });
  chartVisit(run, colony.owner, hex);
  return taken;
}

export const settlersNextTurn = (colony: Economy & Pick<Colony, "homeworld">, knacks: Knacks): number =>
  Math.max(colony.settlers, Math.min(roomOn(colony, knacks), colony.settlers + birthsOn(colony, knacks)));
