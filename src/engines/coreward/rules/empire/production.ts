import { payOff } from "../expedition/captives.ts";
import { lawAt } from "../galaxy/realms.ts";
import type { Run } from "../run.ts";
import { named } from "../units.ts";
import { knacksIn } from "./advances.ts";
import { classOf } from "./classes.ts";
import { birthsOn, outputOf, roomOn } from "./colonies.ts";
import { upkeepOf } from "./prices.ts";
import { isLastShip } from "./ships.ts";

export const DEEPEST_DEBT = 500;

/** A world earns nothing in the turn when it is founded or changes hands, or under blockade. */
export function produce(run: Run, player: number): void {
  const knacks = knacksIn(run, player);
  for (const colony of run.world.ownedBy("colony", player)) {
    if (colony.foundedInTurn === run.turn || colony.blockadedIn === run.turn) continue;
    const credits = outputOf(colony, run.galaxy.system(colony.hex).surface.minerals, knacks);
    const births = birthsOn(colony, knacks) * (lawAt(colony.hex) === "plenty" ? 2 : 1);
    const born = Math.max(0, Math.min(births, roomOn(colony, knacks) - colony.settlers));
    if (born > 0) run.world.put({ ...colony, settlers: colony.settlers + born });
    run.credit(player, credits);
    run.emit(player, { type: "colony-produced", colony: named(colony), credits, born });
  }
}

/** Upkeep can be owed. While the debt is too deep, creditors take a ship a turn for half her price, but never the last. */
export function payUpkeep(run: Run, player: number): void {
  const ships = run.world.ownedBy("ship", player);
  const cost = upkeepOf({ ships, colonies: run.world.ownedBy("colony", player) }, knacksIn(run, player));
  if (cost === 0) return;
  run.credit(player, -cost);
  run.emit(player, { type: "upkeep-paid", cost });

  const [ship] = ships
    .filter((one) => !isLastShip(one, ships))
    .sort((a, b) => classOf(b.class).price - classOf(a.class).price);
  if (!ship || run.empire(player).credits >= -DEEPEST_DEBT) return;
  payOff(run, ship, "ship-seized", classOf(ship.class).price / 2);
}

/** Each turn, and as much again for each world. */
export const INSTALMENT = 10;

export function lend(run: Run, player: number, credits: number): void {
  run.amendEmpire(player, { owed: (run.empire(player).owed ?? 0) + credits });
}

export function payInstalment(run: Run, player: number): void {
  const { owed = 0, credits } = run.empire(player);
  if (owed === 0) return;
  const cost = Math.min(owed, INSTALMENT * (1 + run.world.ownedBy("colony", player).length));
  run.amendEmpire(player, { owed: owed - cost, credits: credits - cost });
  run.emit(player, { type: "instalment-paid", cost, left: owed - cost });
}
