import { SIGHT } from "../../rules/empire/chart.ts";
import type { KnownSystem } from "../../rules/empire/knowledge.ts";
import { SURVEYED, VISITED } from "../../rules/empire/star-chart.ts";
import { type Area, columnOf, distance, type Hex, hexAt, rowOf } from "../../rules/galaxy/hex.ts";
import type { ShipView, Sighting, View } from "../../rules/view.ts";

export type Frame = Area;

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

const MOST_MAPS = 3;

const holds = ({ left, right, top, bottom }: Frame, hex: Hex): boolean =>
  columnOf(hex) >= left && columnOf(hex) <= right && rowOf(hex) >= top && rowOf(hex) <= bottom;

/** One map for each group of ships and worlds, so that a scattered fleet does not shrink the hexes past reading. */
export function framesFor({ ships, colonies }: View, { fewestColumns, mostColumns, mostRows }: FrameSize): Frame[] {
  const fits = ({ left, right, top, bottom }: Frame): boolean => right - left < mostColumns && bottom - top < mostRows;
  const settled = ({ class: name, route }: ShipView): boolean => name === "fortress" || route !== null;
  const places = [
    ...colonies.slice(0, 1).map(({ hex }) => ({ hex, margin: 1 })),
    ...ships.filter((ship) => !settled(ship)).map(({ hex }) => ({ hex, margin: MARGIN })),
    ...[...colonies, ...ships.filter(settled)].map(({ hex }) => ({ hex, margin: 1 })),
  ];
  const frames: Frame[] = [];
  for (const place of places.map(around)) {
    const frame = frames.find((one) => fits(joined(one, place)));
    if (frame) Object.assign(frame, joined(frame, place));
    else frames.push(place);
  }
  return frames.slice(0, MOST_MAPS).map((frame) => {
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
  });
}

/** All that a map shows of one hex. */
export interface Cell {
  hex: Hex;
  column: number;
  row: number;
  /** False where no ship of the player's has been near enough to see a star. */
  charted: boolean;
  system: KnownSystem | undefined;
  inReach: boolean;
  ships: number[];
  colony: "own" | "foreign" | null;
  strangers: Sighting[];
  battle: boolean;
}

/** The stars from which the frame's hexes could have been seen, and how far. A survey sees one hex further. */
function lookoutsNear({ systems, knacks }: View, { left, right, top, bottom }: Frame): { hex: Hex; sight: number }[] {
  const furthest = SIGHT + knacks.sight + 1;
  const near = { left: left - furthest, right: right + furthest, top: top - furthest, bottom: bottom + furthest };
  return systems
    .hexesAbout(near, VISITED)
    .filter((hex) => holds(near, hex))
    .map((hex) => ({ hex, sight: systems.is(SURVEYED, hex) ? furthest : furthest - 1 }));
}

export function cellsOf(view: View, frame: Frame): Cell[] {
  const cells = new Map<Hex, Cell>();
  const lookouts = lookoutsNear(view, frame);
  for (let column = frame.left; column <= frame.right; column++) {
    for (let row = frame.top; row <= frame.bottom; row++) {
      const hex = hexAt(column, row);
      if (!hex) continue;
      const system = view.systems.at(hex);
      const charted = Boolean(system) || lookouts.some((from) => distance(from.hex, hex) <= from.sight);
      const colony = system?.colony ? "foreign" : null;
      cells.set(hex, {
        hex,
        column,
        row,
        system,
        charted,
        inReach: false,
        ships: [],
        colony,
        strangers: [],
        battle: false,
      });
    }
  }
  const mark = (hex: Hex, change: Partial<Cell>): void => void Object.assign(cells.get(hex) ?? {}, change);
  for (const { hex, number, reachable } of view.ships) {
    cells.get(hex)?.ships.push(number);
    for (const near of reachable) mark(near, { inReach: true });
  }
  for (const { hex } of view.colonies) mark(hex, { colony: "own" });
  for (const sighting of view.sightings)
    if (sighting.what !== "colony") cells.get(sighting.hex)?.strangers.push(sighting);
  for (const event of view.events) if (event.type === "battle-began") mark(event.hex, { battle: true });
  return [...cells.values()];
}
