import { FINAL_WORD, isFinalLine } from "./final.ts";
import { type Grammar, headsUnit, isEnd, MOST_LINES } from "./grammar.ts";
import { wholeNumber } from "./line.ts";
import { opens, statementsOf } from "./statements.ts";
import { fold } from "./typography.ts";
import { looksLikeOrder, type Vocabulary } from "./vocabulary.ts";

/** For orders of a keyword a line. `syntaxes` have every fixed word of them in capitals. */
export function keywordGrammar(vocabulary: Vocabulary, syntaxes: readonly string[]): Grammar {
  const all = (text: readonly string[]) => [...statementsOf(text, vocabulary)];
  return {
    words: syntaxes.join(" ").match(/[A-Z]+/g) ?? [],
    unitWords: vocabulary.unitWords,
    groupHeadings: vocabulary.groupHeadings,
    isProse: false,
    looksLikeOrder: (line) => looksLikeOrder(line, vocabulary),
    extent: (text, from, stopsAt) => extentOfOrders(vocabulary, text, from, stopsAt),
    count: (text) =>
      all(text).filter((one) => !one.unclosed && (headsUnit(vocabulary, one) || vocabulary.isOrder(one))).length,
    gist: (text) =>
      all(text.slice(0, MOST_LINES))
        .filter(({ keyword }) => !["ORDERS", "TURN", "FINAL", "END"].includes(keyword))
        .map(({ keyword, argument, body }) => `${keyword} ${fold(argument)}${body.map(fold).join("")}`.trim()),
    turnNamed(text) {
      for (const { keyword, argument } of statementsOf(text.slice(0, MOST_LINES), vocabulary))
        if (keyword === "TURN" && wholeNumber(argument) !== null) return wholeNumber(argument);
      return null;
    },
    // Most texts have no such word, nor any character that could hide one, and need not be parsed.
    isFinal: (text) =>
      text.some((line) => FINAL_WORD.test(line) || /[^ -~]/.test(line)) &&
      all(text.slice(0, MOST_LINES)).some(isFinalLine),
    withoutFreeText: (text) =>
      all(text)
        .filter(({ body, keyword }) => body.length === 0 && vocabulary.keywords.includes(keyword))
        .map(({ keyword, argument }) => `${keyword} ${argument}`.trim()),
  };
}

/** It looks no further than the longest block that would be read. */
function extentOfOrders(
  vocabulary: Vocabulary,
  whole: readonly string[],
  from: number,
  stopsAt: (index: number) => boolean,
): { end: number; ended: boolean } {
  const text = whole.slice(from, from + MOST_LINES + 1);
  let afterEnd: number | null = null;
  let ended = false;
  let unread = 0;
  for (const statement of statementsOf(text, vocabulary)) {
    // Orders straight after END belong to the block, so that the receipt can say they were not read.
    if (afterEnd !== null && !headsUnit(vocabulary, statement) && !opens(statement, vocabulary)) break;
    const through = statement.unclosed ? statement.lastLine : statement.line;
    for (; unread < through; unread++) if (stopsAt(from + unread)) return { end: from + (afterEnd ?? unread), ended };
    unread = statement.lastLine;
    afterEnd = isEnd(statement) ? statement.line : null;
    ended ||= afterEnd !== null;
  }
  return { end: from + (afterEnd ?? text.length), ended };
}
