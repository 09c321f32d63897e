import { inContext } from "./context.ts";
import { COSTS, has, type Piece } from "./pieces.ts";

// A line is cut into its longest phrases. The others are kept for a line that cannot be read by those.

/** It means nothing to any order but one, and so must not hide its words from the others. */
const isOwnPhrase = ({ from, to, meanings }: Piece): boolean =>
  to - from > 1 && meanings.every((meaning) => meaning.kind === "padding" && meaning.keyword !== "");

export function longestOf(phrases: readonly Piece[][]): Piece[] {
  const pieces: Piece[] = [];
  for (let from = 0; from < phrases.length; from = pieces.at(-1)?.to ?? phrases.length)
    pieces.push(phrases[from]?.find((piece) => !isOwnPhrase(piece)) as Piece);
  return inContext(pieces);
}

export function othersOf(phrases: readonly Piece[][], longest: readonly Piece[]): Piece[] {
  // "Stop the survey" must never be read as a survey.
  const isWhole = (piece: Piece): boolean =>
    has(piece, "bar") || Boolean(phrases[piece.from]?.some((one) => has(one, "ending") && one.to < piece.to));
  return longest
    .filter((piece) => !isWhole(piece))
    .flatMap(({ from, to }) =>
      phrases
        .slice(from, to)
        .flat()
        .filter((one) => one.from > from || one.to !== to),
    )
    .map((piece) => ({
      ...piece,
      cost: isOwnPhrase(piece) ? COSTS.ownWord * (piece.to - piece.from) : COSTS.shorterPhrase,
    }));
}
