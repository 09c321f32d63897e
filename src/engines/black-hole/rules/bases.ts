import { distance } from "./ring.ts";
import { rivalOf, SIDES, type Side } from "./vehicles.ts";
import { type Base, MOST_POINTS, type Run } from "./world.ts";

/** The same for both, so that a side which falls behind can come back. */
export const INCOME = 4;

export const basesHeld = (bases: readonly Base[], side: Side): number =>
  bases.filter(({ holder }) => holder === side).length;

/** A base goes to the side with more vehicles on it or beside it. Then each side is paid. */
export function settleBases({ world, tell }: Run): void {
  for (const base of world.bases) {
    const strength = (side: Side): number =>
      world.vehicles.filter((one) => one.side === side && distance(one.hex, base.hex) <= 1).length;
    const side = SIDES.find((one) => strength(one) > strength(rivalOf(one)));
    if (!side || side === base.holder) continue;
    tell({ type: "taken", base: base.name, side, isFromRival: base.holder !== null });
    base.holder = side;
  }
  for (const cartel of Object.values(world.cartels)) cartel.points = Math.min(MOST_POINTS, cartel.points + INCOME);
}

export const leaderOf = (bases: readonly Base[]): Side | null =>
  SIDES.find((side) => basesHeld(bases, side) > basesHeld(bases, rivalOf(side))) ?? null;
