import { headsUnit } from "./grammar.ts";
import type { OrderLine } from "./line.ts";

/** Free text, which END and its keyword close. */
export interface Block {
  /** Whether a line among free text that starts with the keyword is another block, rather than a sentence. */
  opens(line: OrderLine): boolean;
  /** Text may begin on the opening line. */
  inline: boolean;
}

/** The words of a game whose orders are a keyword a line. */
export interface Vocabulary {
  /** Those that begin a unit's orders, before its number. */
  unitWords: readonly string[];
  groupHeadings?: readonly string[];
  /** All that a line may begin with, in standard spelling. Of two that a slip is as like, the earlier is offered. */
  keywords: readonly string[];
  blocks: ReadonlyMap<string, Block>;
  /** The keywords and aliases of orders that end in a name. */
  naming?: readonly string[];
  /** A line like this is put to the phrasebook's `objection`, even if it is good as it stands. */
  vague?: RegExp;
  /** By its keyword or an alias. */
  namesOrder(word: string): boolean;
  isOrder(line: OrderLine): boolean;
}

/** Whether a line among free text or prose is, by its shape, more likely an order than a sentence. */
export const looksLikeOrder = (line: OrderLine | null, vocabulary: Vocabulary): boolean =>
  Boolean(
    line && (headsUnit(vocabulary, line) || (vocabulary.isOrder(line) && line.argument.split(" ", 5).length <= 3)),
  );
