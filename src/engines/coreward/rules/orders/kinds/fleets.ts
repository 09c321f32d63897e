import { wholeNumber } from "../../../../../kit/orders/line.ts";
import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { either } from "../../../../../kit/orders/spelling.ts";
import { className, classOf } from "../../empire/classes.ts";
import type { Colony, Empire, Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import { noArgument } from "../arguments.ts";
import { colonyOrder, playerOrder, refuse, shipOrder, type Understanding } from "../declaration.ts";
import { type Keeper, routeLine, standingLines } from "../forecast.ts";

const MOST_FLEETS = 99;

export const JOIN = shipOrder({
  syntax: "JOIN fleet",
  help: `Puts the ship in a fleet, by any number from 1 to ${MOST_FLEETS}, in time for that fleet's orders this turn.`,
  example: "JOIN 1",
  phase: "fleets",
  check({ argument }, ship) {
    const fleet = wholeNumber(argument.replace(/^fleet ?/i, ""));
    if (!fleet || fleet > MOST_FLEETS)
      return refuse("missing-argument", `JOIN needs a fleet's number, from 1 to ${MOST_FLEETS}, as in JOIN 1.`);
    if (classOf(ship.class).jump === 0)
      return refuse("unfit", `A ${className(ship.class)} has no jump drive, so it cannot keep up with a fleet.`);
    ship.fleet = fleet;
    return { argument: `${fleet}`, meaning: `Be part of fleet ${fleet}.`, details: fleet };
  },
  effect(run, ship, fleet) {
    run.world.put({ ...ship, fleet });
  },
});

export const LEAVE = shipOrder({
  syntax: "LEAVE",
  help: "Takes the ship out of its fleet, and off the fleet's route.",
  phase: "fleets",
  check({ argument }, ship) {
    const { fleet } = ship;
    const refusal = noArgument("LEAVE", argument.replace(/^fleet( \d+)?$/i, ""));
    if (refusal) return refusal;
    if (fleet === null) return refuse("no-fleet", "The ship is in no fleet.");
    Object.assign(ship, { fleet: null, route: null });
    return { meaning: `Leave fleet ${fleet}.`, details: null };
  },
  effect(run, ship) {
    run.world.put({ ...ship, fleet: null, route: null });
  },
});

const without = <Unit extends Keeper>(unit: Unit, lines: readonly string[]): Unit => ({
  ...unit,
  standing: unit.standing.filter((line) => !lines.includes(line)),
  ...(unit.route && lines.includes(routeLine(unit.route)) && { route: null }),
});

/** The standing orders that have every word written, which may be none of them, or a whole line of the template. */
function cancel(argument: string, keeper: Keeper): Understanding<string[]> | Refusal {
  const words = argument
    .toUpperCase()
    .split(" ")
    .filter((word) => !["", "ALL", "REPEAT"].includes(word));
  const all = standingLines(keeper);
  const lines = all.filter((line) => words.every((word) => line.split(" ").includes(word)));
  if (lines.length === 0)
    return refuse(
      "nothing-to-cancel",
      all.length > 0
        ? `No standing order here is like that. There is ${either(all, "and")}.`
        : "There is no standing order here to cancel.",
    );
  const { standing, route } = without(keeper, lines);
  Object.assign(keeper, { standing, route });
  return { argument: words.join(" "), meaning: `Stop ${either(lines, "and")}.`, details: lines };
}

const cancelling = {
  syntax: "CANCEL [order]",
  help: "",
  example: "CANCEL BUILD",
  phase: "standing-orders",
  repeats: "freely",
} as const;

const stop = (run: Run, keeper: Ship | Colony | Empire, lines: string[]): undefined =>
  void run.world.put(without(keeper, lines));

export const CANCEL_SHIP = shipOrder({
  ...cancelling,
  help: "Under a ship, fleet or colony, ends its route and standing orders: all of them, or those with these words. CANCEL GIVE, SHARE and FUND go anywhere.",
  check: ({ argument }, ship) => cancel(argument, ship),
  effect: stop,
});

export const CANCEL_COLONY = colonyOrder({
  ...cancelling,
  check: ({ argument }, colony) => cancel(argument, colony),
  effect: stop,
});

export const CANCEL_GENERAL = playerOrder({
  ...cancelling,
  example: "CANCEL SHARE 2",
  claims: (argument) => /^(repeat )?(give|share|fund)\b/i.test(argument),
  check: ({ argument }, _view, forecast) => cancel(argument, forecast),
  effect: stop,
});
