import type { Meaning, Piece } from "./pieces.ts";
import { stemOf } from "./tokens.ts";

// Words whose meaning depends on the next.

const DETERMINERS = ["the", "my", "our", "all", "her", "its", "that"];

const valuesOf = (piece: Piece | undefined): Extract<Meaning, { kind: "value" }>[] =>
  piece?.meanings.filter((meaning) => meaning.kind === "value") ?? [];

export const isGerund = (piece: Piece | undefined): boolean =>
  Boolean(piece?.word.endsWith("ing") && piece.meanings.some(({ kind }) => kind === "verb"));

/** "Stop the weapons research" as one piece. Nothing may come between, since "stop to refuel" ends nothing. */
function ending(pieces: readonly Piece[], start: number): { piece: Piece; length: number } | null {
  const first = pieces[start];
  const end = first?.meanings.find((meaning) => meaning.kind === "ending");
  if (!first || !end) return null;
  let at = start + 1;
  while (DETERMINERS.includes(pieces[at]?.word ?? "")) at++;
  let verbs: string[] = [];
  const values: string[] = [];
  for (; at < pieces.length; at++) {
    const piece = pieces[at];
    const named = (piece?.meanings ?? []).flatMap((one) =>
      one.kind === "verb" && end.orders.includes(one.keyword) ? one.keyword : [],
    );
    const [value] = valuesOf(piece);
    const own = named.filter((keyword) => stemOf(keyword.toLowerCase()) === stemOf(piece?.word ?? ""));
    if (verbs.length === 0 && named.length > 0) verbs = own.length > 0 ? own : named;
    else if (value) values.push(value.value);
    else break;
  }
  if (verbs.length === 0) return null;
  const meanings = verbs.map((verb): Meaning => ({ kind: "verb", keyword: end.keyword, values: [verb, ...values] }));
  const { to, end: stop } = pieces[at - 1] ?? first;
  return { piece: { ...first, to, end: stop, meanings }, length: at - start };
}

function before(piece: Piece, next: Piece | undefined): Piece {
  const bound = piece.meanings.filter((meaning) => meaning.kind === "bound");
  if (bound.length === 0) return piece;
  const met = bound.filter(({ to }) => (to === "-ing" ? isGerund(next) : valuesOf(next).some(({ of }) => of === to)));
  const free = piece.meanings.filter(({ kind }) => kind !== "bound");
  return { ...piece, meanings: met.length > 0 ? met.map(({ meaning }) => meaning) : free };
}

export function inContext(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  for (let at = 0; at < pieces.length; ) {
    const { piece, length } = ending(pieces, at) ?? { piece: before(pieces[at] as Piece, pieces[at + 1]), length: 1 };
    result.push(piece);
    at += length;
  }
  return result;
}
