import { named } from "../events.ts";
import { hasAdvance } from "../expedition/boons.ts";
import type { Habitability, Profile, Surface } from "../galaxy/planets.ts";
import { type Colony, keyOf, type Ship } from "../records.ts";
import type { Run } from "../run.ts";

export const FEWEST_SETTLERS = 20;
export const USUAL_SETTLERS = 30;
/** Worlds with a million people or more have no room for strangers. */
const MOST_NATIVES = 5;

const LIVING: Record<Habitability, { farming: number; growth: number; most: number }> = {
  good: { farming: 8, growth: 0.2, most: 600 },
  fair: { farming: 4, growth: 0.12, most: 300 },
  harsh: { farming: 0, growth: 0.06, most: 120 },
  none: { farming: 0, growth: 0, most: 0 },
};

export function barToColony(profile: Profile, surface: Surface): "uninhabitable" | "crowded" | null {
  if (surface.habitability === "none") return "uninhabitable";
  return profile.population > MOST_NATIVES ? "crowded" : null;
}

/** Credits a turn: farming and mining, growing with the square root of the population. */
export const outputOf = (settlers: number, { habitability, minerals }: Surface, agronomy = false): number =>
  Math.round(
    (LIVING[habitability].farming + 2 * minerals) * Math.sqrt(settlers / USUAL_SETTLERS) * (agronomy ? 1.25 : 1),
  );

export function foundColony(run: Run, ship: Ship, name: string): void {
  const { owner, hex } = ship;
  const empire = run.world.get("empire", owner);
  const number = empire.coloniesFounded + 1;
  const settlers = Math.min(USUAL_SETTLERS, ship.sleepers);
  const key = keyOf("colony", owner, number);
  run.world.put({ ...empire, coloniesFounded: number });
  run.world.put({ ...ship, sleepers: ship.sleepers - settlers });
  run.world.put<Colony>({ kind: "colony", key, owner, number, name, hex, settlers, foundedInTurn: run.turn });
  run.emit(owner, { type: "colony-founded", ship: named(ship), colony: { number, name }, hex, settlers });
}

export function produce(run: Run, player: number): void {
  for (const colony of run.world.ownedBy("colony", player)) {
    if (colony.foundedInTurn === run.turn) continue;
    const { surface } = run.galaxy.system(colony.hex);
    const { growth, most } = LIVING[surface.habitability];
    const credits = outputOf(colony.settlers, surface, hasAdvance(run, player, "agronomy"));
    const born = Math.min(most - colony.settlers, Math.ceil(colony.settlers * growth));
    if (born > 0) run.world.put({ ...colony, settlers: colony.settlers + born });
    run.credit(player, credits);
    run.emit(player, { type: "colony-produced", colony: named(colony), credits, born });
  }
}
