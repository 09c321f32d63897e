import { axialOf, COMPASS, type Direction, HEX_STEPS, lengthOf, offsetOf } from "turnsheet/kit";

// The asteroid's surface. Columns go round the ring and rows round its thickness, so the map wraps both ways.

/** Two digits of column, then two of row. */
export type Hex = string;

export const COLUMNS = 30;
export const ROWS = 15;
export const INSIDE = { firstRow: 5, lastRow: 11 };

const wrapped = (number: number, size: number): number => ((((number - 1) % size) + size) % size) + 1;

export const hexAt = (column: number, row: number): Hex =>
  String(100 * wrapped(column, COLUMNS) + wrapped(row, ROWS)).padStart(4, "0");

export const HEXES: readonly Hex[] = Array.from({ length: COLUMNS * ROWS }, (_, index) =>
  hexAt(1 + Math.floor(index / ROWS), 1 + index),
);

const CELLS = new Map(
  HEXES.map((hex) => {
    const [column, row] = [Number(hex.slice(0, 2)), Number(hex.slice(2))];
    const { q, r } = axialOf(column, row);
    const beside = COMPASS.map((way) => offsetOf({ q: q + HEX_STEPS[way].q, r: r + HEX_STEPS[way].r }));
    return [hex, { column, row, q, r, neighbours: beside.map((next) => hexAt(next.column, next.row)) }];
  }),
);

export const isHex = (text: string): boolean => CELLS.has(text);

/** Its neighbours are in the order of the compass. */
export function cellOf(hex: Hex) {
  const cell = CELLS.get(hex);
  if (!cell) throw new Error(`There is no hex ${hex}`);
  return cell;
}

export const step = (hex: Hex, way: Direction): Hex => cellOf(hex).neighbours[COMPASS.indexOf(way)] ?? hex;

export const wayTo = (from: Hex, neighbour: Hex): Direction =>
  COMPASS[cellOf(from).neighbours.indexOf(neighbour)] ?? "N";

/** The hexes that are entered, in order. */
export function walk(from: Hex, ways: readonly Direction[]): Hex[] {
  let at = from;
  return ways.map((way) => {
    at = step(at, way);
    return at;
  });
}

export const isInside = (hex: Hex): boolean => cellOf(hex).row >= INSIDE.firstRow && cellOf(hex).row <= INSIDE.lastRow;

export function columnsApart(from: Hex, to: Hex): number {
  const apart = Math.abs(cellOf(from).column - cellOf(to).column);
  return Math.min(apart, COLUMNS - apart);
}

/** By the shortest way round. A lap of the ring changes `r` by half its columns, which is a lap of the rows too. */
export function distance(from: Hex, to: Hex): number {
  const [a, b] = [cellOf(from), cellOf(to)];
  const q = wrapped(b.q - a.q + COLUMNS / 2, COLUMNS) - COLUMNS / 2;
  const r = wrapped(b.r - a.r, ROWS);
  return Math.min(lengthOf({ q, r }), lengthOf({ q, r: r - ROWS }));
}

/** The first of those that are nearest. */
export function nearest<Thing extends { hex: Hex }>(hex: Hex, things: readonly Thing[]): Thing | undefined {
  const ranges = things.map((thing) => distance(hex, thing.hex));
  return things[ranges.indexOf(Math.min(...ranges))];
}
