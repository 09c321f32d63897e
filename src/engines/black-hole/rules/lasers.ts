import { clearWrecks, oddsAgainst, strike } from "./combat.ts";
import { columnsApart, distance, type Hex, isInside, nearest } from "./ring.ts";
import { FIGURES, type Kind, type Vehicle } from "./vehicles.ts";
import type { Run } from "./world.ts";

const HORIZON = 2;
/** From this many columns apart, the black hole is in the way. */
const ECLIPSE = 13;
const RANGES = { full: 2, half: 5 };

const isInSight = (from: Hex, to: Hex): boolean =>
  distance(from, to) <= HORIZON || (isInside(from) && isInside(to) && columnsApart(from, to) < ECLIPSE);

/** 0 with no line of sight. */
export function laserAttack(kind: Kind, from: Hex, to: Hex): number {
  const range = distance(from, to);
  return isInSight(from, to)
    ? Math.floor(FIGURES[kind].attack / (range <= RANGES.full ? 1 : range <= RANGES.half ? 2 : 4))
    : 0;
}

/** Each fires at its target if it can harm that, or else at the nearest enemy that it can. */
export function fireLasers(run: Run, targets: ReadonlyMap<Vehicle, string>): void {
  const { vehicles, salvos, terrain } = run.world;
  const blows = vehicles
    .filter(({ weapon }) => weapon === "laser")
    .flatMap((laser) => {
      const { id, side, kind, hex } = laser;
      const open = [...vehicles.filter((other) => other.side !== side), ...salvos].filter(
        (target) => oddsAgainst(target, laserAttack(kind, hex, target.hex), terrain) > 0,
      );
      const ordered = targets.get(laser);
      const named = [...vehicles, ...salvos].find((one) => one.id === ordered);
      const chosen = open.find((one) => one === named);
      if (ordered && !chosen) {
        const why = !named ? "gone" : isInSight(hex, named.hex) ? "weak" : "unseen";
        run.tell({ type: "baulked", vehicle: id, side, target: ordered, why });
      }
      const target =
        chosen ??
        nearest(
          hex,
          open.filter((one) => "kind" in one),
        );
      const blow = target && strike(run, target, laserAttack(kind, hex, target.hex));
      if (!blow) return [];
      laser.hasFired = true;
      run.tell({ type: "shot", vehicle: id, side, from: hex, range: distance(hex, blow.hex), blow });
      return blow;
    });
  clearWrecks(run, blows, "laser", null);
}
