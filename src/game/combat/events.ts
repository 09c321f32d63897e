import type { ShipClass } from "../empire/classes.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { HitEffect } from "./damage.ts";
import type { System } from "./systems.ts";
import type { Section, Struck } from "./tables.ts";

/** A ship as everyone in the battle sees it. Its own number would tell how many its owner has built. */
export interface Combatant {
  /** Tells it from the others in this battle. */
  tag: number;
  owner: number;
  name: string;
  class: ShipClass;
}

export interface Side {
  player: number;
  name: string;
  /** Whether its orders started the fight. */
  aggressor: boolean;
  ships: Combatant[];
}

export type BattleOutcome = "held" | "escaped" | "beaten";

interface Moment {
  hex: Hex;
  segment: number;
}

export interface Hit extends Moment, HitEffect {
  type: "hit";
  from: Combatant;
  target: Combatant;
  section: Section;
  struck: Struck;
}

export type BattleEvent =
  /** The sides are in firing order, the intruder first. */
  | { type: "battle-began"; hex: Hex; sides: Side[] }
  | (Moment & { type: "shot"; from: Combatant; target: Combatant; returnFire: boolean; hit: boolean })
  | Hit
  | (Moment & { type: "damage-control"; ship: Combatant; system: System; repaired: boolean })
  | (Moment & { type: "break-off"; ship: Combatant; escaped: boolean })
  | { type: "battle-ended"; hex: Hex; segments: number; outcomes: { ship: Combatant; outcome: BattleOutcome }[] };
