/** Control codes, direction marks, byte-order marks and the like. Joiners stay: emoji and some scripts need them. */
const INVISIBLE = /(?!\u200c|\u200d|\t)[\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}\ufffc]/gu;
/** As text copied from a terminal has them. */
export const COLOUR_CODES = /\p{Cc}\[[\d;]{0,20}m/gu;
const ODD_SPACES = /[\t\p{Zs}\u2028\u2029]/gu;
/** More than any script stacks on one letter; normalising a long run takes quadratic time. */
const PILE_OF_ACCENTS = /(\p{M}{30})\p{M}+/gu;
const DOUBLE_QUOTES = /[“”„‟«»″〝〞〟「」『』]/g;
const SINGLE_QUOTES = /[‘’‚‛‹›′`´]/g;
const DASHES = /[\p{Pd}−]/gu;
const LIST_MARK = /^(?:[§•◦▪▫‣·●○■□➢➤►✓\uf0b7\uf0a7]|[-–—+*](?= )|o(?= )|\(?\d{1,4}[.)]|\(?[a-z][.)](?= )) ?/;
const EMPHASIS = /(?<![\p{L}\p{N}])[*_]+|[*_]+(?![\p{L}\p{N}])/gu;

export const splitLines = (text: string): string[] => text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);

/** A line of free text: the player's own characters, less those that only a machine could see. */
export const visibleText = (line: string): string =>
  /^[ -~]*$/.test(line)
    ? line.trimEnd()
    : line
        .replace(COLOUR_CODES, "")
        .replace(INVISIBLE, "")
        .replace(ODD_SPACES, " ")
        .replace(PILE_OF_ACCENTS, "$1")
        .normalize("NFC")
        .trimEnd();

/** The same with straight quotation marks, for a program that knows no others. */
export const typedText = (line: string): string =>
  /^[ -~]*$/.test(line) ? line.trimEnd() : visibleText(line).replace(DOUBLE_QUOTES, '"');

/** An order line as it was typed, before a mail program or word processor improved it. */
export function plainLine(line: string): string {
  // Most are plain already: a word, then ASCII with single spaces and no mark that could be a quotation's.
  if (/^[A-Z][A-Za-z]+(?: [!-&(-_a-~]+)*$/.test(line)) return line;
  const plain = visibleText(line)
    .replace(/[\u200c\u200d](?![^\0-\x7f])|(?<![^\0-\x7f])[\u200c\u200d]/g, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(DOUBLE_QUOTES, '"')
    .replace(SINGLE_QUOTES, "'")
    .replace(/ {2,}/g, " ")
    .trim();
  return plain.replace(LIST_MARK, "");
}

export const withoutEmphasis = (text: string): string => text.replace(/[*_]{4,}/g, "*").replace(EMPHASIS, "");

/** Drops a comment, emphasis marks, and the full stop that a phone adds. */
export function bareWords(text: string): string {
  const words = withoutEmphasis(text.split(";", 1)[0] ?? "");
  let end = words.length;
  while (end > 0 && " .,!。…".includes(words.charAt(end - 1))) end--;
  return words.slice(0, end).trim();
}

/** Two spellings of a password or a name that differ in nothing that carries meaning fold to the same text. */
export const fold = (text: string): string =>
  /^[A-Za-z]+(-[A-Za-z]+)*$/.test(text)
    ? text.toLowerCase()
    : bareWords(plainLine(`x ${text}`).slice(2))
        .replace(DASHES, "-")
        .replace(/-+/g, "-")
        .replace(/[ "']/g, "")
        .toLowerCase();

/** Free text without the indent or list marks that it shares with the line that opens it: those are the editor's. */
export function withoutLayout(lines: readonly string[], opening: string): string[] {
  const head = visibleText(opening);
  const indent = head.slice(0, head.length - head.trimStart().length);
  const isListed = LIST_MARK.test(head.trimStart());
  return lines
    .map(visibleText)
    .map((line) =>
      isListed
        ? line.trimStart().replace(LIST_MARK, "").trimStart()
        : line.startsWith(indent)
          ? line.slice(indent.length)
          : line,
    );
}
