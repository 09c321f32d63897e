import type { Dice } from "../dice.ts";
import type { Planet, Site } from "../galaxy/planets.ts";

/** A landing party at the start of a day, and the place that it is in. */
export interface Party {
  dice: Dice;
  planet: Planet;
  site: Site;
  /** Nearness to the galaxy's centre, from 0 to 3. */
  depth: number;
  fit: number;
  /** The worth of what it has found so far. */
  purse: number;
  /** This world's name for one of the tables' peoples. */
  nameOf(people: string): string;
}

const GUNS = 2;

/** One throw settles a fight on the ground; the answer is how many of the party are hurt. */
export function skirmish({ dice, fit }: Party, attackers: number): number {
  const margin = dice.margin("skirmish", 8, GUNS - (attackers >= 3 * fit ? 1 : 0));
  if (margin >= 0) return 0;
  return Math.min(fit, margin <= -3 ? 2 : 1);
}
