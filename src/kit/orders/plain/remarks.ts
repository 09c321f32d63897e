import { DOUBTS, isNegation, RETRACTION } from "./english.ts";
import type { Meaning } from "./pieces.ts";
import { COSTS, has, isSmall, type Piece, spanning } from "./pieces.ts";
import { goesOnToAnOrder, isKeyword, isOrderWord, type Sentence, STATEMENT } from "./sentence.ts";

// The parts of a line that may be passed over, if it cannot be read with them: those that do not look like an order, or
// as if they qualify one or take one back. That cannot be sure, so the receipt quotes each.

const STATING = new RegExp(`^(?:and |but |yes )?${STATEMENT}`, "iu");
/** With a denial, these doubt the order itself. */
const MISGIVING =
  /\b(sure|think|certain|decided?|convinced|really|idea|plan|order|want (to|it|that|this)|like (it|that|this))\b/i;
const PURPOSE =
  /^(?:just |mainly )?(?:and (?:see|find out)|to (?:see|find|save|be|keep|get|learn|meet|look|have|check|investigate|boost|grow|increase|improve|earn|help|give|start|speed|protect|relieve|avoid|make|gain|bring|take advantage))\b/i;
const LATER =
  /\b(next (turn|week|time|round)|later|eventually|someday|soon|(on|in) turn \d+|in a (few|couple of) (turns|weeks)|can wait( (till|until) \w+( \w+)?)?)\b/i;
/** It would say where, how, how many or how often. */
const QUALIFYING =
  /^(and|or|but|as|at|in|on|to|by|via|with|from|near|for|per|about|around|up|only|all|every|each|half|twice|double|more|less|fewer|lots|several|some|an?|the (same|other|rest)|same|not)\b/i;
const RETRACTING = new RegExp(`\\b${RETRACTION}\\b`, "i");
const REJECTING = /^(rather than|instead of)\b(?! (\d|one|two|three|the usual))/i;
const IDIOMS =
  /\b(no (rush|hurry|idea|clue|worries)|never know|(can't|won't) hurt|don't mind|what could go wrong|than sorry|too careful)\b/gi;

function topicOf(meaning: Meaning): readonly string[] {
  if (meaning.kind === "verb") return [meaning.keyword];
  if (meaning.kind === "unit") return meaning.headings;
  return meaning.kind === "value" && meaning.of !== "number" ? [meaning.value] : [];
}

const topicsOf = (span: readonly Piece[]): string[] =>
  span.flatMap((piece) => (isSmall(piece) ? [] : piece.meanings.flatMap(topicOf)));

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
        const isClause = index === 0 ? place > 0 : /^(and|but|rather|instead)$/.test(first.word);
        // What follows a plan may be more of it.
        const isPlan = isClause && this.#isForLater(span, index === 0) && !this.#hasDoubt(rest, LATER);
        if (isPlan) return goesOnToAnOrder(rest.slice(span.length)) ? [] : [rest];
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
    // Unlike "Do not refuel, survey or land".
    const isContrast =
      /^(just|only)$/.test(next?.word ?? "") || /^no (need|point)\b/i.test(this.#sentence.textOf(segment));
    if (isContrast && this.#forbidsOther(segment)) return [[...segment]];
    // It may name the star that the order is about. With a unit, it might be for that one or not.
    if (lead.length < 2 || this.#sentence.namesUnit(lead) || lead.some(isKeyword) || goesOnToAnOrder(lead)) return [];
    const text = this.#sentence.textOf(lead);
    if (!STATING.test(text)) {
      const isException = /\b(any|every|all\b)/i.test(text) || lead.slice(0, 2).some(isOrderWord);
      return turn && !isException && !this.#hasDoubt(lead) ? [[...lead, turn]] : [];
    }
    if (turn) return /\b(any|every)\w* ?\w*$/i.test(text) ? [] : [[...lead, turn]];
    return next && !this.#hasDoubt(lead) && !this.#isNegated(lead) ? [lead] : [];
  }

  #isRemark(span: readonly Piece[]): boolean {
    const text = this.#sentence.textOf(span);
    if (RETRACTING.test(text)) return false;
    if (!STATING.test(text))
      return (
        this.#sentence.wordsOf(span).length > 1 &&
        !QUALIFYING.test(text) &&
        !span.slice(0, 1).some(isOrderWord) &&
        this.#saysNothing(span)
      );
    // It may be about a thing, but must not prefer that to what was ordered.
    return (
      !/\b(better|best|off)\b/i.test(text) &&
      !span.some((piece) => has(piece, "unit")) &&
      !span.some(isKeyword) &&
      !goesOnToAnOrder(span) &&
      !this.#hasDoubt(span) &&
      (!this.#isNegated(span) || (span.length > 4 && !MISGIVING.test(text)))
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
      (this.#isNegated(span) || REJECTING.test(this.#sentence.textOf(span))) &&
      !this.#hasDoubt(span, REJECTING) &&
      !goesOnToAnOrder(span.slice(2)) &&
      this.#isAboutOthers(span)
    );
  }

  /** It speaks of an order or a thing, and of none that the rest of the line does. */
  #isAboutOthers(span: readonly Piece[]): boolean {
    const [own = [], others = []] = [span, this.#sentence.pieces.filter((piece) => !span.includes(piece))].map(
      topicsOf,
    );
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

  #isNegated(span: readonly Piece[]): boolean {
    return this.#wordsBut(span, IDIOMS).some(isNegation);
  }
}

export const remarksIn = (sentence: Sentence): Piece[] => new Remarks(sentence).all();
