import type { Drawing } from "../../../../kit/index.ts";
import { SIGHT } from "../../rules/empire/chart.ts";
import type { KnownSystem } from "../../rules/empire/knowledge.ts";
import { SURVEYED, VISITED } from "../../rules/empire/star-chart.ts";
import type { IsNear } from "../../rules/galaxy/hex.ts";
import { type Area, columnOf, type Hex, hexAt, isIn, rowOf, withinRangeOf } from "../../rules/galaxy/hex.ts";
import type { ShipView, Sighting, View } from "../../rules/view.ts";
import { eventsOf } from "../present/words.ts";

export type Frame = Area;

/** Its height is in its own units, from which a page works out how small it may be printed. */
export type StarMap = Drawing & { height: number };

export interface FrameSize {
  fewestColumns: number;
  mostColumns: number;
  mostRows: number;
}

/** As far as a ship sees, and so as far as it can jump. */
const MARGIN = 3;

/** A place that a map should show, and how far round it. */
interface Focus {
  hex: Hex;
  margin: number;
}

const around = ({ hex, margin }: Focus): Frame => ({
  left: columnOf(hex) - margin,
  right: columnOf(hex) + margin,
  top: rowOf(hex) - margin,
  bottom: rowOf(hex) + margin,
});

const joined = (a: Frame, b: Frame): Frame => ({
  left: Math.min(a.left, b.left),
  right: Math.max(a.right, b.right),
  top: Math.min(a.top, b.top),
  bottom: Math.max(a.bottom, b.bottom),
});

const shared = (a: Frame, b: Frame): Frame => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
});

const areaOf = ({ left, right, top, bottom }: Frame): number =>
  Math.max(0, right - left + 1) * Math.max(0, bottom - top + 1);

const MOST_MAPS = 3;

export const holds = (frame: Frame, hex: Hex): boolean => isIn(frame, columnOf(hex), rowOf(hex));

/**
 * One map for each group of ships and worlds, so that a scattered fleet does not shrink the hexes past reading.
 * The headline's place is on one of them, if need be one of its own.
 */
export function framesFor({ ships, colonies }: View, size: FrameSize, headline: Hex | null): Frame[] {
  const { fewestColumns, mostColumns, mostRows } = size;
  const fits = ({ left, right, top, bottom }: Frame): boolean => right - left < mostColumns && bottom - top < mostRows;
  const settled = ({ class: name, route }: ShipView): boolean => name === "fortress" || route !== null;
  const places = [
    ...colonies.slice(0, 1).map(({ hex }) => ({ hex, margin: 1 })),
    ...ships.filter((ship) => !settled(ship)).map(({ hex }) => ({ hex, margin: MARGIN })),
    ...[...colonies, ...ships.filter(settled)].map(({ hex }) => ({ hex, margin: 1 })),
  ];
  const frames: Frame[] = [];
  for (const focus of places) {
    const place = around(focus);
    const frame = frames.find((one) => fits(joined(one, place)));
    if (frame) Object.assign(frame, joined(frame, place));
    // A second map of much the same stars would tell nothing new.
    else if (focus.margin === MARGIN || !frames.some((one) => holds(one, focus.hex))) frames.push(place);
  }
  const widened = (frame: Frame): Frame => {
    while (frame.bottom - frame.top < 2 * MARGIN) {
      if ((frame.bottom - frame.top) % 2 === 0) frame.top--;
      else frame.bottom++;
    }
    // Spare width goes first to the side where the colonies are.
    while (frame.right - frame.left + 1 < fewestColumns) {
      const beyond = colonies.find(
        ({ hex }) => !holds(frame, hex) && holds({ ...frame, left: frame.left - 2, right: frame.right + 2 }, hex),
      );
      const leftward = beyond ? columnOf(beyond.hex) < frame.left : (frame.right - frame.left) % 2 === 0;
      if (leftward) frame.left--;
      else frame.right++;
    }
    return frame;
  };
  const addsTo = (frame: Frame, earlier: readonly Frame[]): boolean =>
    places.some(({ hex }) => holds(frame, hex) && !earlier.some((one) => holds(one, hex))) ||
    earlier.every((one) => 2 * areaOf(shared(frame, one)) <= areaOf(frame));
  const shown: Frame[] = [];
  for (const frame of frames) if (shown.length < MOST_MAPS && addsTo(widened(frame), shown)) shown.push(frame);
  if (!headline || shown.some((frame) => holds(frame, headline))) return shown;
  const place = around({ hex: headline, margin: 0 });
  const near = shown.find((frame) => fits(joined(frame, place)));
  if (near) Object.assign(near, joined(near, place));
  else shown.push(widened(place));
  return shown;
}

const NONE: readonly never[] = [];

/** All that a map shows of one hex. */
export interface Cell {
  hex: Hex;
  column: number;
  row: number;
  /** False where no ship of the player's has been near enough to see a star. */
  charted: boolean;
  system: KnownSystem | undefined;
  inReach: boolean;
  ships: readonly number[];
  colony: "own" | "foreign" | null;
  strangers: readonly Sighting[];
  battle: boolean;
}

/** Whether a star in a hex of the frame would have been seen. A survey sees one hex further than a visit. */
export function sightIn({ systems, knacks }: View, { left, right, top, bottom }: Frame): IsNear {
  const furthest = SIGHT + knacks.sight + 1;
  const near = { left: left - furthest, right: right + furthest, top: top - furthest, bottom: bottom + furthest };
  const nearSurveyed = withinRangeOf(systems.hexesIn(near, SURVEYED), furthest);
  const nearVisited = withinRangeOf(systems.hexesIn(near, VISITED), furthest - 1);
  return (column, row) => nearSurveyed(column, row) || nearVisited(column, row);
}

export function cellsOf(view: View, frame: Frame): Cell[] {
  const cells: Cell[] = [];
  const isInSight = sightIn(view, frame);
  const height = frame.bottom - frame.top + 1;
  const placeOf = (column: number, row: number): number => (column - frame.left) * height + row - frame.top;
  const grid = new Array<Cell | undefined>(placeOf(frame.right, frame.bottom) + 1);
  for (let column = frame.left; column <= frame.right; column++) {
    for (let row = frame.top; row <= frame.bottom; row++) {
      const hex = hexAt(column, row);
      if (!hex) continue;
      const system = view.systems.hasAt(column, row) ? view.systems.at(hex) : undefined;
      const charted = system !== undefined || isInSight(column, row);
      const colony = system?.colony ? "foreign" : null;
      const cell: Cell = {
        hex,
        column,
        row,
        system,
        charted,
        inReach: false,
        ships: NONE,
        colony,
        strangers: NONE,
        battle: false,
      };
      grid[placeOf(column, row)] = cell;
      cells.push(cell);
    }
  }
  const mark = (hex: Hex, change: (cell: Cell) => unknown): void => {
    const cell = holds(frame, hex) && grid[placeOf(columnOf(hex), rowOf(hex))];
    if (cell) change(cell);
  };
  for (const { hex, number, reachable } of view.ships) {
    mark(hex, (cell) => (cell.ships = [...cell.ships, number]));
    for (const near of reachable) mark(near, (cell) => (cell.inReach = true));
  }
  for (const { hex } of view.colonies) mark(hex, (cell) => (cell.colony = "own"));
  for (const seen of view.sightings)
    if (seen.what !== "colony") mark(seen.hex, (cell) => (cell.strangers = [...cell.strangers, seen]));
  for (const { hex } of eventsOf(view, "battle-began")) mark(hex, (cell) => (cell.battle = true));
  return cells;
}
