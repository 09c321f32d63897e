import { likeliest } from "../../../base/spelling.ts";
import type { Vocabulary } from "../vocabulary.ts";
import type { Shape } from "./phrasebook.ts";
import { has, isSmall, type Piece } from "./pieces.ts";
import { isOrderWord, type Sentence, STATEMENT } from "./sentence.ts";

/** What a line that was not understood means for the orders under it. */
export type Bearing =
  /** "Godwit should ...": they are hers. */
  | { kind: "heads"; heading: string }
  /** "Godwit is slow": they may be hers. A heading without its number is for a unit that is not known. */
  | { kind: "mentions"; headings: string[] }
  /** "Hire 5 pirates": they stay with the unit above. */
  | { kind: "none" }
  /** It may be a heading that is misspelt. */
  | { kind: "unsure" };

const STATING = new RegExp(`^(?:\\p{L}+ )?${STATEMENT}`, "iu");
const COMMANDING = /^,? (should|must|shall|is to|please) (?!be\b)[^:?]*$/i;
const STRANGER = /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)? (should|must|shall|is to) (?!be\b)/u;
/** "Now for the scouts". */
const TURNING =
  /^\W*(\w+,? )?((now|next|as) (for|to)|(turning|over|on|moving on) to|now|next( up)?),? (the|my|our) (?!orders|business|rest of my orders)(\w+ )?\w+\W*$/i;
const WHICH = /^(other|remaining|next|new|last|first|second|third|fourth|fifth|\d+(st|nd|rd|th))$/;
/** What follows one of these has something done to it. */
const OBJECT_OF = /^(at|on|to|from|with|near|against|behind|like|than)$/;
const DONE_TO =
  /^(attack|ram|bomb(ard)?|destroy|shoot|sink|kill|capture|board|chase|follow|protect|guard|help|meet|copy)$/;

const headingsOf = ({ meanings }: Piece): string[] =>
  meanings.flatMap((one) => (one.kind === "unit" ? one.headings : []));
const isTelling = (piece: Piece): boolean => has(piece, "unit") || !(isSmall(piece) || has(piece, "pause"));
const isVerb = (piece: Piece): boolean => (isOrderWord(piece) && !WHICH.test(piece.word)) || DONE_TO.test(piece.word);
const isNumeral = ({ word }: Piece): boolean => /^\d+$/.test(word);

/** A suspected heading is cleared only by a sign that it is something else: a verb, a count or a statement. */
export class Unread {
  readonly #sentence: Sentence;
  readonly #shapes: readonly Shape[];
  readonly #vocabulary: Vocabulary;
  readonly #telling: Piece[];
  readonly #isStatement: boolean;

  constructor(sentence: Sentence, shapes: readonly Shape[], vocabulary: Vocabulary) {
    const { text, pieces } = sentence;
    const unit = pieces.find((piece) => has(piece, "unit"));
    this.#sentence = sentence;
    this.#shapes = shapes;
    this.#vocabulary = vocabulary;
    this.#telling = pieces.filter(isTelling);
    this.#isStatement = STATING.test(unit ? `${text.slice(0, unit.at)}it${text.slice(unit.end)}` : text);
  }

