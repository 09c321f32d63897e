import type { Refusal } from "../../../../kit/orders/problems.ts";
import type { ShipView } from "../view.ts";
import { type Candidate, lineOf, refuse, unitKey } from "./declaration.ts";

// "Explore the ruins" is a landing for a ship with no party down, and a change of aim for one with. The reader of plain
// words cannot tell which ship a line is for, so it marks such an order, and the checker says what it comes to.

export const AT_ONCE = "[AT ONCE]";

interface Situation {
  ship: ShipView;
  /** Whether the ship has another order with this keyword. */
  has(keyword: string): boolean;
  /** A party is down, or is to be landed. */
  isAshore: boolean;
  /** It is not for one ship, or a jump is written after it, so a landing might be in the wrong place. */
  isAstray: boolean;
}

const meaning = (...meant: string[]): Refusal => ({
  ...refuse("unknown-order", `Write ${meant.join(" and ") || "nothing"} for that.`),
  meant,
});

const unsure = (choices: string): Refusal =>
  refuse("ambiguous-order", `That could mean ${choices}. Write the one that you mean.`);

function aim(argument: string, { has, isAshore, isAstray }: Situation): Refusal {
  const [goal = "", place] = argument.split(" IN ");
  const line = `AIM ${goal === "ANOMALY" ? "EXPLORE" : goal}`;
  if (isAshore) return place ? meaning(line, `MARCH ${place}`) : meaning(line);
  const landing = `LAND ${place ?? ""}`.trim();
  if (goal === "EXPLORE" && !place)
    return unsure(
      has("MOVE") || has("ROUTE")
        ? `"SURVEY", from orbit, or "LAND, ${line}", on the ground`
        : `"ROAM", to survey one star after another, or "LAND, ${line}", to explore this world`,
    );
  return isAstray ? unsure(`"${landing}, ${line}", or "${line}" for a later landing`) : meaning(landing, line);
}

function answer(line: string, { ship, has, isAshore, isAstray }: Situation): Refusal {
  const aims = ship.plan.aim === "ruins" || has("AIM") ? [] : ["AIM RUINS"];
  return meaning(...(isAshore || isAstray ? [] : ["LAND"]), ...aims, line);
}

function unload(line: string, { sleepers, warriors }: ShipView, isOneShip: boolean): Refusal {
  const [settlers = "", troops = ""] = ["SETTLERS", "WARRIORS"].map((who) => line.replace("PASSENGERS", who));
  if (!isOneShip || (sleepers > 0 && warriors > 0)) return unsure(`"${settlers}" or "${troops}"`);
  if (sleepers + warriors === 0) return refuse("nobody-to-load", "The ship carries no settlers or warriors.");
  return meaning(sleepers > 0 ? settlers : troops);
}

/** Always a refusal, which has the lines to read in its place unless it is in doubt. */
export function intended(candidate: Candidate, ship: ShipView, all: readonly Candidate[]): Refusal {
  const { order, unit, line } = candidate;
  const argument = candidate.argument.slice(0, -AT_ONCE.length).trim();
  const keys = [unitKey(unit), `ship ${ship.number}`, `fleet ${ship.fleet}`, "all ships"];
  const others = all.filter((other) => other !== candidate && keys.includes(unitKey(other.unit)));
  const has = (keyword: string): boolean => others.some((other) => other.order.keyword === keyword);
  const jumpsLater = others.some(
    (other) => other.order.phase === "movement" && other.line > line && unitKey(other.unit) === unitKey(unit),
  );
  const situation = {
    ship,
    has,
    isAshore: has("LAND") || (ship.party !== null && !has("RECALL")),
    isAstray: unit.scope !== "ship" || jumpsLater,
  };
  if (order.keyword === "AIM") return aim(argument, situation);
  if (order.keyword === "ANSWER") return answer(lineOf(order, argument), situation);
  if (order.keyword === "UNLOAD")
    return unload(`${candidate.repeat ? "REPEAT " : ""}${lineOf(order, argument)}`, ship, unit.scope === "ship");
  if (order.keyword === "STAY" && ship.party && !has("RECALL"))
    return unsure(`"STAY ${argument}", which counts from the party's landing, or a longer STAY for ${argument} more`);
  if (order.keyword !== "PRESS") return meaning(lineOf(order, argument));
  return situation.isAshore ? unsure('"PRESS ON", for the party whatever its losses, or no order at all') : meaning();
}
