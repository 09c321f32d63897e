import { type Refusal, refusal } from "./problems.ts";
import { excerpt } from "./spelling.ts";

const LONGEST_TEXT = 10_000;

export function badText(keyword: string, body: readonly string[]): Refusal | null {
  const length = body.join("\n").length;
  if (length === 0)
    return refusal("empty-text", `${keyword} has no text. Write it on the lines before END ${keyword}.`);
  if (length <= LONGEST_TEXT) return null;
  return refusal("text-too-long", `This ${keyword} has ${length} characters; the most is ${LONGEST_TEXT}.`);
}

/** The words that come before the reader's name, in a message of one line. */
export const ADDRESSING =
  "(?:please |and )?(?:tell|say to|write to|reply to|(?:send )?a message to|message(?: to| for)?|to)";
const ADDRESSED = new RegExp(`(?:^\\W{0,4}|[.!?] )(${ADDRESSING}) ([^:.!?]{1,60})(:|$)`, "gi");
const FOR_THE_MODERATOR = /^\W{0,4}special( action)?:/i;

/** A line of a message that seems to begin text for another, as when a closing line has been forgotten. */
export function strayText(body: readonly string[], whoIs: (name: string) => "reader" | "other" | null): Refusal | null {
  const isForAnother = ([, verb = "", name = "", colon]: RegExpMatchArray): boolean =>
    // A name that is misspelt is no less another's.
    colon && /message (to|for)$/i.test(verb)
      ? whoIs(name) !== "reader"
      : (Boolean(colon) || /message/i.test(verb)) && whoIs(name) === "other";
  const line = body.find((text) => FOR_THE_MODERATOR.test(text) || [...text.matchAll(ADDRESSED)].some(isForAnother));
  if (line === undefined) return null;
  return refusal(
    "stray-text",
    `"${excerpt(line)}" seems to be for somebody else, so none of this message was sent. Give each reader a block of their own, or put that in other words.`,
  );
}
