import type { Clause } from "./clause.ts";
import { clausesIn } from "./clause.ts";
import type { Lexicon } from "./phrasebook.ts";
import type { Piece } from "./pieces.ts";

// A line is understood only if every word of it has a part in an order, or is known to add nothing. So "not", "if",
// "or" and a question mark need no rule of their own.

/** Anything longer is a letter. */
const MOST_PIECES = 30;

/** One way to read a line, or the first so many of its pieces. */
interface Reading {
  clauses: Clause[];
  /** The fewest orders are best, and then the fewest commas inside them. */
  cost: number;
}

const CLAUSE_COST = 100;
const MOST_READINGS = 8;

const isPause = ({ meanings }: Piece): boolean => meanings.some(({ kind }) => kind === "pause");
const isIdle = ({ meanings }: Piece): boolean =>
  meanings.length > 0 && meanings.every(({ kind }) => kind === "pause" || kind === "padding");

function pausesWithin(pieces: readonly Piece[]): number {
  const [first, last] = [pieces.findIndex((piece) => !isIdle(piece)), pieces.findLastIndex((piece) => !isIdle(piece))];
  return pieces.slice(first, last).filter(isPause).length;
}

const unitsNamedBy = ({ meanings }: Piece): string[] =>
  meanings.flatMap((meaning) => (meaning.kind === "unit" ? meaning.heading : []));

/** A name is in quotation marks, or begins with a capital, or follows "to". It is the rest of the line. */
function namedAt(line: string, pieces: readonly Piece[], index: number): string | null {
  const [before, piece, after] = [pieces[index - 1], pieces[index], pieces[index + 1]];
  if (!before || !piece) return null;
  const rest = line.slice(piece.at);
  if (piece.word === '"') return /^"([^"]+)"$/.exec(rest)?.[1] ?? null;
  const isOldName = unitsNamedBy(piece).length > 0 && after !== undefined;
  const begins = (piece.isCapital && !isOldName) || (before.word === "to" && !isIdle(piece));
  return begins && !/[",?]| (and|then) /i.test(rest) ? rest : null;
}

/** All that follows the verb of an order such as ANSWER, unless it goes on to something else or hedges. */
function spokenAt(line: string, pieces: readonly Piece[], index: number, { book }: Lexicon): string | null {
  const isSaying = pieces[index - 1]?.meanings.some((one) => one.kind === "verb" && book.spoken?.includes(one.keyword));
  const rest = isSaying && pieces[index] ? line.slice(pieces[index].at).replace(/^"(.*)"$/, "$1") : "";
  return rest === "" || /[",?]|\b(and|then|or|not|if|maybe|perhaps|probably)\b/i.test(rest) ? null : rest;
}

const CALLING = /\b((call|name) (it|her|the \w+)|called|named) "?$/i;

function mayFollow(earlier: readonly Clause[], clause: Clause, { book }: Lexicon): boolean {
  const { shape, isVerbless, isCounted } = clause;
  const mayBeCounted = book.counted?.includes(shape.keyword) ?? false;
  const before = earlier.at(-1);
  // "Stop trading and refuelling" may end both.
  if (before && before.shape.keyword === book.ending?.keyword && clause.isGerund) return false;
  if (!isVerbless || book.bare?.includes(shape.keyword)) return true;
  return mayBeCounted && (isCounted || before?.shape === shape);
}

function linesOf(clauses: readonly Clause[]): string[] {
  let current: string | null = null;
  return clauses.flatMap(({ heading, text }) => {
    if (!heading || heading === current) return text;
    current = heading;
    return [heading, text];
  });
}

function best(readings: readonly Reading[]): Reading[] {
  const least = Math.min(...readings.map(({ cost }) => cost));
  const cheapest = readings.filter(({ cost }) => cost === least);
  return [...new Map(cheapest.map((one) => [linesOf(one.clauses).join("\n"), one])).values()].slice(0, MOST_READINGS);
}

/** Each way in which a line can be read as orders, in standard form. */
export function paraphrasesOf(written: string, lexicon: Lexicon): string[][] {
  const idiom = lexicon.book.idiom?.(written);
  if (idiom) return [[idiom]];
  const line = lexicon.book.respelt?.(written) ?? written;
  const pieces = lexicon.piecesOf(line);
  if (pieces.length > MOST_PIECES) return [];
  const telling = pieces.filter((piece) => !isIdle(piece));
  const headings = telling[0] ? unitsNamedBy(telling[0]) : [];
  const named = headings.filter((heading) => telling.every((piece) => unitsNamedBy(piece).includes(heading)));
  // "To Kelmar" is no heading, though the colony has its star's name.
  if (named.length > 0 && !pieces.some(({ word }) => word === "to"))
    return [...new Set(named)].map((heading) => [heading]);

  const verbs = pieces.flatMap(({ meanings }) => meanings.flatMap((one) => (one.kind === "verb" ? one.keyword : [])));
  const { counted = [], bare = [], spoken = [], revised } = lexicon.book;
  const shapes = lexicon.shapes.filter(({ keyword }) => [...verbs, ...counted, ...bare].includes(keyword));
  const upTo: Reading[][] = [[{ clauses: [], cost: 0 }]];
  const [withName, withSpeech]: [Reading[], Reading[]] = [[], []];
  let isCalled = false;
  const extended = (start: number, end: number, name?: string, isSpeech = false): Reading[] => {
    const [span, earlier = []] = [pieces.slice(start, end), upTo[start]];
    if (earlier.length === 0) return [];
    const clauses = shapes
      .filter(({ keyword }) => spoken.includes(keyword) === isSpeech)
      .filter(({ takesName, slots }) => (name === undefined ? !takesName || slots.length > 0 : takesName))
      .flatMap((shape) => clausesIn(span, shape, lexicon, name));
    return earlier.flatMap((reading) =>
      clauses
        .filter((clause) => mayFollow(reading.clauses, clause, lexicon))
        .map((clause) => ({
          clauses: [...reading.clauses, clause],
          cost: reading.cost + CLAUSE_COST + pausesWithin(span),
        })),
    );
  };
  for (let end = 1; end <= pieces.length; end++) {
    const starts = Array.from({ length: end }, (_, start) => start);
    upTo[end] = best(starts.flatMap((start) => extended(start, end)));
    const name = withName.length === 0 && namedAt(line, pieces, end);
    if (name) {
      withName.push(...starts.flatMap((start) => extended(start, end, name)));
      isCalled = withName.length > 0 && CALLING.test(line.slice(0, pieces[end]?.at));
    }
    const speech = spokenAt(line, pieces, end, lexicon);
    if (speech) withSpeech.push(...starts.flatMap((start) => extended(start, end, speech, true)));
  }
  const plain = [...(upTo[pieces.length] ?? []), ...withSpeech];
  // What follows "call it" is a name, though a ship has it too.
  const readings = best(plain.length > 0 && !isCalled ? plain : withName).flatMap(({ clauses }) => {
    const orders = clauses.length > 0 && (revised ? revised(linesOf(clauses), line) : linesOf(clauses));
    return orders ? [orders] : [];
  });
  return [...new Map(readings.map((orders) => [orders.join("\n"), orders])).values()];
}
