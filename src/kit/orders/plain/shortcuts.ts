import { parseLine } from "../line.ts";
import { ASIDE } from "../sorter.ts";
import { isBoundary } from "../statements.ts";
import { visibleText } from "../typography.ts";
import type { Vocabulary } from "../vocabulary.ts";
import type { Lexicon } from "./phrasebook.ts";
import type { Piece } from "./pieces.ts";

// Lines that are put into standard form by their shape, whatever the rest of them says.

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

const unitOf = (piece: Piece | undefined) => {
  const [unit, other] = piece?.meanings.filter((meaning) => meaning.kind === "unit") ?? [];
  return other && other.heading !== unit?.heading ? undefined : unit;
};

/** "Godwit and Meridian: go to Selba" as the same words under each. The next line is for neither. */
export function forEachNamed(line: string, lexicon: Lexicon): { headings: string[]; rest: string } | null {
  const pieces = lexicon.piecesOf(line).filter(({ word }, index) => index > 0 || word !== "both");
  const first = unitOf(pieces[0]);
  if (!first) return null;
  const headings = [first.heading];
  let at = 1;
  for (;;) {
    let next = at;
    while (["and", ","].includes(pieces[next]?.word ?? "")) next++;
    const unit = next > at && unitOf(pieces[next]);
    if (!unit || unit.word !== first.word) break;
    headings.push(unit.heading);
    at = next + 1;
  }
  while (["both", "all", ","].includes(pieces[at]?.word ?? "")) at++;
  const start = pieces[at]?.at;
  return headings.length > 1 && start !== undefined ? { headings, rest: line.slice(start) } : null;
}

export function underEach([first = "", ...others]: readonly string[], orders: readonly string[]): string[] {
  return [first, ...orders, ASIDE.begin, ...others.flatMap((heading) => [heading, ...orders]), ASIDE.end];
}
