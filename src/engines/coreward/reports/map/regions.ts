import { columnOf, distance, type Hex, rowOf } from "../../rules/galaxy/hex.ts";
import { type Realm, realmOf } from "../../rules/galaxy/realms.ts";
import type { Frame } from "./frames.ts";

export interface Region {
  realm: Realm;
  hexes: Hex[];
  frame: Frame;
}

/** In hexes. A wider gap than this would be drawn as a waste of empty space. */
const GAP = 12;
/** One for each realm, so that widening the gap always comes down to it. */
const MOST_REGIONS = 7;
const MARGIN = 1;

function groupsOf(hexes: readonly Hex[], gap: number): Hex[][] {
  const left = new Set(hexes);
  const groups: Hex[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const hex of group)
      for (const other of left)
        if (distance(hex, other) <= gap && realmOf(hex) === realmOf(other) && left.delete(other)) group.push(other);
    groups.push(group);
  }
  return groups.length > MOST_REGIONS && gap < 2000 ? groupsOf(hexes, 2 * gap) : groups;
}

/** The parts of an empire that gateways and long voyages have left far apart, the largest first. */
export const regionsOf = (hexes: readonly Hex[]): Region[] =>
  groupsOf(hexes, GAP)
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const [columns, rows] = [group.map(columnOf), group.map(rowOf)];
      return {
        realm: realmOf(group[0] ?? ""),
        hexes: group,
        frame: {
          left: Math.min(...columns) - MARGIN,
          right: Math.max(...columns) + MARGIN,
          top: Math.min(...rows) - MARGIN,
          bottom: Math.max(...rows) + MARGIN,
        },
      };
    });
