import type { KnownSystem } from "../empire/knowledge.ts";
import type { Planet, Profile } from "../galaxy/planets.ts";
import type { Colony } from "../records.ts";

// What the rules say of a people, from no more than can be seen from orbit.

export const ELDER_TECHNOLOGY = 15;
/** A people with starships of their own have nothing to learn, and keep their own gods. */
export const STARFARING = 9;
export const FAITH_TO_JOIN = 4;
const FEWEST_NATIVES = 6;

export type NativeKind = "primitives" | "starfarers" | "elders";

/** Who lives on a crowded world that nobody rules. A class A port is a free city, which deals with all and bows to none. */
export function nativesOn(system: Pick<KnownSystem, "profile"> & Partial<KnownSystem>): NativeKind | null {
  const { profile, colony, natives } = system;
  if (!profile || colony || profile.population < FEWEST_NATIVES || profile.starport === "A") return null;
  const technology = natives?.technology ?? profile.technology;
  return technology === ELDER_TECHNOLOGY ? "elders" : technology >= STARFARING ? "starfarers" : "primitives";
}

/** What a people count as, once they are an empire's. */
const settlersAmong = ({ population }: Profile): number => 20 * (population - 2);

/** Natives are at home where no settler could be. */
export const worldOfNatives = ({ profile, surface }: Planet): Pick<Colony, "land" | "settlers"> => ({
  land: surface.life ? "fair" : "harsh",
  settlers: settlersAmong(profile),
});

export const nativeArmy = ({ population }: Profile): number => 2 * population - 4;

/** Against one company of warriors. */
export const nativeStrength = (technology: number): number => 0.3 + 0.1 * technology;
