import type { Refusal } from "../../../../kit/orders/problems.ts";
import { either } from "../../../../kit/orders/spelling.ts";
import type { UnitId } from "../units.ts";
import { type Candidate, isRefusal, type Order, refuse, type Understood } from "./declaration.ts";
import type { Forecast } from "./forecast.ts";

function shipsNamed(ships: readonly UnitId[]): string {
  const numbers = ships.map(({ number }) => number);
  return `${ships.length === 1 ? "ship" : "ships"} ${either(numbers, "and")}`;
}

/** What of the checker a fleet's order needs. */
interface ShipChecker {
  forecast: Forecast;
  overrides(ship: UnitId, order: Order, argument: string): boolean;
  checkMember(candidate: Candidate, ship: UnitId, forecast?: Forecast): Understood | Refusal;
}

/** One sentence for each group of ships that have the same said of them. */
function grouped(said: readonly { ship: UnitId; words: string }[], lead: string): string[] {
  const groups = new Map<string, UnitId[]>();
  for (const { ship, words } of said) groups.set(words, [...(groups.get(words) ?? []), ship]);
  return [...groups].map(([words, ships]) => `${lead} ${shipsNamed(ships)}: ${words}`);
}

/**
 * A fleet's order goes to each of its ships that can take it and has no such order of its own.
 * But a fleet moves together or not at all.
 */
export function checkForFleet(checker: ShipChecker, candidate: Candidate): Understood | Refusal {
  const { forecast } = checker;
  const { unit, order, argument } = candidate;
  const members = [...forecast.ships.values()]
    .filter(({ fleet }) => fleet === unit.number)
    .map(({ number }): UnitId => ({ scope: "ship", number }));
  if (members.length === 0)
    return refuse(
      "no-such-fleet",
      `Fleet ${unit.number} has no ships. Put JOIN ${unit.number} under each that is to be in it.`,
    );
  const own = members.filter((ship) => checker.overrides(ship, order, argument));
  const ships = members.filter((ship) => !own.includes(ship));
  if (ships.length === 0)
    return refuse("overridden", `Every ship of fleet ${unit.number} has an order of its own in place of this.`);

  if (order.phase === "movement") {
    const copies = new Map([...forecast.ships].map(([number, ship]) => [number, { ...ship }]));
    const trial = { ...forecast, ships: copies, jumping: new Map(forecast.jumping) };
    const tried = ships.map((ship) => ({ ship, result: checker.checkMember(candidate, ship, trial) }));
    const stuck = tried.filter(({ result }) => isRefusal(result) && result.code !== "already-there");
    const [first] = stuck;
    if (first && isRefusal(first.result)) {
      if (stuck.length === ships.length) return first.result;
      const advice = `The fleet moves together, so none of it goes. To leave ${shipsNamed(stuck.map(({ ship }) => ship))} behind, order HOLD or LEAVE there.`;
      return refuse(first.result.code, `Ship ${first.ship.number}: ${first.result.message} ${advice}`);
    }
  }

  const results = ships.map((ship) => ({ ship, result: checker.checkMember(candidate, ship) }));
  const taken = results.flatMap(({ ship, result }) =>
    isRefusal(result) ? [] : { ship, words: result.meaning, result },
  );
  const refused = results.flatMap(({ ship, result }) =>
    isRefusal(result) ? { ship, words: result.message, result } : [],
  );
  const [first] = taken;
  if (!first) return refused[0]?.result ?? refuse("no-such-fleet", "The fleet has no ships.");
  return {
    argument: first.result.argument,
    deeds: taken.flatMap(({ result }) => result.deeds),
    meaning: [
      ...grouped(taken, "For"),
      ...grouped(refused, "Not for"),
      ...(own.length > 0 ? [`Not for ${shipsNamed(own)}, whose own orders come first.`] : []),
    ].join(" "),
  };
}
