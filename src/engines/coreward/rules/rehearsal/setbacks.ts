import type { Failure } from "../events.ts";
import { unitKey } from "../orders/declaration.ts";
import type { Rehearsed } from "./rehearsal.ts";

/** How a player's own position or orders can undo an order that passed its check. */
const CAUSES: Partial<Record<Failure["reason"], string>> = {
  "ship-lost": "creditors will have taken the ship",
  "last-ship": "she will by then be your last ship",
  "no-yard": "the yard will be shut to you",
  unheard: "the radio does not work",
  elsewhere: "the ship will not get there",
};

/** A sentence for the receipt, where an order will not go as its check said. */
export function setbackTo({ order, cost, failures: [first] }: Rehearsed): string | null {
  if (first) {
    const whose = order.unit.scope === "fleet" ? ` for ${unitKey(first.unit)}` : "";
    const cause = CAUSES[first.failure.reason];
    return `As things stand this will not be done${whose}${cause ? `: ${cause}` : ""}.`;
  }
  return cost === order.cost ? null : `But upkeep is paid first, so as things stand it will come to ${cost} credits.`;
}
