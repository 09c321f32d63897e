import type { Target } from "../tactics.ts";
import type { Field } from "./field.ts";
import { type Body, hexesBetween } from "./vectors.ts";
import { isInAction, isThreat, type Vessel } from "./vessel.ts";

/** In thousands of miles. */
export const SHORT_RANGE = 150;
export const LONG_RANGE = 300;

export const rangeModifier = (range: number): number => (range > LONG_RANGE ? -5 : range > SHORT_RANGE ? -2 : 0);

/** How much a ship is wanted, from 0 to 1, by what anyone can see: its class, the hits on it, whether it still fires. */
function appeal(enemy: Vessel, target: Target): number {
  const threat = isThreat(enemy) ? enemy.builtFirepower / (enemy.builtFirepower + 5) : 0;
  switch (target) {
    case "threat":
      return threat;
    case "nearest":
      return 0;
    case "weakest":
      return 1 / (1 + Math.max(0, enemy.figures.hull - enemy.hitsTaken));
    case "largest":
      return enemy.figures.hull / (enemy.figures.hull + 50);
    case "transports":
      return 1 / (1 + enemy.builtFirepower + enemy.figures.thrust);
    default:
      return (Number(enemy.ship.class === target) + threat) / 2;
  }
}

/** Of the enemies still in action, the one that the ship's orders put first; between equals, the nearest. */
export function chooseTarget(
  field: Field,
  vessel: Vessel,
  allowed: (enemy: Vessel) => boolean = () => true,
): Vessel | null {
  const { target } = vessel.ship.tactics;
  let best: Vessel | null = null;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const enemy of vessel.side.enemies) {
    if (!isInAction(enemy) || !allowed(enemy)) continue;
    const range = field.range(vessel, enemy);
    // A target at extreme range is hardly ever hit, so any other comes before it.
    const score = appeal(enemy, target) - Number(range > LONG_RANGE) - range * 1e-9;
    if (score <= bestScore) continue;
    best = enemy;
    bestScore = score;
  }
  return best;
}

/** A ship keeps its quarry through a move, unless that goes out of action. */
export function quarryOf(field: Field, vessel: Vessel): Vessel | null {
  if (!vessel.quarry || !isInAction(vessel.quarry)) vessel.quarry = chooseTarget(field, vessel);
  return vessel.quarry;
}

export function nearest(to: Body, among: readonly Vessel[], counts: (vessel: Vessel) => boolean): Vessel | null {
  let best: Vessel | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const vessel of among) {
    const hexes = hexesBetween(to.at, vessel.at);
    if (hexes >= least || !counts(vessel)) continue;
    best = vessel;
    least = hexes;
  }
  return best;
}
