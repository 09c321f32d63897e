import { letters } from "../../base/spelling.ts";
import type { OrderLine } from "./line.ts";

const LONGEST_EXCERPT = 40;

/** A player's own words, short enough to repeat in a problem. */
export const excerpt = (text: string): string =>
  text.length > LONGEST_EXCERPT
    ? `${[...text.slice(0, 2 * LONGEST_EXCERPT)].slice(0, LONGEST_EXCERPT).join("")}...`
    : text;

export const either = (choices: readonly (string | number)[], word = "or"): string =>
  choices.length > 1 ? `${choices.slice(0, -1).join(", ")} ${word} ${choices.at(-1)}` : choices.join("");

const AS_PROSE = /^(the|an?|it|him|her|his|them|their|my|our|us|me|in|for|with|up|out|off|is|are)\b/i;

/** Whether a line's first word is a slip of the hand for a keyword, and not a word of its own, as in "Send the collectors". */
export function isSlipFor(meant: string, { keyword, argument, shouted }: OrderLine): boolean {
  if (letters(keyword) === letters(meant)) return true;
  if (meant === "END" && argument !== "") return /^orders?$/i.test(argument);
  if (!AS_PROSE.test(argument) && (shouted || argument.split(" ").length < 4)) return true;
  // A long word that is one letter out is seldom another word.
  return (
    meant.length > 5 &&
    keyword.length === meant.length &&
    [...meant].filter((one, at) => one !== keyword[at]).length === 1
  );
}

export { likeliest } from "../../base/spelling.ts";
