import { type Axial, axialOf, offsetOf } from "../../../../kit/hexes.ts";

export { type Axial, hexRing as ring, lengthOf } from "../../../../kit/hexes.ts";

/** Three digits of column, then three of row. Even columns sit half a hex lower. */
export type Hex = string;

/** A rectangle of the galaxy, by its first and last columns and rows. */
export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const isIn = ({ left, right, top, bottom }: Area, column: number, row: number): boolean =>
  column >= left && column <= right && row >= top && row <= bottom;

export const CENTRE: Hex = "500500";
const LAST = 999;

export const onMap = ({ left, right, top, bottom }: Area): Area => ({
  left: Math.max(0, left),
  right: Math.min(LAST, right),
  top: Math.max(0, top),
  bottom: Math.min(LAST, bottom),
});

const threeDigits = (hex: Hex, at: number): number =>
  (hex.charCodeAt(at) - 48) * 100 + (hex.charCodeAt(at + 1) - 48) * 10 + hex.charCodeAt(at + 2) - 48;

export const columnOf = (hex: Hex): number => threeDigits(hex, 0);
export const rowOf = (hex: Hex): number => threeDigits(hex, 3);

/** One string for each hex that has been named, by runs of 32 rows, since a turn names the same ones a million times. */
const named: Hex[][] = new Array(32_000);

export const hexAt = (column: number, row: number): Hex | null =>
  column < 0 || row < 0 || column > LAST || row > LAST ? null : hexOnMap(column, row);

export function hexOnMap(column: number, row: number): Hex {
  const number = column * 1000 + row;
  named[number >> 5] ??= new Array(32);
  const run = named[number >> 5] as Hex[];
  run[number & 31] ??= String(number).padStart(6, "0");
  return run[number & 31] as Hex;
}

/** With the galaxy's centre at 0, 0. */
export const toAxial = (hex: Hex): Axial => axialOf(columnOf(hex) - 500, rowOf(hex) - 500);

export function fromAxial(axial: Axial): Hex | null {
  const { column, row } = offsetOf(axial);
  return hexAt(column + 500, row + 500);
}

export const distance = (from: Hex, to: Hex): number =>
  stepsBetween(columnOf(from), rowOf(from), columnOf(to), rowOf(to));

function stepsBetween(column: number, row: number, toColumn: number, toRow: number): number {
  const q = column - toColumn;
  const r = row - toRow - ((column + 1) >> 1) + ((toColumn + 1) >> 1);
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** For asking again and again how far the nearest of these is. */
export function nearestOf(hexes: Iterable<Hex>): (hex: Hex) => number {
  const places = [...new Set(hexes)].map((hex) => ({ column: columnOf(hex), row: rowOf(hex) }));
  return (hex) => {
    const column = columnOf(hex);
    const row = rowOf(hex);
    let least = Number.POSITIVE_INFINITY;
    for (const place of places) least = Math.min(least, stepsBetween(column, row, place.column, place.row));
    return least;
  };
}

export type IsNear = (column: number, row: number) => boolean;

/** For asking again and again whether any of these is so near. */
export function withinRangeOf(hexes: readonly Hex[], range: number): IsNear {
  const [columns, rows] = [hexes.map(columnOf), hexes.map(rowOf)];
  return (column, row) => columns.some((from, at) => stepsBetween(column, row, from, rows[at] as number) <= range);
}

/** Every hex up to `radius` away, the middle one included, in order of their numbers. */
export function hexesWithin(hex: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  forEachWithin(hex, radius, (column, row) => hexes.push(hexOnMap(column, row)));
  return hexes;
}

/** The same by their columns and rows, for a search that will want few of them. */
export function forEachWithin(hex: Hex, radius: number, visit: (column: number, row: number) => void): void {
  const middle = columnOf(hex);
  const middleRow = rowOf(hex);
  for (let column = Math.max(0, middle - radius); column <= Math.min(LAST, middle + radius); column++) {
    const across = column - middle;
    const level = middleRow + ((column + 1) >> 1) - ((middle + 1) >> 1);
    const bottom = Math.min(LAST, level + Math.min(radius, radius - across));
    for (let row = Math.max(0, level + Math.max(-radius, -across - radius)); row <= bottom; row++) visit(column, row);
  }
}

/** For a list of so many, the step from one row to the next that keeps each item furthest from its like. */
const STEPS: Record<number, number> = { 7: 5, 19: 8, 37: 11, 61: 14 };

/** One of 7, 19, 37 or 61 things, which no other hex has within 2, 4, 6 or 8 hexes. */
export function apartAt<Item>(hex: Hex, items: readonly Item[]): Item {
  const [{ q, r }, step] = [toAxial(hex), STEPS[items.length]];
  if (!step) throw new Error(`${items.length} things cannot be kept apart`);
  return items.at((q + step * r) % items.length) as Item;
}
