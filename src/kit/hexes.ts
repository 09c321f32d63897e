// Grids of flat-topped hexes, in which even columns sit half a hex lower.

/** Coordinates in which hexes add like vectors. */
export interface Axial {
  q: number;
  r: number;
}

export const axialOf = (column: number, row: number): Axial => ({ q: column, r: row - Math.ceil(column / 2) });

export const offsetOf = ({ q, r }: Axial): { column: number; row: number } => ({
  column: q,
  row: r + Math.ceil(q / 2),
});

/** In steps. */
export const lengthOf = ({ q, r }: Axial): number => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));

export const COMPASS = ["N", "NE", "SE", "S", "SW", "NW"] as const;
export type Direction = (typeof COMPASS)[number];

export const HEX_STEPS: Readonly<Record<Direction, Axial>> = {
  N: { q: 0, r: -1 },
  NE: { q: 1, r: -1 },
  SE: { q: 1, r: 0 },
  S: { q: 0, r: 1 },
  SW: { q: -1, r: 1 },
  NW: { q: -1, r: 0 },
};

const ROUND_FROM_THE_TOP = (["SE", "S", "SW", "NW", "N", "NE"] as const).map((direction) => HEX_STEPS[direction]);

/** The offsets at exactly this distance, each beside the one before. */
export function hexRing(radius: number): Axial[] {
  const offsets: Axial[] = [];
  let at = { q: 0, r: -radius };
  for (const step of ROUND_FROM_THE_TOP) {
    for (let taken = 0; taken < radius; taken++) {
      offsets.push(at);
      at = { q: at.q + step.q, r: at.r + step.r };
    }
  }
  return offsets;
}
