import { isNumber, stemOf, tokensOf } from "./tokens.ts";

// Phrases stand between commas. "(go|fly) [on] to" is four of them, and # is any number.

/** A word's stem, or a choice of patterns. */
type Part = string | Pattern[];
export type Pattern = Part[];

export const ANY_NUMBER = "#";

export function patternsIn(phrases: string): Pattern[] {
  const marks = phrases.matchAll(/[()[\]|,]|[^\s()[\]|,]+/g);
  const choice = (): Pattern[] => {
    const patterns: Pattern[] = [[]];
    for (let next = marks.next(); !next.done && !")]".includes(next.value[0]); next = marks.next()) {
      const [[mark], pattern = []] = [next.value, patterns.at(-1)];
      if (mark === "|" || mark === ",") patterns.push([]);
      else if (mark === "(") pattern.push(choice());
      else if (mark === "[") pattern.push([...choice(), []]);
      else pattern.push(...(mark === ANY_NUMBER ? [mark] : tokensOf(mark).map(({ word }) => stemOf(word))));
    }
    return patterns;
  };
  return choice();
}

/** Each place at which the pattern can end, if it begins at `start`. */
export const endsOf = (pattern: Pattern, stems: readonly string[], start: number): number[] =>
  pattern.reduce(
    (places: number[], part) =>
      typeof part === "string"
        ? places
            .filter((at) => (part === ANY_NUMBER ? isNumber(stems[at] ?? "") : stems[at] === part))
            .map((at) => at + 1)
        : [...new Set(places.flatMap((at) => part.flatMap((one) => endsOf(one, stems, at))))],
    [start],
  );

/** The stems that it can begin with. */
export function openingsOf([first, ...rest]: Pattern): string[] {
  if (first === undefined) return [];
  if (typeof first === "string") return [first];
  return first.flatMap((one) => openingsOf([...one, ...rest]));
}

export const stemsOf = (pattern: Pattern): string[] =>
  pattern.flatMap((part) => (typeof part === "string" ? part : part.flatMap(stemsOf)));
