import { type Axial, axialOf, offsetOf } from "../../../../kit/hexes.ts";

export { type Axial, hexRing as ring, lengthOf } from "../../../../kit/hexes.ts";

/** Three digits of column, then three of row. Even columns sit half a hex lower. */
export type Hex = string;

export const CENTRE: Hex = "500500";
const LAST = 999;

const threeDigits = (hex: Hex, at: number): number =>
  (hex.charCodeAt(at) - 48) * 100 + (hex.charCodeAt(at + 1) - 48) * 10 + hex.charCodeAt(at + 2) - 48;

export const columnOf = (hex: Hex): number => threeDigits(hex, 0);
export const rowOf = (hex: Hex): number => threeDigits(hex, 3);

export function hexAt(column: number, row: number): Hex | null {
  if (column < 0 || row < 0 || column > LAST || row > LAST) return null;
  return String(column * 1000 + row).padStart(6, "0");
}

/** With the galaxy's centre at 0, 0. */
export const toAxial = (hex: Hex): Axial => axialOf(columnOf(hex) - 500, rowOf(hex) - 500);

export function fromAxial(axial: Axial): Hex | null {
  const { column, row } = offsetOf(axial);
  return hexAt(column + 500, row + 500);
}

export function distance(from: Hex, to: Hex): number {
  const [a, b] = [columnOf(from), columnOf(to)];
  const q = a - b;
  const r = rowOf(from) - rowOf(to) - ((a + 1) >> 1) + ((b + 1) >> 1);
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Sensors and routes ask about the same few places again and again. */
const neighbourhoods = new Map<string, readonly Hex[]>();
const MOST_REMEMBERED = 20_000;

/** Every hex up to `radius` away, the middle one included, in order of their numbers. */
export function hexesWithin(hex: Hex, radius: number): readonly Hex[] {
  let hexes = neighbourhoods.get(hex + radius);
  if (!hexes) {
    if (neighbourhoods.size === MOST_REMEMBERED) neighbourhoods.clear();
    hexes = listHexes(hex, radius);
    neighbourhoods.set(hex + radius, hexes);
  }
  return hexes;
}

function listHexes(hex: Hex, radius: number): Hex[] {
  const { q, r } = toAxial(hex);
  const hexes: Hex[] = [];
  for (let dq = -radius; dq <= radius; dq++) {
    for (let dr = Math.max(-radius, -dq - radius); dr <= Math.min(radius, radius - dq); dr++) {
      const near = fromAxial({ q: q + dq, r: r + dr });
      if (near) hexes.push(near);
    }
  }
  return hexes;
}
