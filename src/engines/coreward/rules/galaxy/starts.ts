import type { Frontier } from "../records.ts";
import { FIRST_HAVEN_RING, HAVEN_SPACING, startingBearing } from "./galaxy.ts";
import { fromAxial, type Hex, ring } from "./hex.ts";

/** The first ring of havens whose neighbourhoods all lie outside the rich middle of the galaxy. */
const FIRST_RIM_RING = 5;
const LAST_RING = 99;

/** Founders share one ring, or else rings of equal richness, so that no seat is better. */
function foundersFrontier(founders: number): Frontier {
  const fitOneRing = founders <= 6 * FIRST_HAVEN_RING;
  const band = Math.max(FIRST_RIM_RING, Math.ceil(Math.sqrt(founders / 2)));
  return { ring: fitOneRing ? FIRST_HAVEN_RING : band, taken: 0 };
}

/** Newcomers start rimward of the founders. */
const rimwardOf = (frontier: Frontier): Frontier => ({ ring: frontier.ring + 1, taken: 0 });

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

/** Fewer than this start side by side, or they would seldom meet. */
const FEWEST_TO_SPREAD = 6;

/**
 * The two ends of a row of starts have more room than the rest, and win more. So founders who
 * do not fill their ring stand round it in pairs, and each has one near neighbour.
 */
export function foundersHavens(seed: string, founders: number): { havens: Hex[]; frontier: Frontier } {
  const first = foundersFrontier(founders);
  const spare = 6 * first.ring - founders;
  const spreads = founders >= FEWEST_TO_SPREAD && first.ring === FIRST_HAVEN_RING;
  const { havens, frontier } = takeHavens(seed, first, spreads ? founders + spare : founders);
  const pairs = Math.floor(founders / 2);
  const gapsBefore = (seat: number): number =>
    spreads ? Math.floor((Math.min(seat >> 1, pairs - 1) * spare) / pairs) : 0;
  return {
    havens: Array.from({ length: founders }, (_, seat) => havens[seat + gapsBefore(seat)] ?? []).flat(),
    frontier: rimwardOf(frontier),
  };
}
