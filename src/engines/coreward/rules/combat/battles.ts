import { classOf } from "../empire/classes.ts";
import { introduce, relationTo } from "../empire/contacts.ts";
import { lend } from "../empire/production.ts";
import { launchShip } from "../empire/ships.ts";
import { WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { settleBattle } from "./after/aftermath.ts";
import { lastOutAir } from "./after/air.ts";
import { forcesIn } from "./quarrels.ts";
import { fightBattle } from "./space/battle.ts";

/** Fights out every hex where an acting player has a quarrel, and then sees to the ships that have no air. */
export function fightBattles(run: Run, players: readonly number[]): void {
  const acting = new Set(players);
  const concerned = new Set(players);
  const hexes = new Set(players.flatMap((player) => run.world.ownedBy("ship", player).map(({ hex }) => hex)));
  for (const hex of [...hexes].sort()) {
    const forces = forcesIn(run, hex, acting);
    if (forces.length === 0) continue;
    const field = fightBattle(
      { hex, forces, rulings: run.rulings },
      { fighting: run.dice("battle", hex), oddJobs: run.dice("odd-jobs", hex) },
    );
    field.events[0]?.rolls.unshift(...forces.flatMap(({ player }) => run.precedence(player).rolls));
    for (const event of field.events) run.events.push(event);
    settleBattle(run, field);
    for (const { player, foes } of forces) {
      concerned.add(player);
      for (const foe of foes) {
        run.quarrels.add(`${hex} ${player} ${foe}`);
        if (relationTo(run, player, foe) === "enemy") run.isFirst("enmity", player, foe);
      }
      for (const other of forces) if (other.player !== player) introduce(run, player, other.player, hex);
    }
  }
  lastOutAir(run, [...concerned]);
  for (const player of concerned) replaceLastShip(run, player);
}

/** The rest of her price is lent, so that losing a ship never pays. */
export const DEPOSIT = 100;

/** Claims that the underwriters will meet. */
const MOST_CLAIMS = 4;

/** One battle must not put a player who began with a single ship out of the game. Only one who has no colony gets sleepers again. */
export function replaceLastShip(run: Run, player: number): void {
  if (run.terms.start !== "starship" || player === WARDENS) return;
  const empire = run.empire(player);
  const hasShip = run.world.ownedBy("ship", player).some((ship) => ship.class !== "fortress");
  if (hasShip || empire.claims >= MOST_CLAIMS || empire.outInTurn !== null) return;
  const [cost, lent] = [DEPOSIT, classOf("explorer").price - DEPOSIT];
  run.world.put({ ...empire, claims: empire.claims + 1, credits: empire.credits - cost });
  lend(run, player, lent);
  const ship = launchShip(run, player, "explorer", empire.home);
  const sleepers = run.world.ownedBy("colony", player).length > 0 ? 0 : ship.sleepers;
  run.world.put({ ...ship, sleepers });
  run.emitFor(ship, { type: "ship-replaced", hex: empire.home, cost, sleepers, lent });
}
