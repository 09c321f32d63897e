import { isEnd } from "./grammar.ts";
import { type OrderLine, parseLine } from "./line.ts";
import { likeliest } from "./spelling.ts";
import { visibleText, withoutLayout } from "./typography.ts";
import type { Vocabulary } from "./vocabulary.ts";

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

/** A slip in the keyword is forgiven, since the line is plainly not more of the text. */
export function closes(line: Line | undefined, keyword: string, { blocks }: Vocabulary): boolean {
  if (!line?.keyword.startsWith("END") || line.argument.length > 30) return false;
  const word = `${line.keyword}${line.argument}`.toUpperCase().replace(/^END|[ \d-]|ACTION$/g, "");
  if (blocks.has(word)) return word === keyword;
  return Math.abs(word.length - keyword.length) <= 1 && likeliest(word, [...blocks.keys()]) === keyword;
}

export const opens = (line: Line, { blocks }: Vocabulary): boolean =>
  Boolean(line && blocks.get(line.keyword)?.opens(line));

export const isBoundary = (line: Line, vocabulary: Vocabulary): boolean =>
  opens(line, vocabulary) || [...vocabulary.blocks.keys()].some((keyword) => closes(line, keyword, vocabulary));

/**
 * Splits text into statements, without regard to any player's position. It is lazy, so that a
 * caller who stops at END does not pay for the rest of a long mail.
 */
export function* statementsOf(text: readonly string[], vocabulary: Vocabulary): Generator<Statement> {
  const blockWords = [...vocabulary.blocks.keys()];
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
    while (boundary < text.length && !isBoundary(lineAt(boundary), vocabulary)) boundary++;
    return boundary;
  };

  for (let at = 0; at < text.length; at++) {
    const line = lineAt(at);
    if (!line) continue;
    // Field by field, since a spread is slow and every line of every order passes here.
    const { keyword, argument, shouted, overrun } = line;
    const statement = {
      keyword,
      argument,
      shouted,
      overrun,
      line: at + 1,
      lastLine: at + 1,
      body: [],
      unclosed: false,
    };
    const isBlock = vocabulary.blocks.has(keyword);
    // A misspelt opening line must still keep its text from being read as orders.
    const isKnown = vocabulary.namesOrder(keyword) || vocabulary.keywords.includes(keyword);
    const block = isBlock ? line.keyword : !isKnown && likeliest(keyword, blockWords);
    // A second opening line ends the search, or one player's message could be sent to another.
    const limit = block ? nextBoundary(at) : at;
    const closed = block && closes(lineAt(limit), block, vocabulary);
    if (!closed && !isBlock) {
      yield statement;
      continue;
    }
    let end = closed ? limit : at + 1;
    while (end < limit && !isEnd(lineAt(end))) end++;
    const opening =
      vocabulary.blocks.get(keyword)?.inline && !opens(line, vocabulary)
        ? [textAfterKeyword(text[at] ?? "", vocabulary)]
        : [];
    const body = freeText([...opening, ...withoutLayout(text.slice(at + 1, end), text[at] ?? "")]);
    at = closed ? end : end - 1;
    yield { ...statement, lastLine: at + 1, body, unclosed: !closed };
  }
}

/** The keyword stays where the rest, on a line of its own, would open or close a block. */
function textAfterKeyword(line: string, vocabulary: Vocabulary): string {
  const rest = visibleText(line).replace(/^\P{L}*\p{L}+[*_]*[ :]*/u, "");
  return isBoundary(parseLine(rest), vocabulary) ? visibleText(line) : rest;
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
