import { sumOf } from "../../../../kit/table.ts";
import { batteryOf, firepowerOf } from "../combat/ship/condition.ts";
import { groundDefence, loyalMilitia, prowessOf } from "../conquest/ground.ts";
import { chanceOf } from "../dilemmas/dilemma.ts";
import { guardOf, needAgainst } from "../hazard/corsairs.ts";
import type { View } from "../view.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** How the turn's orders leave the worlds that corsairs have threatened. */
export function raidWarnings(view: View, { colonies, ships }: Rehearsal): string[] {
  const raid = view.glory?.raid;
  const odds = colonies.flatMap((world) => {
    if (!raid?.hexes.includes(world.hex)) return [];
    const ground = groundDefence({ warriors: world.warriors, militia: loyalMilitia(world) }, prowessOf(view));
    const guns = sumOf(ships, (ship) => (ship.hex === world.hex ? firepowerOf(ship, batteryOf(ship)) : 0));
    return `${world.name} ${chanceOf(needAgainst(raid.strength, guardOf(ground, guns)))}%`;
  });
  return odds.length > 0
    ? [`As these orders leave things, the chance of beating the corsairs is: ${odds.join(", ")}.`]
    : [];
}
