const REASON =
  /,? (?:because|since|so that|so (?:we|they|i|it)|knowing) [^,:]*$| \((?:it (?:has|is)|\d+ credits)[^()]*\)$/;
const ADDRESS = /^(?:captain's|my|our) orders?: |, (?:Mr|Mrs|Ms|Mister)\.? \p{Lu}\p{L}+$/iu;
const REQUEST = /^((?:could|would) you [^?]*)\?(?: thanks| thank you)?$/i;
/** An aside with one of these may take back what was said, or go on to another order. */
const SECOND_THOUGHT =
  /\b(if|unless|but|or|instead|then|only|maybe|perhaps|until|later|next|scratch|forget|ignore|and|also|actually|no|not|don'?t|wait|cancel)\b|\?|[.!] /i;

/** A line without the reason that it gives, or its courtesies. It is tried only once the whole has failed. */
export function withoutAsides(line: string): string {
  const rest = line.replace(REQUEST, "$1").replace(ADDRESS, "");
  return rest.replace(REASON, (reason) => (SECOND_THOUGHT.test(reason) ? reason : ""));
}
