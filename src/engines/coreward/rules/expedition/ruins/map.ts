import type { Cell } from "../world/cells.ts";
import {
  isHidden,
  leadsBack,
  opposite,
  type Ruin,
  type Section,
  SIDES,
  type Side,
  type Way,
  type WayKind,
} from "./layout.ts";

export interface SeenSection extends Omit<Section, "carriesTo"> {
  /** The party has dealt with what is in it. */
  cleared: boolean;
}

/** A way as seen from one section. Until it is tried, nothing is known of where it goes. */
export interface SeenWay {
  id: number;
  from: number;
  side: Side | null;
  to: number | null;
  kind: WayKind | "untried";
  /** The words on a door that is still shut. */
  riddle: string | null;
}

/** Only what a player's parties have seen of a ruin. */
export interface RuinMap {
  cell: Cell;
  /** The people whose museum it is. Null for a ruin of the Elders. */
  curators: string | null;
  sections: SeenSection[];
  ways: SeenWay[];
}

/** Adds a section to the map, with the mouths of its ways. The answer is false if it was there already. */
export function see(map: RuinMap, ruin: Ruin, { carriesTo: _carriesTo, ...section }: Section): boolean {
  if (map.sections.some(({ id }) => id === section.id)) return false;
  map.sections.push({ ...section, cleared: false });
  for (const way of ruin.ways) {
    // From the far side, a hidden door is only a wall.
    const behind = way.to === section.id && !isHidden(way);
    if (way.from !== section.id && !behind) continue;
    const side = behind && way.side ? opposite(way.side) : way.side;
    map.ways.push({ id: way.id, from: section.id, side, to: null, kind: "untried", riddle: null });
  }
  return true;
}

/** Notes that a way has been walked, and so can be walked back unless it shut behind the party. */
export function walked(map: RuinMap, seen: SeenWay, way: Way, to: number): void {
  Object.assign(seen, { to, kind: way.kind, riddle: null });
  if (!leadsBack(way)) return;
  const back = { ...seen, from: to, side: seen.side && opposite(seen.side), to: seen.from };
  map.ways = [...map.ways.filter(({ id, from }) => id !== way.id || from !== to), back];
}

/** The sections that can be walked to by known ways, the nearest first. */
export function walkable(map: RuinMap, starts: readonly number[]): number[] {
  const reached = new Set(starts);
  for (const id of reached) for (const { from, to } of map.ways) if (from === id && to !== null) reached.add(to);
  return [...reached];
}

export const exitsOf = (map: RuinMap): number[] => map.sections.filter(({ exit }) => exit).map(({ id }) => id);

export const knowsWayOut = (map: RuinMap | null, section: number | null): boolean =>
  !map || section === null || walkable(map, [section]).some((id) => exitsOf(map).includes(id));

export const riddlesOn = (map: RuinMap | null): string[] => map?.ways.flatMap(({ riddle }) => riddle ?? []) ?? [];

/** Whether a party that went in would find anything left to try. */
export const hasUntriedWays = (map: RuinMap): boolean =>
  map.sections.length === 0 || map.ways.some(({ kind }) => kind === "untried");

// A stored map has the layout's numbers and order, which tell how the ruin was dug: riddle doors come last, gaps count
// the rooms not yet seen, and two untried mouths with one number are the ends of one way. A view has none of that.

/** From 1, in the order in which they were seen, as the drawn map has them. */
export const sectionNumber = ({ sections }: RuinMap, id: number): number =>
  sections.findIndex((section) => section.id === id) + 1;

type Mouth = Omit<SeenWay, "id">;

const bearingOf = ({ side }: Mouth): number => (side ? SIDES.indexOf(side) : SIDES.length);

/** Mouths on one side of a section go by whatever else is known of them. */
const inSeenOrder = (a: Mouth, b: Mouth): number =>
  a.from - b.from || bearingOf(a) - bearingOf(b) || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);

/** The map with numbers and an order that follow from what was seen alone. */
export function renumbered(map: RuinMap): RuinMap {
  const mouths = map.ways.map(({ from, side, to, kind, riddle }) => ({
    from: sectionNumber(map, from),
    side,
    to: to === null ? null : sectionNumber(map, to),
    kind,
    riddle,
  }));
  return {
    ...map,
    sections: map.sections.map((section, index) => ({ ...section, id: index + 1 })),
    ways: mouths.sort(inSeenOrder).map((mouth, index) => ({ id: index + 1, ...mouth })),
  };
}
