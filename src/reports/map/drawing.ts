import { columnOf, distance, type Hex, realmOf, rowOf, type View } from "../../game/index.ts";
import type { Drawing, Point } from "../drawing.ts";
import { tenth } from "../drawing.ts";
import { eventsOf } from "../present/words.ts";
import { renderHtml } from "../templates.ts";
import { type Cell, cellsOf, type Frame, type FrameSize, framesFor } from "./frames.ts";

// The symbols in templates/report/map.html.hbs are drawn for a hex of this radius.
const RADIUS = 40;
const STEP = { x: 1.5 * RADIUS, y: Math.sqrt(3) * RADIUS };
const KEY = { columnWidth: 132, rowHeight: 26 };
const KEY_ENTRIES = [
  ["unvisited", "Unvisited star"],
  ["visited", "Visited"],
  ["surveyed", "Surveyed"],
  ["living", "Living world"],
  ["gas-giant", "Gas giant (fuel)"],
  ["port-key", "Starport class"],
  ["own-colony", "Your colony"],
  ["foreign-colony", "Foreign colony"],
  ["own-ship", "Your ship"],
  ["foreign-ship", "Player's ship"],
  ["reach-key", "Within a jump"],
  ["battle-key", "Battle"],
];

function centreOf({ left, top }: Frame, hex: Hex): Point {
  const column = columnOf(hex);
  return {
    x: tenth(RADIUS + 1 + (column - left) * STEP.x),
    y: tenth(1 + (rowOf(hex) - top + (column % 2 === 0 ? 1 : 0.5)) * STEP.y),
  };
}

function starSymbol({ system }: Cell): string | null {
  if (!system) return null;
  if (system.surface) return system.surface.life ? "living" : "surveyed";
  return system.profile ? "visited" : "unvisited";
}

const tally = (numbers: number[]): string => (numbers.length > 1 ? `${numbers[0]}+` : numbers.join(""));

/** As one path, which a browser prints many times faster than a shape for each. */
const outlines = (frame: Frame, cells: readonly Cell[]): string =>
  cells
    .map(({ hex }) => centreOf(frame, hex))
    .map(({ x, y }) => `M${tenth(x - RADIUS)} ${y}l20 -34.64h40l20 34.64l-20 34.64h-40z`)
    .join("");

const drawCell = (frame: Frame, cell: Cell, jumps: readonly { from: Hex; to: Hex }[]) => ({
  ...centreOf(frame, cell.hex),
  hex: cell.hex,
  // Its words get a patch behind them. Outlined text would treble the size of a PDF.
  isCrossed: jumps.some(({ from, to }) => distance(from, cell.hex) + distance(cell.hex, to) <= distance(from, to)),
  halfName: tenth(3.1 * (cell.system?.name.length ?? 0)),
  inReach: cell.inReach,
  battle: cell.battle,
  star: starSymbol(cell),
  name: cell.system?.name ?? "",
  gasGiant: cell.system?.gasGiant ?? false,
  port: cell.system?.profile?.starport.replace("X", "") ?? "",
  colony: cell.colony && `${cell.colony}-colony`,
  ships: tally(cell.ships),
  strangers: tally(cell.strangers.map(({ owner }) => owner)),
});

/** An arrow that stops short of both worlds. */
function track(from: Point, to: Point) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const along = (distance: number): string =>
    `${tenth(from.x + ((to.x - from.x) * distance) / length)} ${tenth(from.y + ((to.y - from.y) * distance) / length)}`;
  return `M${along(15)}L${along(length - 19)}`;
}

function drawFrame(view: View, frame: Frame, withKey: boolean): Drawing {
  const width = tenth(2 * RADIUS + 2 + (frame.right - frame.left) * STEP.x);
  const gridHeight = tenth(2 + (frame.bottom - frame.top + 1.5) * STEP.y);
  const perRow = Math.min(6, Math.floor(width / KEY.columnWidth));
  const key = (withKey ? KEY_ENTRIES : []).map(([symbol, label], index) => ({
    symbol,
    label,
    x: tenth(20 + ((index % perRow) * (width - 10)) / perRow),
    y: tenth(gridHeight + 46 + Math.floor(index / perRow) * KEY.rowHeight),
  }));
  const cells = cellsOf(view, frame);
  const jumps = [...eventsOf(view, "jumped"), ...eventsOf(view, "towed")].filter(
    ({ from, to }) => realmOf(from) === realmOf(to),
  );
  const core = centreOf(frame, realmOf(cells[cells.length >> 1]?.hex ?? view.home).core);
  const description = `Star map of columns ${frame.left} to ${frame.right}, rows ${frame.top} to ${frame.bottom}`;
  const svg = renderHtml("report/map", {
    width,
    gridHeight,
    description,
    key,
    clip: `${frame.left}-${frame.top}`,
    height: tenth((key.at(-1)?.y ?? gridHeight + 16) + 16),
    grid: {
      uncharted: outlines(
        frame,
        cells.filter(({ charted }) => !charted),
      ),
      charted: outlines(
        frame,
        cells.filter(({ charted, inReach }) => charted && !inReach),
      ),
      inReach: outlines(
        frame,
        cells.filter(({ charted, inReach }) => charted && inReach),
      ),
    },
    cells: cells.filter(({ system }) => system).map((cell) => drawCell(frame, cell, jumps)),
    tracks: jumps.map(({ from, to }) => track(centreOf(frame, from), centreOf(frame, to))),
    coreward: {
      y: gridHeight + 18,
      angle: tenth((Math.atan2(core.y - gridHeight / 2, core.x - width / 2) * 180) / Math.PI),
    },
  });
  return { svg, description };
}

export const drawMaps = (view: View, size: FrameSize): Drawing[] =>
  framesFor(view, size).map((frame, index) => drawFrame(view, frame, index === 0));
