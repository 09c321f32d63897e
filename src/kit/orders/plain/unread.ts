import { likeliest } from "../../../base/spelling.ts";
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
const COMMANDING = /^\W*(should|must|shall|will|is to|needs to|has to|to|please)\b|^,(?!.*\b(is|are|was|has)\b)/i;
const STRANGER = /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)? (should|must|shall|is to)\b/u;
const WHICH = /^(other|next|new|last|first|second|third|fourth|fifth|\d+(st|nd|rd|th))$/;

const headingsOf = ({ meanings }: Piece): string[] =>
  meanings.flatMap((one) => (one.kind === "unit" ? one.headings : []));
const isTelling = (piece: Piece): boolean => has(piece, "unit") || !(isSmall(piece) || has(piece, "pause"));

export class Unread {
  readonly #sentence: Sentence;
  readonly #shapes: readonly Shape[];
  readonly #unitWords: readonly string[];
  readonly #isStatement: boolean;

  constructor(sentence: Sentence, shapes: readonly Shape[], unitWords: readonly string[]) {
    const { text, pieces } = sentence;
    const unit = pieces.find((piece) => has(piece, "unit"));
    this.#sentence = sentence;
    this.#shapes = shapes;
    this.#unitWords = unitWords;
    this.#isStatement = STATING.test(unit ? `${text.slice(0, unit.at)}it${text.slice(unit.end)}` : text);
  }

  /** `isSuspect` if the reader of standard form took it for a bad heading. */
  bearing(isSuspect: boolean): Bearing {
    const heading = this.#addressee();
    if (heading) return { kind: "heads", heading };
    if (isSuspect && this.#isLikeHeading()) return { kind: "unsure" };
    const { text, pieces, segments } = this.#sentence;
    const isForStranger = STRANGER.test(text) && !this.#isStatement && pieces[0]?.meanings.length === 0;
    const headings = isForStranger ? [...this.#unitWords] : segments.flatMap((segment) => this.#subjectsOf(segment));
    return headings.length > 0 ? { kind: "mentions", headings } : { kind: "none" };
  }

  #addressee(): string | null {
    const { text, pieces } = this.#sentence;
    const [[first, next], [heading, other]] = [pieces, pieces.flatMap(headingsOf)];
    if (!first || !next || !heading || other || !has(first, "unit") || this.#isStatement) return null;
    if (text.includes("?") || text.slice(0, first.end).endsWith("'s")) return null;
    return COMMANDING.test(text.slice(first.end)) || isOrderWord(next) ? heading : null;
  }

  /** "Vessel 4", "#4 go home" and "shp four" are, and "drop 2 mines" is not. */
  #isLikeHeading(): boolean {
    const { text, pieces } = this.#sentence;
    if (text.endsWith(":")) return true;
    if (this.#isStatement) return false;
    const [first, second] = pieces.filter(isTelling);
    if (/^\W*all\b|^".*"$/i.test(text)) return true;
    if (!first || !second || /^\d/.test(first.word) || likeliest(first.word.toUpperCase(), this.#unitWords))
      return true;
    const after = pieces[pieces.indexOf(second) + 1];
    const isCount = after && isTelling(after) && !(after.isAfterBreak || isOrderWord(after) || has(after, "unit"));
    return /^\d/.test(second.word) && !isCount && !isOrderWord(first);
  }

  /** The units that it may be about, and not merely do something to. */
  #subjectsOf(segment: readonly Piece[]): string[] {
    return segment.flatMap((piece, index) => {
      const [kind, previous] = [piece.word.toUpperCase(), segment[index - 1]];
      if (this.#unitWords.includes(kind) && WHICH.test(this.#sentence.words[piece.from - 1]?.word ?? "")) return kind;
      const before = segment.slice(0, index).findLast((one) => isTelling(one) || has(one, "pause"));
      const opensClause = !before || has(before, "pause") || has(before, "unit");
      const isSubject = opensClause || this.#isStatement || previous?.word === "for" || this.#mayCommand(previous);
      return isSubject ? headingsOf(piece) : [];
    });
  }

  /** "Send" may, of the unit after it. "Escort" takes that unit itself, and "attack" is a whole order. */
  #mayCommand(verb: Piece | undefined): boolean {
    const isWhom = (noun: string): boolean => noun === "player" || this.#unitWords.includes(noun.toUpperCase());
    return this.#shapes.some(
      ({ keyword, slots }) =>
        verb?.meanings.some((one) => one.kind === "verb" && one.keyword === keyword && one.values.length === 0) &&
        !slots.some(({ takes }) => takes.some(isWhom)),
    );
  }
}
