import { parseLine } from "../line.ts";
import { isBoundary } from "../statements.ts";
import { visibleText } from "../typography.ts";
import type { Vocabulary } from "../vocabulary.ts";
import type { Lexicon } from "./lexicon.ts";

const TELLING =
  /^\W*(?:please )?(?:tell|say to|write to|reply to|(?:send )?a message to|to) ([^:"“]{1,60}?)(?:: *|,? (?=["“]))(\S.*)$/i;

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
