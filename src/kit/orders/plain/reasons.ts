import { has, isSmall, type Piece, spanning } from "./pieces.ts";
import { isOrderWord, type Sentence, STATEMENT } from "./sentence.ts";

// Any words may be in a reason, so it is known by how it begins. It is never read as an order, and the receipt quotes it.

/** With one of these, "which" and "where" go on to an order. */
const NO_ORDER = "(?! (?:i|we|you|she|it|they)(?:'ll| (?:will|shall|should|must|(?:is|are) to))\\b)";
const OPENINGS = [
  "because|cos|coz|cause|cuz|bc|since|seeing (?:as|that)|given that|knowing|even though|like the report",
  "so that|so as to|in order to|in (?:the )?hope|hoping|hopefully|with a view to|just in case",
  `(?:which|where)${NO_ORDER}`,
  "so (?:i|we|she|it|they|you) (?:can|could|don't|won't|have|get|know|are|is)",
  "as (?:i|we|she|he|it|they|there|you|one|that)(?! (?:arrive|get|go|goe|pass|passe|reach|reache|leave|enter)s?\\b)",
  `as (?!many|much|soon|long|well)${STATEMENT}`,
];
const REASON = new RegExp(`^(?:${OPENINGS.join("|")})\\b`, "iu");
/** These may reach back to the order, where "not" or "later" is about the reason. */
const TURNING = /^(\?|if|unless|but|or|maybe|instead|except|though|although|provided|then|actually)$/;

function isReason(span: readonly Piece[], sentence: Sentence): boolean {
  const [first] = span;
  if (!first || has(first, "prefix") || !REASON.test(sentence.textOf(span))) return false;
  const words = sentence.wordsOf(span);
  // As do "land where it is flat" and "so that we have 100 left".
  const qualifies =
    first.word === "where" ? !first.isAfterBreak : first.word === "so" && words.some((word) => /^\d\d/.test(word));
  const joined = span.findIndex((piece) => has(piece, "pause"));
  const goesOn =
    joined > 0 && span.slice(joined).some((piece) => isOrderWord(piece) || (has(piece, "value") && !isSmall(piece)));
  return !qualifies && !goesOn && !sentence.namesUnit(span) && !words.slice(2).some((word) => TURNING.test(word));
}

/** Each runs to the next stop. */
export const reasonsIn = (sentence: Sentence): Piece[] =>
  sentence.segments.flatMap((segment) =>
    segment.flatMap((first, index) => {
      const span = segment.slice(index);
      return isReason(span, sentence)
        ? spanning(first, span.at(-1) ?? first, { kind: "remark", text: sentence.textOf(span) })
        : [];
    }),
  );

export function apartFromReason(sentence: Sentence): { rest: string; reasons: string[] } {
  const { text, words } = sentence;
  const at = reasonsIn(sentence).find(({ to }) => to === words.length)?.at;
  return at
    ? { rest: text.slice(0, at).replace(/[ ,(-]+$/, ""), reasons: [text.slice(at)] }
    : { rest: text, reasons: [] };
}
