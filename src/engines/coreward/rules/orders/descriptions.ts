import { ROLES } from "../crew/people.ts";
import { priceOf } from "../empire/prices.ts";
import type { Sign } from "../empire/signs.ts";
import { allHands } from "../records.ts";
import type { View } from "../view.ts";

// Lines that describe what they mean, so that the player's position must be looked at to name it.

const COUNTS: Record<string, string> = { one: "1", two: "2", both: "2", three: "3", four: "4" };
const HANDS = new RegExp(
  `^(?:the |our |my |an? )?(?:(${Object.keys(COUNTS).join("|")}|\\d) )?(${ROLES.join("|")})(s?)$`,
  "i",
);

/** As in "take the three rangers and Hana". A role in the plural needs its number. */
export function partyIn(line: string, { ships }: View): string | null {
  const list = /^(?:please )?(?:take|send)(?: down)? (.+?)\.?$/i.exec(line)?.[1]?.split(/,? (?:and|plus) |, /i) ?? [];
  if (list.length < 2 || !list.some((member) => HANDS.test(member))) return null;
  const names = ships.flatMap(allHands).flatMap(({ name }) => [name, ...name.split(" ")]);
  const members = list.map((member) => {
    const [, count, role, plural] = HANDS.exec(member) ?? [];
    if (!role) return names.includes(member) ? member : null;
    return count ? `${COUNTS[count.toLowerCase()] ?? count} ${role}` : plural ? null : role;
  });
  return members.includes(null) ? null : `PARTY ${members.join(", ")}`;
}

const SPENDING = /^(?:please )?(?:spend|put) (\d{1,6})(?: credits| cr)? (?:on|into) (?:factories|industry)\.?$/i;
const RAISING =
  /^(?:please )?(?:bring|take|get|build|raise) (?:the |our |my )?(?:factories|industry) (?:up )?to (\d{1,4})\.?$/i;

/** By what they cost, or by how many there are to be on a player's only world. */
export function factoriesIn(line: string, { colonies: [world, other], knacks }: View): string | null {
  const [sum, total] = [SPENDING, RAISING].map((pattern) => Number(pattern.exec(line)?.[1] ?? 0));
  const count = sum
    ? Math.floor(sum / priceOf("industry", knacks))
    : total && world && !other
      ? total - world.industry
      : 0;
  return count > 0 ? `BUILD ${count} INDUSTRY` : null;
}

const GOING =
  /\b(go|fly|move|jump|head) (?:to|2) (?:the (?:star|one) with (?:the |an? )?(oxygen|radio chatter|metal echo)|(\p{L}+))/iu;
const SIGNS: Record<string, Sign> = { oxygen: "oxygen", "radio chatter": "radio", "metal echo": "echo" };

/** A star may be called by its sign, or by the three letters that the plain map has, if only one has them. */
export const withStarNamed = (line: string, { signs = {}, systems }: View, isStar: (word: string) => boolean): string =>
  line.replace(GOING, (whole, verb: string, words: string | undefined, name = "") => {
    if (isStar(name)) return `${verb} to ${name}`;
    const sign = SIGNS[words?.toLowerCase() ?? ""];
    const [hex, other] = sign
      ? Object.keys(signs).filter((one) => signs[one]?.includes(sign))
      : /^\p{Lu}\p{Ll}{2}$/u.test(name)
        ? systems.hexes().filter((one) => systems.worldAt(one)?.name.startsWith(name))
        : [];
    return hex && !other ? `${verb} to ${hex}` : whole;
  });
