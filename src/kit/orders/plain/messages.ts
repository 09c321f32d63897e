import { ADDRESSING } from "../free-text.ts";
import { isEnd } from "../grammar.ts";
import { parseLine } from "../line.ts";
import { closes, isBoundary, opens } from "../statements.ts";
import { visibleText } from "../typography.ts";
import { looksLikeOrder, type Vocabulary } from "../vocabulary.ts";
import type { Lexicon } from "./lexicon.ts";
import { breaksOff, ENDED } from "./line-ends.ts";

const TELLING = new RegExp(`^\\W*${ADDRESSING} ([^:"“]{1,60}?)(?:: *|,? (?=["“]))(\\S.*)$`, "i");
/** A comment is not for the reader, and in prose no space comes before a semicolon. */
const COMMENTED = /\s;/;

/** "Tell Ash: Greetings." as a block of free text. */
export function messageIn(line: string, lexicon: Lexicon, vocabulary: Vocabulary): string[] | null {
  const [{ message }, [, whom = "", said = ""] = []] = [lexicon.book, TELLING.exec(visibleText(line)) ?? []];
  // "Tell 2:" may as well be for ship 2, whose orders a rival must not be sent.
  const mayBeUnit =
    /^\d+$/.test(whom) && !/\bmessage( to)?\s+$/i.test(line.slice(0, line.lastIndexOf(whom, line.search(/[:"“]/))));
  if (!message || said === "" || mayBeUnit || COMMENTED.test(said)) return null;
  const [piece, more] = lexicon.piecesOf(whom.replace(/^player /i, ""));
  const meanings = piece && !more ? piece.meanings : [];
  const readers = new Set(meanings.flatMap((one) => (one.kind === "value" && one.of === message.to ? one.value : [])));
  // The game says why a player cannot be written to.
  if (readers.size === 0 && /^player \d+$/i.test(whom)) readers.add(whom.replace(/\D+/, ""));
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

/**
 * Gives what stands for the line at an index, which opens a block and holds its text. It is taken only if nothing below
 * could be more of that text, since its reader would learn of any orders there, and the rest might say the opposite.
 */
export function oneLineBlocks(
  texts: readonly string[],
  lexicon: Lexicon,
  vocabulary: Vocabulary,
  isHeading: (text: string) => boolean,
): (index: number) => string[] | null {
  const blockIn = (text: string) => messageIn(text, lexicon, vocabulary) ?? inlineBlockIn(text, vocabulary);
  const lines = texts.flatMap((text, at) => {
    const parsed = parseLine(text);
    return parsed ? { at, text, parsed } : [];
  });
  const limits = lines.filter(
    ({ text, parsed }) => (isEnd(parsed) || isBoundary(parsed, vocabulary)) && !blockIn(text),
  );
  return (index) => {
    const line = texts[index] ?? "";
    const block = blockIn(line);
    if (!block) return null;
    const [next, limit] = [lines, limits].map((some) => some.find(({ at }) => at > index));
    if (closes(next?.parsed, parseLine(line)?.keyword ?? "", vocabulary)) return block.slice(0, -1);
    if (limit && !isEnd(limit.parsed) && !opens(limit.parsed, vocabulary)) return null;
    if (!next || next === limit) return block;
    if (isHeading(next.text)) return breaksOff(line) ? null : block;
    const isOrder = next.parsed.shouted && looksLikeOrder(next.parsed, vocabulary);
    return ENDED.test(line) && (isOrder || blockIn(next.text)) ? block : null;
  };
}
