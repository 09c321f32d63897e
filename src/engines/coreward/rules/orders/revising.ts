import { TURNS_OF_PHRASE } from "../../content/turns-of-phrase.ts";
import { isAtTruce } from "../deals/wording.ts";
import { WORK_NAMES } from "../economy/institutions.ts";
import { CLASS_NAMES, className } from "../empire/classes.ts";
import type { View } from "../view.ts";
import { aContact } from "./arguments.ts";
import { ordersCalled, REPEATABLE } from "./catalogue.ts";
import type { Order } from "./declaration.ts";
import { isRefusal } from "./declaration.ts";
import { factoriesIn, partyIn, withStarNamed } from "./descriptions.ts";
import { standingLines } from "./forecast.ts";
import { AT_ONCE } from "./intentions.ts";
import { HOWEVER_FAR, isAfterTheJump, isDoneAtAStar } from "./whereabouts.ts";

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

const OF_A_VOYAGE =
  /\b((head|heading|make) for|head (to|towards?)|set (a )?course|set (off|sail)|race to|however far)\b/i;

export function revised(written: readonly string[], line: string): string[] | null {
  if (NEEDING.some(([order, words]) => written.some((one) => order.test(one)) && !words.test(line))) return null;
  if (/\bbuilt\b/i.test(line) && !/\b(want|like|please|get)\b/i.test(line)) return null;
  const once = written.map((one) => (standsByItself(one) ? one.replace(/^REPEAT /, "") : one));
  const orders = withNameOfColony(withPlaceOfLanding(once), line);
  const keywords = orders.map(keywordIn).filter((keyword) => ordersCalled(keyword).length > 0);
  const [isMarked, travels] = [line.endsWith(AT_ONCE), keywords.includes("MOVE") || keywords.includes("ROUTE")];
  return orders.map((order, index) => {
    const keyword = keywordIn(order);
    if (keyword === "MOVE" && index === orders.length - 1 && OF_A_VOYAGE.test(line)) return `${order} ${HOWEVER_FAR}`;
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

// Lines that are known by their shape.

const DESIGNING =
  /^(?:please )?(?:design|draw up|create) (?:me )?an? (?:new )?([\p{L} -]+?) (?:called|named) "?(\p{L}+)"?(?:[:,]| with| of| -) (?:with )?(.+)$/iu;
/** They say what a ship is for, and leave her parts to the list. */
const ANY_SHIP = /^(class( of ship)?|((war|troop|colony|cargo|star)[ -]?)?ship|freighter|gunboat|vessel)$/;

function designIn(line: string): string | null {
  const [, written = "", name, parts] = DESIGNING.exec(line) ?? [];
  const kind = written.toLowerCase().replace(/ class$/, "");
  if (CLASS_NAMES.some((stock) => className(stock) === kind)) return `CLASS ${name} ${kind}, ${parts}`;
  return ANY_SHIP.test(kind) ? `CLASS ${name} ${parts}` : null;
}

export const classesDesignedIn = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => /^class:? "?(\p{L}{3,16})"?[:, ]/iu.exec(designIn(line) ?? line)?.[1] ?? []);

const ANY_VERSE = /\b(?:any|a) verse(?: that| which)? (?:I|we) (?:lack|need|(?:do not|don't) (?:have|know))\b/i;
const FUNDING = new RegExp(
  `^(?:please )?(?:start |begin )?(?:build|fund)(?:ing)? (?:the|an?) (${WORK_NAMES.join("|")}),? (?:and (?:keep|go on) (?:paying(?: for it)?|funding it)(?: until it is (?:done|finished))?|until it is (?:done|finished))$`,
  "i",
);
const REGARDING = /^(.{1,60}?) (?:is|are) now (?:our |my |an? )?(enemy|ally|neutral)$/i;

export function idiomIn(line: string, view: View): string | null {
  const reckoned = partyIn(line, view) ?? factoriesIn(line, view);
  if (reckoned) return reckoned;
  if (/^bid (everything|all|it all)(?: (?:I|we) have)?\.?$/i.test(line)) return `BID ${view.credits}`;
  if (/^(cancel|withdraw|take back|no) (my |our |the )?bid\.?$/i.test(line)) return "BID 0";
  const [, work] = FUNDING.exec(line) ?? [];
  if (work) return `REPEAT FUND ${work.toUpperCase()}`;
  if (/^offer .* for /i.test(line) && ANY_VERSE.test(line.slice(line.search(/ for /i))))
    return `OFFER ${line.slice("offer ".length).replace(ANY_VERSE, "VERSE")}`;
  const [, whom, relation] = REGARDING.exec(line) ?? [];
  const contact = whom && !/^\d+$/.test(whom) ? aContact("DECLARE", whom, view) : null;
  return contact && !isRefusal(contact) ? `DECLARE ${contact.player} ${relation?.toUpperCase()}` : designIn(line);
}

const DECLARING = /^(please |i |we |let's )?(ally with|make an alliance|treat|declare)\b/i;

/** "Gor will declare war" has the same words as the order, so the verb must lead. */
export function isSafeToDeclare(order: string, line: string, view: View): boolean {
  const [keyword, player, relation] = order.split(" ");
  if (keyword !== "DECLARE" || !(DECLARING.test(line) || REGARDING.test(line))) return false;
  return relation !== "ENEMY" || !isAtTruce(view, Number(player));
}

const BY_WAY_OF =
  /\b(?:go|fly|head|move|jump|sail|travel|race|proceed) (?:to|for) ([^\s,]+),? (?:via|by way of) (.+)$/i;
const DROPPING = /(?<=^|, |\band |\bthen )(?:[Dd]rop them(?: off)?|[Uu]nload(?: them)?)(?= t?here$| at \S+$|$)/;

export function respelt(written: string, view: View, isStar: (word: string) => boolean): string {
  const plainer = TURNS_OF_PHRASE.reduce((text, [pattern, words]) => text.replace(pattern, words), written);
  const line = withStarNamed(plainer, view, isStar);
  const routed = line.replace(BY_WAY_OF, (whole, goal: string, way: string) => {
    const stops = [...way.split(/,? (?:and then|and|then) |, /i), goal];
    return stops.every(isStar) ? `route ${stops.join(" ")}` : whole;
  });
  // "Them" may be the landing party.
  return /\b(party|team|crew)\b/i.test(line) ? routed : routed.replace(DROPPING, "unload passengers");
}
