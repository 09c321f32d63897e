import { ASIDE } from "../../../../kit/orders/sorter.ts";
import type { View } from "../view.ts";
import { keywordIn, ordersCalled } from "./catalogue.ts";

// Readings that fit every word of a line, and are still not what it says.

interface Heard {
  order: string;
  /** The orders on either side of it on the line. */
  previous: string;
  next: string;
  line: string;
  /** The keyword of the heading that it would go under. */
  under: string;
}

/** A report's own lines, which list what could be ordered. */
const FROM_THE_REPORT = / \[[A-Z]+(, [A-Z]+)*\]$|^Can move to:/;
const OF_A_LANDING = /\b(party|team|send|take|land|down|leads?|charge)\b/i;

const RESTRICTING =
  /\b(not|don't|dont|without|no) (send|take|bring|risk|let|fight|shoot|attack|kill|use|stay|go (in|into|near))/i;
const STAYING = /\b(stay|remain|sit) (put|still|here|in port|in orbit|where)|\b(not|don't|dont|no) (move|jump|go)\b/i;

const isForbidden = ({ line }: Heard): boolean => /\b(not|don't|dont|no|without|no need to) land/i.test(line);

const MISHEARD: Record<string, (heard: Heard) => boolean> = {
  LEAVE: ({ line }) => !/\bfleet\b/i.test(line),
  // A name and a hex that disagree are no route.
  MOVE: ({ order, line }) => order.split(" ").length > 2 || /\bhex(es)? towards?\b/i.test(line),
  ROUTE: ({ order, line }) => order.split(" ").length === 2 && !/route|plot|course|waypoint/i.test(line),
  // A level, and not a sum.
  RESEARCH: ({ order, line }) => / \d$/.test(order) && !/credit|\bcr\b/i.test(line),
  SURVEY: ({ line }) =>
    /\b(surveyed|mapped|scanned)\b/i.test(line)
      ? !/\b(get|like|want|have) .+ (surveyed|mapped|scanned)\b/i.test(line)
      : /\b(the|your|this) (map|chart)\b/i.test(line) && !/survey/i.test(line),
  // Corsairs in orbit are not the pirates that a party meets.
  ENCOUNTER: ({ order, line }) => order.includes("PIRATES") && !/party|team|meet|encounter|\bland|ground/i.test(line),
  TACTICS: ({ order }) => order === "TACTICS",
  // "Scientists, survey the world" names no party.
  PARTY: ({ order, next, line }) =>
    !/^PARTY (AUTO|\d .*|.*,.*|[a-z]+s)$/.test(order) || (next !== "" && !OF_A_LANDING.test(line)),
  // "Don't send the captain" is about the landing, and no mere remark.
  LAND: (heard) => isForbidden(heard) || RESTRICTING.test(heard.line),
  // It is how long a party stays, and not a turn's number, or how long any other order lasts.
  STAY: ({ previous, line }) =>
    /\b(turn|week) \d/i.test(line) ||
    (ordersCalled(keywordIn(previous)).length > 0 &&
      !/\b(stay|remain|land|down|party|team|explore|prospect|hunt|ruins?|ashore)/i.test(line)),
  AIM: (heard) =>
    isForbidden(heard) ||
    (heard.order === "AIM TRADE" && !/party|team|land|aim|goal|mission|they|natives|locals/i.test(heard.line)),
  NAME({ order, line, under }) {
    const words = line.slice(0, line.lastIndexOf(order.slice('NAME "'.length, -1)));
    const isOtherKind =
      under !== "" && (under === "COLONY" ? /\b(ship|vessel)\b/i : /\b(colony|world|planet)\b/i).test(words);
    return isOtherKind || /\bmy name\b|\b(i am|i'm|im) (called|named)\b|\bcall( on)? $/i.test(words);
  },
  // Nothing is built by "we built a scout", or by "get a scout to Kelmar".
  BUILD: ({ order, next, line }) =>
    (/\bbuilt\b/i.test(line) && !/\b(want|like|please|get)\b/i.test(line)) ||
    (!/INDUSTRY|WARRIORS/.test(order) && ordersCalled(keywordIn(next)).some(({ scope }) => scope === "ship")),
};

/** "Stay here and survey Kelmar" would send the ship there. */
const staysAndGoes = (orders: readonly string[], line: string, { ships }: View): boolean =>
  STAYING.test(line) &&
  orders.some((order) => / AT \d+/.test(order) && !ships.some(({ hex }) => order.includes(` AT ${hex}`)));

/** "Both survey" and "..., Godwit" may reach back over orders that have been given to one ship. */
function reachesBack(orders: readonly string[], line: string, { ships }: View): boolean {
  const headings = orders.filter((order) => order.startsWith("SHIP "));
  if (/\bboth\b/i.test(line) && headings.length > 0 && !orders.includes(ASIDE.begin))
    return !orders.some((order) => keywordIn(order) === "PARTY");
  const last = line.slice(line.lastIndexOf(", ") + 2).toLowerCase();
  const isNamedLast = ships.some(({ name, number }) => [name.toLowerCase(), `ship ${number}`].includes(last));
  return isNamedLast && headings.length > 0 && !orders[0]?.startsWith("SHIP ");
}

export const isMisheard = (orders: readonly string[], line: string, above: string, view: View): boolean =>
  FROM_THE_REPORT.test(line) ||
  staysAndGoes(orders, line, view) ||
  reachesBack(orders, line, view) ||
  orders.some((order, index) => {
    const heading = orders.slice(0, index).findLast((one) => /^(SHIP|COLONY) /.test(one));
    const [previous = "", next = "", under = above] = [orders[index - 1], orders[index + 1], heading?.split(" ")[0]];
    return MISHEARD[keywordIn(order)]?.({ order, previous, next, line, under });
  });
