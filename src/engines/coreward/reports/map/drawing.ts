import {
  apart,
  type Drawing,
  HEXAGON_RISE,
  type House,
  type Point,
  pathThrough,
  tenth,
} from "../../../../kit/index.ts";
import { columnOf, type Hex, rowOf } from "../../rules/galaxy/hex.ts";
import { realmOf } from "../../rules/galaxy/realms.ts";
import type { View } from "../../rules/view.ts";
import { eventsOf } from "../present/words.ts";
import { cellsOf, type Frame, type FrameSize, framesFor } from "./frames.ts";
import { KEY_ENTRIES, patchesFor, placesOfSymbols, wordsOnMap } from "./symbols.ts";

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

// The symbols in templates/report/map.html.hbs are drawn for a hex of this radius.
const RADIUS = 40;
const STEP = { x: 1.5 * RADIUS, y: 2 * HEXAGON_RISE * RADIUS };
const KEY = { columnWidth: 132, rowHeight: 26 };

function centreOf({ left, top }: Frame, hex: Hex): Point {
  const column = columnOf(hex);
  return {
    x: tenth(RADIUS + 1 + (column - left) * STEP.x),
    y: tenth(1 + (rowOf(hex) - top + (column % 2 === 0 ? 1 : 0.5)) * STEP.y),
  };
}

/** Its height is in its own units, from which a page works out how small it may be printed. */
type StarMap = Drawing & { height: number };

function drawFrame(view: View, frame: Frame, withKey: boolean, house: House): StarMap {
  const width = tenth(2 * RADIUS + 2 + (frame.right - frame.left) * STEP.x);
  const gridHeight = tenth(2 + (frame.bottom - frame.top + 1.5) * STEP.y);
  const perRow = Math.min(6, Math.floor(width / KEY.columnWidth));
  const key = (withKey ? KEY_ENTRIES : []).map(([symbol, label], index) => ({
    symbol,
    label,
    x: tenth(20 + ((index % perRow) * (width - 10)) / perRow),
    y: tenth(gridHeight + 46 + Math.floor(index / perRow) * KEY.rowHeight),
  }));
  const height = tenth((key.at(-1)?.y ?? gridHeight + 16) + 16);
  const cells = cellsOf(view, frame).map((cell) => ({ ...cell, ...centreOf(frame, cell.hex) }));
  const stars = cells.filter(({ system }) => system);
  const jumps = [...eventsOf(view, "jumped"), ...eventsOf(view, "towed")]
    .filter(({ from, to }) => realmOf(from) === realmOf(to))
    .flatMap(({ from, to }) => {
      const track = arrowOn({ width, height: gridHeight }, centreOf(frame, from), centreOf(frame, to));
      return track ? { from, to, track } : [];
    });
  const core = centreOf(frame, realmOf(cells[cells.length >> 1]?.hex ?? view.home).core);
  const description = `Star map of columns ${frame.left} to ${frame.right}, rows ${frame.top} to ${frame.bottom}`;
  const svg = house.html("report/map", {
    width,
    gridHeight,
    description,
    clip: `${frame.left}-${frame.top}`,
    height,
    at: placesOfSymbols(cells, key),
    words: wordsOnMap(stars, key),
    patches: patchesFor(stars, jumps),
    tracks: jumps.map(({ track }) => track),
    coreward: {
      y: gridHeight + 18,
      angle: tenth((Math.atan2(core.y - gridHeight / 2, core.x - width / 2) * 180) / Math.PI),
    },
  });
  return { svg, description, height };
}

export const drawMaps = (view: View, size: FrameSize, house: House): StarMap[] =>
  framesFor(view, size).map((frame, index) => drawFrame(view, frame, index === 0, house));
