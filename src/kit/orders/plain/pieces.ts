import type { Token } from "./tokens.ts";

export type Meaning =
  | { kind: "verb"; keyword: string; values: string[] }
  /** `of` is a kind of noun, or for a fixed word that word. */
  | { kind: "value"; of: string; value: string }
  | { kind: "unit"; heading: string; word: string }
  | { kind: "prefix"; word: string }
  | { kind: "padding"; keyword: string; isSlight: boolean }
  | { kind: "pause" }
  /** These two are settled by the words that follow. `to` is a kind of noun, or "-ing". */
  | { kind: "ending"; keyword: string; orders: readonly string[] }
  | { kind: "bound"; to: string; meaning: Meaning };

/** A word of the line, or a phrase, with all that it could be. */
export interface Piece extends Token {
  meanings: readonly Meaning[];
}
