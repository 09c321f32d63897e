import type { Named } from "../units.ts";
import type { Lot } from "./lots.ts";

export type ExchangeEvent =
  | { type: "bid-placed"; cost: number }
  /** `next` is the best of the other bids. */
  | { type: "lot-won"; lot: Lot; price: number; next: number | null; ship?: Named }
  /** `credits` is the player's own bid, which comes back. `to` is null where nobody bid. */
  | { type: "lot-gone"; lot: Lot; to: number | null; price: number; credits: number };
