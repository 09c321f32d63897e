import { keywordIn, ordersCalled } from "./catalogue.ts";

// Readings that fit every word of a line, and are still not what it says.

interface Heard {
  order: string;
  /** The order after it on the line. */
  next: string;
  line: string;
  /** The keyword of the heading that it would go under. */
  under: string;
}

/** Its lines that list what could be ordered. */
const FROM_THE_REPORT = / \[[A-Z]+(, [A-Z]+)*\]$|^Can move to:/;
const OF_A_LANDING = /\b(party|team|send|take|land|down|leads?|charge)\b/i;

const isForbidden = ({ line }: Heard): boolean => /\b(not|don't|dont|no|without|no need to) land/i.test(line);

const MISHEARD: Record<string, (heard: Heard) => boolean> = {
  LEAVE: ({ line }) => !/\bfleet\b/i.test(line),
  // A name and a hex that disagree are no route.
  MOVE: ({ order }) => order.split(" ").length > 2,
  ROUTE: ({ order, line }) => order.split(" ").length === 2 && !/route|plot|course|waypoint/i.test(line),
  // A level, and not a sum.
  RESEARCH: ({ order, line }) => / \d$/.test(order) && !/credit|\bcr\b/i.test(line),
  SURVEY: ({ line }) =>
    /\b(surveyed|mapped|scanned)\b/i.test(line)
      ? !/\b(get|like|want|have) .+ (surveyed|mapped|scanned)\b/i.test(line)
      : /\b(the|your|this) (map|chart)\b/i.test(line) && !/survey/i.test(line),
  TACTICS: ({ order }) => order === "TACTICS",
  // "Scientists, survey the world" names no party.
  PARTY: ({ order, next, line }) =>
    !/^PARTY (AUTO|\d .*|.*,.*|[a-z]+s)$/.test(order) || (next !== "" && !OF_A_LANDING.test(line)),
  LAND: isForbidden,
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

export const isMisheard = (orders: readonly string[], line: string, above: string): boolean =>
  FROM_THE_REPORT.test(line) ||
  orders.some((order, index) => {
    const heading = orders.slice(0, index).findLast((one) => /^(SHIP|COLONY) /.test(one));
    const under = heading?.split(" ")[0] ?? above;
    return MISHEARD[keywordIn(order)]?.({ order, next: orders[index + 1] ?? "", line, under });
  });
