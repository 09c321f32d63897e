import { fold } from "../../../../kit/orders/typography.ts";
import { TURNS_OF_PHRASE } from "../../content/phrases/turns-of-phrase.ts";
import { isAtTruce } from "../deals/wording.ts";
import { CLASS_NAMES, className } from "../empire/classes.ts";
import type { View } from "../view.ts";
import { aContact } from "./arguments.ts";
import { isRefusal } from "./declaration.ts";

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
const RAISING =
  /^(?:please )?(?:(?:bring|take|get|build|raise|increase) )?(?:the |our |my )?(?:factories|industry) (?:from )?(?:\d+ )?(?:up )?(?:to|-?>) (\d{1,4})$/i;
const REGARDING = /^(.{1,60}?) (?:is|are) now (?:our |my |an? )?(enemy|ally|neutral)$/i;

export function idiomIn(line: string, view: View): string | null {
  const [world, other] = view.colonies;
  const more = world && !other ? Number(RAISING.exec(line)?.[1]) - world.industry : 0;
  if (more > 0) return `BUILD ${more} INDUSTRY`;
  if (/^bid (everything|all|it all)(?: (?:I|we) have)?\.?$/i.test(line)) return `BID ${view.credits}`;
  if (/^(cancel|withdraw|take back|no) (my |our |the )?bid\.?$/i.test(line)) return "BID 0";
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

export function respelt(written: string, { colonies }: View, isStar: (word: string) => boolean): string {
  const line = TURNS_OF_PHRASE.reduce((text, [pattern, words]) => text.replace(pattern, words), written);
  const routed = line.replace(BY_WAY_OF, (whole, goal: string, way: string) => {
    const stops = [...way.split(/,? (?:and then|and|then) |, /i), goal];
    return stops.every(isStar) ? `route ${stops.join(" ")}` : whole;
  });
  // Stars alone, unless one is a colony's heading.
  const stops = line.replace(/,? please$/i, "").split(/,? (?:and )?then /i);
  const isHeading = colonies.some(({ name }) => fold(name) === fold(line));
  if (stops.every(isStar) && !isHeading) return `go to ${stops.join(" then ")}`;
  // "Them" may be the landing party.
  return /\b(party|team|crew)\b/i.test(line) ? routed : routed.replace(DROPPING, "unload passengers");
}
