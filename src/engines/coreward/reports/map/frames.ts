import { SIGHT } from "../../rules/empire/chart.ts";
import type { KnownSystem } from "../../rules/empire/knowledge.ts";
import { SURVEYED, VISITED } from "../../rules/empire/star-chart.ts";
import { columnOf, distance, type Hex, hexAt, hexesWithin, rowOf } from "../../rules/galaxy/hex.ts";
import type { ShipView, Sighting, View } from "../../rules/view.ts";

/** A rectangle of the galaxy, by its first and last columns and rows. */
export interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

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

const around = (places: readonly Focus[]): Frame => ({
  left: Math.min(...places.map(({ hex, margin }) => columnOf(hex) - margin)),
  right: Math.max(...places.map(({ hex, margin }) => columnOf(hex) + margin)),
  top: Math.min(...places.map(({ hex, margin }) => rowOf(hex) - margin)),
  bottom: Math.max(...places.map(({ hex, margin }) => rowOf(hex) + margin)),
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
  const groups: Focus[][] = [];
  for (const place of places) {
    const group = groups.find((members) => fits(around([...members, place])));
    if (group) group.push(place);
    else groups.push([place]);
  }
  return groups.slice(0, MOST_MAPS).map((group) => {
    const frame = around(group);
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

export function cellsOf(view: View, frame: Frame): Cell[] {
  const sight = SIGHT + view.knacks.sight;
  // A survey sees one hex further.
  const sees = (from: Hex, hex: Hex): boolean =>
    view.systems.is(VISITED, from) && (view.systems.is(SURVEYED, from) || distance(from, hex) <= sight);
  const reach = new Set(view.ships.flatMap(({ reachable }) => reachable));
  const cells: Cell[] = [];
  for (let column = frame.left; column <= frame.right; column++) {
    for (let row = frame.top; row <= frame.bottom; row++) {
      const hex = hexAt(column, row);
      if (!hex) continue;
      const system = view.systems.at(hex);
      const seen = view.sightings.filter((sighting) => sighting.hex === hex);
      cells.push({
        hex,
        column,
        row,
        system,
        charted: Boolean(system) || hexesWithin(hex, sight + 1).some((from) => sees(from, hex)),
        inReach: reach.has(hex),
        ships: view.ships.filter((ship) => ship.hex === hex).map(({ number }) => number),
        colony: view.colonies.some((colony) => colony.hex === hex) ? "own" : system?.colony ? "foreign" : null,
        strangers: seen.filter(({ what }) => what !== "colony"),
        battle: view.events.some((event) => event.type === "battle-began" && event.hex === hex),
      });
    }
  }
  return cells;
}
