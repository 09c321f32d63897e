import type { Dice } from "turnsheet/kit";
import { distance, HEXES, type Hex } from "./ring.ts";

export interface Terrain {
  mountains: Hex[];
  craters: Hex[];
}

export const BASES = [
  { name: "Kiln", hex: "0508" },
  { name: "Lantern", hex: "1508" },
  { name: "Obelisk", hex: "2508" },
] as const;

/** Few enough that about half of the slanting orbits are clear. */
const MOUNTAINS = 10;
const CRATERS = 24;

/** Nothing is next to anything else, so that there is always a way round a mountain. */
export function newTerrain(dice: Dice, hasMountains: boolean): Terrain {
  let free = HEXES.filter((hex) => BASES.every((base) => distance(base.hex, hex) > 1));
  const scatter = (feature: string, number: number): Hex[] =>
    Array.from({ length: number }, () => {
      const site = dice.pick(feature, free);
      free = free.filter((hex) => distance(site, hex) > 1);
      return site;
    }).sort();
  const [mountains, craters] = [scatter("mountain", MOUNTAINS), scatter("crater", CRATERS)];
  return { mountains: hasMountains ? mountains : [], craters };
}
