import { headsUnit, isEnd, MOST_LINES } from "../../../../kit/orders/grammar.ts";
import { type OrderLine, parseLine, wholeNumber } from "../../../../kit/orders/line.ts";
import { likeliest } from "../../../../kit/orders/spelling.ts";
import { fold, visibleText, withoutLayout } from "../../../../kit/orders/typography.ts";
import { BLOCK_KEYWORDS, blockCalled, ordersCalled } from "./catalogue.ts";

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

export const unitWords = ["SHIP", "COLONY", "FLEET"];

const isUnitLine = (line: Line | undefined): boolean => headsUnit({ unitWords }, line);

const isOrder = ({ keyword, argument }: OrderLine): boolean =>
  ordersCalled(keyword === "REPEAT" ? (parseLine(argument)?.keyword ?? "") : keyword).length > 0;

/** Whether a line among free text or prose is, by its shape, more likely an order than a sentence. */
export const looksLikeOrder = (line: Line | undefined): boolean =>
  Boolean(line && (isUnitLine(line) || (isOrder(line) && line.argument.split(" ", 5).length <= 3)));

/** A slip in the keyword is forgiven, since the line is plainly not more of the text. */
function closes(line: Line | undefined, keyword: string): boolean {
  if (!line?.keyword.startsWith("END") || line.argument.length > 30) return false;
  const word = `${line.keyword}${line.argument}`.toUpperCase().replace(/^END|[ \d-]|ACTION$/g, "");
  return (
    word.length >= keyword.length - 1 &&
    word.length <= keyword.length + 1 &&
    likeliest(word, BLOCK_KEYWORDS) === keyword
  );
}

const opens = (line: Line | undefined): boolean => Boolean(line && blockCalled(line.keyword)?.opens(line));

const isBoundary = (line: Line): boolean => opens(line) || BLOCK_KEYWORDS.some((keyword) => closes(line, keyword));

/**
 * Splits text into statements, without regard to any player's position. It is lazy, so that a
 * caller who stops at END does not pay for the rest of a long mail.
 */
export function* statementsOf(text: readonly string[]): Generator<Statement> {
  const parsed: Line[] = [];
  const lineAt = (index: number): Line => {
    if (parsed[index] === undefined) parsed[index] = parseLine(text[index] ?? "");
    return parsed[index];
  };
  // Remembered, or a run of unclosed blocks would each search the same lines again.
  let boundary = -1;
  const nextBoundary = (after: number): number => {
    if (boundary > after) return boundary;
    boundary = after + 1;
    while (boundary < text.length && !isBoundary(lineAt(boundary))) boundary++;
    return boundary;
  };

  for (let at = 0; at < text.length; at++) {
    const line = lineAt(at);
    if (!line) continue;
    // Field by field, since a spread is slow and every line of every order passes here.
    const { keyword, argument, shouted, overrun } = line;
    const first = at + 1;
    const statement = { keyword, argument, shouted, overrun, line: first, lastLine: first, body: [], unclosed: false };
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
    const opening = blockCalled(line.keyword)?.inline && !opens(line) ? [textAfterKeyword(text[at] ?? "")] : [];
    const body = freeText([...opening, ...withoutLayout(text.slice(at + 1, end), text[at] ?? "")]);
    at = closed ? end : end - 1;
    yield { ...statement, lastLine: at + 1, body, unclosed: !closed };
  }
}

/** The keyword stays where the rest, on a line of its own, would open or close a block. */
function textAfterKeyword(line: string): string {
  const rest = visibleText(line).replace(/^\P{L}*\p{L}+[*_]*[ :]*/u, "");
  return isBoundary(parseLine(rest)) ? visibleText(line) : rest;
}

/** As written, but for blank lines at either end and runs of them. */
function freeText(lines: string[]): string[] {
  const text = lines
    .map(visibleText)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+|\n+$/g, "");
  return text === "" ? [] : text.split("\n");
}

/**
 * Where the orders that start at index `from` stop: after END, or else before the first line that
 * `stopsAt` accepts. It looks no further than the longest block that would be read.
 */
export function extentOfOrders(
  whole: readonly string[],
  from: number,
  stopsAt: (index: number) => boolean,
): { end: number; ended: boolean } {
  const text = whole.slice(from, from + MOST_LINES + 1);
  let afterEnd: number | null = null;
  let ended = false;
  let unread = 0;
  for (const statement of statementsOf(text)) {
    // Orders straight after END belong to the block, so that the receipt can say they were not read.
    if (afterEnd !== null && !isUnitLine(statement) && !opens(statement)) break;
    const through = statement.unclosed ? statement.lastLine : statement.line;
    for (; unread < through; unread++) if (stopsAt(from + unread)) return { end: from + (afterEnd ?? unread), ended };
    unread = statement.lastLine;
    afterEnd = isEnd(statement) ? statement.line : null;
    ended ||= afterEnd !== null;
  }
  return { end: from + (afterEnd ?? text.length), ended };
}

/** How many statements of a text have the shape of a whole order. */
export const countOrders = (text: readonly string[]): number =>
  [...statementsOf(text)].filter((statement) => !statement.unclosed && (isUnitLine(statement) || isOrder(statement)))
    .length;

// What can be told from order text without any player's position.

/** The turn that a text names, if it names one. */
export function turnNamed(text: readonly string[]): number | null {
  for (const { keyword, argument } of statementsOf(text.slice(0, MOST_LINES))) {
    if (keyword === "TURN" && wholeNumber(argument) !== null) return wholeNumber(argument);
  }
  return null;
}

export const isFinalLine = ({ keyword, argument }: Statement): boolean =>
  keyword === "FINAL" && /^(orders)?$/i.test(argument);

/** Whether its writer says that the turn need not wait for them. */
export const isMarkedFinal = (text: readonly string[]): boolean =>
  [...statementsOf(text.slice(0, MOST_LINES))].some(isFinalLine);

/** What a text says, less its layout, comments and ORDERS, TURN and END lines. Two copies of one block give the same. */
export function gistOf(text: readonly string[]): string[] {
  return [...statementsOf(text.slice(0, MOST_LINES))]
    .filter(({ keyword }) => !["ORDERS", "TURN", "FINAL", "END"].includes(keyword))
    .map(({ keyword, argument, body }) => `${keyword} ${fold(argument)}${body.map(fold).join("")}`.trim());
}
