import {
  type EventOf,
  type Failure,
  type ObservedEvent,
  placeName,
  SYSTEM_NAMES,
  unitLabel,
  type View,
} from "../../game/index.ts";
import { eventsOf, playerName } from "./words.ts";

export function failureText(view: View, failure: Failure): string {
  switch (failure.reason) {
    case "driven-off":
      return "the ship had fled or lost a battle";
    case "damaged":
      return `the battle had put the ${SYSTEM_NAMES[failure.system]} out of action`;
    case "cannot-land":
      return `with no boat that could fly, the ship could not put people down ${failure.lacks === "boat-deck" ? "through the air" : `without its ${SYSTEM_NAMES[failure.lacks]}`}`;
    case "ship-lost":
      return "the ship had been lost";
    case "elsewhere":
      return `the ship was at ${placeName(view, failure.hex)} instead`;
    case "no-surface":
      return "the world has no surface that a party could stand on";
    case "no-party":
      return "the ship had no party down";
    case "no-crew":
      return "too few of the crew were fit";
    case "no-fuel":
      return "the battle had left too little fuel";
    case "unheard":
      return "the damaged radio could raise nobody all week";
    case "nothing-to-tow":
      return "the other ship was no longer there";
    case "no-prisoners":
      return "they had gone home already";
    case "last-ship":
      return "she was by then your last ship";
    case "too-few-sleepers":
      return `only ${failure.sleepers} sleepers survived the battle`;
    case "world-taken":
      return `${playerName(view, failure.by)} settled it ${failure.thisTurn ? "in the same week, and the dice put them first" : "before you came"}`;
  }
}

/** What became of each order, by unit, in the order in which they were carried out. */
export function presentOutcomes(view: View) {
  const rank = ({ unit }: EventOf<"order">): number =>
    ["ship", "colony", "player"].indexOf(unit.scope) * 1e6 + unit.number;
  const events = eventsOf(view, "order").sort((a, b) => rank(a) - rank(b));
  return events.map((event, index) => {
    const before = events[index - 1];
    return {
      unit: before && rank(before) === rank(event) ? "" : unitLabel(view, event.unit),
      order: event.order,
      failed: event.failure !== null,
      result: event.failure ? `Not done: ${failureText(view, event.failure)}.` : "Done.",
    };
  });
}

function entryFor(event: ObservedEvent, player: number): [what: string, credits: number] | null {
  if (event.type === "surveyed") return ["Surveys", event.fee];
  if (event.type === "party-reported") return ["Expeditions", event.paid];
  if (event.type === "landed") return ["Gear", -event.cost];
  if (event.type === "boon") return ["Finds", event.boon.kind === "treasure" ? event.boon.credits : 0];
  if (event.type === "captives-freed") return ["Ransoms", event.by === player ? -event.price : 0];
  if (event.type === "colony-produced") return ["Colonies", event.credits];
  if (event.type === "refuelled") return ["Fuel", -event.cost];
  if (event.type === "towed") return ["Towing", -event.cost];
  if (event.type === "ship-built") return ["Shipbuilding", -event.cost];
  if (event.type === "salvage-sold") return ["Salvage", event.credits];
  if (event.type === "ship-scrapped") return ["Scrap", event.credits];
  if (event.type === "prisoners-freed") return ["Ransoms", event.captor === player ? event.ransom : -event.ransom];
  if (event.type === "ship-replaced") return ["Underwriters", -event.cost];
  return event.type === "ship-repaired" ? ["Repairs", -event.cost] : null;
}

/** Where the turn's credits came from and went; null in a turn without any. */
export function presentTreasury({ events, credits, player }: View): string | null {
  const totals = new Map<string, number>();
  for (const [what, amount] of events.map((event) => entryFor(event, player)).filter((entry) => entry !== null)) {
    if (amount !== 0) totals.set(what, (totals.get(what) ?? 0) + amount);
  }
  if (totals.size === 0) return null;
  const before = [...totals.values()].reduce((left, amount) => left - amount, credits);
  const entries = [...totals].map(
    ([what, amount]) => `${what.toLowerCase()} ${amount > 0 ? "+" : "−"}${Math.abs(amount)}`,
  );
  return `Credits went from ${before} to ${credits}: ${entries.join(", ")}.`;
}
