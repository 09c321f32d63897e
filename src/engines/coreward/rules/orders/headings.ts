import type { OrderLine } from "../../../../kit/orders/line.ts";
import { likeliest } from "../../../../kit/orders/spelling.ts";
import { fold } from "../../../../kit/orders/typography.ts";
import type { UnitId } from "../units.ts";
import type { View } from "../view.ts";
import { unitWords } from "./statements.ts";

/** Anything longer is a sentence. */
const MOST_WORDS = 5;

/**
 * Whether a line that is no order may be a ship's or colony's heading: it has a word like SHIP, or
 * another unit's number or name. `guess` is the keyword that its first word is most like.
 */
export function likelyHeading(
  { keyword, argument }: OrderLine,
  guess: string | null,
  view: View,
  current: UnitId | null,
): { fix?: string } | null {
  const words: string[] = `${keyword} ${argument}`.slice(0, 200).match(/\p{L}+|\d+/gu) ?? [];
  const number = words.find((word) => /^\d{1,3}$/.test(word));
  const isSlipForOrder = guess !== null && !unitWords.includes(guess);
  // "COLONIE 1" is as like COLONISE as COLONY, but only a heading takes a number.
  const [word] = words.slice(0, isSlipForOrder ? 1 : 2).flatMap((candidate) => likeliest(candidate, unitWords) ?? []);
  if (word && (number || !isSlipForOrder) && (words.length <= MOST_WORDS || guess === word))
    return number ? { fix: `${word} ${number}` } : {};
  if (isSlipForOrder || words.length > MOST_WORDS) return null;

  const others = [
    ...view.ships.filter((ship) => current?.scope !== "ship" || current.number !== ship.number),
    ...view.colonies.filter((colony) => current?.scope !== "colony" || current.number !== colony.number),
  ];
  const line = fold(words.join(" "));
  return others.some((unit) => unit.number === Number(number) || line.includes(fold(unit.name) || "\n")) ? {} : null;
}
