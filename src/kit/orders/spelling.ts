const LONGEST_EXCERPT = 40;

/** A player's own words, short enough to repeat in a problem. */
export const excerpt = (text: string): string =>
  text.length > LONGEST_EXCERPT
    ? `${[...text.slice(0, 2 * LONGEST_EXCERPT)].slice(0, LONGEST_EXCERPT).join("")}...`
    : text;

export const either = (choices: readonly (string | number)[], word = "or"): string =>
  choices.length > 1 ? `${choices.slice(0, -1).join(", ")} ${word} ${choices.at(-1)}` : choices.join("");

export { likeliest } from "../../base/spelling.ts";
