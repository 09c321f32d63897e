import type { Planet } from "../galaxy/planets.ts";
import type { Design } from "./design.ts";
import type { Knacks } from "./knacks.ts";

export type Habitability = "good" | "fair" | "harsh" | "none";

/** A people, as far as living on a world goes. */
export interface Settlers {
  species: Design;
  knacks: Knacks;
}

const KELVIN = { cold: 250, temperate: 292, hot: 330 };
/** Kelvin from the homeworld's, within which a species is at ease, can farm, or can keep domes up. */
const WARMTH = { ideal: 18, bearable: 45, domes: 180 };
/** The first of each is the homeworld's. */
const AIR = { thin: [5, 4, 3], standard: [6, 5, 8], dense: [8, 9, 7] };
const SIZE = { light: [4, 1, 2, 3, 5, 6], medium: [7, 4, 5, 6, 8, 9], heavy: [9, 7, 8, 10] };
const CORROSIVE = [11, 12];

/** Each of warmth, air and weight that is bearable but wrong is a discomfort, and each step of hardiness forgives one. */
export function habitabilityOf({ profile, surface }: Planet, { species, knacks }: Settlers): Habitability {
  const { atmosphere, size, water } = profile;
  const off = Math.abs(surface.kelvin - KELVIN[species.climate]);
  if (CORROSIVE.includes(atmosphere) || off > WARMTH.domes) return "none";
  if (off > WARMTH.bearable || atmosphere < 3 || atmosphere > 9 || water === 0) return "harsh";
  const wrong = [off > WARMTH.ideal, !AIR[species.air].includes(atmosphere), !SIZE[species.mass].includes(size)];
  return wrong.filter(Boolean).length > knacks.hardiness ? "fair" : "good";
}

export interface Habitat {
  kelvin: number;
  atmosphere: number;
  size: number;
}

export const habitatOf = ({ climate, air, mass }: Design): Habitat => ({
  kelvin: KELVIN[climate],
  atmosphere: AIR[air][0] ?? 0,
  size: SIZE[mass][0] ?? 0,
});
