import type { Claim } from "../expedition/rumours.ts";
import type { Ground } from "../expedition/state.ts";
import { type Hex, hexesWithin } from "../galaxy/hex.ts";
import type { Profile, Surface } from "../galaxy/planets.ts";
import type { Run } from "../run.ts";

/** Knowledge comes in steps: a star seen from afar, a world seen from orbit, a survey, a landing. */
export interface KnownSystem {
  hex: Hex;
  name: string;
  star: string;
  gasGiant: boolean;
  profile: Profile | null;
  surface: Surface | null;
  ground: Ground | null;
  /** What the player has heard of it, true or not. */
  rumour: Claim | null;
  /** As last seen. Its name can be read only from orbit. */
  colony: { owner: number; name: string | null } | null;
}

/** How far stars, ships and colonies are seen. No ship jumps further. */
export const SIGHT = 3;
export const SURVEY_SIGHT = 4;

/** Adds the stars around a hex to a player's chart, and says how many are new. */
export function chartStars(run: Run, player: number, from: Hex, range: number): number {
  const chart = run.world.get("chart", player);
  const found: Record<Hex, KnownSystem> = {};
  for (const hex of hexesWithin(from, range)) {
    const system = chart.systems[hex] ? null : run.galaxy.at(hex);
    if (!system) continue;
    const { name, star, gasGiant } = system;
    found[hex] = { hex, name, star, gasGiant, profile: null, surface: null, ground: null, rumour: null, colony: null };
  }
  const count = Object.keys(found).length;
  if (count > 0) run.world.put({ ...chart, systems: { ...chart.systems, ...found } });
  return count;
}

export function knownSystem(run: Run, player: number, hex: Hex): KnownSystem {
  const known = run.world.get("chart", player).systems[hex];
  if (!known) throw new Error(`Player ${player} has not charted ${hex}`);
  return known;
}

export function amendChart(run: Run, player: number, hex: Hex, learnt: Partial<KnownSystem>): void {
  const chart = run.world.get("chart", player);
  run.world.put({ ...chart, systems: { ...chart.systems, [hex]: { ...knownSystem(run, player, hex), ...learnt } } });
}

/** Notes what can be seen from orbit. */
export function chartVisit(run: Run, player: number, hex: Hex): void {
  const known = knownSystem(run, player, hex);
  const [settled] = run.world.inHex("colony", hex);
  const colony = settled ? { owner: settled.owner, name: settled.name } : null;
  if (known.profile && known.colony?.owner === colony?.owner && known.colony?.name === colony?.name) return;
  amendChart(run, player, hex, { profile: run.galaxy.system(hex).profile, colony });
}
