import { capital, several } from "../../../../kit/index.ts";
import { SYSTEM_NAMES } from "../../rules/combat/ship/systems.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import type { EventOf, Failure } from "../../rules/events.ts";
import { unitLabel } from "../../rules/orders/summary.ts";
import type { View } from "../../rules/view.ts";
import { eventsOf, playerName } from "./words.ts";

export function failureText(view: View, failure: Failure): string {
  switch (failure.reason) {
    case "driven-off":
      return "the ship had fled or lost a battle";
    case "damaged":
      return `the battle had put the ${SYSTEM_NAMES[failure.system]} out of action`;
    case "cannot-land":
      return `with no boat that could fly, the ship could not put people down ${failure.lacks === "boat-deck" ? "through the air" : `without its ${SYSTEM_NAMES[failure.lacks]}`}`;
    case "world-lost":
      return "the world was no longer yours";
    case "waiting":
      return failure.why;
    case "blockaded":
      return "the world was under blockade";
    case "orbit-contested":
      return "armed ships or a fortress still held the orbit against you";
    case "world-friendly":
      return "the world was by then yours, or an ally's";
    case "world-free":
      return "nobody there was left to fight";
    case "disarmed":
      return "the ship had no weapon that worked";
    case "people-aboard":
      return "those who were to go ashore were still aboard";
    case "new-ruler":
      return "the world had changed hands";
    case "no-yard":
      return "no yard there was open to you any more";
    case "nobody-to-move":
      return "there was by then nobody to move, or no room for them";
    case "nothing-to-teach":
      return "somebody else had taught that people all that you could";
    case "no-room":
      return "the ship's holds were full";
    case "party-down":
      return "the ship's party was still on the ground";
    case "player-out":
      return "that player is out of the game";
    case "last-world":
      return "it was by then your last world";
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
  const rank = ({ unit }: EventOf<"order">): number =>
    ["ship", "colony", "player"].indexOf(unit.scope) * 1e6 + unit.number;
  const all = eventsOf(view, "order").sort((a, b) => rank(a) - rank(b));
  const events = all.length > MOST_LISTED ? all.filter(holdsUp) : all;
  const rows = events.map((event, index) => {
    const before = events[index - 1];
    return {
      unit: before && rank(before) === rank(event) ? "" : unitLabel(view, event.unit),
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
