import { tenth } from "../../../../kit/built-in.ts";
import { type Point, sumOf } from "../../../../kit/index.ts";
import type { Place } from "../../rules/combat/events.ts";
import type { Box } from "../clearing.ts";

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
