import { apart, type Point, pathThrough, tenth } from "../../../../kit/index.ts";

/** An arrow stops this far short of the world that it leaves, and of the one that it comes to. */
const SHORT = { tail: 15, head: 19 };
/** One that is cut ends this far outside the grid, so that its head does not show. */
const OVERHANG = 10;

/** The part of a jump's arrow that lies on a grid, as path data; null if there is none. */
export function arrowOn(grid: { width: number; height: number }, from: Point, to: Point): string | null {
  const length = apart(from, to);
  // The distances along the arrow between which it is level with the grid.
  const span = (axis: keyof Point, size: number): [number, number] => {
    const [low, high] = [-OVERHANG - from[axis], size + OVERHANG - from[axis]];
    const pace = (to[axis] - from[axis]) / length;
    if (pace === 0) return low <= 0 && high >= 0 ? [0, length] : [0, 0];
    return pace > 0 ? [low / pace, high / pace] : [high / pace, low / pace];
  };
  const [across, down] = [span("x", grid.width), span("y", grid.height)];
  const first = Math.max(SHORT.tail, across[0], down[0]);
  const last = Math.min(length - SHORT.head, across[1], down[1]);
  const along = (distance: number): Point => ({
    x: tenth(from.x + ((to.x - from.x) * distance) / length),
    y: tenth(from.y + ((to.y - from.y) * distance) / length),
  });
  return first < last ? pathThrough([along(first), along(last)]) : null;
}
