import { launchShip } from "../../empire/ships.ts";
import { WARDENS } from "../../records.ts";
import type { Run } from "../../run.ts";

/** It doubles with each claim, so that losing ships to a friend does not pay. */
const FIRST_EXCESS = 100;

/** Claims that the underwriters will meet. */
const MOST_CLAIMS = 4;

/** One battle must not put a player who began with a single ship out of the game. Only one who has no colony gets sleepers again. */
export function replaceLastShip(run: Run, player: number): void {
  if (run.terms.start !== "starship" || player === WARDENS) return;
  const empire = run.empire(player);
  const hasShip = run.world.ownedBy("ship", player).some((ship) => ship.class !== "fortress");
  if (hasShip || empire.claims >= MOST_CLAIMS || empire.outInTurn !== null) return;
  const cost = FIRST_EXCESS * 2 ** empire.claims;
  run.world.put({ ...empire, claims: empire.claims + 1, credits: empire.credits - cost });
  const ship = launchShip(run, player, "explorer", empire.home);
  const sleepers = run.world.ownedBy("colony", player).length > 0 ? 0 : ship.sleepers;
  run.world.put({ ...ship, sleepers });
  run.emitFor(ship, { type: "ship-replaced", hex: empire.home, cost, sleepers });
}
