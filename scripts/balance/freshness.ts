import { WIDTH } from "../../src/press/words.ts";

// How much of a report its player has read before.

const NUMBERS = /[+−]?\d[\d,.]*\d|[+−]?\d|\b(no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b/g;
const MAP_LINE = /^(\d{3}| {3}[ :])( +[@#]?(\p{L}{1,3}!?|\.))* *$|^@ your ship.*| \.\.\./gmu;
const REPORTS_REMEMBERED = 3;
const FEWEST_WORDS = 3;

/** Every capitalised word counts as a name, and a list of names or numbers as one. */
const masked = (sentence: string): string =>
  sentence
    .replace(/\p{Lu}[\p{L}\d'-]*/gu, "#")
    .replace(NUMBERS, "#")
    .replace(/#(?:(?:,| and| or)? \(?(?:player )?#\)?)+/g, "#");

/** A line goes on in the next if that begins with a word for which it had no room. */
function paragraphsOf(text: string): string[] {
  const paragraphs: string[] = [];
  let before = "";
  for (const line of text.replace(MAP_LINE, "").split("\n")) {
    const words = line.replace(/^\|/, "").trim();
    const goesOn = before.length + 1 + (words.split(" ")[0] ?? "").length > WIDTH && !/^([*!>]|\d+\.) /.test(words);
    paragraphs.push(goesOn ? `${paragraphs.pop()} ${words}` : words.replace(/^[*!>] /, ""));
    before = line;
  }
  return paragraphs;
}

/** Whatever ends as a sentence does and has three words or more, anywhere in a text report. A table's rows have none. */
export const sentencesOf = (text: string): string[] =>
  paragraphsOf(text)
    .flatMap((paragraph) =>
      paragraph
        .replace(/^(Days? \S+|\S+( \S+)?:) {2,}/, "")
        .replace(/(?<=[.?!] |^)\([^)]*\)/g, "")
        .split(/(?<=[.?!]”?) +/),
    )
    .filter((sentence) => /[.?!]”?$/.test(sentence) && sentence.split(" ").length >= FEWEST_WORDS)
    .map(masked);

/** For each of one player's reports, in order: its sentences, and those that were in their last three. */
export function repeatsIn(reports: readonly string[]): { all: string[]; repeated: string[] }[] {
  const each = reports.map(sentencesOf);
  return each.map((all, at) => {
    const earlier = new Set(each.slice(Math.max(0, at - REPORTS_REMEMBERED), at).flat());
    return { all, repeated: all.filter((sentence) => earlier.has(sentence)) };
  });
}
