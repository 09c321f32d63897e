import type { Dice } from "../../../../kit/dice.ts";
import { clamp, rowAt, table } from "../../../../kit/table.ts";
import type { Region, Terrain } from "../expedition/world/tables.ts";

export type Starport = "A" | "B" | "C" | "D" | "E" | "X";

export interface Profile {
  starport: Starport;
  size: number;
  atmosphere: number;
  water: number;
  population: number;
  government: number;
  law: number;
  technology: number;
}

export interface Site {
  terrain: Terrain;
  region: Region | null;
}

/** What a survey tells of a world. */
export interface Surface {
  kelvin: number;
  minerals: number;
  life: boolean;
  sites: Site[];
}

export interface Planet {
  profile: Profile;
  surface: Surface;
}

/** Every start has the same three kinds of world close by; the rest are as the dice fall. */
export type PlanetKind = "haven" | "garden" | "lode" | "any";

type Fixed = Partial<Profile & { kelvin: number; minerals: number }>;

const FIXED: Record<PlanetKind, Fixed> = {
  haven: { starport: "A", size: 7, atmosphere: 6, water: 5, population: 7, kelvin: 291, minerals: 3 },
  garden: { starport: "E", size: 7, atmosphere: 6, population: 3, water: 6, kelvin: 294, minerals: 4 },
  lode: { starport: "X", size: 3, atmosphere: 1, water: 0, population: 0, kelvin: 204, minerals: 9 },
  any: {},
};

export const STARPORTS = table("starport", 2, ["A", "A", "A", "B", "B", "C", "C", "D", "E", "E", "X"]);
const PORT_TECHNOLOGY: Record<Starport, number> = { A: 6, B: 4, C: 2, D: 0, E: 0, X: -4 };
const KELVIN_BY_ROLL = [12, 70, 150, 235, 268, 285, 300, 318, 370, 620, 1500];

/** `depth` runs from 0 on the rim to 3 at the centre, where worlds are richer. */
export function rollPlanet(dice: Dice, kind: PlanetKind, depth: number): Planet {
  const fixed = FIXED[kind];
  const profile = rollProfile(dice, fixed);
  const usual = KELVIN_BY_ROLL[dice.total("temperature", 2, 6, -2)] ?? 0;
  const kelvin = fixed.kelvin ?? Math.round((usual * dice.total("temperature", 1, 9, 95)) / 100);
  const minerals = (fixed.minerals ?? dice.total("minerals", 2, 6, -2)) + depth;
  const life = profile.atmosphere >= 3 && profile.atmosphere <= 9 && profile.water > 0 && isMild(kelvin);
  const sites = rollSites(dice, profile, kelvin, life);
  return { profile, surface: { kelvin, minerals, life, sites } };
}

/** Only in what makes no difference to its worth: any people can keep domes up between these temperatures. */
export const lodeOfItsOwn = ({ profile, surface }: Planet, dice: Dice): Planet => ({
  profile: { ...profile, size: dice.total("size", 1, 9, 1) },
  surface: { ...surface, kelvin: dice.total("temperature", 1, 280, 150) },
});

function rollProfile(dice: Dice, fixed: Fixed): Profile {
  const around = (roll: string, base: number, most: number): number => clamp(dice.total(roll, 2, 6, base - 7), 0, most);
  const starport = fixed.starport ?? rowAt(STARPORTS, dice.total("starport", 2));
  const size = fixed.size ?? dice.total("size", 2, 6, -2);
  const atmosphere = fixed.atmosphere ?? (size === 0 ? 0 : around("atmosphere", size, 15));
  const water = fixed.water ?? (size <= 1 ? 0 : around("water", size, 10));
  const population = fixed.population ?? dice.total("population", 2, 6, -2);
  if (population === 0) return { starport, size, atmosphere, water, population, government: 0, law: 0, technology: 0 };

  const government = around("government", population, 15);
  const law = around("law", government, 15);
  const needsMachines = atmosphere <= 3 || atmosphere >= 10;
  const modifier = PORT_TECHNOLOGY[starport] + (needsMachines ? 1 : 0) + (population >= 9 ? 2 : 0);
  return {
    starport,
    size,
    atmosphere,
    water,
    population,
    government,
    law,
    technology: clamp(dice.total("technology", 1, 6, modifier), 0, 15),
  };
}

export const isMild = (kelvin: number): boolean => kelvin >= 255 && kelvin <= 335;

function rollSites(dice: Dice, { water, population }: Profile, kelvin: number, life: boolean): Site[] {
  const sites: Site[] = [];
  const site = (terrain: Terrain, present: boolean, regions: Region[]): void => {
    if (!present) return;
    const special = life && dice.total("region", 1) >= 5;
    sites.push({ terrain, region: special ? dice.pick("region", regions) : null });
  };
  site("steppe", life && water < 10, ["wasteland"]);
  site("jungle", life && water >= 4 && kelvin >= 285, ["seacoast"]);
  site("mountains", true, ["polar"]);
  site("desert", !life || water <= 6, ["seacoast", "preserve"]);
  site("ocean", life && water >= 3, ["seacoast", "alien-coast"]);
  site("city", population >= 6, ["alien"]);
  // A copy has no room to grow, which is most of a short list's memory.
  return sites.slice();
}

/** The profile as it is printed, such as X500401-1. */
export function profileCode(profile: Profile): string {
  const { starport, size, atmosphere, water, population, government, law, technology } = profile;
  const digit = (figure: number): string => "0123456789ABCDEF"[figure] ?? figure.toString(16).toUpperCase();
  return `${starport}${[size, atmosphere, water, population, government, law].map(digit).join("")}-${digit(technology)}`;
}
