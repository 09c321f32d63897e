import { headsUnit, isEnd } from "../grammar.ts";
import { type OrderLine, parseLine } from "../line.ts";
import { closes, isBoundary } from "../statements.ts";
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

/**
 * What stands for the opening line of a block whose text begins on that line. If nothing closes it, it is whole only
 * when nothing below could be more of it. If something does, it must hold no orders, which its reader would learn.
 */
export function blockBegunOn(
  line: string,
  below: readonly string[],
  lexicon: Lexicon,
  vocabulary: Vocabulary,
): string[] | null {
  const blockIn = (text: string) => messageIn(text, lexicon, vocabulary) ?? inlineBlockIn(text, vocabulary);
  const block = blockIn(line);
  if (!block) return null;
  const end = below.findIndex((text) => {
    const one = parseLine(text);
    return isEnd(one) || isBoundary(one, vocabulary) || blockIn(text);
  });
  const texts = end < 0 ? below : below.slice(0, end);
  const within = texts.flatMap((text) => parseLine(text) ?? []);
  if (texts.some((text) => TELLING.test(text)) || within.some(({ keyword }) => vocabulary.blocks.has(keyword)))
    return null;
  const isOrder = (one: OrderLine): boolean => looksLikeOrder(one, vocabulary);
  if (closes(parseLine(below[end] ?? ""), parseLine(line)?.keyword ?? "", vocabulary))
    return within.some(isOrder) ? null : block.slice(0, -1);
  const [next] = within;
  const hasEnded =
    !next || (ENDED.test(line) && next.shouted) || (headsUnit(vocabulary, next) && /[^:,\s]\s*$/.test(line));
  return hasEnded && within.every(isOrder) ? block : null;
}
