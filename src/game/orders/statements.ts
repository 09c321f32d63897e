import { BLOCK_KEYWORDS, ordersCalled } from "./catalogue.ts";
import { type OrderLine, parseLine, wholeNumber } from "./line.ts";
import { likeliest } from "./spelling.ts";
import { visibleText } from "./typography.ts";

/** One order line, or one block of free text. */
export interface Statement extends OrderLine {
  /** Counted from 1. */
  line: number;
  /** The last line that belongs to it. */
  lastLine: number;
  body: string[];
  /** A block that nothing closed. Its body is what it swallowed. */
  unclosed: boolean;
}

type Line = OrderLine | null;

export const isEnd = (line: Line | undefined): boolean =>
  line?.keyword === "END" && /^(ORDERS?)?$/i.test(line.argument);

export const isUnitLine = (line: Line | undefined): boolean =>
  (line?.keyword === "SHIP" || line?.keyword === "COLONY") && /^\d/.test(line.argument);

/** Whether a line among free text or prose is, by its shape, more likely an order than a sentence. */
export const looksLikeOrder = (line: Line | undefined): boolean =>
  Boolean(
    line && (isUnitLine(line) || (ordersCalled(line.keyword).length > 0 && line.argument.split(" ", 5).length <= 3)),
  );

function closes(line: Line | undefined, keyword: string): boolean {
  const words = `${line?.keyword}${line?.argument}`.toUpperCase().replace(/[ -]/g, "");
  return words.startsWith(`END${keyword}`) && /^(ACTION|\d*)$/.test(words.slice(keyword.length + 3));
}

const opens = (line: Line | undefined): boolean =>
  line?.keyword === "SPECIAL"
    ? /^(ACTION)?$/i.test(line.argument)
    : line?.keyword === "MESSAGE" && wholeNumber(line.argument) !== null;

/**
 * Splits text into statements, without regard to any player's position. It is lazy, so that a
 * caller who stops at END does not pay for the rest of a long mail.
 */
export function* statementsOf(text: readonly string[], from = 0): Generator<Statement> {
  const parsed = new Map<number, Line>();
  const lineAt = (index: number): Line => {
    if (!parsed.has(index)) parsed.set(index, parseLine(text[index] ?? ""));
    return parsed.get(index) ?? null;
  };
  // Remembered, or a run of unclosed blocks would each search the same lines again.
  let boundary = -1;
  const nextBoundary = (after: number): number => {
    if (boundary > after) return boundary;
    boundary = after + 1;
    const isBoundary = (line: Line): boolean => opens(line) || BLOCK_KEYWORDS.some((keyword) => closes(line, keyword));
    while (boundary < text.length && !isBoundary(lineAt(boundary))) boundary++;
    return boundary;
  };

  for (let at = from; at < text.length; at++) {
    const line = lineAt(at);
    if (!line) continue;
    const statement = { ...line, line: at + 1, lastLine: at + 1, body: [], unclosed: false };
    const isBlock = BLOCK_KEYWORDS.includes(line.keyword);
    // A misspelt opening line must still keep its text from being read as orders.
    const block = isBlock
      ? line.keyword
      : ordersCalled(line.keyword).length === 0 && likeliest(line.keyword, BLOCK_KEYWORDS);
    // A second opening line ends the search, or one player's message could be sent to another.
    const limit = block ? nextBoundary(at) : at;
    const closed = block && closes(lineAt(limit), block);
    if (!closed && !isBlock) {
      yield statement;
      continue;
    }
    let end = closed ? limit : at + 1;
    while (end < limit && !isEnd(lineAt(end))) end++;
    const opening = line.keyword === "SPECIAL" && !opens(line) ? [textAfterKeyword(text[at] ?? "")] : [];
    const body = freeText([...opening, ...text.slice(at + 1, end)]);
    at = closed ? end : end - 1;
    yield { ...statement, lastLine: at + 1, body, unclosed: !closed };
  }
}

const textAfterKeyword = (line: string): string => visibleText(line).replace(/^.*?special[*_]*[ :]*/i, "");

/** As written, but for blank lines at either end and runs of them. */
function freeText(lines: string[]): string[] {
  const text = lines
    .map(visibleText)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+|\n+$/g, "");
  return text === "" ? [] : text.split("\n");
}

/** Where the orders that start at index `from` stop: after END, or else before the first line that `stopsAt` accepts. */
export function extentOfOrders(
  text: readonly string[],
  from: number,
  stopsAt: (index: number) => boolean,
): { end: number; ended: boolean } {
  let afterEnd: number | null = null;
  let unread = from;
  for (const statement of statementsOf(text, from)) {
    // Orders straight after END belong to the block, so that the receipt can say they were not read.
    if (afterEnd !== null && !isUnitLine(statement) && !opens(statement)) break;
    const through = statement.unclosed ? statement.lastLine : statement.line;
    for (; unread < through; unread++) {
      if (stopsAt(unread)) return afterEnd === null ? { end: unread, ended: false } : { end: afterEnd, ended: true };
    }
    unread = statement.lastLine;
    afterEnd = isEnd(statement) ? statement.line : null;
  }
  return afterEnd === null ? { end: text.length, ended: false } : { end: afterEnd, ended: true };
}
