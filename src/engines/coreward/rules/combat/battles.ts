import { introduce } from "../empire/contact.ts";
import type { Run } from "../run.ts";
import { settleBattle } from "./after/aftermath.ts";
import { lastOutAir } from "./after/air.ts";
import { replaceLastShip } from "./after/underwriters.ts";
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
      for (const foe of foes) run.quarrels.add(`${hex} ${player} ${foe}`);
      for (const other of forces) if (other.player !== player) introduce(run, player, other.player, hex);
    }
  }
  lastOutAir(run, [...concerned]);
  for (const player of concerned) replaceLastShip(run, player);
}
