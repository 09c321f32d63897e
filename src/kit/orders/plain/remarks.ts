import { DOUBTS, isNegation } from "./english.ts";
import { COSTS, has, isSmall, type Piece, spanning } from "./pieces.ts";
import { goesOnToAnOrder, isKeyword, isOrderWord, type Sentence, STATEMENT } from "./sentence.ts";

// The parts of a line that may be passed over, if it cannot be read with them. None may hold what could be an order,
// qualify one or take one back, and the receipt quotes each.

const STATING = new RegExp(`^(?:and |but )?${STATEMENT}`, "iu");
const PURPOSE =
  /^(?:just |mainly )?(?:and (?:see|find out)|to (?:see|find|save|be|keep|get|learn|meet|look|have|check|investigate|boost|grow|increase|improve|earn|help|give|start|speed|protect|avoid|make|gain|bring|take advantage))\b/i;
const LATER =
  /\b(next (turn|week|time|round)|later|eventually|someday|soon|(on|in) turn \d+|in a (few|couple of) (turns|weeks)|can wait( (till|until) \w+( \w+)?)?)\b/i;
/** It would say where, how, how many or how often. */
const QUALIFYING =
  /^(and|or|but|as|at|in|on|to|by|via|with|from|near|for|per|about|around|up|only|all|every|each|half|twice|double|more|less|fewer|lots|several|some|an?|the (same|other|rest)|same|not)\b/i;
const IDIOMS =
  /\b(no (rush|hurry|idea|clue|worries)|never know|(can't|won't) hurt|don't mind|what could go wrong|than sorry|no need to)\b/gi;

class Remarks {
  readonly #sentence: Sentence;

  constructor(sentence: Sentence) {
    this.#sentence = sentence;
  }

  all(): Piece[] {
    const { segments, pieces } = this.#sentence;
    const spans = segments.flatMap((segment, place) => [
      ...(place === 0 ? this.#leads(segment, segments[1]?.[0]) : this.#isRemark(segment) ? [segment] : []),
      ...segment.flatMap((first, index) => {
        const [span, rest] = [segment.slice(index), pieces.slice(pieces.indexOf(first))];
        const isClause = index === 0 ? place > 0 : /^(and|but)$/.test(first.word);
        if (isClause && this.#isForLater(span, index === 0) && !this.#hasDoubt(rest, LATER)) return [rest];
        const isPurpose =
          first.from > 0 && PURPOSE.test(this.#sentence.textOf(span)) && this.#saysNothing(span.slice(1));
        return isPurpose || (isClause && this.#forbidsOther(span)) ? [span] : [];
      }),
    ]);
    return spans.flatMap((span) => {
      const [first, last] = [span[0], span.at(-1)];
      const remark = { kind: "remark", text: this.#sentence.textOf(span) } as const;
      return first && last ? spanning(first, last, remark, COSTS.remark + last.to - first.from) : [];
    });
  }

  /** "Kelmar looks good, so go there", or "No ships, just factories". */
  #leads(segment: readonly Piece[], next: Piece | undefined): Piece[][] {
    const turn = [...segment, ...(next ? [next] : [])].find(({ word }) => word === "so" || word === "but");
    const lead = segment.filter(({ from }) => !turn || from < turn.from);
    if (/^(just|only)$/.test(next?.word ?? "") && this.#forbidsOther(segment)) return [[...segment]];
    // It may name the star that the order is about. With a unit, it might be for that one or not.
    const hasUnit = lead.some((piece) => has(piece, "unit") && this.#sentence.thingsIn([piece]).length === 0);
    if (!STATING.test(this.#sentence.textOf(lead)) || hasUnit || lead.some(isKeyword) || goesOnToAnOrder(lead))
      return [];
    if (turn) return [[...lead, turn]];
    return next && !this.#hasDoubt(lead) && !this.#isNegated(lead) ? [lead] : [];
  }

  #isRemark(span: readonly Piece[]): boolean {
    const text = this.#sentence.textOf(span);
    if (!STATING.test(text))
      return (
        this.#sentence.wordsOf(span).length > 1 &&
        !QUALIFYING.test(text) &&
        !span.slice(0, 1).some(isOrderWord) &&
        this.#saysNothing(span)
      );
    // It may be about a thing, but must not prefer that to what was ordered.
    return (
      !/\b(better|best)\b/i.test(text) &&
      !span.some((piece) => has(piece, "unit")) &&
      !span.some(isKeyword) &&
      !goesOnToAnOrder(span) &&
      !this.#hasDoubt(span) &&
      !this.#isNegated(span)
    );
  }

  #saysNothing(span: readonly Piece[]): boolean {
    const hasNumber = this.#sentence.wordsOf(span).some((word) => /^\d+$/.test(word) && word !== "1");
    const namesThings = span.some((piece) => has(piece, "unit") || (has(piece, "value") && !has(piece, "padding")));
    return (
      !hasNumber &&
      !namesThings &&
      !span.some(isKeyword) &&
      !goesOnToAnOrder(span) &&
      !this.#hasDoubt(span) &&
      !this.#isNegated(span)
    );
  }

  /** "Go to Kelmar and survey next turn" may put off both, so a plan must stand apart or have a verb of its own. */
  #isForLater(span: readonly Piece[], isApart: boolean): boolean {
    const text = this.#sentence.textOf(span);
    return LATER.test(text) && (isApart || /\b(will|can|keep|save)\b|'ll/i.test(text)) && this.#isAboutOthers(span);
  }

  #forbidsOther(span: readonly Piece[]): boolean {
    return (
      this.#isNegated(span, true) &&
      !this.#hasDoubt(span) &&
      !goesOnToAnOrder(span.slice(2)) &&
      this.#isAboutOthers(span)
    );
  }

  /** It speaks of an order or a thing, and of none that the rest of the line does. */
  #isAboutOthers(span: readonly Piece[]): boolean {
    const topics = (some: readonly Piece[]): string[] =>
      some.flatMap((piece) =>
        isSmall(piece)
          ? []
          : piece.meanings.flatMap((one) =>
              one.kind === "verb"
                ? one.keyword
                : one.kind === "value" && one.of !== "number"
                  ? one.value
                  : one.kind === "unit"
                    ? one.headings
                    : [],
            ),
      );
    const [own, others] = [topics(span), topics(this.#sentence.pieces.filter((piece) => !span.includes(piece)))];
    return own.length > 0 && !own.some((topic) => others.includes(topic));
  }

  #wordsBut(span: readonly Piece[], ...harmless: RegExp[]): string[] {
    const text = harmless.reduce(
      (rest, pattern) => rest.replace(pattern, ""),
      this.#sentence.textOf(span).replace(/^but /i, ""),
    );
    return text.toLowerCase().match(/[\p{L}']+|\?/gu) ?? [];
  }

  #hasDoubt(span: readonly Piece[], ...harmless: RegExp[]): boolean {
    return this.#wordsBut(span, IDIOMS, ...harmless).some((word) => DOUBTS.has(word));
  }

  #isNegated(span: readonly Piece[], evenByIdiom = false): boolean {
    return this.#wordsBut(span, ...(evenByIdiom ? [] : [IDIOMS])).some(isNegation);
  }
}

export const remarksIn = (sentence: Sentence): Piece[] => new Remarks(sentence).all();
