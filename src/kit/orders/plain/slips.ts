import { distance } from "fastest-levenshtein";
import { stemOf } from "./tokens.ts";

// There is no list of English words here, so only such slips are put right as seldom make another word, and only in
// the few words that orders are made of.

const KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm";
const LONG_WORD = 6;

const single = (word: string): string => word.replace(/(.)\1/g, "$1");

function isSlipOfTheHand(typed: string, word: string): boolean {
  if (typed.length !== word.length || word.length < 4) return false;
  const [at = 0, ...others] = [...word].flatMap((letter, index) => (letter === typed[index] ? [] : index));
  const [one = "", other = ""] = [typed[at], word[at]];
  if (others.length === 0) return KEYBOARD.includes(one + other) || KEYBOARD.includes(other + one);
  return others.join() === `${at + 1}` && typed[at + 1] === other && word[at + 1] === one;
}

const isMisspelling = (typed: string, word: string): boolean =>
  word.length >= LONG_WORD && typed[0] === word[0] && distance(single(typed), single(word)) <= 1;

/** As "surv" and "srvy" are for "survey". */
const isShortFor = (typed: string, word: string, least: number): boolean =>
  (typed.length >= least && word.startsWith(typed)) ||
  (typed.length > 1 && word.length > 3 && !/[aeiou]/.test(typed) && typed === word.replace(/(?<=.)[aeiou]/g, ""));

export interface Spellings {
  words: readonly string[];
  /** A map gives these by their first three letters. */
  names: readonly string[];
}

/** The one that was meant, if only one can have been. */
export function meantBy(typed: string, { words, names }: Spellings): string | null {
  const stem = stemOf(typed);
  // "Invaded" and "surveyor" are words of their own.
  const isFormOf = (word: string): boolean => typed.startsWith(word) && /^[eo]?rs?$/.test(typed.slice(word.length));
  if (typed.endsWith("ed") || words.some((word) => word.length > 5 && isFormOf(word))) return null;
  const tests = [
    (word: string) => isSlipOfTheHand(typed, word),
    (word: string) =>
      word[0] === typed[0] && [typed, stem].some((one) => isShortFor(one, word, names.includes(word) ? 3 : 4)),
    (word: string) => isMisspelling(typed, word),
  ];
  const [meant, ...others] = tests.map((test) => [...names, ...words].filter(test)).find((all) => all.length > 0) ?? [];
  return meant && others.every((other) => stemOf(other) === stemOf(meant)) ? meant : null;
}
