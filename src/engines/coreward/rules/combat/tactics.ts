import type { ShipClass } from "../empire/classes.ts";
import type { Mending } from "./ship/condition.ts";
import type { Purpose } from "./ship/programs.ts";

export const STANCES = ["attack", "raid", "defend", "evade"] as const;
export type Stance = (typeof STANCES)[number];

/** In thousands of miles. */
export const RANGES = { close: 10, medium: 120, long: 250, extreme: 400 };
export type Range = keyof typeof RANGES;

export const TARGETS = ["threat", "nearest", "weakest", "largest", "transports"] as const;
export type Target = (typeof TARGETS)[number] | ShipClass;

export const MISSILE_PLANS = ["salvo", "close", "sparing", "none"] as const;
export const SURRENDER_PLANS = ["early", "hopeless", "never"] as const;
export const PRIZE_PLANS = ["take", "strip", "spare"] as const;

/** A ship's standing orders for battle. Its stance, which says whom to fight, is kept beside them. */
export interface Tactics {
  range: Range | "auto";
  target: Target;
  missiles: (typeof MISSILE_PLANS)[number];
  /** To be run before any others. */
  programs: Purpose[];
  /** To be mended before anything else. */
  mend: Mending[];
  /** A number is the hits to take before breaking off. */
  retreat: "auto" | "never" | number;
  surrender: (typeof SURRENDER_PLANS)[number];
  prizes: (typeof PRIZE_PLANS)[number];
}

export const DEFAULT_TACTICS: Tactics = {
  range: "auto",
  target: "threat",
  missiles: "salvo",
  programs: [],
  mend: [],
  retreat: "auto",
  surrender: "hopeless",
  prizes: "take",
};
