import { bareWords, plainLine, withoutEmphasis } from "./typography.ts";

export interface OrderLine {
  /** In upper case. */
  keyword: string;
  /** The rest of the line, without quotation marks or comment. */
  argument: string;
  /** The keyword was written in capitals. */
  shouted: boolean;
  /** Something follows the closing quotation mark. */
  overrun: boolean;
}

/** Orders on file are read again and again, and in this form need no tidying. */
const STANDARD_FORM = /^([A-Z]+)(?: ([A-Z\d]+(?:[ -][A-Z\d]+)*))?$/;

/** Null for a line that says nothing: blank, a comment, a rule or a code fence. */
export function parseLine(raw: string): OrderLine | null {
  const standard = STANDARD_FORM.exec(raw);
  if (standard?.[1]) return { keyword: standard[1], argument: standard[2] ?? "", shouted: true, overrun: false };
  const line = plainLine(raw);
  const opening = line.search(/;|"|(?<![\p{L}\p{N}])'/u);
  const quoted = opening > 0 && line[opening] !== ";";
  const head = quoted ? withoutEmphasis(line.slice(0, opening)).trim() : bareWords(line);
  if (!/[\p{L}\p{N}]/u.test(head)) return null;

  const [, keyword = head, rest = ""] = /^(\p{L}+)[ :=#,]*(.*)$/su.exec(head) ?? [];
  const { name, overrun } = quoted ? readName(line.slice(opening)) : { name: null, overrun: false };
  const argument = name === null ? rest : `${rest} ${name}`.trim();
  return { keyword: keyword.toUpperCase(), argument, shouted: keyword === keyword.toUpperCase(), overrun };
}

/** The name ends at the first mark like the opening one after which only a comment follows. */
function readName(text: string): { name: string; overrun: boolean } {
  const mark = text.charAt(0);
  const closing = new RegExp(`${mark}[ *_.,!]{0,8}(?:;|$)`).exec(text.slice(1));
  if (closing) return { name: withoutDoubledQuotes(text.slice(1, closing.index + 1).trim()), overrun: false };
  const name = bareWords(text.slice(1));
  return { name: name.replace(/["']$/, ""), overrun: new RegExp(`${mark} `).test(name) };
}

export const wholeNumber = (text: string): number | null => (/^\d{1,6}$/.test(text) ? Number(text) : null);

/** A spreadsheet saves a cell that has quotation marks inside two more. */
const withoutDoubledQuotes = (name: string): string => name.replace(/^""(.*)""$/, "$1");

/** What the office puts in place of a password that it finds in a player's text. */
export const PASSWORD_MASK = "[password]";
