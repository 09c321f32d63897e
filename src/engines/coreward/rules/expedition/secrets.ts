import { fitHands } from "../combat/ship/condition.ts";
import { type Hull, works } from "../combat/ship/hull.ts";
import { knownSystem } from "../empire/chart.ts";
import type { KnownSystem } from "../empire/knowledge.ts";
import { hasYard } from "../empire/ports.ts";
import { depthOf } from "../galaxy/galaxy.ts";
import type { Run } from "../run.ts";
import { grant, rollBoon } from "./boons.ts";
import { tracesOn } from "./grounds.ts";

/** It takes a scientist in a laboratory, or a yard. */
export const canAnalyse = (ship: Hull, system: KnownSystem): boolean =>
  (works(ship, "lab") && fitHands(ship, "scientist") > 0) || hasYard(system);

/** A sample brought up in an earlier turn gives up its secret. */
export function analyseSamples(run: Run, player: number): void {
  for (const ship of run.world.ownedBy("ship", player)) {
    if (ship.samples.length === 0) continue;
    if (!canAnalyse(ship, knownSystem(run, player, ship.hex))) continue;
    run.world.put({ ...ship, samples: [] });
    for (const { hex, written } of ship.samples) {
      const chosen = written && tracesOn(run, hex).written?.boon;
      const dice = run.lastingDice(written ? "written-secret" : "secret", hex);
      grant(run, player, hex, chosen || rollBoon(run, hex, dice, depthOf(hex)), "laboratory");
    }
  }
}
