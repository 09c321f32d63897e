import type { Hex } from "./ring.ts";

export const KINDS = ["PSV", "MPV", "HEV"] as const;
export type Kind = (typeof KINDS)[number];

export const WEAPONS = ["missile", "laser"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const FIGURES = {
  PSV: { move: 4, missiles: 1, attack: 2, flies: true, price: { missile: 3, laser: 5 } },
  MPV: { move: 3, missiles: 2, attack: 4, flies: true, price: { missile: 4, laser: 6 } },
  HEV: { move: 2, missiles: 3, attack: 6, flies: false, price: { missile: 4, laser: 7 } },
} satisfies Record<Kind, object>;

export const MOST_VEHICLES = 6;

export const SIDES = ["A", "B"] as const;
export type Side = (typeof SIDES)[number];

export const rivalOf = (side: Side): Side => (side === "A" ? "B" : "A");

export interface Vehicle {
  /** Its side and number, as in B2. */
  id: string;
  side: Side;
  number: number;
  kind: Kind;
  weapon: Weapon;
  /** Twins look alike, so the other side learns its weapon only now. */
  hasFired: boolean;
  hex: Hex;
}
