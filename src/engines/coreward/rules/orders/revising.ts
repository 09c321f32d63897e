import type { View } from "../view.ts";
import { ordersCalled, REPEATABLE } from "./catalogue.ts";
import type { Order } from "./declaration.ts";
import { standingLines } from "./forecast.ts";
import { AT_ONCE } from "./intentions.ts";
import { isAfterTheJump, isDoneAtAStar } from "./whereabouts.ts";

// What the orders of one line in plain words come to, taken together.

const keywordIn = (line: string): string => line.replace(/^REPEAT /, "").split(" ")[0] ?? "";

function standsByItself(line: string): boolean {
  const keyword = keywordIn(line);
  return ["ROUTE", "TRADE", "ROAM"].includes(keyword) || ordersCalled(keyword)[0]?.phase === "tactics";
}

/** "Land and prospect in the mountains" says where to land. */
function withPlaceOfLanding(orders: readonly string[]): readonly string[] {
  const placed = orders.findIndex((order) => /^AIM \w+ IN /.test(order));
  const [aim = "", place] = orders[placed]?.split(" IN ") ?? [];
  const landing = orders.findIndex((order) => /^LAND($| AT )/.test(order));
  const isOneShip = orders.slice(1).every((order) => ordersCalled(keywordIn(order)).length > 0);
  if (!place || landing < 0 || !isOneShip) return orders;
  return orders.with(placed, aim).with(landing, `LAND ${place}${orders[landing]?.slice("LAND".length)}`);
}

/** In "colonise Kelmar and call it Hope" the name is the colony's, and not the ship's. */
function withNameOfColony(orders: readonly string[], line: string): readonly string[] {
  const [founding = "", naming = ""] = orders.slice(-2);
  const isColonys = founding.startsWith("COLONISE") && naming.startsWith("NAME ") && !/\b(her|ship)\b/.test(line);
  return isColonys ? [...orders.slice(0, -2), founding + naming.slice("NAME".length)] : orders;
}

/** Orders whose words are common enough to be about something else, unless the line has one of these too. */
const NEEDING: [order: RegExp, words: RegExp][] = [
  [/^LEAVE$/, /\bfleet\b/i],
  [/^(REPEAT )?RESEARCH /, /research|study|develop|invest|spend|put|credit|\bcr\b/i],
];

const OF_A_PLAN = /\b(aim|goal|mission|objective|always|every|next time|from now on)\b/i;
const OF_A_PARTY = /\b(party|team|press|push)\b/i;

export function revised(written: readonly string[], line: string): string[] | null {
  if (NEEDING.some(([order, words]) => written.some((one) => order.test(one)) && !words.test(line))) return null;
  if (/\bbuilt\b/i.test(line) && !/\b(want|like|please|get)\b/i.test(line)) return null;
  const once = written.map((one) => (standsByItself(one) ? one.replace(/^REPEAT /, "") : one));
  const orders = withNameOfColony(withPlaceOfLanding(once), line);
  const keywords = orders.map(keywordIn).filter((keyword) => ordersCalled(keyword).length > 0);
  const [isMarked, travels] = [line.endsWith(AT_ONCE), keywords.includes("MOVE") || keywords.includes("ROUTE")];
  return orders.map((order) => {
    const keyword = keywordIn(order);
    if (keyword === "ANSWER") {
      const words = order.replaceAll('"', "");
      return travels && !isMarked ? `${words} ${AT_ONCE}` : words;
    }
    const depends =
      keyword === "AIM"
        ? isMarked || order.includes(" IN ") || !OF_A_PLAN.test(line)
        : keyword === "PRESS" && (isMarked || (keywords.length > 1 && !OF_A_PARTY.test(line)));
    return depends ? `${order} ${AT_ONCE}` : order;
  });
}

/** "Survey, then move" would survey where the ship arrives. */
function outOfSequence(lines: readonly string[]): string | null {
  let [work, hasJump]: [Order | undefined, boolean] = [undefined, false];
  for (const line of lines) {
    const [order] = ordersCalled(line.replace(/^REPEAT /, "").split(" ")[0] ?? "");
    if (!order) [work, hasJump] = [undefined, false];
    else if (order.phase === "movement" && hasJump)
      return "A ship makes one jump in a turn. For several stars, write ROUTE and their names.";
    else if (order.phase === "movement" && work)
      return `${work.keyword} is done after a ship's jump, not before it. Do it this turn and jump in the next, or write the jump first.`;
    else if (order.phase === "transfers" && hasJump)
      return `${order.keyword} is done before a ship's jump, not after it. Order it in the next turn, or write it first.`;
    else if (isDoneAtAStar(order) && isAfterTheJump(order)) work = order;
    else if (order.phase === "movement") hasJump = true;
  }
  return null;
}

function halfRepeated(lines: readonly string[]): string | null {
  const once = lines.find((line) => REPEATABLE.includes(line.split(" ")[0] ?? ""));
  return once && lines.some((line) => line.startsWith("REPEAT "))
    ? `That could mean ${once} or REPEAT ${once}. Put it on a line of its own.`
    : null;
}

/** "Cancel survey and refuel" may end both, if both stand. */
function halfCancelled(lines: readonly string[], { ships, colonies }: View): string | null {
  const at = lines.findIndex((line) => line.startsWith("CANCEL "));
  const [ended, next] = [lines[at]?.split(" ")[1], lines[at + 1]];
  if (!ended || !next) return null;
  const standing = [...ships, ...colonies].map((unit) => standingLines(unit).map(keywordIn));
  return standing.some((keywords) => keywords.includes(ended) && keywords.includes(next))
    ? `That could mean ${next} or CANCEL ${next}. Put it on a line of its own.`
    : null;
}

export const objectionTo = (lines: readonly string[], view: View): string | null =>
  outOfSequence(lines) ?? halfRepeated(lines) ?? halfCancelled(lines, view);
