import { apart, tenth } from "../../../../kit/built-in.ts";
import { type Point, sumOf } from "../../../../kit/index.ts";
import type { Place } from "../../rules/combat/events.ts";

interface Box extends Point {
  width: number;
  height: number;
}

export const meanPlace = (places: readonly Place[]): Place => [
  sumOf(places, ([x]) => x) / places.length,
  sumOf(places, ([, y]) => y) / places.length,
];

export interface Projection {
  at(place: Place): Point;
  /** Pixels to a thousand miles. */
  zoom: number;
  height: number;
}

const TURNS_TRIED = 36;
/** In thousands of miles. */
const SMALLEST_SPAN = 20;

/** Space has no up, so the picture is turned whichever way lets it be drawn largest. It is never stretched. */
export function project(places: readonly Place[], frame: Box, leastHeight: number): Projection {
  const fits = Array.from({ length: TURNS_TRIED }, (_, step) => {
    const [cos, sin] = [Math.cos((Math.PI * step) / TURNS_TRIED), Math.sin((Math.PI * step) / TURNS_TRIED)];
    const turn = ([x, y]: Place): Point => ({ x: x * cos - y * sin, y: x * sin + y * cos });
    const turned = places.map(turn);
    const extent = (axis: keyof Point) => {
      const least = turned.reduce((low, point) => Math.min(low, point[axis]), Number.POSITIVE_INFINITY);
      const most = turned.reduce((high, point) => Math.max(high, point[axis]), Number.NEGATIVE_INFINITY);
      return { middle: (least + most) / 2, span: Math.max(SMALLEST_SPAN, most - least) };
    };
    const [across, down] = [extent("x"), extent("y")];
    return { turn, across, down, zoom: Math.min(frame.width / across.span, frame.height / down.span) };
  });
  const { turn, across, down, zoom } = fits.reduce((best, fit) => (fit.zoom > best.zoom ? fit : best));
  const height = Math.max(leastHeight, Math.ceil(down.span * zoom));
  const [first, last] = [places[0], places.at(-1)];
  // Turned over if need be, so that it reads from left to right.
  const way = first && last && turn(first).x > turn(last).x ? -1 : 1;
  return {
    zoom,
    height,
    at(place) {
      const { x, y } = turn(place);
      return {
        x: tenth(frame.x + frame.width / 2 + way * (x - across.middle) * zoom),
        y: tenth(frame.y + height / 2 + way * (y - down.middle) * zoom),
      };
    },
  };
}

/** The largest round number, 1, 2 or 5 and noughts, that is no more than this. */
export function roundBelow(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([5, 2].find((figure) => figure * power <= most) ?? 1);
}

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** Keeps labels off one another. Its boxes are given by their centres. */
export class Clearing {
  readonly #taken: Box[] = [];

  constructor(readonly size: Pick<Box, "width" | "height">) {}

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

  /** A free spot beside a point, as near as can be to the given direction and within `reach`; null if there is none. */
  beside(point: Point, size: Pick<Box, "width" | "height">, angle: number, reach: number): Point | null {
    for (let gap = 4; gap <= reach; gap += 9) {
      for (const swing of [0, 0.6, -0.6, 1.2, -1.2, 1.9, -1.9, Math.PI]) {
        const x = tenth(point.x + Math.cos(angle + swing) * (gap + size.width / 2));
        const y = tenth(point.y + Math.sin(angle + swing) * (gap + size.height / 2));
        const box = { x, y, ...size };
        const inside =
          Math.abs(2 * x - this.size.width) + size.width <= this.size.width &&
          Math.abs(2 * y - this.size.height) + size.height <= this.size.height;
        if (!inside || this.#taken.some((other) => overlap(box, other))) continue;
        this.reserve(box);
        return { x, y };
      }
    }
    return null;
  }
}
