import { longestOf } from "./cutting.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Phrasebook } from "./phrasebook.ts";
import { has, isSmall, type Meaning, type Piece } from "./pieces.ts";
import { PAUSE, type Token } from "./tokens.ts";

/** A line, cut up. */
export class Sentence {
  readonly text: string;
  readonly book: Phrasebook;
  /** All that begin at each token. */
  readonly phrases: readonly Piece[][];
  /** By the longest of those. */
  readonly pieces: readonly Piece[];
  /** One for each token, with no meaning. */
  readonly words: readonly Piece[];
  /** The pieces between one stop, dash or bracket and the next. */
  readonly segments: Piece[][] = [];

  constructor(text: string, tokens: readonly Token[], lexicon: Lexicon) {
    this.text = text;
    this.book = lexicon.book;
    this.phrases = lexicon.phrasesIn(tokens);
    this.pieces = longestOf(this.phrases);
    this.words = tokens.map((token, from) => ({ from, to: from + 1, meanings: [], cost: 0, ...token }));
    let isBroken = true;
    for (const [index, piece] of this.pieces.entries()) {
      isBroken ||= piece.isAfterBreak;
      if (piece.word === PAUSE && this.pieces[index + 1]?.isAfterBreak !== false) continue;
      if (isBroken) this.segments.push([]);
      this.segments.at(-1)?.push(piece);
      isBroken = false;
    }
  }

  textOf(span: readonly Piece[]): string {
    return this.text.slice(span[0]?.at, span.at(-1)?.end);
  }

  wordsOf(span: readonly Piece[]): string[] {
    return this.words.slice(span[0]?.from, span.at(-1)?.to).map(({ word }) => word);
  }

  /** "A scout" is none, though the only one may be called "the scout". Nor is a colony, by its star's name. */
  namesUnit(span: readonly Piece[]): boolean {
    const isClass = (piece: Piece): boolean => /^(an?|another|second)$/.test(this.words[piece.from - 1]?.word ?? "");
    const isPlace = (piece: Piece): boolean => piece.isCapital && this.thingsIn([piece]).length > 0;
    return span.some(
      (piece) => has(piece, "unit") && !isClass(piece) && !isPlace(piece) && !/^(my|our)$/.test(piece.word),
    );
  }

  /** The stars, answers and the like that these can stand for. */
  thingsIn(span: readonly Piece[]): Extract<Meaning, { kind: "value" }>[] {
    const kinds = [...(this.book.proper ?? []), this.book.answer];
    return span.flatMap(({ meanings }) =>
      meanings.flatMap((one) => (one.kind === "value" && kinds.includes(one.of) ? one : [])),
    );
  }
}

/** It can only be the verb of an order. */
export const isOrderWord = (piece: Piece): boolean => has(piece, "verb") && !isSmall(piece);

export const isKeyword = (piece: Piece): boolean =>
  piece.meanings.some((one) => one.kind === "verb" && piece.word.toUpperCase().startsWith(one.keyword));

/** As "... and move to Kelmar" does. */
export const goesOnToAnOrder = (span: readonly Piece[]): boolean =>
  span.some(
    (piece, index) => isOrderWord(piece) && span.slice(Math.max(0, index - 2), index).some((one) => has(one, "pause")),
  );

const SUBJECT = String.raw`(?:(?:the|that|those|our|my|a|more)(?: \p{L}+){1,3}?|\p{L}+)`;
const BEING = "(?:'s|'m|'re|'ve| (?:is|are|am|has|have|was|were|isn't|aren't))(?! (?:going |got )?to\\b)";
const STATES =
  "looks?|sounds?|seems?|feels?|costs?|pays?|earns?|suggests?|likes?|loves?|hopes?|hates?|knows?|thinks?|mind|wonder|needs?(?! to)|wants? to (?:see|know|meet|find|learn)";
const MODALS =
  "(?:should|might|will|would|could|must|can|can't)(?: not)? (?:be|have|use|do with|afford|help|pay|come|need)";

/** How a clause begins that says how things are, and so orders nothing. */
export const STATEMENT = `${SUBJECT}(?:${BEING}|(?: (?:only|just|really|all|both|always|do|don't|never))? (?:${STATES}|${MODALS}))\\b`;
