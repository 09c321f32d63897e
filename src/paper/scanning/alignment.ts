import { sumOf } from "../../base/batches.ts";
import { apart, type Point } from "../../press/drawing.ts";
import { CODE_CORNERS, CORNERS, DOTS, FRAME } from "../geometry.ts";
import { type Mapping, perspective, plus, smoothFit } from "./mappings.ts";
import { type Blot, blotsIn, type Grey, sample } from "./raster.ts";

/** How dark a page is at a point of the printed sheet, from 0 to 1. */
export type Ink = (x: number, y: number) => number;

const inkThrough =
  (image: Grey, mapping: Mapping): Ink =>
  (x, y) => {
    const at = mapping({ x, y });
    return 1 - sample(image, at.x, at.y) / 255;
  };

/** The ways to take four blots for the corner marks, best first: those that put the code where it was found. */
function framings(image: Grey, code: readonly Point[]): Mapping[] {
  const rough = smoothFit(CODE_CORNERS, code, 1);
  const pixels = apart(rough({ x: 0, y: 0 }), rough({ x: 1, y: 0 }));
  const area = (FRAME.corner * pixels) ** 2;
  const squares = blotsIn(image, 0.4 * area).filter((blot) => blot.area < 2.4 * area && blot.solidity > 0.88);
  const choices = CORNERS.map((corner) =>
    squares.toSorted((a, b) => apart(a, rough(corner)) - apart(b, rough(corner))).slice(0, 3),
  );
  const quads = choices.reduce<Blot[][]>(
    (partial, blots) =>
      partial.flatMap((quad) => blots.filter((blot) => !quad.includes(blot)).map((blot) => [...quad, blot])),
    [[]],
  );
  return quads
    .map((quad) => perspective(CORNERS, quad))
    .map((mapping) => ({
      mapping,
      miss: Math.max(...CODE_CORNERS.map((corner, index) => apart(mapping(corner), code[index] ?? corner))) / pixels,
    }))
    .filter(({ miss }) => miss < 6)
    .sort((a, b) => a.miss - b.miss)
    .slice(0, 3)
    .map(({ mapping }) => mapping);
}

function dotness(ink: Ink, { x, y }: Point): number {
  const corners = (dx: number, dy: number): number =>
    ink(x - dx, y - dy) + ink(x + dx, y - dy) + ink(x - dx, y + dy) + ink(x + dx, y + dy);
  return (ink(x, y) + corners(0.45, 0.45)) / 5 - (corners(1.4, 0.8) + corners(0.7, 1.4)) / 4;
}

/** The best point of a square grid round a place. */
export function climb(
  score: (point: Point) => number,
  around: Point,
  reach: number,
  step: number,
): Point & { score: number } {
  let best = { ...around, score: score(around) };
  for (let x = -reach; x <= reach + 1e-6; x += step) {
    for (let y = -reach; y <= reach + 1e-6; y += step) {
      const point = { x: around.x + x, y: around.y + y };
      const value = score(point);
      if (value > best.score) best = { ...point, score: value };
    }
  }
  return best;
}

interface Found {
  dot: Point;
  shift: Point;
}

/** From the corners inward, each dot is looked for where its nearest neighbours say, so a curl is followed and no row is mistaken for the next. */
function followDots(ink: Ink): Found[] {
  const found: Found[] = CORNERS.map((dot) => ({ dot, shift: { x: 0, y: 0 } }));
  const fromCorner = (dot: Point): number => Math.min(...CORNERS.map((corner) => apart(corner, dot)));
  for (const dot of DOTS.flat().sort((a, b) => fromCorner(a) - fromCorner(b))) {
    const nearest = found.toSorted((a, b) => apart(a.dot, dot) - apart(b.dot, dot)).slice(0, 2);
    const guess = plus(dot, {
      x: sumOf(nearest, ({ shift }) => shift.x) / 2,
      y: sumOf(nearest, ({ shift }) => shift.y) / 2,
    });
    const score = (point: Point): number => dotness(ink, point);
    const best = climb(score, climb(score, guess, 2.8, 0.4), 0.3, 0.1);
    if (best.score > 0.3) found.push({ dot, shift: { x: best.x - dot.x, y: best.y - dot.y } });
  }
  return found;
}

const LEAST_DOTS_FOUND = 0.72;
const FURTHEST_FROM_FIT = 0.55;

/** Null unless nearly all the dots agree on one smooth bending of the page. */
function bending(ink: Ink): Mapping | null {
  let found = followDots(ink);
  for (const tolerance of [2, 1.2, 0.8, FURTHEST_FROM_FIT, FURTHEST_FROM_FIT]) {
    if (found.length < LEAST_DOTS_FOUND * DOTS.flat().length) return null;
    const shiftAt = smoothFit(
      found.map(({ dot }) => dot),
      found.map(({ shift }) => shift),
      5,
    );
    const agreeing = found.filter(({ dot, shift }) => apart(shiftAt(dot), shift) <= tolerance);
    if (tolerance === FURTHEST_FROM_FIT && agreeing.length >= found.length - 1)
      return (point) => plus(point, shiftAt({ x: point.x, y: Math.max(0, Math.min(FRAME.height, point.y)) }));
    found = agreeing;
  }
  return null;
}

export const PIXELS_A_MILLIMETRE = 6;

/** Millimetres that are kept above and below the corner marks, where people add a word. */
export const MARGIN = 12;

/** The page as it was printed, between its corner marks and with a margin; null if its marks cannot be found. */
export function straighten(image: Grey, code: readonly Point[]): Grey | null {
  for (const framing of framings(image, code)) {
    const bend = bending(inkThrough(image, framing));
    if (bend) return resample(image, (point) => framing(bend(point)));
  }
  return null;
}

/** The mapping is worked out at the corners of tiles, and taken as straight between. */
function resample(image: Grey, mapping: Mapping): Grey {
  const [width, height, tile] = [
    FRAME.width * PIXELS_A_MILLIMETRE,
    (FRAME.height + 2 * MARGIN) * PIXELS_A_MILLIMETRE,
    6 * PIXELS_A_MILLIMETRE,
  ];
  const data = new Uint8Array(width * height);
  const source = (x: number, y: number): Point =>
    mapping({ x: (x + 0.5) / PIXELS_A_MILLIMETRE, y: (y + 0.5) / PIXELS_A_MILLIMETRE - MARGIN });
  for (let top = 0; top < height; top += tile) {
    for (let left = 0; left < width; left += tile) {
      const [origin, right, below] = [source(left, top), source(left + tile, top), source(left, top + tile)];
      for (let y = 0; y < tile; y++)
        for (let x = 0; x < tile; x++)
          data[(top + y) * width + left + x] = sample(
            image,
            origin.x + ((right.x - origin.x) * x + (below.x - origin.x) * y) / tile,
            origin.y + ((right.y - origin.y) * x + (below.y - origin.y) * y) / tile,
          );
    }
  }
  return { width, height, data };
}

export const inkOf =
  (page: Grey): Ink =>
  (x, y) =>
    1 - sample(page, x * PIXELS_A_MILLIMETRE, (y + MARGIN) * PIXELS_A_MILLIMETRE) / 255;
