import type { OrderLine } from "./line.ts";

// The office asks this of the bare text, so plain words for it cannot be left to a game's phrasebook.

const ORDERS = "(?:(?:these|those|my|our|the|all) )*orders";
const CALLED_FINAL = new RegExp(
  `^(?:(?:that'?s|that is|this is|it'?s|it is|they'?re|(?:these|those|they) are|${ORDERS}(?: are| is)?|(?:you can )?(?:mark|consider|treat|make) (?:these|them|this|it|me|the above|${ORDERS})(?: as)?|i'?m|i am)(?: now| all)? )?(?:(?:my|our) )?final(?: orders| answer)?(?: now| for (?:this|the) turn| please| thanks)?$`,
  "i",
);
/** What FINAL says, in other words. "No changes" alone may be of standing orders. */
const SETTLED = new RegExp(
  `^(?:no (?:more |further )?changes (?:to come|coming)|i (?:won'?t|will not|sha(?:n'?t|ll not)) (?:be (?:changing|amending)|change|amend) (?:these|them|${ORDERS})(?: again| now)?)$`,
  "i",
);
const NO_MORE = new RegExp(
  `^(?:${[
    "cheers|thanks|thx|ty|ta|thank you(?: very much)?|please|ok|okay|make it so|over|out|(?:i'?m |i am |all )?(?:done|finished)",
    "(?:that'?s|that is) (?:it|all|everything)(?: from me)?(?: for (?:now|this turn))?",
    "(?:you can |feel free to |please )?(?:go ahead|(?:run|process) (?:it|them|the turn))(?: now| early| whenever| when(?:ever)? (?:you like|ready|you(?:'re| are) ready))?",
    "no (?:more |further )?changes(?: from me)?|i won'?t (?:be changing|change) anything|no need to wait(?: for (?:me|the deadline))?|lock (?:it|them) in|thanks for running the game",
  ].join("|")})$`,
  "i",
);

/** No line is FINAL without one of these, so most need not be looked at further. */
export const FINAL_WORD = /final|chang|amend/i;

export function isFinalLine({ keyword, argument }: OrderLine): boolean {
  if (keyword !== "FINAL" && !FINAL_WORD.test(argument)) return false;
  const line = `${keyword}${argument.startsWith("'") ? "" : " "}${argument}`.slice(0, 200);
  // The comma after a first word has been lost.
  const parts = line
    .replace(/^(final(?! (?:orders|answer|for))|ok|okay|done|thanks)\b/i, "$1,")
    .split(/[,.!:–—-]|\b(?:and|so)\b(?!\.|,|$)/i);
  const said = parts.map((part) => part.trim()).filter(Boolean);
  const isFinal = (part: string): boolean => CALLED_FINAL.test(part) || SETTLED.test(part);
  return said.some(isFinal) && said.every((part) => isFinal(part) || NO_MORE.test(part));
}
