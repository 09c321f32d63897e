import { COSTS, has, isIdle, type Piece, spanning } from "./pieces.ts";
import type { Sentence } from "./sentence.ts";

// The parts of a line that may be the player's own words.

const CALLING = /\b((call|name) (it|her|the \w+)|called|named) $/i;
const INTRODUCING = /\b(to|as|called|named) $/i;
/** A name runs up to one of these. */
const AFTER_NAME =
  /\s*(?:[,!?("]|\s[-–—]\s|(?<=\p{L}{3})\. |$)|\s(?=(?:from now on|henceforth|please|pls|thanks|instead|then|and \p{Ll}|because|after)\b)/u;
/** As "Swift like my old boat" does. */
const TRAILING_OFF = / \p{Ll}\S* \p{Ll}\S*$/u;
const HEDGED = /[",?]|\b(and|then|or|not|if|maybe|perhaps|probably)\b/i;

/** It is in quotation marks, or begins with a capital, or follows such a word as "to". */
function nameAt(
  line: string,
  piece: Piece,
  next: Piece | undefined,
): { text: string; end: number; cost: number } | null {
  const [before, rest] = [line.slice(0, piece.at), line.slice(piece.at)];
  const quoted = /^(["'])(.+?)\1(?![\p{L}\d])/u.exec(rest);
  if (quoted?.[2]) return { text: quoted[2], end: piece.at + quoted[0].length, cost: 0 };
  const text = rest.slice(0, rest.search(AFTER_NAME));
  const end = piece.at + text.length;
  if (text === "" || / or /i.test(text) || (piece.isCapital && TRAILING_OFF.test(text))) return null;
  // What follows "call it" is a name, though a ship has it too.
  if (piece.isCapital && CALLING.test(before)) return { text, end, cost: -text.length };
  const isOldName = has(piece, "unit") && next !== undefined && next.at < end && !/\b(to|as) $/i.test(before);
  const begins = piece.isCapital ? !isOldName && piece.word !== "i" : INTRODUCING.test(before) && !isIdle(piece);
  return begins ? { text, end, cost: COSTS.name - text.length } : null;
}

export function ownWordsIn({ text: line, pieces, words, book }: Sentence): Piece[] {
  const starts = [
    ...pieces,
    ...words.filter(({ from, isCapital }) => isCapital && !pieces.some((one) => one.from === from)),
  ];
  const names = starts.flatMap((piece) => {
    const name = piece.from > 0 && nameAt(line, piece, words[piece.to]);
    const last = name && words.findLast(({ end }) => end <= name.end);
    const cost = pieces.includes(piece) ? 0 : COSTS.shorterPhrase;
    return name && last && last.to > piece.from
      ? spanning(piece, last, { kind: "name", text: name.text }, name.cost + cost)
      : [];
  });
  // All that follows the verb of an order such as ANSWER, unless it goes on to something else or hedges.
  const speeches = pieces.flatMap((piece, index) => {
    const isSaying = pieces[index - 1]?.meanings.some(
      (one) => one.kind === "verb" && book.spoken?.includes(one.keyword),
    );
    const text = line.slice(piece.at).replace(/^"(.*)"$/, "$1");
    return isSaying && !HEDGED.test(text) ? spanning(piece, words.at(-1) ?? piece, { kind: "speech", text }) : [];
  });
  return [...names, ...speeches];
}
