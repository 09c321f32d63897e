import { SURVEYED, VISITED } from "./rules/empire/star-chart.ts";
import type { ObservedEvent } from "./rules/events.ts";
import type { Hex } from "./rules/galaxy/hex.ts";
import type { Sighting, View } from "./rules/view.ts";

/** How things stood after one turn, for the desk's map and its replays. Stars' names come from the latest chart. */
export interface Glance {
  turn: number;
  stars: Hex[];
  visited: Hex[];
  surveyed: Hex[];
  rulers: Record<Hex, number>;
  ships: { number: number; name: string; hex: Hex }[];
  sightings: Sighting[];
  /** Every event from the first battle's beginning to the last one's end. */
  battles: ObservedEvent[];
}

export function glanceOf({ turn, systems, ships, sightings, events }: View): Glance {
  const stars = systems.hexes();
  const first = events.findIndex(({ type }) => type === "battle-began");
  return {
    turn,
    stars,
    visited: systems.hexes(VISITED),
    surveyed: systems.hexes(SURVEYED),
    rulers: Object.fromEntries(
      stars.flatMap((hex) => {
        const ruler = systems.rulerAt(hex);
        return ruler === null ? [] : [[hex, ruler]];
      }),
    ),
    ships: ships.map(({ number, name, hex }) => ({ number, name, hex })),
    sightings: sightings.filter(({ what }) => what !== "colony"),
    battles: first < 0 ? [] : events.slice(first, events.findLastIndex(({ type }) => type === "battle-ended") + 1),
  };
}
