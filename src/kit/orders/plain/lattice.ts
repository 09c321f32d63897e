import { groupBy } from "../../table.ts";
import { othersOf } from "./cutting.ts";
import type { Lexicon } from "./lexicon.ts";
import { ownWordsIn } from "./own-words.ts";
import { COSTS, has, IDLE, type Piece, spanning } from "./pieces.ts";
import { reasonsIn } from "./reasons.ts";
import { remarksIn } from "./remarks.ts";
import { Sentence } from "./sentence.ts";
import { PAUSE, tokensOf } from "./tokens.ts";

/** One who writes a keyword in capitals is using the standard form, and is shown a slip and not second-guessed. */
const STANDARD = /^\W*[A-Z]{2,}\b/;

const unitOf = (piece: Piece | undefined) => {
  const [unit, ...others] = piece?.meanings.filter((meaning) => meaning.kind === "unit") ?? [];
  return others.some(({ headings }) => headings.join() !== unit?.headings.join()) ? undefined : unit;
};

/** "Godwit and the Tern" as one piece. */
const unitsTogether = (pieces: readonly Piece[]): Piece[] =>
  pieces.flatMap((first, index) => {
    const together: Piece[] = [];
    for (let [unit, at] = [unitOf(first), index + 1]; unit; ) {
      const gap = pieces.slice(at).findIndex(({ word }) => !["and", PAUSE, "the"].includes(word));
      const [last, other] = [pieces[at + gap], unitOf(pieces[at + gap])];
      if (!has(pieces[at], "pause") || !last || other?.word !== unit.word) break;
      unit = { ...unit, headings: [...new Set([...unit.headings, ...other.headings])] };
      together.push(spanning(first, last, unit));
      at += gap + 1;
    }
    return together;
  });

/** As in "Pilot, go to Kelmar". */
const addressesIn = ({ segments }: Sentence): Piece[] =>
  segments.flatMap(([piece, more]) =>
    piece && !more && segments.length > 1 && has(piece, "address") ? spanning(piece, piece, IDLE, COSTS.address) : [],
  );

/** "There" or "it", as the one thing that the line has named before. */
const pronounsIn = (sentence: Sentence): Piece[] =>
  sentence.words
    .filter(({ word }) => /^(there|it|1|him|them)$/.test(word))
    .flatMap((word) => {
      const [thing, ...others] = sentence.thingsIn(sentence.pieces.filter(({ to }) => to <= word.from));
      const isOnly = thing && others.every(({ value }) => value === thing.value);
      return isOnly ? spanning(word, word, thing, COSTS.shorterPhrase) : [];
    });

/** Every run of a line's tokens that may mean something, by the token at which it begins. */
export function latticeOf(line: string, lexicon: Lexicon): Map<number, Piece[]> {
  const tokens = STANDARD.test(line) ? tokensOf(line) : lexicon.withoutSlips(tokensOf(line));
  const sentence = new Sentence(line, tokens, lexicon);
  const all = [
    ...sentence.pieces,
    ...othersOf(sentence.phrases, sentence.pieces),
    ...unitsTogether(sentence.pieces),
    ...[ownWordsIn, reasonsIn, addressesIn, remarksIn, pronounsIn].flatMap((find) => find(sentence)),
  ];
  return groupBy(all, ({ from }) => from);
}
