import { fold, PASSWORD_MASK } from "../game/index.ts";
import { isPlaceholder, passwordMatches } from "./passwords.ts";

const ON_ORDERS_LINE =
  /^([^\p{L}\n]{0,20}(?:orders?|check|request|account)\b[^\p{L}\p{N}\n]{1,9}[\p{L}\p{N}_-]{1,40}[^\p{L}\p{N}\n]{1,9}\d{1,6}[ \t\u00a0,]+)([^\s;][^\n;]*)/gimu;
/** As our letters write one, and as an ACCOUNT block sets one. */
const AFTER_THE_WORD = /(password[ \t]{0,20}[:=][ \t]{0,20}|^[^\p{L}\n]{0,20}password[ \t\u00a0]{1,20})(\S.*)/gimu;
/** Hiding anything shorter wherever it occurs would garble ordinary words and numbers. */
const SHORTEST_SOUGHT = 3;
/** From this length, letters in the right order are the password however they are spaced. */
const UNMISTAKABLE = 10;
/** Each guess costs a hash. */
const MOST_GUESSES = 24;

/** Unicode classes make a pattern take milliseconds to compile, so text without such letters gets one without them. */
function patternFor(password: string, isAscii: boolean): RegExp {
  const [dash, letter] = isAscii ? ["\\-", "a-z\\d"] : ["\\p{Pd}", "\\p{L}\\p{N}"];
  const gap = `(?:[^\\S\\n]|[_${dash}]){0,3}`;
  const escaped = (letters: string): string[] => [...letters].map((one) => one.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&"));
  const words = password.split(/[-_]/).map((word) => escaped(word).join(password.length >= UNMISTAKABLE ? gap : ""));
  return new RegExp(
    `(?<![${letter}])${words.filter(Boolean).join(gap) || password}(?![${letter}])`,
    isAscii ? "gi" : "giu",
  );
}

/** Hides these passwords, in any spelling that would give them away. */
export function hide(text: string, passwords: readonly string[]): string {
  const sought = [...new Set(passwords.filter((password) => !isPlaceholder(password)).map(fold))];
  return sought
    .filter(({ length }) => length >= SHORTEST_SOUGHT && length <= 80)
    .slice(0, MOST_GUESSES)
    .reduce(
      (masked, password) => masked.replace(patternFor(password, !/[^\0-\x7f]/.test(masked)), PASSWORD_MASK),
      text,
    );
}

/** Also hides whatever stands where a password would, since a wrong one is usually nearly right. */
export function maskMail(text: string, passwords: readonly string[]): string {
  const mask = (whole: string, before: string, secret: string): string =>
    isPlaceholder(secret) ? whole : before + PASSWORD_MASK;
  return hide(text, passwords).replace(ON_ORDERS_LINE, mask).replace(AFTER_THE_WORD, mask);
}

/** Words of a text that are one of these stored passwords. The likeliest words are tried first. */
export async function passwordsAmong(text: string, hashes: readonly string[], onlyOddWords = false): Promise<string[]> {
  const words = new Set(text.slice(0, 100_000).match(/[^\s"'“”‘’(),;:<>]{3,40}/g));
  const oddness = (word: string): number => (/\p{L}[-\d_]|[-\d_]\p{L}/u.test(word) ? 100 : 0) + word.length;
  const guesses = [...words]
    .filter((word) => !onlyOddWords || oddness(word) >= 100)
    .sort((a, b) => oddness(b) - oddness(a))
    .slice(0, MOST_GUESSES);
  const tried = guesses.flatMap((word) =>
    hashes.map(async (hash) => ((await passwordMatches(word, hash)) ? [word] : [])),
  );
  return (await Promise.all(tried)).flat();
}
