import type { ShipClass } from "../empire/classes.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Named } from "../units.ts";

export interface Army {
  /** Null for natives and rebels. */
  player: number | null;
  name: string;
  warriors: number;
  militia: number;
  /** Warriors killed, or disarmed when the world fell. */
  lost: number;
}

export type ConquestEvent =
  | { type: "blockaded"; hex: Hex; by: number; owner: number }
  | {
      type: "ground-battle";
      cause: "invasion" | "revolt";
      hex: Hex;
      /** The invader's ships overhead, and what their guns were worth. */
      orbit: ShipClass[];
      guns: number;
      /** The world's fortresses, which were out of action by then. */
      fortresses: number;
      attackers: Army;
      defenders: Army;
      days: GroundDay[];
      taken: boolean;
    }
  /** `from` is null for a world taken from its natives, whose `settlers` join the empires' count. */
  | {
      type: "world-won";
      colony: Named;
      hex: Hex;
      from: number | null;
      how: "invasion" | "revolt";
      settlers: number;
      occupied: boolean;
    }
  /** `to` is null for a world that is free again, whose `settlers` leave the count. */
  | { type: "world-lost"; colony: Named; hex: Hex; to: number | null; how: "invasion" | "revolt"; settlers: number }
  | { type: "unrest"; colony: Named; garrison: number; needed: number }
  | { type: "pacified"; colony: Named };

export interface GroundDay {
  /** The companies left at nightfall. */
  attackers: number;
  defenders: number;
}
