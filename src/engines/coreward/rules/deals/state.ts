import type { ShipClass } from "../empire/classes.ts";
import type { Hex } from "../galaxy/hex.ts";

/** One thing that a side of a deal hands over. */
export type Item =
  | { kind: "credits"; credits: number }
  /** Null for any that the other side lacks. */
  | { kind: "verse"; verse: number | null }
  | { kind: "chart" }
  | { kind: "ship"; number: number; name: string; class: ShipClass }
  | { kind: "world"; hex: Hex };

export interface Bargain {
  gives: Item[];
  wants: Item[];
  /** In turns; 0 for none. */
  truce: number;
}

export interface Proposal extends Bargain {
  from: number;
  to: number;
  /** The turn of its maker's in which it was made, so that nobody accepts one that they have not read. */
  madeIn: number;
  /** The last turn of the receiver's in which it can be accepted. */
  lastTurn: number;
  /** Those that its maker knew, where a verse is in it, so that its taker can tell whether it would come off. */
  verses?: number[];
}

export interface Truce {
  player: number;
  /** In the holder's own turns. */
  madeInTurn: number;
  lastTurn: number;
}

/** What another player has done to this one, as far as this one saw. */
export interface Memory {
  player: number;
  attacks: number;
  lastAttackedIn: number | null;
  deals: number;
  /** When a deal between them last came to nothing. */
  failedIn?: number;
}

export interface Pacts {
  /** Made by the player, and to them. */
  offers: Proposal[];
  truces: Truce[];
  memories: Memory[];
}
