import { loyalMilitia } from "../conquest/ground.ts";
import { type Hex, hexesWithin } from "../galaxy/hex.ts";
import type { Contact } from "../records.ts";
import type { Run } from "../run.ts";
import type { KnownColony, KnownSystem } from "./knowledge.ts";

/** How far plain senses see stars, ships and colonies. */
export const SIGHT = 3;

/** A run copies a chart once, and then writes in its copy: a large one takes long to copy. */
export function chartToAmend(run: Run, player: number): Record<Hex, KnownSystem> {
  const chart = run.world.get("chart", player);
  return run.isFirst("chart", player)
    ? run.world.put({ ...chart, systems: { ...chart.systems } }).systems
    : chart.systems;
}

const UNVISITED = { profile: null, surface: null, ground: null, rumour: null, natives: null, colony: null };

/** Adds the stars around a hex to a player's chart, and says how many are new. */
export function chartStars(run: Run, player: number, from: Hex, range: number): number {
  const chart = run.world.get("chart", player);
  const found: Record<Hex, KnownSystem> = {};
  for (const hex of hexesWithin(from, range)) {
    const system = chart.systems[hex] ? null : run.galaxy.at(hex);
    if (!system) continue;
    const { name, star, gasGiant } = system;
    found[hex] = { hex, name, star, gasGiant, ...UNVISITED };
  }
  const count = Object.keys(found).length;
  if (count > 0) Object.assign(chartToAmend(run, player), found);
  return count;
}

export function knownSystem(run: Run, player: number, hex: Hex): KnownSystem {
  const known = run.world.get("chart", player).systems[hex];
  if (!known) throw new Error(`Player ${player} has not charted ${hex}`);
  return known;
}

export function amendChart(run: Run, player: number, hex: Hex, learnt: Partial<KnownSystem>): void {
  chartToAmend(run, player)[hex] = { ...knownSystem(run, player, hex), ...learnt };
}

export const isAllied = ({ relation, offersAlliance }: Contact): boolean => relation === "ally" && offersAlliance;

export const isFriendly = (run: Run, player: number, owner: number): boolean =>
  owner === player || run.empire(player).contacts.some((one) => one.player === owner && isAllied(one));

/** Notes what can be seen from orbit. */
export function chartVisit(run: Run, player: number, hex: Hex): void {
  const known = knownSystem(run, player, hex);
  const settled = run.colonyAt(hex);
  const colony: KnownColony | null = settled
    ? {
        owner: settled.owner,
        friendly: isFriendly(run, player, settled.owner),
        name: settled.name,
        defences: settled.owner === player ? null : { warriors: settled.warriors, militia: loyalMilitia(settled) },
      }
    : null;
  if (known.profile && JSON.stringify(known.colony) === JSON.stringify(colony)) return;
  const { profile, surface } = run.galaxy.system(hex);
  amendChart(run, player, hex, { profile, surface: known.surface && surface, colony });
}

/** Notes whose a world is, which can be told from afar. */
export function chartRuler(run: Run, player: number, hex: Hex, owner: number): void {
  if (knownSystem(run, player, hex).colony?.owner === owner) return;
  amendChart(run, player, hex, {
    colony: { owner, friendly: isFriendly(run, player, owner), name: null, defences: null },
  });
}

/** Opens or shuts another's worlds on a player's chart, as their alliance stands. */
export function chartFriends(run: Run, player: number, other: number): void {
  const friendly = isFriendly(run, player, other);
  for (const { hex, colony } of Object.values(run.world.get("chart", player).systems))
    if (colony?.owner === other && colony.friendly !== friendly)
      amendChart(run, player, hex, { colony: { ...colony, friendly } });
}
