import type { ObservedEvent } from "../../rules/events.ts";
import type { View } from "../../rules/view.ts";
import { signed } from "../../rules/words.ts";
import { creditsInDeal } from "./deals.ts";

const EARNINGS = {
  "colony-produced": "worlds",
  "freight-sold": "trade",
  "contract-met": "contracts",
  "beacon-reached": "beacons",
  "corsairs-beaten": "bounties",
  "lot-gone": "bids returned",
  "duty-paid": "duties",
  "salvage-sold": "salvage and raw materials",
  "ship-scrapped": "scrap",
  intervention: "the moderator",
  "ship-seized": "creditors",
};

const SPENDING = {
  landed: "gear",
  "bid-placed": "bids",
  "colony-sacked": "plunder",
  specialised: "specialties",
  "work-funded": "great works",
  "instalment-paid": "debts",
  refuelled: "fuel",
  towed: "towing",
  "ship-built": "shipbuilding",
  researched: "research",
  "gateway-built": "gateways",
  "volunteers-hired": "settlers",
  "upkeep-paid": "upkeep",
  "ship-replaced": "underwriters",
  "ship-repaired": "repairs",
  "ship-refitted": "refits",
};

/** What an event did to the credits of the player who saw it. */
export function ledgerEntry(event: ObservedEvent, player: number): [what: string, credits: number] | null {
  switch (event.type) {
    case "surveyed":
      return ["surveys", event.fee];
    case "party-reported":
      return ["expeditions", event.paid];
    case "boon":
      return ["finds", event.boon.kind === "treasure" ? event.boon.credits : 0];
    case "captives-freed":
      return ["ransoms", event.by === player ? -event.price : 0];
    case "prisoners-freed":
      return ["ransoms", event.captor === player ? event.ransom : -event.ransom];
    case "credits-given":
      return event.to === player ? ["gifts received", event.credits] : ["gifts sent", -event.credits];
    case "dilemma-settled":
    case "dilemma-echoed":
      return ["dilemmas", event.credits];
    case "credits-set-aside":
      return [event.credits > 0 ? "set aside for offers" : "back from offers", -event.credits];
    case "deal-struck":
      return ["deals", creditsInDeal(event, player)];
    case "built":
      return [event.what === "industry" ? "factories" : "warriors", -event.cost];
    default:
      if ("cost" in event) return [SPENDING[event.type], -event.cost];
      return "credits" in event ? [EARNINGS[event.type], event.credits] : null;
  }
}

/** Where the turn's credits came from and went; null in a turn without any. */
export function presentTreasury({ events, credits, player }: View): string | null {
  const totals = new Map<string, number>();
  for (const event of events) {
    const entry = ledgerEntry(event, player);
    if (entry && entry[1] !== 0) totals.set(entry[0], (totals.get(entry[0]) ?? 0) + entry[1]);
  }
  if (totals.size === 0) return null;
  const before = [...totals.values()].reduce((left, amount) => left - amount, credits);
  const entries = [...totals].sort(([, a], [, b]) => b - a).map(([what, amount]) => `${what} ${signed(amount)}`);
  return `Credits, ${before} to ${credits}: ${entries.join(", ")}`;
}
