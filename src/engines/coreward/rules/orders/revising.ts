import { priceOf } from "../empire/prices.ts";
import type { View } from "../view.ts";
import { keywordIn, ordersCalled } from "./catalogue.ts";
import { AT_ONCE } from "./intentions.ts";
import { isMisheard } from "./mishearing.ts";
import { isPlural } from "./plurals.ts";
import { HOWEVER_FAR } from "./whereabouts.ts";

// What the orders of one line in plain words come to, taken together.

function standsByItself(line: string): boolean {
  const keyword = keywordIn(line);
  return (
    ["ROUTE", "TRADE", "ROAM", "NAME", "CANCEL"].includes(keyword) || ordersCalled(keyword)[0]?.phase === "tactics"
  );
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
  const at = orders.findIndex((order, index) => order.startsWith("COLONISE") && orders[index + 1]?.startsWith("NAME "));
  if (at < 0 || /\b(her|ship)\b/.test(line)) return orders;
  return orders.toSpliced(at, 2, `${orders[at]}${orders[at + 1]?.slice("NAME".length)}`);
}

const LEADING =
  /(\p{L}+) (?:is |will be |to |should |will |as )?(?:in (?:charge|command)|lead)|(?:led by|leader:?(?: is)?) (?:the )?(\p{L}+)/iu;

/** Whoever is said to lead comes first, and those who are sent down are landed. */
function withParty(orders: readonly string[], line: string): readonly string[] {
  const at = orders.findIndex((order) => /^PARTY (?!AUTO)/.test(order));
  const named = orders[at]
    ?.slice("PARTY ".length)
    .split(" ")
    .map((one) => one.replaceAll("_", " "));
  if (!named) return orders;
  // One may be named whole, and then by half.
  const members = named.filter((one) => !named.some((other) => other !== one && other.split(" ").includes(one)));
  const [, before, after] = LEADING.exec(line) ?? [];
  const leads = (member: string): number =>
    Number(
      member
        .toLowerCase()
        .split(" ")
        .includes((after ?? before ?? "").toLowerCase()),
    );
  const party = orders.with(at, `PARTY ${members.sort((a, b) => leads(b) - leads(a)).join(", ")}`);
  const isLanded =
    /\b(down|ashore|surface|ground)\b/i.test(line) && !orders.some((order) => keywordIn(order) === "LAND");
  return isLanded ? party.toSpliced(at, 0, "LAND") : party;
}

/** "Go to Kelmar, then Selba". */
function withRoute(orders: readonly string[], line: string): readonly string[] {
  if (!/\b(then|after that|afterwards|on to)\b/i.test(line)) return orders;
  const joined = orders.join("\n").replace(/(?<=^(?:MOVE|ROUTE) .*)\nMOVE/gm, "");
  return joined.replace(/^MOVE(?= \S+ \S)/gm, "ROUTE").split("\n");
}

/** "Spend 160 on factories" says how many. Beside a number, or one ship, a sum is only their price. */
function withoutSum(order: string, line: string, { knacks }: View): string | null {
  const [, start, count, item = "", sum] = /^((?:REPEAT )?BUILD) (?:(\d+|MAX) )?(\S+) FOR (\d+)$/.exec(order) ?? [];
  if (!start) return order;
  const isMany = isPlural(item, line) || (item === "INDUSTRY" && /\bindustry\b/i.test(line));
  if (count || !isMany) return order.replace(/ FOR \d+$/, "");
  if (item !== "INDUSTRY" && item !== "WARRIORS") return null;
  const affordable = Math.floor(Number(sum) / priceOf(item === "INDUSTRY" ? "industry" : "warriors", knacks));
  return affordable > 0 ? `${start} ${affordable} ${item}` : null;
}

/** Less what another of them has said already, as the second in "scout Kelmar and survey it". */
function withoutEchoes(orders: readonly string[]): string[] {
  const starOf = (order: string): string | undefined => /^(?:SURVEY|LAND) AT (\S+)$/.exec(order)?.[1];
  const isSaid = (order: string, index: number): boolean => {
    const since = orders.slice(0, index).findLastIndex((one) => ordersCalled(keywordIn(one)).length === 0);
    const earlier = orders.slice(since + 1, index);
    if (earlier.includes("ROAM") && /^((REPEAT )?SURVEY|AIM EXPLORE)$/.test(order)) return true;
    return earlier.some(
      (one) =>
        (one === order && ordersCalled(keywordIn(order))[0]?.repeats !== "freely") ||
        (starOf(one) && [keywordIn(one), `MOVE ${starOf(one)}`].includes(order)),
    );
  };
  return orders.filter((order, index) => !isSaid(order, index));
}

const OF_A_PLAN = /\b(aim|goal|mission|objective|always|every|next time|from now on)\b/i;
const OF_A_PARTY = /\b(party|team|press|push)\b/i;

const OF_ONE_JUMP = /\b(jump|hop)/i;

export function revised(written: readonly string[], line: string, under: string, view: View): string[] | null {
  const once = written.map((one) => (standsByItself(one) ? one.replace(/^REPEAT /, "") : withoutSum(one, line, view)));
  if (!once.every((one) => one !== null)) return null;
  const orders = withParty(withNameOfColony(withPlaceOfLanding(withRoute(withoutEchoes(once), line)), line), line);
  if (isMisheard(orders, line, under, view)) return null;
  const keywords = orders.map(keywordIn).filter((keyword) => ordersCalled(keyword).length > 0);
  const [isMarked, travels] = [line.endsWith(AT_ONCE), keywords.includes("MOVE") || keywords.includes("ROUTE")];
  return orders.map((order, index) => {
    const keyword = keywordIn(order);
    if (keyword === "MOVE" && index === orders.length - 1 && !OF_ONE_JUMP.test(line)) return `${order} ${HOWEVER_FAR}`;
    if (keyword === "UNLOAD" && order.includes("PASSENGERS")) return `${order} ${AT_ONCE}`;
    if (keyword === "STAY" && (isMarked || /\bback (in|to)/i.test(line))) return `${order} ${AT_ONCE}`;
    if (keyword === "ANSWER") {
      const words = order.replaceAll('"', "");
      return travels && !isMarked ? `${words} ${AT_ONCE}` : words;
    }
    const depends =
      keyword === "AIM"
        ? isMarked || order.includes(" IN ") || !OF_A_PLAN.test(line)
        : keyword === "PRESS" && (isMarked || (keywords.length > 1 && !OF_A_PARTY.test(line)));
    return depends ? `${order} ${AT_ONCE}` : order.replace(/^AIM ANOMALY/, "AIM EXPLORE");
  });
}
