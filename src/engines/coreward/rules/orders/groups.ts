import type { Refusal } from "../../../../kit/orders/problems.ts";
import { either } from "../../../../kit/orders/spelling.ts";
import type { UnitId } from "../units.ts";
import {
  type Candidate,
  isRefusal,
  type Order,
  refuse,
  scopeUnder,
  subjectOf,
  type Understood,
  unitKey,
} from "./declaration.ts";
import type { Forecast } from "./forecast.ts";

function unitsNamed(ships: readonly UnitId[]): string {
  const numbers = ships.map(({ number }) => number);
  const [one, many] = ships[0]?.scope === "colony" ? ["colony", "colonies"] : ["ship", "ships"];
  return `${ships.length === 1 ? one : many} ${either(numbers, "and")}`;
}

/** What of the checker an order to many needs. */
interface GroupChecker {
  forecast: Forecast;
  candidates: readonly Candidate[];
  overrides(ship: UnitId, order: Order, argument: string): boolean;
  checkMember(candidate: Candidate, ship: UnitId, forecast?: Forecast): Understood | Refusal;
}

/** One sentence for each group of ships that have the same said of them. */
function grouped(said: readonly { ship: UnitId; words: string }[], lead: string): string[] {
  const groups = new Map<string, UnitId[]>();
  for (const { ship, words } of said) groups.set(words, [...(groups.get(words) ?? []), ship]);
  return [...groups].map(([words, ships]) => `${lead} ${unitsNamed(ships)}: ${words}`);
}

/**
 * A fleet's order goes to each of its ships that can take it and has no such order of its own.
 * But a fleet moves together or not at all.
 */
export function checkForFleet(checker: GroupChecker, candidate: Candidate): Understood | Refusal {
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
      const advice = `The fleet moves together, so none of it goes. To leave ${unitsNamed(stuck.map(({ ship }) => ship))} behind, order HOLD or LEAVE there.`;
      return refuse(first.result.code, `Ship ${first.ship.number}: ${first.result.message} ${advice}`);
    }
  }

  return checkEach(checker, candidate, ships, own);
}

/** Under ALL SHIPS or ALL COLONIES, an order goes to each that can take it, and has none like it of its own or its fleet's. */
export function checkForAll(checker: GroupChecker, candidate: Candidate): Understood | Refusal {
  const [{ forecast, candidates }, { order, argument }, scope] = [checker, candidate, scopeUnder(candidate.unit)];
  const members = [...(scope === "ship" ? forecast.ships : forecast.colonies).keys()].map(
    (number): UnitId => ({ scope, number }),
  );
  const alike = candidates.filter(
    (other) => other.order === order && subjectOf(order, other.argument) === subjectOf(order, argument),
  );
  const ordered = new Set(alike.map(({ unit }) => unitKey(unit)));
  const own = members.filter((unit) => ordered.has(unitKey(unit)) || checker.overrides(unit, order, argument));
  const units = members.filter((unit) => !own.includes(unit));
  if (units.length > 0) return checkEach(checker, candidate, units, own);
  return refuse("overridden", `You have no ${scope} without an order of its own in place of this.`);
}

function checkEach(
  checker: GroupChecker,
  candidate: Candidate,
  ships: readonly UnitId[],
  own: readonly UnitId[],
): Understood | Refusal {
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
      ...(own.length > 0 ? [`Not for ${unitsNamed(own)}, whose own orders come first.`] : []),
    ].join(" "),
  };
}
