import { type Axial, lengthOf } from "../../galaxy/hex.ts";
import type { Place } from "../events.ts";

/** A hex is `miles` thousand miles and a move lasts `periods` action segments, so that 1g is one hex a move each move. */
export interface Scale {
  miles: number;
  periods: number;
  /** The longest range at which it is used, in thousands of miles. */
  upTo: number;
}

export const OPENING_SCALE: Scale = { miles: 25, periods: 5, upTo: 500 };
const WIDEST_SCALE: Scale = { miles: 100, periods: 10, upTo: Number.POSITIVE_INFINITY };

export const SCALES: readonly Scale[] = [
  { miles: 1, periods: 1, upTo: 15 },
  { miles: 4, periods: 2, upTo: 60 },
  { miles: 10, periods: 3, upTo: 160 },
  OPENING_SCALE,
  WIDEST_SCALE,
];

export const scaleFor = (range: number): Scale => SCALES.find(({ upTo }) => range <= upTo) ?? WIDEST_SCALE;

/** Anything that moves on the grid, in whole hexes and hexes a move. */
export interface Body {
  at: Axial;
  /** Where it was when this move began. */
  from: Axial;
  velocity: Axial;
}

export const STILL: Axial = { q: 0, r: 0 };

export const plus = (a: Axial, b: Axial): Axial => ({ q: a.q + b.q, r: a.r + b.r });
export const minus = (a: Axial, b: Axial): Axial => ({ q: a.q - b.q, r: a.r - b.r });
export const times = ({ q, r }: Axial, factor: number): Axial => ({ q: q * factor, r: r * factor });

export function hexesBetween(a: Axial, b: Axial): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Halves round away from zero, so that no direction is favoured. */
const round = (value: number): number => Math.sign(value) * Math.round(Math.abs(value)) + 0;

/** The hex that a point lies in. */
export function nearestHex({ q, r }: Axial): Axial {
  const s = -q - r;
  const [wholeQ, wholeR, wholeS] = [round(q), round(r), round(s)];
  const [offQ, offR, offS] = [Math.abs(wholeQ - q), Math.abs(wholeR - r), Math.abs(wholeS - s)];
  if (offQ > offR && offQ > offS) return { q: 0 - wholeR - wholeS, r: wholeR };
  return offR > offS ? { q: wholeQ, r: 0 - wholeQ - wholeS } : { q: wholeQ, r: wholeR };
}

/** The same direction at another length. Where there is no direction, any will do. */
export const stretched = (vector: Axial, length: number): Axial =>
  lengthOf(vector) === 0 ? { q: length, r: 0 } : times(vector, length / lengthOf(vector));

/** As much of a wanted change of velocity as the thrust allows. */
export const within = (wanted: Axial, thrust: number): Axial =>
  nearestHex(lengthOf(wanted) > thrust ? stretched(wanted, thrust) : wanted);

/** A body keeps its velocity, and thrust changes it. */
export function advance(body: Body, thrust: Axial): void {
  body.velocity = plus(body.velocity, thrust);
  body.at = plus(body.from, body.velocity);
}

export function rescale(body: Body, from: Scale, to: Scale): void {
  body.at = nearestHex(times(body.at, from.miles / to.miles));
  body.velocity = nearestHex(times(body.velocity, (from.miles / from.periods) * (to.periods / to.miles)));
}

const ROW_HEIGHT = Math.sqrt(3) / 2;

export const placeOf = ({ q, r }: Axial, { miles }: Scale): Place => [
  round((q + r / 2) * miles),
  round(r * ROW_HEIGHT * miles),
];

export const bearing = (angle: number, hexes: number): Axial => {
  const r = Math.sin(angle) / ROW_HEIGHT;
  return stretched({ q: Math.cos(angle) - r / 2, r }, hexes);
};

const dot = (aq: number, ar: number, bq: number, br: number): number => aq * bq + ar * br + (aq * br + ar * bq) / 2;

/** Whether the straight line between two hexes passes through a third, or begins or ends in it. */
export function liesBetween(hex: Axial, a: Axial, b: Axial): boolean {
  const [lineQ, lineR, hexQ, hexR] = [b.q - a.q, b.r - a.r, hex.q - a.q, hex.r - a.r];
  const length = dot(lineQ, lineR, lineQ, lineR);
  const along = length === 0 ? 0 : Math.min(1, Math.max(0, dot(hexQ, hexR, lineQ, lineR) / length));
  const [offQ, offR] = [hexQ - along * lineQ, hexR - along * lineR];
  return dot(offQ, offR, offQ, offR) <= 0.25;
}
