import { FIRST_HAVEN_RING, HAVEN_SPACING, startingBearing } from "./galaxy.ts";
import { fromAxial, type Hex, ring } from "./hex.ts";

/** The next free haven: a ring of them, and a count along it. */
export interface Frontier {
  ring: number;
  taken: number;
}

/** The first ring of havens whose neighbourhoods all lie outside the rich middle of the galaxy. */
const FIRST_RIM_RING = 5;
const LAST_RING = 99;

/** Founders share one ring, or else rings of equal richness, so that no seat is better. */
export function foundersFrontier(founders: number): Frontier {
  const fitOneRing = founders <= 6 * FIRST_HAVEN_RING;
  const band = Math.max(FIRST_RIM_RING, Math.ceil(Math.sqrt(founders / 2)));
  return { ring: fitOneRing ? FIRST_HAVEN_RING : band, taken: 0 };
}

/** Newcomers start rimward of the founders. */
export const rimwardOf = (frontier: Frontier): Frontier => ({ ring: frontier.ring + 1, taken: 0 });

/** Havens side by side along a ring, and on to the next ring when it is full. */
export function takeHavens(seed: string, from: Frontier, count: number): { havens: Hex[]; frontier: Frontier } {
  const havens: Hex[] = [];
  let frontier = from;
  // Every ring starts at the same bearing, so newcomers are near the founders of a small game.
  const bearing = startingBearing(seed);
  while (havens.length < count) {
    if (frontier.taken === 6 * frontier.ring) frontier = rimwardOf(frontier);
    if (frontier.ring > LAST_RING) throw new Error("The galaxy has no room for another player");
    const cells = ring(frontier.ring);
    const first = bearing * frontier.ring;
    const free = [...cells.slice(first), ...cells.slice(0, first)].slice(frontier.taken);
    const chosen = free.slice(0, count - havens.length);
    havens.push(...chosen.flatMap(({ q, r }) => fromAxial({ q: q * HAVEN_SPACING, r: r * HAVEN_SPACING }) ?? []));
    frontier = { ring: frontier.ring, taken: frontier.taken + chosen.length };
  }
  return { havens, frontier };
}
