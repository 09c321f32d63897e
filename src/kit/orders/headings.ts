import { type OrderLine, wholeNumber } from "./line.ts";
import { type Refusal, refusal } from "./problems.ts";
import { either, excerpt, likeliest } from "./spelling.ts";
import { fold } from "./typography.ts";

export interface NamedUnit {
  number: number;
  name: string;
}

const MOST_LISTED = 12;
/** Anything longer is a sentence. */
const MOST_WORDS = 5;

/**
 * Whether a line that is no order may be a unit's heading: it has a word like SHIP, or
 * another unit's number or name. `guess` is the keyword that its first word is most like.
 */
export function likelyHeading(
  { keyword, argument }: OrderLine,
  guess: string | null,
  unitWords: readonly string[],
  others: readonly NamedUnit[],
): { fix?: string } | null {
  const names = others.map(({ name }) => name);
  const meant =
    guess === null &&
    likeliest(
      `${keyword} ${argument}`.trim().slice(0, 60).toUpperCase(),
      names.map((name) => name.toUpperCase()),
    );
  if (meant) return { fix: names.find((name) => name.toUpperCase() === meant) };
  const words: string[] = `${keyword} ${argument}`.slice(0, 200).match(/\p{L}+|\d+/gu) ?? [];
  const number = words.find((word) => /^\d{1,3}$/.test(word));
  const isSlipForOrder = guess !== null && !unitWords.includes(guess);
  // "COLONIE 1" is as like COLONISE as COLONY, but only a heading takes a number.
  const [word] = words.slice(0, isSlipForOrder ? 1 : 2).flatMap((candidate) => likeliest(candidate, unitWords) ?? []);
  if (word && (number || !isSlipForOrder) && (words.length <= MOST_WORDS || guess === word))
    return number ? { fix: `${word} ${number}` } : {};
  const whole = fold(words.join(" "));
  if (
    argument.endsWith(":") ||
    keyword === "ORDERS" ||
    (/^ALL(S|C|$)/.test(keyword) && words.length <= 3) ||
    others.some(({ name }) => whole.startsWith(fold(name) || "\n"))
  )
    return {};
  if (isSlipForOrder || words.length > MOST_WORDS) return null;
  // As in "attack player 4", where the number is no unit's.
  const isPlayers = /^players?$/i.test(words[words.indexOf(number ?? "") - 1] ?? "");
  return others.some(
    (unit) => (unit.number === Number(number) && !isPlayers) || whole.includes(fold(unit.name) || "\n"),
  )
    ? {}
    : null;
}

/** The number of the unit that a heading such as SHIP 1 is for. */
export function unitHeaded({ keyword, argument }: OrderLine, units: readonly NamedUnit[]): number | Refusal {
  const number = wholeNumber(argument);
  if (number !== null && units.some((unit) => unit.number === number)) return number;
  // Players often add the unit's name. Any other words could be an order that would be lost.
  const [, digits = "", rest = ""] = /^(\d*)[ :,(–—-]*(.*?)\)?:?$/s.exec(argument.slice(0, 200)) ?? [];
  const namesakes = units.filter(({ name }) => fold(name) === fold(argument.slice(0, 200)));
  const unit =
    units.find(({ number }) => number === wholeNumber(digits)) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
  if (unit && (rest === "" || fold(rest) === fold(unit.name) || unit === namesakes[0])) return unit.number;
  if (unit)
    return refusal(
      "unexpected-words",
      `"${excerpt(rest)}" follows ${keyword} ${digits}. Put each order on a line of its own.`,
      `${keyword} ${digits}\n${rest}`,
    );
  const listed = units.map(({ number, name }) => `${number} (${name})`);
  const yours =
    units.length > MOST_LISTED
      ? "Your report lists yours."
      : units.length > 0
        ? `Yours: ${either(listed, "and")}.`
        : "You have none.";
  const [kind, only] = [keyword.toLowerCase(), units.length === 1 ? units[0] : undefined];
  const cause = digits === "" ? `${keyword} needs a number.` : `You have no ${kind} ${excerpt(digits)}.`;
  return refusal(`no-such-${kind}`, `${cause} ${yours}`, only && `${keyword} ${only.number}`);
}
