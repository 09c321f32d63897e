import { SIDES } from "./layout.ts";
import type { RuinMap, SeenWay } from "./map.ts";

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
