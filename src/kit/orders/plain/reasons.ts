import { COSTS, has, IDLE, type Piece, spanning } from "./pieces.ts";
import { goesOnToAnOrder, type Sentence, STATEMENT } from "./sentence.ts";

// Any words may be in a reason, so it is known by how it begins.

const OPENINGS = [
  "because|cos|coz|cause|cuz|bc|since|seeing (?:as|that)|given that|knowing|which|even though|like the report",
  "so that|so as to|in order to|in (?:the )?hope|hoping|hopefully|with a view to|(?:just )?in case",
  "where (?!(?:she|it|we|you|they) (?:will|shall|should|must|(?:is|are) to)\\b)",
  "so (?:i|we|she|it|they|you) (?:can|could|don't|won't|have|get|know|are|is)",
  `as (?:i|we|she|he|it|they|there|you|one|that)|as (?!many|much|soon|long|well)${STATEMENT}`,
];
const REASON = new RegExp(`^(?:${OPENINGS.join("|")})\\b`, "iu");
/** Any other doubt or denial is about the reason, and not about the order. */
const TURNING = /^(\?|if|unless|but|instead|except|though|although|provided|then|actually)$/;

/** Each runs to the next stop. */
export const reasonsIn = (sentence: Sentence): Piece[] =>
  sentence.segments.flatMap((segment) =>
    segment.flatMap((first, index) => {
      const span = segment.slice(index);
      const isReason =
        REASON.test(sentence.textOf(span)) &&
        !has(first, "prefix") &&
        !sentence
          .wordsOf(span)
          .slice(2)
          .some((word) => TURNING.test(word)) &&
        !goesOnToAnOrder(span);
      return isReason ? spanning(first, span.at(-1) ?? first, IDLE) : [];
    }),
  );

export function withoutReason(sentence: Sentence): string {
  const reason = reasonsIn(sentence).find(({ to }) => to === sentence.words.length);
  return reason ? sentence.text.slice(0, reason.at).replace(/[ ,(-]+$/, "") : sentence.text;
}

/** As in "Pilot, go to Kelmar". */
export const addressesIn = ({ segments }: Sentence): Piece[] =>
  segments.flatMap(([piece, more]) =>
    piece && !more && segments.length > 1 && has(piece, "address") ? spanning(piece, piece, IDLE, COSTS.address) : [],
  );
