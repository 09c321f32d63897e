import { distance } from "fastest-levenshtein";

const LONGEST_WORD = 60;
const letters = (word: string): string => [...word].sort().join("");

/** The candidate that a word is most likely a slip for, if any is close. */
export function likeliest(word: string, candidates: readonly string[]): string | null {
  const typed = word.toLowerCase();
  if (typed.length < 2 || typed.length > LONGEST_WORD) return null;
  let best: { candidate: string; slips: number } | null = null;
  for (const candidate of candidates) {
    const meant = candidate.toLowerCase();
    const begun = Math.min(typed.length, meant.length) >= 3 && (meant.startsWith(typed) || typed.startsWith(meant));
    // Swapped letters are two edits, but one slip of the hand, and a likelier one than a wrong letter.
    const swapped = typed.length === meant.length && letters(typed) === letters(meant);
    const slips = begun ? 1 : distance(typed, meant) - (swapped ? 1.1 : 0);
    if (slips <= (meant.length > 5 ? 2 : 1) && (!best || slips < best.slips)) best = { candidate, slips };
  }
  return best?.candidate ?? null;
}

const LONGEST_EXCERPT = 40;

/** A player's own words, short enough to repeat in a problem. */
export const excerpt = (text: string): string =>
  text.length > LONGEST_EXCERPT
    ? `${[...text.slice(0, 2 * LONGEST_EXCERPT)].slice(0, LONGEST_EXCERPT).join("")}...`
    : text;

export const either = (choices: readonly (string | number)[], word = "or"): string =>
  choices.length > 1 ? `${choices.slice(0, -1).join(", ")} ${word} ${choices.at(-1)}` : choices.join("");
