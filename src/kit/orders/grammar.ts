import type { OrderLine } from "./line.ts";

export const MOST_LINES = 5000;

export const isEnd = (line: OrderLine | null | undefined): boolean =>
  line?.keyword === "END" && /^(ORDERS?)?$/i.test(line.argument);

/** What the office can tell of a game's orders from their text alone, so as to find them in a mail. */
export interface Grammar {
  /** A password may be none of these, or it would be masked out of its player's orders. */
  words: readonly string[];
  /** Those that begin a unit's orders, before its number. */
  unitWords: readonly string[];
  /** Whole lines that head the orders of many, as ALL SHIPS does. */
  groupHeadings?: readonly string[];
  /** Orders may be any prose, and only END ends them. */
  isProse: boolean;
  /** The game has a form of orders of its own, which may have a first line that serves for our ORDERS line. */
  ownForm?: {
    heading?: {
      read(line: string): { ownId: string; password: string } | null;
      write(ownId: string, password: string): string;
    };
  };
  /** Whether a line among prose is, by its shape, more likely an order than a sentence. */
  looksLikeOrder(line: OrderLine | null): boolean;
  /** Where the orders that start at index `from` stop: after END, or else before the first line that `stopsAt` accepts. */
  extent(text: readonly string[], from: number, stopsAt: (index: number) => boolean): { end: number; ended: boolean };
  /** How many whole orders a text has. */
  count(text: readonly string[]): number;
  /** What a text says, less its layout, comments and ORDERS, TURN and END lines. Two copies of one block give the same. */
  gist(text: readonly string[]): string[];
  turnNamed(text: readonly string[]): number | null;
  /** Whether its writer says that the turn need not wait for them. */
  isFinal(text: readonly string[]): boolean;
  /** Without the player's own words, for one who is to be forgotten. */
  withoutFreeText(text: readonly string[]): string[];
}

export const headsUnit = (
  { unitWords, groupHeadings }: Pick<Grammar, "unitWords" | "groupHeadings">,
  line: OrderLine | null | undefined,
): boolean =>
  Boolean(line && unitWords.includes(line.keyword) && /^\d/.test(line.argument)) ||
  Boolean(line?.keyword === "ALL" && groupHeadings?.includes(`ALL ${line.argument.replace(/:$/, "").toUpperCase()}`));
