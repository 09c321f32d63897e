import { sumOf } from "../../base/batches.ts";
import type { Point } from "../../press/drawing.ts";
import { BUBBLE, FRAME, GRID } from "../geometry.ts";
import type { Box, SheetPage } from "../layout.ts";
import { climb, type Ink } from "./alignment.ts";

export type MarkVerdict = "empty" | "marked" | "faint" | "crossed-out" | "astray" | "unclear";

const SPOKES = 48;
const ANGLES = Array.from({ length: SPOKES }, (_, index) => (2 * Math.PI * index) / SPOKES);

const circle = (ink: Ink, { x, y }: Point, radius: number): number[] =>
  ANGLES.map((angle) => ink(x + radius * Math.cos(angle), y + radius * Math.sin(angle)));

const mean = (values: readonly number[]): number => sumOf(values, Number) / values.length;
const quantile = (values: readonly number[], part: number): number =>
  Float32Array.from(values).sort()[Math.floor(part * (values.length - 1))] ?? 0;

/** Clear of the printed ring, even when it is blurred. */
const INSIDE: Point[] = [];
for (let x = -1.4; x <= 1.41; x += 0.2)
  for (let y = -1.4; y <= 1.41; y += 0.2) if (Math.hypot(x, y) <= 1.42) INSIDE.push({ x, y });

const inkInside = (ink: Ink, { x, y }: Point): number[] => INSIDE.map((offset) => ink(x + offset.x, y + offset.y));

/** How many strokes cross a circle. On the right, beyond this far out, are the bubble's words. */
function strokesAcross(ink: Ink, centre: Point, radius: number, dark: number): { count: number; part: number } {
  const inked = circle(ink, centre, radius).map(
    (value, index) => value > dark && radius * Math.cos(ANGLES[index] ?? 0) < 3,
  );
  return {
    count: inked.filter((isInked, index) => isInked && !inked.at(index - 1)).length,
    part: inked.filter(Boolean).length / SPOKES,
  };
}

const HEIGHTS = Array.from({ length: 19 }, (_, index) => -1.8 + 0.2 * index);

/** How dark the best unbroken line is that runs rightward between two distances. Printed words always have a gap. */
function lineThroughWords(ink: Ink, { x, y }: Point, from: number, to: number): number {
  let best = 0;
  for (const start of HEIGHTS) {
    for (const end of HEIGHTS) {
      let palest = 1;
      for (let along = from; along <= to && palest > best; along += 0.15)
        palest = Math.min(palest, ink(x + along, y + start + ((end - start) * (along - from)) / (to - from)));
      best = Math.max(best, palest);
    }
  }
  return best;
}

interface Measure {
  centre: Point;
  /** Of the printed ring, which says how dark a thin black line comes out in this scan. */
  ring: number;
  /** Of the inside: its mean and its darkest. */
  mass: number;
  peak: number;
  inside: number[];
}

function measure(ink: Ink, printed: Point): Measure {
  const ringness = (point: Point): number =>
    quantile(circle(ink, point, BUBBLE.radius), 0.3) - 0.5 * quantile(circle(ink, point, BUBBLE.radius + 0.65), 0.6);
  const { x, y } = climb(ringness, printed, 0.45, 0.15);
  const inside = inkInside(ink, { x, y });
  return {
    centre: { x, y },
    ring: quantile(circle(ink, { x, y }, BUBBLE.radius), 0.4),
    mass: mean(inside),
    peak: quantile(inside, 0.98),
    inside,
  };
}

