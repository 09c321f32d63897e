import type { Hex } from "./ring.ts";
import type { Kind, Side } from "./vehicles.ts";

// Both sides are told all of these but "baulked", so no other may hold an order that was not carried out, or an unfired weapon.

/** One roll on the combat table. */
export interface Blow {
  target: string;
  /** Null for a salvo. */
  kind: Kind | null;
  side: Side;
  hex: Hex;
  odds: number;
  roll: number;
  isDestroyed: boolean;
}

export interface Burst {
  type: "burst";
  salvo: string;
  side: Side;
  hex: Hex;
  cause: "vehicle" | "mountain" | "laser" | "burst";
  /** Null once the vehicles have stopped and opened fire. */
  impulse: number | null;
  blows: Blow[];
}

export type Event =
  | Burst
  | { type: "moved"; vehicle: string; side: Side; path: Hex[] }
  | { type: "jumped"; vehicle: string; side: Side; from: Hex; to: Hex | null }
  | { type: "shot"; vehicle: string; side: Side; from: Hex; range: number; blow: Blow }
  | { type: "baulked"; vehicle: string; side: Side; target: string; why: "gone" | "unseen" | "weak" }
  | { type: "launched"; vehicle: string; side: Side; salvo: string; missiles: number }
  | { type: "flew"; salvo: string; side: Side; path: Hex[] }
  | { type: "landed"; vehicle: string; side: Side; kind: Kind; hex: Hex }
  | { type: "taken"; base: string; side: Side; isFromRival: boolean };

export const isSeenBy = (side: Side, event: Event): boolean => event.type !== "baulked" || event.side === side;
