import { works } from "../combat/ship/condition.ts";
import { loyalMilitia } from "../conquest/ground.ts";
import { forEachWithin, type Hex, hexOnMap } from "../galaxy/hex.ts";
import { lawAt } from "../galaxy/realms.ts";
import type { Colony, Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { knacksIn } from "./advances.ts";
import { isFriendly, meet } from "./contacts.ts";
import type { KnownColony, KnownSystem } from "./knowledge.ts";
import { type StarChart, SURVEYED, VISITED } from "./star-chart.ts";

/** How far plain senses see stars, ships and colonies. */
export const SIGHT = 3;

export const chartOf = (run: Run, player: number): StarChart => run.world.get("chart", player).systems;

/** A run copies a chart once, and then writes in its copy. */
export function chartToAmend(run: Run, player: number): StarChart {
  const chart = run.world.get("chart", player);
  return run.world.hasChanged(chart)
    ? chart.systems
    : run.world.put({ ...chart, systems: chart.systems.copy() }).systems;
}

/** Adds the stars around a hex to a player's chart, and says how many are new. */
export function chartStars(run: Run, player: number, from: Hex, range: number): number {
  const chart = chartOf(run, player);
  const found: Hex[] = [];
  forEachWithin(from, range, (column, row) => {
    if (!run.galaxy.mayHaveStar(column, row) || chart.hasAt(column, row)) return;
    const hex = hexOnMap(column, row);
    if (run.galaxy.hasStar(hex)) found.push(hex);
  });
  for (const hex of found) chartToAmend(run, player).add(run.galaxy.fromAfar(hex));
  return found.length;
}

export function knownSystem(run: Run, player: number, hex: Hex): KnownSystem {
  const known = chartOf(run, player).at(hex);
  if (!known) throw new Error(`Player ${player} has not charted ${hex}`);
  return known;
}

export function amendChart(run: Run, player: number, hex: Hex, learnt: Partial<KnownSystem>): void {
  chartToAmend(run, player).amend(hex, learnt);
}

const isSameColony = (a: KnownColony | null, b: KnownColony | null): boolean =>
  a?.owner === b?.owner &&
  a?.friendly === b?.friendly &&
  a?.name === b?.name &&
  a?.defences?.warriors === b?.defences?.warriors &&
  a?.defences?.militia === b?.defences?.militia;

/** Notes what can be seen from orbit. */
export function chartVisit(run: Run, player: number, hex: Hex): void {
  const chart = chartOf(run, player);
  const settled = run.colonyAt(hex);
  const colony: KnownColony | null = settled
    ? {
        owner: settled.owner,
        friendly: isFriendly(run, player, settled.owner),
        name: settled.name,
        defences: settled.owner === player ? null : { warriors: settled.warriors, militia: loyalMilitia(settled) },
      }
    : null;
  if (chart.is(VISITED, hex) && isSameColony(chart.colonyAt(hex), colony)) return;
  const { profile, surface } = run.galaxy.system(hex);
  amendChart(run, player, hex, { profile, surface: chart.is(SURVEYED, hex) ? surface : null, colony });
}

/** Notes whose a world is, which can be told from afar. */
export function chartRuler(run: Run, player: number, hex: Hex, owner: number): void {
  if (chartOf(run, player).rulerAt(hex) === owner) return;
  amendChart(run, player, hex, {
    colony: { owner, friendly: isFriendly(run, player, owner), name: null, defences: null },
  });
}

/** Opens or shuts another's worlds on a player's chart, as their alliance stands. */
export function chartFriends(run: Run, player: number, other: number): void {
  const friendly = isFriendly(run, player, other);
  const chart = chartOf(run, player);
  for (const hex of chart.hexesRuledBy(other)) {
    const colony = chart.colonyAt(hex);
    if (colony && colony.friendly !== friendly) amendChart(run, player, hex, { colony: { ...colony, friendly } });
  }
}

export const sightOf = (run: Run, player: number): number => SIGHT + knacksIn(run, player).sight;

/** Each hex where a player has a ship or colony, and how far they see from it. */
function postsOf(run: Run, player: number): Map<Hex, number> {
  const sight = sightOf(run, player);
  const posts = new Map<Hex, number>();
  for (const ship of run.world.ownedBy("ship", player))
    posts.set(ship.hex, works(ship, "sensors") ? sight : (posts.get(ship.hex) ?? 0));
  for (const { hex } of run.world.ownedBy("colony", player)) posts.set(hex, sight);
  return posts;
}

/** Other players' ships and colonies that a player's sensors reach, with the hex that sees each. */
export function unitsSensed(run: Run, player: number): { unit: Ship | Colony; from: Hex }[] {
  const chart = chartOf(run, player);
  const watched = new Map<Hex, Hex>();
  const posts = postsOf(run, player);
  for (const [post, sight] of posts)
    for (const hex of run.world.hexesOfOthers(player, post, lawAt(post) === "darkness" ? 0 : sight))
      watched.set(hex, posts.has(hex) ? hex : post);
  const sensed: { unit: Ship | Colony; from: Hex }[] = [];
  for (const hex of [...watched.keys()].sort()) {
    const from = watched.get(hex) ?? hex;
    if (from === hex || chart.has(hex))
      for (const unit of run.world.unitsIn(hex)) if (unit.owner !== player) sensed.push({ unit, from });
  }
  return sensed;
}

/** Brings a player's chart up to date with what their ships and colonies can see. */
export function lookAround(run: Run, player: number): void {
  const [posts, before] = [postsOf(run, player), run.lookedFrom[player]];
  run.lookedFrom[player] = posts;
  const [farthest, last] = [sightOf(run, player), run.world.get("chart", player).sight];
  const hasSeenAll = (hex: Hex): boolean => {
    const world = last === farthest ? run.colonyAt(hex) : undefined;
    return world?.owner === player && world.foundedInTurn < run.empire(player).turn;
  };
  for (const [hex, sight] of posts) {
    if (before?.get(hex) !== sight && !hasSeenAll(hex)) chartStars(run, player, hex, sight);
    chartVisit(run, player, hex);
  }
  if (last === farthest) return;
  const systems = chartToAmend(run, player);
  run.world.put({ ...run.world.get("chart", player), systems, sight: farthest });
}

/** Before the battles it is enough to know who is in the same system. */
export function hailNeighbours(run: Run, player: number): void {
  for (const hex of run.lookedFrom[player]?.keys() ?? [])
    for (const { owner } of run.world.unitsIn(hex)) if (owner !== player) meet(run, player, hex, owner, hex);
}

/** Whoever is noticed is hailed, so both players learn of the other. */
export function makeContact(run: Run, player: number): void {
  for (const { unit, from } of unitsSensed(run, player)) {
    if (unit.kind === "colony") chartRuler(run, player, unit.hex, unit.owner);
    meet(run, player, from, unit.owner, unit.hex);
  }
}
