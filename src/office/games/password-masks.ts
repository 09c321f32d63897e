import { decodeText } from "../../base/decoding.ts";
import { literally } from "../../base/text.ts";
import type { Grammar } from "../../kit/orders/grammar.ts";
import { PASSWORD_MASK } from "../../kit/orders/line.ts";
import { fold } from "../../kit/orders/typography.ts";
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

/** Each password has a pattern of its own, which a Unicode class or a counted repeat makes slow to compile. */
const GAP = "[-_ \\t\\u00a0\\u2000-\\u2015\\u202f\\u2212\\u3000\\ufe58\\ufe63\\ufeff\\uff0d]*";
const [ENDS_IN_LETTER, STARTS_WITH_LETTER] = [/[\p{L}\p{N}]$/u, /^[\p{L}\p{N}]/u];

function patternFor(password: string): RegExp {
  const words = password
    .split(/[-_]/)
    .map((word) => [...word].map(literally).join(password.length >= UNMISTAKABLE ? GAP : ""));
  return new RegExp(words.filter(Boolean).join(GAP) || password, "giu");
}

/** Wherever it is not part of a longer word. */
function without(text: string, password: string): string {
  const pattern = patternFor(password);
  let [masked, done] = ["", 0];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [start, end] = [match.index, pattern.lastIndex];
    if (
      ENDS_IN_LETTER.test(text.slice(Math.max(0, start - 2), start)) ||
      STARTS_WITH_LETTER.test(text.slice(end, end + 2))
    )
      pattern.lastIndex = start + String.fromCodePoint(text.codePointAt(start) ?? 0).length;
    else [masked, done] = [masked + text.slice(done, start) + PASSWORD_MASK, end];
  }
  return masked + text.slice(done);
}

/** Hides these passwords, in any spelling that would give them away. */
export function hide(text: string, passwords: readonly string[]): string {
  const sought = [...new Set(passwords.filter((password) => !isPlaceholder(password)).map(fold))];
  return sought
    .filter(({ length }) => length >= SHORTEST_SOUGHT && length <= 80)
    .slice(0, MOST_GUESSES)
    .reduce(without, text);
}

/**
 * We do not know all the words of a game's own form, so a password that could be one is left in its orders. One whose
 * heading has a password may have an order to set another.
 */
export function hideInOrders(text: string, passwords: readonly string[], { ownForm }: Partial<Grammar> = {}): string {
  const hidden = hide(text, ownForm ? passwords.filter((password) => !/^(\p{L}+|\d+)$/u.test(password)) : passwords);
  return ownForm?.heading ? hidden.replace(/^([ \t@]*password[ \t]+)\S.*/gim, `$1${PASSWORD_MASK}`) : hidden;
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

/** A file that is not text keeps its length, since a program may count on that. One with no password is left as it is. */
export function hideInFile(bytes: Buffer, passwords: readonly string[]): Buffer {
  const text = decodeText(bytes);
  const written = text ?? bytes.toString("latin1");
  const hidden = text === null ? passwords.reduce(blotted, written) : hide(text, passwords);
  return hidden === written ? bytes : Buffer.from(hidden, text === null ? "latin1" : "utf8");
}

/** In UTF-8 or UTF-16. Random bytes would soon spell a shorter one. */
function blotted(bytes: string, password: string): string {
  const letters = [...Buffer.from(fold(password))].map((byte) => `\\x${byte.toString(16).padStart(2, "0")}`);
  const pattern = new RegExp(letters.join("\\0?"), "gi");
  return letters.length < 5 ? bytes : bytes.replace(pattern, (found) => found.replace(/[^\0]/g, "*"));
}
