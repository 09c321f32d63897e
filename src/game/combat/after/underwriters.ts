import { launchShip } from "../../empire/ships.ts";
import { named } from "../../events.ts";
import type { Run } from "../../run.ts";

/** It doubles with each claim, so that losing ships to a friend does not pay. */
export const FIRST_EXCESS = 100;

/** One battle must not put a paying player out of the game. Only one who has no colony gets sleepers again. */
export function replaceLastShip(run: Run, player: number): void {
  if (run.world.ownedBy("ship", player).length > 0) return;
  const empire = run.world.get("empire", player);
  const cost = FIRST_EXCESS * 2 ** empire.claims;
  run.world.put({ ...empire, claims: empire.claims + 1, credits: empire.credits - cost });
  const ship = launchShip(run, player, "explorer", empire.home);
  if (run.world.ownedBy("colony", player).length > 0) run.world.put({ ...ship, sleepers: 0 });
  run.emit(player, { type: "ship-replaced", ship: named(ship), hex: empire.home, cost });
}
