import type { OrderLine } from "./line.ts";

// The office asks this of the bare text, so plain words for it cannot be left to a game's phrasebook.

const ORDERS = "(?:(?:these|those|my|our|the|all) )*orders";
const CALLED_FINAL = new RegExp(
  `^(?:(?:that'?s|that is|this is|it'?s|it is|they'?re|(?:these|those|they) are|${ORDERS}(?: are| is)?|(?:you can )?(?:mark|consider|treat|make) (?:these|them|this|it|me|${ORDERS})(?: as)?|i'?m|i am)(?: now| all)? )?(?:(?:my|our) )?final(?: orders| answer)?(?: now| for (?:this|the) turn| please| thanks)?$`,
  "i",
);
const NO_MORE = new RegExp(
  `^(?:${[
    "cheers|thanks|thx|ty|ta|thank you(?: very much)?|please|ok|okay|make it so|over|out|(?:i'?m |i am |all )?(?:done|finished)",
    "(?:that'?s|that is) (?:it|all|everything)(?: from me)?(?: for (?:now|this turn))?",
    "(?:you can |feel free to |please )?(?:go ahead|(?:run|process) (?:it|them|the turn))(?: now| early| whenever| when(?:ever)? (?:you like|ready|you(?:'re| are) ready))?",
    "no (?:more |further )?changes(?: from me| to come)?|no need to wait(?: for (?:me|the deadline))?",
    "i (?:won'?t|will not|shan'?t) (?:be changing|change) (?:these|them|anything)",
  ].join("|")})$`,
  "i",
);

export function isFinalLine({ keyword, argument }: OrderLine): boolean {
  if (keyword !== "FINAL" && !/final/i.test(argument)) return false;
  const line = `${keyword}${argument.startsWith("'") ? "" : " "}${argument}`.slice(0, 200);
  // The comma after a first word has been lost.
  const parts = line
    .replace(/^(final(?! (?:orders|answer|for))|ok|okay|done|thanks)\b/i, "$1,")
    .split(/[,.!:–—-]|\b(?:and|so)\b(?!\.|,|$)/i);
  const said = parts.map((part) => part.trim()).filter(Boolean);
  return (
    said.some((part) => CALLED_FINAL.test(part)) && said.every((part) => CALLED_FINAL.test(part) || NO_MORE.test(part))
  );
}
