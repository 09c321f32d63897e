import { sumOf } from "../../../../kit/table.ts";
import type { SideSeen } from "../combat/events.ts";
import type { ShipClass } from "../empire/classes.ts";
import { classOf, isManOfWar } from "../empire/classes.ts";
import { lend } from "../empire/production.ts";
import type { EventOf } from "../events.ts";
import type { Run } from "../run.ts";
import { chronicle } from "./annals.ts";
import { achieve } from "./renown.ts";
import { WEIGHTS } from "./state.ts";

export const SHAME_OF_PIRACY = 15;

type Fates = EventOf<"battle-ended">["fates"];

export const lostBy = ({ ships }: SideSeen, fates: Fates): ShipClass[] =>
  ships
    .filter((ship) => fates.some(({ tag, fate }) => tag === ship.tag && (fate === "destroyed" || fate === "captured")))
    .map((ship) => ship.class);

/** To take or wreck the peaceful ship of a player who was not your enemy. The free ports fine the pirate her price. */
export function punishPiracy(
  run: Run,
  player: number,
  { sides }: EventOf<"battle-began">,
  { fates }: EventOf<"battle-ended">,
): void {
  if (!sides.some((side) => side.player === player && side.aggressor)) return;
  for (const victim of sides) {
    if (victim.aggressor || !victim.foes.includes(player) || run.hasDone("enmity", victim.player, player)) continue;
    const fine = sumOf(lostBy(victim, fates), (shipClass) => (isManOfWar(shipClass) ? 0 : classOf(shipClass).price));
    if (fine === 0) continue;
    lend(run, player, fine);
    achieve(run, player, "shame", SHAME_OF_PIRACY);
    run.emit(player, { type: "outlawed", victim: victim.player, fine, shame: SHAME_OF_PIRACY });
    chronicle(run, player, "The free ports posted {name} as a pirate.", WEIGHTS.notable);
  }
}
