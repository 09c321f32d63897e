import type { ObservedEvent } from "../../rules/events.ts";
import type { View } from "../../rules/view.ts";

/** What an event did to the credits of the player who saw it. */
export function ledgerEntry(event: ObservedEvent, player: number): [what: string, credits: number] | null {
  switch (event.type) {
    case "surveyed":
      return ["surveys", event.fee];
    case "party-reported":
      return ["expeditions", event.paid];
    case "landed":
      return ["gear", -event.cost];
    case "boon":
      return ["finds", event.boon.kind === "treasure" ? event.boon.credits : 0];
    case "captives-freed":
      return ["ransoms", event.by === player ? -event.price : 0];
    case "prisoners-freed":
      return ["ransoms", event.captor === player ? event.ransom : -event.ransom];
    case "colony-produced":
      return ["worlds", event.credits];
    case "freight-sold":
      return ["trade", event.credits];
    case "duty-paid":
      return ["duties", event.credits];
    case "salvage-sold":
      return ["salvage and raw materials", event.credits];
    case "ship-scrapped":
      return ["scrap", event.credits];
    case "intervention":
      return ["the moderator", event.credits];
    case "ship-seized":
      return ["creditors", event.credits];
    case "credits-given":
      return event.to === player ? ["gifts received", event.credits] : ["gifts sent", -event.credits];
    case "refuelled":
      return ["fuel", -event.cost];
    case "towed":
      return ["towing", -event.cost];
    case "ship-built":
      return ["shipbuilding", -event.cost];
    case "built":
      return [event.what === "industry" ? "factories" : "warriors", -event.cost];
    case "researched":
      return ["research", -event.cost];
    case "gateway-built":
      return ["gateways", -event.cost];
    case "volunteers-hired":
      return ["settlers", -event.cost];
    case "upkeep-paid":
      return ["upkeep", -event.cost];
    case "ship-replaced":
      return ["underwriters", -event.cost];
    case "ship-repaired":
      return ["repairs", -event.cost];
    case "ship-refitted":
      return ["refits", -event.cost];
    default:
      return null;
  }
}

/** Where the turn's credits came from and went; null in a turn without any. */
export function presentTreasury({ events, credits, player }: View): string | null {
  const totals = new Map<string, number>();
  for (const [what, amount] of events.map((event) => ledgerEntry(event, player)).filter((entry) => entry !== null)) {
    if (amount !== 0) totals.set(what, (totals.get(what) ?? 0) + amount);
  }
  if (totals.size === 0) return null;
  const before = [...totals.values()].reduce((left, amount) => left - amount, credits);
  const entries = [...totals]
    .sort(([, a], [, b]) => b - a)
    .map(([what, amount]) => `${what} ${amount > 0 ? "+" : "−"}${Math.abs(amount)}`);
  return `Credits went from ${before} to ${credits}: ${entries.join(", ")}.`;
}
