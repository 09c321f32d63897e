import { sumOf } from "../../../../kit/table.ts";
import { batteryOf, firepowerOf } from "../combat/ship/condition.ts";
import { groundDefence, loyalMilitia, prowessOf } from "../conquest/ground.ts";
import { withinChance } from "../dilemmas/dilemma.ts";
import { leadsCensus } from "../dilemmas/traits.ts";
import { knacksIn } from "../empire/advances.ts";
import { outputOf } from "../empire/colonies.ts";
import { levyOf } from "../empire/prices.ts";
import { levelsOf } from "../empire/technology.ts";
import { achieve, amendRenown, giveGlory, renownOf, roadsOf } from "../glory/renown.ts";
import { totalOf } from "../glory/roads.ts";
import type { Raid } from "../glory/state.ts";
import { type Colony, keyOf, WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { named } from "../units.ts";

// Raiders who give warning of a blow at one of two worlds, and are too many for a levy of warriors alone.

export const FIRST_RAID = 6;
export const TURNS_OF_WARNING = 2;
const TURNS_OF_PEACE = 2;
/** The throw for one to begin. */
const BEGINS = { usual: 9, leader: 4 };
const MOST_UNLIKE = 8;
export const GUARD_FOR_A_GUN = 2;
export const GLORY_FOR_CORSAIRS = 8;
/** The part of their glory that a sack costs the leader of the census. */
const LEADERS_SHAME = 1 / 20;

/** The throw to beat them. */
export const needAgainst = (strength: number, guard: number): number => withinChance(7 + strength - guard);

export const guardOf = (ground: number, firepower: number): number => Math.round(ground + GUARD_FOR_A_GUN * firepower);

/** With so many companies more. */
function groundOn(run: Run, world: Colony, raised = 0): number {
  const technology = levelsOf(run.empire(world.owner).research);
  const prowess = prowessOf({ knacks: knacksIn(run, world.owner), technology });
  return groundDefence({ warriors: world.warriors + raised, militia: loyalMilitia(world) }, prowess);
}

const earnings = (run: Run, world: Colony): number =>
  outputOf(world, run.galaxy.system(world.hex).surface.minerals, knacksIn(run, world.owner));

function threaten(run: Run, player: number, last: Raid | undefined): void {
  const turn = run.turn + TURNS_OF_WARNING;
  const isRested = run.turn >= (last ? last.turn + TURNS_OF_PEACE : FIRST_RAID);
  if (!isRested || run.house.corsairs === false || turn > (run.terms.lastTurn ?? turn)) return;
  const dice = run.dice("corsairs", keyOf("empire", player));
  const isLeader = leadsCensus(run.empire(player));
  if (!dice.succeeds("corsairs", BEGINS[isLeader ? "leader" : "usual"])) return;
  const worlds = run.world
    .ownedBy("colony", player)
    .filter(({ homeworld, foundedInTurn }) => !homeworld && foundedInTurn < run.turn)
    .sort((a, b) => earnings(run, b) - earnings(run, a));
  const [first, ...others] = dice.shuffle("prey", worlds.slice(0, 4));
  if (!first) return;
  const levied = (world: Colony): number => groundOn(run, world, TURNS_OF_WARNING * levyOf(world));
  // Two that are alike, or one would be safe and the other past saving.
  const unlikeness = (world: Colony): number => Math.abs(levied(world) - levied(first));
  const [second] = others
    .filter((world) => unlikeness(world) <= MOST_UNLIKE)
    .sort((a, b) => unlikeness(a) - unlikeness(b));
  const targets = second ? [first, second] : [first];
  const strength = Math.round(sumOf(targets, levied) / targets.length) + 1;
  const band = last ? last.band + 1 : player;
  const shame = isLeader ? Math.round(LEADERS_SHAME * totalOf(roadsOf(run, player))) : 0;
  amendRenown(run, player, { raid: { band, hexes: targets.map(({ hex }) => hex).sort(), turn, strength, shame } });
}

function strike(run: Run, player: number, { band, hexes, strength, shame }: Raid): void {
  const dice = run.dice("raid", keyOf("empire", player));
  const worlds = run.world.ownedBy("colony", player).filter(({ hex }) => hexes.includes(hex));
  if (worlds.length === 0) return;
  const world = dice.pick("prey", worlds);
  const ships = run.world
    .inHex("ship", world.hex)
    .filter(({ owner, key }) => owner === player && !run.drivenOff.has(key));
  const guard = guardOf(
    groundOn(run, world),
    sumOf(ships, (ship) => firepowerOf(ship, batteryOf(ship))),
  );
  const fight = { band, colony: named(world), guard, strength };
  if (dice.succeeds("corsairs", needAgainst(strength, guard))) {
    const credits = bountyIn(run.turn);
    run.credit(player, credits);
    giveGlory(run, player, "war", GLORY_FOR_CORSAIRS);
    run.emit(player, { type: "corsairs-beaten", ...fight, credits, glory: GLORY_FOR_CORSAIRS }, dice.take());
    return;
  }
  const cost = Math.min(2 * earnings(run, world), Math.max(0, run.empire(player).credits));
  const lost = {
    settlers: Math.floor(world.settlers / 5),
    factories: Math.ceil(world.industry / 3),
    warriors: Math.ceil(world.warriors / 2),
  };
  run.credit(player, -cost);
  achieve(run, player, "shame", shame);
  run.world.put({
    ...world,
    settlers: world.settlers - lost.settlers,
    industry: world.industry - lost.factories,
    warriors: world.warriors - lost.warriors,
  });
  run.emit(player, { type: "colony-sacked", ...fight, cost, lost, shame }, dice.take());
}

export const bountyIn = (turn: number): number => 40 + 10 * Math.min(10, Math.floor(turn / 3));

export function raid(run: Run, player: number): void {
  if (player === WARDENS) return;
  const last = renownOf(run, player).raid;
  if (last?.turn === run.turn) strike(run, player, last);
  else threaten(run, player, last);
}
