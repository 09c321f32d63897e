import type { Bargain } from "./state.ts";

export const DEAL_FAILURES = {
  "no-offer": "the offer had been withdrawn",
  "truce-holds": "you had a truce with the world's ruler",
  "you-fell-short": "you did not have all that was asked, or no verse that was new to them, so nothing changed hands",
  "they-fell-short":
    "they did not have all that they offered, or no verse that was new to you, so nothing changed hands",
};

type Between = { from: number; to: number };

/** `from` is the player who made the offer. */
export type DealEvent =
  | (Between & Bargain & { type: "deal-struck" })
  | (Between & { type: "offer-ended"; how: "declined" | "withdrawn" | "lapsed" | "unmet" | "unpaid" })
  /** Or with a negative amount, given back. */
  | { type: "credits-set-aside"; credits: number }
  | { type: "truce-ended"; players: number[] }
  | { type: "truce-broken"; by: number; victim: number; shame: number };
