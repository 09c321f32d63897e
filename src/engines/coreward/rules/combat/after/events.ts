import type { ShipClass } from "../../empire/classes.ts";
import type { Hex } from "../../galaxy/hex.ts";
import type { Load, Named } from "../../units.ts";

export type Shelter = "port" | "colony" | "world" | "ship" | "cold-berths";

export type AftermathEvent =
  | { type: "fled"; ship: Named; from: Hex; to: Hex }
  /** `survivors` are the player's again, or another's prisoners. */
  | {
      type: "ship-lost";
      ship: Named;
      hex: Hex;
      cause: "destroyed" | "captured" | "suffocated";
      survivors: number;
      aboard: Load;
      heldBy: number | null;
    }
  | { type: "prize-taken"; ship: Named; class: ShipClass; hex: Hex; by: Named; prizeCrew: number; aboard: Load }
  | {
      type: "salvaged";
      by: Named;
      wreck: string;
      /** Why a ship that was taken whole was not kept. */
      scuttled: "orders" | "fortress" | "no-air" | "no-crew" | null;
      cargo: number;
      fuel: number;
      missiles: number;
    }
  | { type: "prisoners-taken"; of: number; count: number }
  | { type: "air-restored"; ship: Named; hours: number }
  | { type: "air-failed"; ship: Named; hex: Hex; shelter: Shelter | null }
  | { type: "ship-replaced"; ship: Named; hex: Hex; cost: number; sleepers: number };