/** Anything between a clean bubble and a plain, dark mark is a doubt. `line` is the darkness of the page's rings, and `noise` of its paper. */
function judge(ink: Ink, { centre, ring, mass, peak, inside }: Measure, line: number, noise: number): MarkVerdict {
  if (ring < 0.35 * line) return "unclear";
  const stroke = Math.max(0.45 * line, noise + 0.1);
  const [near, far] = [strokesAcross(ink, centre, 3.15, stroke), strokesAcross(ink, centre, 4.1, stroke)];
  if (peak < noise + 0.06 && mass < noise + 0.015)
    return near.part > 0.2 || (near.count > 0 && far.count > 0 && ink(centre.x - 3.6, centre.y) > stroke)
      ? "astray"
      : "empty";
  if (peak < 0.72 * line || mass < 0.07) return "faint";
  const isFilled = inside.filter((value) => value > 0.5 * peak).length > 0.8 * inside.length;
  const leftward = [-1.2, -0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9, 1.2].map((dy) => ink(centre.x - 3.5, centre.y + dy));
  const isStruck =
    Math.max(...leftward) > stroke ||
    lineThroughWords(ink, centre, 2.6, 9) > 0.6 * line ||
    lineThroughWords(ink, centre, 4.2, 12) > Math.max(line, 0.85 * peak);
  return isStruck || far.count >= 3 || near.count >= 5 || near.part > 0.4 || (isFilled && near.count >= 2)
    ? "crossed-out"
    : "marked";
}

type Area = [left: number, top: number, right: number, bottom: number];

/** Square millimetres of ink that are more than specks: between the rules, and anywhere else that was left blank. */
const LEAST = { writing: 2, stray: 3 };

function inkedIn(ink: Ink, areas: readonly Area[], dark: number): number {
  const step = 0.25;
  let inked = 0;
  for (const [left, top, right, bottom] of areas)
    for (let y = top; y <= bottom; y += step)
      for (let x = left; x < right; x += step) if (ink(x, y) > dark) inked += step * step;
  return inked;
}

const betweenRules = ({ top, lines }: Box): Area[] =>
  Array.from({ length: lines }, (_, line) => [
    1,
    top + line * GRID.row + 1.6,
    FRAME.width - 1,
    top + (line + 1) * GRID.row - 1.6,
  ]);

/** The margins, the cells of the grid that have nothing in them, and the gap under each bubble's words. */
function blankAreas({ headings, bubbles, boxes }: SheetPage): Area[] {
  const [left, right] = [FRAME.corner, FRAME.width - FRAME.corner];
  const areas: Area[] = [
    [left, -10.5, right, -2.2],
    [left, FRAME.height + 2.2, right, FRAME.height + 10.5],
    ...bubbles.map(({ x, y }): Area => [x + 5, y + 3.4, x + 22, y + 4]),
  ];
  for (let y = GRID.top; y < GRID.top + GRID.rows * GRID.row; y += GRID.row) {
    if (
      headings.some((heading) => heading.y === y) ||
      boxes.some(({ top, lines }) => y >= top - GRID.row && y < top + lines * GRID.row)
    )
      continue;
    for (let x = 0; x < FRAME.width; x += GRID.column)
      if (!bubbles.some((bubble) => bubble.x === x + BUBBLE.inset && bubble.y === y + GRID.row / 2))
        areas.push([x + 2.2, y + 1.2, x + GRID.column - 2.2, y + GRID.row - 1]);
  }
  return areas;
}

export function judgePage(
  ink: Ink,
  layout: SheetPage,
): { verdicts: MarkVerdict[]; written: Box[]; hasStrayInk: boolean } {
  const { bubbles, boxes } = layout;
  const measures = bubbles.map((bubble) => measure(ink, bubble));
  const rings = measures.map(({ ring }) => ring);
  const line = Math.max(0.25, quantile(rings, 0.3));
  // The margins beside the title are blank on every sheet.
  const blank = [21, 35].flatMap((y) => [3.5, FRAME.width - 4].flatMap((x) => inkInside(ink, { x, y })));
  const noise = Math.min(0.12, quantile(blank, 0.9));
  return {
    verdicts: measures.map((one) => judge(ink, one, line, noise)),
    written: boxes.filter((box) => inkedIn(ink, betweenRules(box), noise + 0.12) >= LEAST.writing),
    hasStrayInk: inkedIn(ink, blankAreas(layout), Math.max(0.6 * line, noise + 0.15)) >= LEAST.stray,
  };
}
