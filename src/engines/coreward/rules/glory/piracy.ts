import { sumOf } from "../../../../kit/table.ts";
import type { SideSeen } from "../combat/events.ts";
import type { ShipClass } from "../empire/classes.ts";
import { classOf, isManOfWar } from "../empire/classes.ts";
import { lend } from "../empire/production.ts";
import type { EventOf } from "../events.ts";
import { WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { chronicle } from "./annals.ts";
import { achieve, GLORY_SCALE } from "./renown.ts";
import { WEIGHTS } from "./state.ts";

/** It is weighed as victories are. */
const SHAME_OF_PIRACY = 15;

type Fates = EventOf<"battle-ended">["fates"];

export const lostBy = ({ ships }: SideSeen, fates: Fates): ShipClass[] =>
  ships
    .filter((ship) => fates.some(({ tag, fate }) => tag === ship.tag && (fate === "destroyed" || fate === "captured")))
    .map((ship) => ship.class);

/**
 * To fire on a player without a declaration, or to take or wreck the peaceful ship of one who was not your enemy. The
 * free ports fine the pirate her price.
 */
export function punishPiracy(
  run: Run,
  player: number,
  { sides }: EventOf<"battle-began">,
  { fates }: EventOf<"battle-ended">,
): void {
  if (!sides.some((side) => side.player === player && side.aggressor)) return;
  const foes = sides.filter((side) => side.foes.includes(player));
  const hasDeclared = (one: number, other: number): boolean => run.hasDone("enmity", one, other);
  // Allies who come to the aid of a declared enemy were not ambushed.
  const isAmbush = !foes.some(
    ({ player: foe, aggressor }) =>
      aggressor || foe === WARDENS || hasDeclared(player, foe) || hasDeclared(foe, player),
  );
  for (const victim of foes) {
    if (victim.aggressor || hasDeclared(victim.player, player)) continue;
    const fine = sumOf(lostBy(victim, fates), (shipClass) => (isManOfWar(shipClass) ? 0 : classOf(shipClass).price));
    if (fine === 0 && !(isAmbush && victim === foes[0])) continue;
    const shame = Math.round(SHAME_OF_PIRACY * GLORY_SCALE[run.terms.start].war);
    if (fine > 0) lend(run, player, fine);
    achieve(run, player, "shame", shame);
    run.emit(player, { type: "outlawed", victim: victim.player, fine, shame });
    chronicle(run, player, "The free ports posted {name} as a pirate.", WEIGHTS.notable);
  }
}