  /** `isSuspect` if the reader of standard form took it for a bad heading. */
  bearing(isSuspect: boolean): Bearing {
    const heading = this.#addressee();
    if (heading) return { kind: "heads", heading };
    const headings = this.#mentioned();
    if (isSuspect && !this.#isCleared(headings.length > 0)) return { kind: "unsure" };
    return headings.length > 0 ? { kind: "mentions", headings } : { kind: "none" };
  }

  #addressee(): string | null {
    const { text, pieces } = this.#sentence;
    const [[first], [heading, other]] = [pieces, pieces.flatMap(headingsOf)];
    if (!first || !heading || other || !has(first, "unit") || this.#isStatement) return null;
    return COMMANDING.test(text.slice(first.end)) ? heading : null;
  }

  #isCleared(mentionsAny: boolean): boolean {
    const [{ text, pieces }, [first, second]] = [this.#sentence, this.#telling];
    if (text.endsWith(":") || !first) return false;
    const opensAsHeading = first === pieces[0] && this.#isUnitWord(first);
    if (this.#isStatement) return has(first, "unit") || !(opensAsHeading && !first.word.endsWith("s"));
    if (opensAsHeading || !second || this.#isLabel() || /^\W*all\b/i.test(text)) return false;
    return mentionsAny || isVerb(first) || this.#counts(second) || this.#telling.some((one) => has(one, "unit"));
  }

  /** As "Scout 4" is. */
  #isLabel(): boolean {
    const [first, second, third] = this.#telling;
    if (!first || !second || third || !isNumeral(second)) return false;
    return !isVerb(first) && !this.#isUnitWord(first) && !/^players?$/.test(first.word);
  }

  /** As in "hire 5 pirates", and not "boat 5 next". */
  #counts(number: Piece): boolean {
    const rest = this.#telling.slice(this.#telling.indexOf(number) + 1);
    const isThing = (piece: Piece): boolean => !piece.isCapital && (piece.word.endsWith("s") || has(piece, "value"));
    return isNumeral(number) && rest.length > 0 && rest.length < 3 && rest.slice(-1).every(isThing);
  }

  #isUnitWord({ word }: Piece): boolean {
    return likeliest(word.toUpperCase().replace(/IES$/, "Y"), this.#vocabulary.unitWords) !== null;
  }

  #mentioned(): string[] {
    const [{ text, pieces, segments, book }, [first, second]] = [this.#sentence, this.#telling];
    // All else in an order is what it takes.
    if (first && first === pieces[0] && !has(first, "unit") && this.#vocabulary.namesOrder(first.word.toUpperCase()))
      return pieces[1] && pieces[2] && !this.#takesUnit(first) ? headingsOf(pieces[1]) : [];
    if (TURNING.test(text) && !pieces.some((piece) => has(piece, "unit"))) return [...this.#vocabulary.unitWords];
    if (STRANGER.test(text) && first?.meanings.length === 0) return [...this.#vocabulary.unitWords];
    if (this.#isLabel())
      return book.units.flatMap(({ headings }) => headings.filter((one) => one.endsWith(` ${second?.word}`)));
    return segments.flatMap((segment) => segment.flatMap((_, index) => this.#subjectAt(segment, index)));
  }

  #subjectAt(segment: readonly Piece[], index: number): string[] {
    const [piece, previous, next] = [segment[index], segment[index - 1], segment[index + 1]];
    if (!piece) return [];
    const [before, word] = [segment.slice(0, index), this.#sentence.words[piece.from - 1]?.word ?? ""];
    if (has(piece, "unit")) {
      if (WHICH.test(word) && !before.some(isVerb)) return [...this.#vocabulary.unitWords];
      const isGoverned = DONE_TO.test(word) || (OBJECT_OF.test(word) && before.some(isTelling));
      const isObject = isGoverned || (previous && isVerb(previous) && this.#takesUnit(previous));
      return isObject && !this.#isStatement ? [] : headingsOf(piece);
    }
    const isNumbered = next !== undefined && (isNumeral(next) || next.isCapital) && !DONE_TO.test(word);
    const isKind = this.#isUnitWord(piece) ? WHICH.test(word) || isNumbered : WHICH.test(word) && this.#isClass(piece);
    return isKind && (this.#isStatement || !before.some(isVerb)) ? [...this.#vocabulary.unitWords] : [];
  }

  #isClass(piece: Piece): boolean {
    return piece.word === "1" || this.#sentence.thingsIn([piece]).length > 0;
  }

  /** "Escort" does, and so does "attack", which is a whole order by itself. "Send" may command it. */
  #takesUnit({ meanings }: Piece): boolean {
    const isWhom = (noun: string): boolean =>
      noun === "player" || this.#vocabulary.unitWords.includes(noun.toUpperCase());
    const takes = (keyword: string): boolean =>
      this.#shapes.some((shape) => shape.keyword === keyword && shape.slots.some((slot) => slot.takes.some(isWhom)));
    return meanings.every((one) => one.kind !== "verb" || one.values.length > 0 || takes(one.keyword));
  }
}
