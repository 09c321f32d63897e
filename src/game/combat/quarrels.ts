import { relationTo } from "../empire/contact.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Profile } from "../galaxy/planets.ts";
import type { Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { turretsOf } from "./systems.ts";

/** One player's ships in a battle. */
export interface Force {
  player: number;
  ships: Ship[];
  foes: Set<number>;
  aggressor: boolean;
}

/** The guns of a class A port keep the peace in its system. */
export const keepsTruce = ({ starport }: Profile): boolean => starport === "A";

/** Who fights whom in a hex, with the latest to arrive first. Empty where the peace holds. */
export function forcesIn(run: Run, hex: Hex, acting: ReadonlySet<number>): Force[] {
  const forces = new Map<number, Force>();
  for (const ship of run.world.inHex("ship", hex)) {
    const force: Force = forces.get(ship.owner) ?? { player: ship.owner, ships: [], foes: new Set(), aggressor: false };
    force.ships.push(ship);
    forces.set(ship.owner, force);
  }
  if (forces.size < 2 || keepsTruce(run.galaxy.system(hex).profile)) return [];

  for (const force of forces.values()) {
    for (const other of forces.values()) {
      const concernsRun = acting.has(force.player) || acting.has(other.player);
      if (force === other || !concernsRun || !force.ships.some((ship) => opensFire(run, ship, other.player))) continue;
      force.aggressor = true;
      force.foes.add(other.player);
      other.foes.add(force.player);
    }
  }

  const arrival = ({ ships }: Force): number => Math.min(...ships.map((ship) => ship.arrived));
  return [...forces.values()]
    .filter(({ foes }) => foes.size > 0)
    .sort((a, b) => arrival(b) - arrival(a) || run.precedence(b.player).lot - run.precedence(a.player).lot);
}

function opensFire(run: Run, ship: Ship, on: number): boolean {
  if (ship.stance === "evade" || turretsOf(ship) === 0) return false;
  const relation = relationTo(run.world.get("empire", ship.owner), on);
  return ship.stance === "attack" ? relation !== "ally" : relation === "enemy";
}
