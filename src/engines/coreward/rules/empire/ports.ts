import { canSkim, type Hull } from "../combat/ship/condition.ts";
import { distance, type Hex } from "../galaxy/hex.ts";
import type { KnownSystem } from "./knowledge.ts";

export const TONS_FOR_A_CREDIT = 5;

export type FuelSource = "colony" | "gas-giant" | "port";

/** A port on a world that somebody rules serves only them and their allies. */
const hasFreePort = ({ profile, colony }: KnownSystem, classes: string): boolean =>
  colony === null && profile !== null && classes.includes(profile.starport);

export const sellsFuel = (system: KnownSystem): boolean => hasFreePort(system, "ABC");

/** The guns of a free class A port keep the peace in its system, and volunteers for colonies gather there. */
export const isFreeHaven = (system: KnownSystem): boolean => hasFreePort(system, "A");

export function fuelFor(skims: boolean, system: KnownSystem): FuelSource | null {
  if (system.colony?.friendly) return "colony";
  if (system.gasGiant && skims) return "gas-giant";
  return sellsFuel(system) ? "port" : null;
}

/** The cheapest place in a system where this ship can fill its tanks. */
export const fuelSource = (ship: Hull, system: KnownSystem): FuelSource | null => fuelFor(canSkim(ship), system);

/** Class A and B ports, and the worlds of the player and their allies, can put any damage right. */
export const hasYard = (system: KnownSystem): boolean => Boolean(system.colony?.friendly) || hasFreePort(system, "AB");

/** A class C port is no yard, but it can repair what need not be replaced, and it buys salvage. */
export const hasWorkshops = (system: KnownSystem): boolean => hasYard(system) || sellsFuel(system);

export const nearestYard = (systems: readonly KnownSystem[], from: Hex): KnownSystem | undefined =>
  systems.filter(hasYard).sort((a, b) => distance(from, a.hex) - distance(from, b.hex))[0];
