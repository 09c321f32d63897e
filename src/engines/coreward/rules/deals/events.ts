import type { Bargain } from "./state.ts";

export const DEAL_FAILURES = {
  "no-offer": "the offer had been withdrawn",
  "deal-short": "one side did not have all that it had promised, so nothing changed hands",
};

type Between = { from: number; to: number };

/** `from` is the player who made the offer. */
export type DealEvent =
  | (Between & Bargain & { type: "deal-struck" })
  | (Between & { type: "offer-ended"; how: "declined" | "withdrawn" | "lapsed" | "failed" })
  | { type: "truce-ended"; players: number[] }
  | { type: "truce-broken"; by: number; victim: number; shame: number };
