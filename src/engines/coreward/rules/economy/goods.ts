import type { Hex } from "../galaxy/hex.ts";
import type { Profile } from "../galaxy/planets.ts";

export const GOODS = ["grain", "ore", "machines", "medicines", "luxuries"] as const;
export type Good = (typeof GOODS)[number];

/** What a world ships. Anybody who has seen it from orbit can tell. */
export function exportOf({ technology, atmosphere, water }: Profile): Good {
  if (technology >= 10) return "machines";
  if (atmosphere <= 3 || water <= 1) return "ore";
  if (atmosphere >= 8) return "medicines";
  return water >= 6 ? "grain" : "luxuries";
}

export function wantOf(hex: Hex, profile: Profile): Good {
  const others = GOODS.filter((good) => good !== exportOf(profile));
  return others[(Number(hex.slice(0, 3)) + 3 * Number(hex.slice(3)) + profile.law) % others.length] ?? "grain";
}

/** Tons of each good that a market has lately bought, as of a turn. */
export interface Glut {
  hex: Hex;
  turn: number;
  tons: Partial<Record<Good, number>>;
}

/** In per cent of the plain rate for freight. */
export const DEMAND = { own: 70, wanted: 160, other: 110, least: 40 };
export const TONS_FOR_A_POINT = 5;

/** Half of a glut is sold on in each turn. */
export const glutAt = (glut: Glut | undefined, good: Good, turn: number): number =>
  glut ? Math.floor((glut.tons[good] ?? 0) / 2 ** Math.max(0, turn - glut.turn)) : 0;

export function priceAt(hex: Hex, profile: Profile, good: Good, glutted = 0): number {
  const usual = good === exportOf(profile) ? DEMAND.own : good === wantOf(hex, profile) ? DEMAND.wanted : DEMAND.other;
  return Math.max(DEMAND.least, usual - Math.floor(glutted / TONS_FOR_A_POINT));
}

/** An order for goods, which costs nothing to ignore. */
export interface Contract {
  good: Good;
  /** Still to be delivered. */
  tons: number;
  hex: Hex;
  /** A market that ships the good. */
  source: Hex;
  lastTurn: number;
  reward: number;
}
