import { headsUnit, isEnd } from "../grammar.ts";
import { parseLine } from "../line.ts";
import { isBoundary } from "../statements.ts";
import { visibleText } from "../typography.ts";
import { looksLikeOrder, type Vocabulary } from "../vocabulary.ts";
import type { Lexicon } from "./lexicon.ts";

export const ENDED = /[.!?"”)]\s*$/;
const TELLING =
  /^\W*(?:please )?(?:tell|say to|write to|reply to|(?:send )?a message to|message(?: to| for)?|to) ([^:"“]{1,60}?)(?:: *|,? (?=["“]))(\S.*)$/i;

/** "Tell Ash: Greetings." as a block of free text. */
export function messageIn(line: string, lexicon: Lexicon, vocabulary: Vocabulary): string[] | null {
  const [{ message }, [, whom = "", said = ""] = []] = [lexicon.book, TELLING.exec(visibleText(line)) ?? []];
  // "Tell 2:" may as well be for ship 2, whose orders a rival must not be sent.
  if (!message || said === "" || (/^\d+$/.test(whom) && !/\bmessage\b/i.test(line.slice(0, line.indexOf(whom)))))
    return null;
  const [piece, more] = lexicon.piecesOf(whom.replace(/^player /i, ""));
  const meanings = piece && !more ? piece.meanings : [];
  const readers = new Set(meanings.flatMap((one) => (one.kind === "value" && one.of === message.to ? one.value : [])));
  const text = said.replace(/^["“]([^"“”]*)["”]$/, "$1");
  if (readers.size !== 1 || meanings.some(({ kind }) => kind === "unit") || isBoundary(parseLine(text), vocabulary))
    return null;
  return [`${message.keyword} ${[...readers][0]}`, text, `END ${message.keyword}`];
}

/** "SPECIAL: We dig." as a block, for a kind whose text may begin on its opening line. */
function inlineBlockIn(line: string, vocabulary: Vocabulary): string[] | null {
  const [, word = "", text = ""] = /^\W*(\p{L}+)(?: action)?: *(\S.*)$/iu.exec(visibleText(line)) ?? [];
  const keyword = word.toUpperCase();
  return vocabulary.blocks.get(keyword)?.inline && !isBoundary(parseLine(text), vocabulary)
    ? [keyword, text, `END ${keyword}`]
    : null;
}

/** A block that nothing closes is whole if its text is on its opening line, and nothing below could be more of it. */
export function oneLineBlock(
  line: string,
  below: readonly string[],
  lexicon: Lexicon,
  vocabulary: Vocabulary,
): string[] | null {
  const lines = below.flatMap((text) => parseLine(text) ?? []);
  const end = lines.findIndex((one) => isEnd(one) || isBoundary(one, vocabulary));
  const swallowed = end < 0 ? lines : lines.slice(0, end);
  const [next] = swallowed;
  const hasEnded =
    !next || (ENDED.test(line) && next.shouted) || (headsUnit(vocabulary, next) && /[^:,\s]\s*$/.test(line));
  if (!hasEnded || !swallowed.every((one) => looksLikeOrder(one, vocabulary))) return null;
  return messageIn(line, lexicon, vocabulary) ?? inlineBlockIn(line, vocabulary);
}
