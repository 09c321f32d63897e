import { apart, tenth } from "../../../kit/built-in.ts";
import type { Point } from "../../../kit/index.ts";

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

const SWINGS = [0, 0.5, -0.5, 1, -1, Math.PI / 2, -Math.PI / 2, Math.PI, 2.2, -2.2, 2.7, -2.7];

/** Keeps a drawing's labels off one another. Its boxes are given by their centres. */
export class Clearing {
  readonly #taken: Box[] = [];

  constructor(readonly size: Size) {}

  reserve(box: Box): void {
    this.#taken.push(box);
  }

  reserveLine(points: readonly Point[]): void {
    points.forEach((to, index) => {
      const from = points[index - 1] ?? to;
      const steps = Math.max(1, Math.ceil(apart(from, to) / 8));
      for (let step = 1; step <= steps; step++) {
        const along = (axis: keyof Point): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
        this.reserve({ x: along("x"), y: along("y"), width: 4, height: 4 });
      }
    });
  }

  holds({ x, y, width, height }: Box): boolean {
    return (
      Math.abs(2 * x - this.size.width) + width <= this.size.width &&
      Math.abs(2 * y - this.size.height) + height <= this.size.height
    );
  }

  /** Reserves a box if it is free. */
  take(box: Box): boolean {
    if (!this.holds(box) || this.#taken.some((other) => overlap(box, other))) return false;
    this.reserve(box);
    return true;
  }

  /** A free spot beside a point, as near as can be to the given direction and within `reach`; null if there is none. */
  beside(point: Point, size: Size, angle: number, reach: number, nearest = 4): Point | null {
    for (let gap = nearest; gap <= reach; gap += 7) {
      for (const swing of SWINGS) {
        const x = tenth(point.x + Math.cos(angle + swing) * (gap + size.width / 2));
        const y = tenth(point.y + Math.sin(angle + swing) * (gap + size.height / 2));
        if (this.take({ x, y, ...size })) return { x, y };
      }
    }
    return null;
  }
}

const within = (value: number, middle: number, span: number): number =>
  tenth(Math.min(middle + span / 2, Math.max(middle - span / 2, value)));

/** A line from a point to the edge of its label, as path data. Empty if they are too near to need one. */
export function leaderTo(label: Box, from: Point, near: number): string {
  const to = { x: within(from.x, label.x, label.width), y: within(from.y, label.y, label.height) };
  return apart(from, to) > near ? `M${from.x} ${from.y}L${to.x} ${to.y}` : "";
}
