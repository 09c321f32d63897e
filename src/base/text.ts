import { stripVTControlCharacters } from "node:util";
import { UsageError } from "./errors.ts";

/** Where windows-1252 differs from Latin-1, from 0x80 on. Node 20 decodes the one as the other. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export const mendWindows1252 = (text: string): string =>
  text.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));

/** The bytes that would be read as this text in windows-1252; null if there are none. */
export function windows1252Bytes(text: string): Buffer | null {
  const narrowed = text.replace(/[^\0-\xff]/g, (character) =>
    WINDOWS_1252.includes(character) ? String.fromCharCode(0x80 + WINDOWS_1252.indexOf(character)) : character,
  );
  return /[^\0-\xff]/.test(narrowed) ? null : Buffer.from(narrowed, "latin1");
}

/**
 * Text as any editor saves it: UTF-8, UTF-16 with or without its mark, or else a one-byte charset,
 * by default windows-1252. Null if it is not text.
 */
export function decodeText(bytes: Uint8Array, legacyCharset?: string): string | null {
  const text = decode(bytes, legacyCharset);
  const sample = text.slice(0, 2000);
  const unprintable = sample.match(/(?![\t\n\f\r])\p{Cc}/gu)?.length ?? 0;
  const isDocument = /^(%PDF-|\{\\rtf|PK\p{Cc})/u.test(sample);
  return isDocument || unprintable > 3 + sample.length / 20 ? null : text;
}

function decode(bytes: Uint8Array, legacyCharset: string | undefined): string {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) {
    return new TextDecoder("utf-16le").decode(bytes.subarray(0, bytes.length & ~1));
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) {
    return new TextDecoder("utf-16be").decode(bytes.subarray(0, bytes.length & ~1));
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return legacyCharset
      ? new TextDecoder(legacyCharset).decode(bytes)
      : mendWindows1252(Buffer.from(bytes).toString("latin1"));
  }
}

/** Without the control codes and direction overrides that could take over a terminal or disguise a line, and what no XML may hold. */
export const printable = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/gu, "");

/** Safe for a mail header or a table cell. */
export const oneLine = (text: string): string => printable(stripVTControlCharacters(text).replace(/\s+/g, " ")).trim();

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${[...text.slice(0, 2 * length)].slice(0, length - 1).join("")}…` : text;

export const count = (number: number, noun: string, plural = `${noun}s`): string =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

/** The moderator's own words, which must not be empty. */
export function requireWords(typed: string, what = "The text"): string {
  const words = printable(typed.replace(/\r\n?/g, "\n")).trim();
  if (words === "") throw new UsageError(`${what} is empty.`);
  return words;
}
