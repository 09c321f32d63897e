import { sumOf } from "../../base/batches.ts";
import type { Point } from "../geometry.ts";
import { BUBBLE, FRAME, GRID } from "../geometry.ts";
import type { Box, SheetPage } from "../layout.ts";
import type { Ink } from "./aligning.ts";
import { climb } from "./aligning.ts";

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
  const inside = INSIDE.map((offset) => ink(x + offset.x, y + offset.y));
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

/** Square millimetres of ink between the rules that are more than specks. */
const LEAST_WRITING = 2;

function hasWriting(ink: Ink, { top, lines }: Box, noise: number): boolean {
  const step = 0.25;
  let area = 0;
  for (let line = 0; line < lines; line++)
    for (let y = 1.6; y <= GRID.row - 1.6; y += step)
      for (let x = 1; x < FRAME.width - 1; x += step)
        if (ink(x, top + line * GRID.row + y) > noise + 0.12) area += step * step;
  return area >= LEAST_WRITING;
}

export function judgePage(ink: Ink, { bubbles, boxes }: SheetPage): { verdicts: MarkVerdict[]; written: Box[] } {
  const measures = bubbles.map((bubble) => measure(ink, bubble));
  const line = Math.max(
    0.25,
    quantile(
      measures.map(({ ring }) => ring),
      0.3,
    ),
  );
  // The margins beside the title are blank on every sheet.
  const noise = Math.min(
    0.12,
    quantile(
      [21, 35].flatMap((y) =>
        [3.5, FRAME.width - 4].flatMap((x) => INSIDE.map((offset) => ink(x + offset.x, y + offset.y))),
      ),
      0.9,
    ),
  );
  return {
    verdicts: measures.map((one) => judge(ink, one, line, noise)),
    written: boxes.filter((box) => hasWriting(ink, box, noise)),
  };
}
