import { capital, several } from "../../../../kit/index.ts";
import { SYSTEM_NAMES } from "../../rules/combat/ship/systems.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import type { EventOf, Failure } from "../../rules/events.ts";
import { byUnit } from "../../rules/orders/checking.ts";
import { unitLabel } from "../../rules/orders/summary.ts";
import type { View } from "../../rules/view.ts";
import { eventsOf, playerName } from "./words.ts";

const REASONS = {
  "driven-off": "the ship had fled or lost a battle",
  "world-lost": "the world was no longer yours",
  blockaded: "the world was under blockade",
  "orbit-contested": "armed ships or a fortress still held the orbit against you",
  "world-friendly": "the world was by then yours, or an ally's",
  "world-free": "nobody there was left to fight",
  disarmed: "the ship had no weapon that worked",
  "people-aboard": "those who were to go ashore were still aboard",
  "new-ruler": "the world had changed hands",
  "no-yard": "no yard there was open to you any more",
  "nobody-to-move": "there was by then nobody to move, or no room for them",
  "nothing-to-teach": "somebody else had taught that people all that you could",
  "no-room": "the ship's holds were full",
  "party-down": "the ship's party was still on the ground",
  "player-out": "that player is out of the game",
  "last-world": "it was by then your last world",
  "ship-lost": "the ship had been lost",
  "no-surface": "the world has no surface that a party could stand on",
  "no-party": "the ship had no party down",
  "no-crew": "too few of the crew were fit",
  "no-fuel": "the battle had left too little fuel",
  unheard: "the damaged radio could raise nobody all week",
  "nothing-to-tow": "the other ship was no longer there",
  "no-prisoners": "they had gone home already",
  "last-ship": "she was by then your last ship",
};

export function failureText(view: View, failure: Failure): string {
  switch (failure.reason) {
    case "damaged":
      return `the battle had put the ${SYSTEM_NAMES[failure.system]} out of action`;
    case "cannot-land":
      return `with no boat that could fly, the ship could not put people down ${failure.lacks === "boat-deck" ? "through the air" : `without its ${SYSTEM_NAMES[failure.lacks]}`}`;
    case "waiting":
      return failure.why;
    case "elsewhere":
      return `the ship was at ${placeName(view, failure.hex)} instead`;
    case "too-few-sleepers":
      return `only ${failure.sleepers} sleepers survived the battle`;
    case "world-taken":
      return `${playerName(view, failure.by)} settled it ${failure.thisTurn ? "in the same week, and the dice put them first" : "before you came"}`;
    default:
      return REASONS[failure.reason];
  }
}

/** Past this many, only the orders that were not done are listed. */
const MOST_LISTED = 20;

/** A standing order is often idle, such as a REPAIR with nothing to mend. These waits are worth a line. */
const holdsUp = ({ order, failure }: EventOf<"order">): boolean =>
  failure !== null &&
  (failure.reason !== "waiting" || failure.code === "cannot-afford" || /^(ROUTE|TRADE)/.test(order));

function resultOf(view: View, { failure, order, unit }: EventOf<"order">): string {
  const goesOn =
    /^(ROUTE|TRADE)/.test(order) && view.ships.some(({ number, route }) => number === unit.number && route);
  if (!failure) return goesOn ? "Under way." : "Done.";
  return failure.reason === "waiting" ? `Waiting. ${failure.why}` : `Not done: ${failureText(view, failure)}.`;
}

/** What became of each order, by unit, in the order in which they were carried out. */
export function presentOutcomes(view: View) {
  const all = eventsOf(view, "order").sort(byUnit);
  const events = all.length > MOST_LISTED ? all.filter(holdsUp) : all;
  const rows = events.map((event, index) => {
    const before = events[index - 1];
    return {
      unit: before && byUnit(before, event) === 0 ? "" : unitLabel(view, event.unit),
      order: event.order,
      failed: holdsUp(event),
      result: resultOf(view, event),
    };
  });
  if (events === all) return rows;
  const done = all.filter(({ failure }) => !failure).length;
  const idle = all.length - events.length - done;
  const result = `Done.${idle > 0 ? ` ${capital(several(idle, "standing order"))} had nothing to do.` : ""}`;
  return [...rows, { unit: rows.length > 0 ? "All the rest" : "All", order: `${done} orders`, failed: false, result }];
}
