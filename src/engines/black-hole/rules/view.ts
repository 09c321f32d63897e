import type { Occasion, TurnDocument } from "turnsheet/kit";
import { leaderOf } from "./bases.ts";
import { type Event, isSeenBy } from "./events.ts";
import { type TrackedSalvo, trackOf } from "./orbits.ts";
import type { Terrain } from "./terrain.ts";
import { rivalOf, type Side, type Vehicle, type Weapon } from "./vehicles.ts";
import { type Base, sideOf, type World } from "./world.ts";

export type Enemy = Omit<Vehicle, "weapon"> & { weapon: Weapon | null };

/** All but the other side's points, and the weapons that it has not fired. */
export interface Knowledge {
  side: Side;
  rival: string;
  lastTurn: number | null;
  points: number;
  /** How many vehicles the side has had. */
  landed: number;
  /** Who would win if the game ended now. */
  leader: Side | null;
  terrain: Terrain;
  bases: Base[];
  vehicles: Vehicle[];
  enemies: Enemy[];
  salvos: TrackedSalvo[];
  events: Event[];
}

export type View = Knowledge & TurnDocument;

/** A vehicle that lands in the last turn can do nothing. */
export const isLastToCome = ({ turn, lastTurn }: View): boolean => turn + 1 === lastTurn;

export function viewOf(world: World, player: number, { players, lastTurn }: Occasion): Knowledge {
  const [{ cartels, terrain, bases, vehicles, salvos, events }, side] = [world, sideOf(world, player)];
  return {
    side,
    rival: players.find((one) => one.player !== player)?.name ?? "",
    lastTurn,
    points: cartels[side].points,
    landed: cartels[side].landed,
    leader: leaderOf(bases),
    terrain,
    bases,
    vehicles: vehicles.filter((one) => one.side === side),
    enemies: vehicles
      .filter((one) => one.side === rivalOf(side))
      .map((one) => ({ ...one, weapon: one.hasFired ? one.weapon : null })),
    salvos: salvos.map((salvo) => ({ ...salvo, track: trackOf(salvo.hex, salvo.heading, terrain) })),
    events: events.filter((event) => isSeenBy(side, event)),
  };
}
