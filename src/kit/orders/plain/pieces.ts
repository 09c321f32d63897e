import type { Token } from "./tokens.ts";

export type Meaning =
  | { kind: "verb"; keyword: string; values: string[] }
  /** `of` is a kind of noun, or for a fixed word that word. */
  | { kind: "value"; of: string; value: string }
  | { kind: "unit"; headings: readonly string[]; word: string }
  | { kind: "prefix"; word: string }
  /** With `values`, it adds nothing only to an order that has them. */
  | { kind: "padding"; keyword: string; values: string[]; isSlight: boolean }
  | { kind: "pause" }
  /** The player's own words. */
  | { kind: "name" | "speech"; text: string }
  | { kind: "remark"; text: string }
  /** Whom the line speaks to, if it stands apart. */
  | { kind: "address" }
  /** A phrase that no order can have, though it may have each of its words. */
  | { kind: "bar" }
  /** These two are settled by the words that follow. `to` is a kind of noun, or "-ing". */
  | { kind: "ending"; keyword: string; orders: readonly string[] }
  | { kind: "bound"; to: string; meaning: Meaning };

/** A word of the line, or a phrase, with all that it could be. It is the tokens from `from` up to `to`. */
export interface Piece extends Token {
  from: number;
  to: number;
  meanings: readonly Meaning[];
  /** What it adds to the cost of a reading that has it. */
  cost: number;
}

/** The cheapest reading of a line is taken. A word of an order's own phrase, as in "at 40 each", is better than none. */
export const COSTS = { ownWord: -2, comma: 1, address: 50, order: 100, name: 500, shorterPhrase: 1000, remark: 20_000 };

export const IDLE: Meaning = { kind: "padding", keyword: "", values: [], isSlight: true };

export const has = (piece: Piece | undefined, kind: Meaning["kind"]): boolean =>
  piece?.meanings.some((meaning) => meaning.kind === kind) ?? false;

export const isIdle = ({ meanings }: Piece): boolean =>
  meanings.length > 0 && meanings.every(({ kind }) => kind === "pause" || kind === "padding" || kind === "remark");

/** All from the one to the other as one piece. */
export const spanning = (first: Piece, last: Piece, meaning: Meaning, cost = 0): Piece => ({
  ...first,
  to: last.to,
  end: last.end,
  meanings: [meaning],
  cost,
});

/** It can add nothing to any order, whatever else it can be. */
export const isSmall = ({ meanings }: Piece): boolean =>
  meanings.some((meaning) => meaning.kind === "padding" && meaning.keyword === "");
