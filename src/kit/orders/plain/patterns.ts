import { isNumber, stemOf, wordsIn } from "./tokens.ts";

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
      else pattern.push(...(mark === ANY_NUMBER ? [mark] : wordsIn(mark).map(stemOf)));
    }
    return patterns;
  };
  return choice();
}

/** Each place at which the pattern can end, if it begins at `start`. */
export function endsOf(pattern: Pattern, stems: readonly string[], start: number, from = 0): number[] {
  let [at, index] = [start, from];
  for (let part = pattern[index]; typeof part === "string"; part = pattern[++index])
    if (part === ANY_NUMBER ? !isNumber(stems[at++] ?? "") : stems[at++] !== part) return [];
  const choice = pattern[index] as Pattern[] | undefined;
  if (!choice) return [at];
  const places = new Set(choice.flatMap((one) => endsOf(one, stems, at)));
  return [...places].flatMap((place) => endsOf(pattern, stems, place, index + 1));
}

/** The stems that it can begin with. */
export function openingsOf(pattern: Pattern): string[] {
  const first = pattern.findIndex((part) => !mayBeEmpty(part));
  return pattern
    .slice(0, first < 0 ? undefined : first + 1)
    .flatMap((part) => (typeof part === "string" ? part : part.flatMap(openingsOf)));
}

const mayBeEmpty = (part: Part): boolean => typeof part !== "string" && part.some((one) => one.every(mayBeEmpty));

export const stemsOf = (pattern: Pattern): string[] =>
  pattern.flatMap((part) => (typeof part === "string" ? part : part.flatMap(stemsOf)));
