import { distance } from "fastest-levenshtein";

const LONGEST_WORD = 60;

export const letters = (word: string): string => [...word].sort().join("");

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
