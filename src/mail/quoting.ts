export interface MailLine {
  /** Without any quote marks. */
  text: string;
  /** It comes from an earlier mail. */
  quoted: boolean;
  /** It began with ">". */
  marked: boolean;
  /** The sender's own words end here: a signature, or the heading of an earlier mail. */
  divides: boolean;
}

export const LINE_END = /\r\n|[\r\n\u0085\u2028\u2029]/;
const FROM = /^\W*(from|von|de|da|van|fra|från|od|от|差出人|发件人)\s?[:：]/iu;
/** Orders can be written "MOVE: 503498", so the shape of headers is not enough. */
const DATE = /\b(19|20)\d\d\b|\d:\d\d/;
const QUOTE_MARKS = /^[ \t\u00a0\ufeff]*>[> \t\u00a0]*/;
const SIGNATURE = /^(--[ \u00a0]?|Sent from my .{1,30})$/;
const TITLED_RULE = /^\s*-{3,} ?\p{L}[\p{L} ']{2,40} ?-{3,}\s*$/u;
const HEADER = /^\s*\*?\p{L}[\p{L} -]{0,14}\s?[:：]\*?[ \t]{0,20}\S/u;
/** Samsung and Yahoo put the rule and all the headers on one line. */
const RULE_WITH_HEADERS = /^\s*-{3,} ?\p{L}[\p{L} ']{1,40} ?-{3,} ?\p{L}[\p{L} ]{1,14}[:：]/u;

/** Tells new text from quoted. Outlook marks no lines: all below its copy of the old headers is old. */
export function markQuotes(text: string, allQuoted = false): MailLine[] {
  const raw = text.split(LINE_END);
  const following = (index: number): string[] => raw.slice(index + 1, index + 8).filter((line) => line.trim() !== "");
  let history = allQuoted;

  return raw.map((line, index) => {
    const marks = QUOTE_MARKS.exec(line)?.[0] ?? "";
    const endsInColon = line.length < 300 && /[:：][\s\p{Cf}]*$/u.test(line);
    const startsHistory = !marks && headsEarlierMail(line, () => following(index));
    const attributes = !marks && endsInColon && /\d/.test(line) && QUOTE_MARKS.test(following(index)[0] ?? "");
    // Some programs put such a line over old text that they then leave unmarked.
    const introduces = !marks && !attributes && endsInColon && namesAMail(line, raw[index - 1] ?? "");
    history ||= startsHistory || introduces;
    const own = line.slice(marks.length);
    return {
      text: own,
      quoted: history || marks !== "",
      marked: marks !== "",
      divides: startsHistory || introduces || attributes || SIGNATURE.test(own),
    };
  });
}

/** A date, with an address or a time, and not a player's own title for their orders. A long line is wrapped. */
function namesAMail(line: string, above: string): boolean {
  const whole = line.length < 60 && above.length < 300 && /[^.!?\s] ?$/.test(above) ? `${above} ${line}` : line;
  if (whole.includes("@")) return DATE.test(whole);
  return /\b(19|20)\d\d(?!\d)/.test(whole) && /\d[:：]\d\d/.test(whole) && !/\b(orders|turn|deadline)\b/i.test(line);
}

/** By shape, since the words are in the sender's language: a rule over headers, or headers that begin with an address. */
function headsEarlierMail(line: string, following: () => string[]): boolean {
  if (RULE_WITH_HEADERS.test(line)) return true;
  const isRule = TITLED_RULE.test(line) || /^\s*[_-]{20,}\s*$/.test(line);
  if (!isRule && !HEADER.test(line)) return false;
  const [next = "", third = ""] = following();
  // Two lines must do where they are plain, since a long header is wrapped.
  if ((TITLED_RULE.test(line) || FROM.test(line)) && HEADER.test(next)) return true;
  return (
    HEADER.test(next) &&
    HEADER.test(third) &&
    (FROM.test(next) || [line, ...following().slice(0, 3)].some((header) => DATE.test(header) || header.includes("@")))
  );
}
