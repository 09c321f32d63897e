import { ASIDE } from "../sorter.ts";
import { type Clause, clausesFrom } from "./clause.ts";
import { latticeOf } from "./lattice.ts";
import type { Lexicon } from "./lexicon.ts";
import { has, isIdle, isSmall, type Piece } from "./pieces.ts";
import { tokensOf } from "./tokens.ts";

// A line is understood only if every word of it has a part in an order, is known to add nothing, or is in a reason or
// a remark.

/** Anything longer is a letter. */
const MOST_TOKENS = 48;
const MOST_TIES = 8;

export interface Paraphrase {
  /** In standard form. */
  orders: string[];
  /** The parts of the line that were passed over. */
  remarks: string[];
}

/** One way to read a line, or the first so many of its tokens. */
interface Reading {
  clauses: Clause[];
  cost: number;
}

const REQUEST = /^(?:(?:could|would) you|(?:could|would|can|will) (?=.*\b(?:please|pls)\b)(?:you|we|i)?) ?([^?]*)\??/i;
const QUESTION =
  /^(?:[Ii]s|[Aa]re|[Ww]ill|[Ss]hould|[Cc]an|[Ss]hall|[Mm]ay) (?:(?:the|my|our|this|that|ship|an?|any\w*)\b|\p{Lu}\p{Ll})|^[Dd]oes /u;

function mayFollow(earlier: readonly Clause[], clause: Clause, { book }: Lexicon): boolean {
  const { shape, isVerbless, isCounted } = clause;
  const mayBeCounted = book.counted?.includes(shape.keyword) ?? false;
  const before = earlier.at(-1);
  // "Stop trading and refuelling" may end both.
  if (clause.isGerund && book.wordings.some(({ ending }) => ending && ending.keyword === before?.shape.keyword))
    return false;
  if (!isVerbless || book.bare?.includes(shape.keyword)) return true;
  return mayBeCounted && (isCounted || before?.shape === shape);
}

/** Orders for several units go under each, and the next line is then for none of them. */
function linesOf(clauses: readonly Clause[]): string[] {
  const sections: { headings: readonly string[]; texts: string[] }[] = [];
  for (const { headings, text } of clauses) {
    const last = sections.at(-1);
    if (last && (headings.length === 0 || headings.join() === last.headings.join())) last.texts.push(text);
    else sections.push({ headings, texts: [text] });
  }
  return sections.flatMap(({ headings: [first, ...others], texts }) => [
    ...(first ? [first] : []),
    ...texts,
    ...(others.length > 0 ? [ASIDE.begin, ...others.flatMap((heading) => [heading, ...texts]), ASIDE.end] : []),
  ]);
}

function best(readings: readonly Reading[] = []): Reading[] {
  const least = Math.min(...readings.map(({ cost }) => cost));
  const cheapest = readings.filter(({ cost }) => cost === least);
  return [...new Map(cheapest.map((one) => [linesOf(one.clauses).join("\n"), one])).values()].slice(0, MOST_TIES);
}

/** "Hire four warriors" is to build them under a colony's heading, and to load them under a ship's. */
function fitting(readings: readonly Reading[], under: string): readonly Reading[] {
  const needs = ({ clauses: [first] }: Reading): readonly string[] =>
    first?.headings.length === 0 ? first.shape.under : [];
  return readings.some((one) => needs(one).includes(under))
    ? readings.filter((one) => needs(one).length === 0 || needs(one).includes(under))
    : readings;
}

/** Those of the units that a line names, if it says nothing else. */
function headingsIn(pieces: readonly Piece[]): string[] {
  const namedBy = ({ meanings }: Piece): string[] =>
    meanings.flatMap((one) => (one.kind === "unit" && one.headings.length === 1 ? one.headings : []));
  const kinds = pieces.flatMap(({ meanings }) => meanings.flatMap((one) => (one.kind === "unit" ? one.word : [])));
  const telling = pieces.filter(
    (piece) =>
      (!(isIdle(piece) && (isSmall(piece) || has(piece, "pause"))) && !kinds.includes(piece.word.toUpperCase())) ||
      has(piece, "unit"),
  );
  const named = telling
    .slice(0, 1)
    .flatMap(namedBy)
    .filter((heading) => telling.every((piece) => namedBy(piece).includes(heading)));
  // "To Kelmar" is no heading, though the colony has its star's name. Nor is "a scout", or "in fleet 1".
  return pieces.some(({ word }) => /^(to|an?|in|into|is|are)$/.test(word)) ? [] : [...new Set(named)];
}

/** Each way in which a line can be read as orders, in standard form. `under` is the keyword of the heading above it. */
export function paraphrasesOf(written: string, lexicon: Lexicon, under = ""): Paraphrase[] {
  const { counted = [], bare = [], revised, idiom, respelt } = lexicon.book;
  const known = idiom?.(written);
  if (known) return [{ orders: [known], remarks: [] }];
  const asked = written.replace(REQUEST, "$1,").replace(/,$/, "");
  const line = respelt?.(asked) ?? asked;
  const { length } = tokensOf(line);
  if (length > MOST_TOKENS || QUESTION.test(line)) return [];
  const headings = /\b(will|should|would) be\b/i.test(line) ? [] : headingsIn(lexicon.piecesOf(line));
  if (headings.length > 0) return headings.map((heading) => ({ orders: [heading], remarks: [] }));

  const piecesAt = latticeOf(line, lexicon);
  const all = [...piecesAt.values()].flat();
  const verbs = all.flatMap(({ meanings }) => meanings.flatMap((one) => (one.kind === "verb" ? one.keyword : [])));
  const shapes = lexicon.shapes.filter(({ keyword }) => [...verbs, ...counted, ...bare].includes(keyword));
  const upTo: Reading[][] = [[{ clauses: [], cost: 0 }]];
  for (let start = 0; start < length; start++) {
    const earlier = best(upTo[start]);
    if (earlier.length === 0) continue;
    for (const clause of shapes.flatMap((shape) => clausesFrom(start, piecesAt, shape, lexicon)))
      for (const { clauses, cost } of earlier.filter((reading) => mayFollow(reading.clauses, clause, lexicon))) {
        upTo[clause.to] ??= [];
        upTo[clause.to]?.push({ clauses: [...clauses, clause], cost: cost + clause.cost });
      }
  }
  const readings = fitting(best(upTo[length]), under).flatMap(({ clauses }) => {
    const orders = clauses.length > 0 && (revised ? revised(linesOf(clauses), line, under) : linesOf(clauses));
    return orders ? { orders, remarks: clauses.flatMap(({ remarks }) => remarks) } : [];
  });
  return [...new Map(readings.map((one) => [one.orders.join("\n"), one])).values()];
}
