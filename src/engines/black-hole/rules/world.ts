import type { Direction, Turn } from "turnsheet/kit";
import type { Event } from "./events.ts";
import type { Hex } from "./ring.ts";
import { BASES, newTerrain, type Terrain } from "./terrain.ts";
import type { Side, Vehicle } from "./vehicles.ts";

/** Each side starts with them. If more could be saved, it would pay to sit out the early turns. */
export const MOST_POINTS = 20;

export interface Salvo {
  /** As in S7. */
  id: string;
  side: Side;
  missiles: number;
  hex: Hex;
  heading: Direction;
}

export interface Base {
  name: string;
  hex: Hex;
  holder: Side | null;
}

export interface World {
  terrain: Terrain;
  bases: Base[];
  /** `landed` counts the dead too, so that no number is used twice. */
  cartels: Record<Side, { player: number; points: number; landed: number }>;
  vehicles: Vehicle[];
  salvos: Salvo[];
  salvosLaunched: number;
  /** Those of the last turn. */
  events: Event[];
}

/** A turn while it is being run. */
export interface Run {
  world: World;
  dice: Turn["dice"];
  tell(event: Event): void;
}

export function newWorld({ players, dice, terms }: Turn): World {
  const cartel = (seat: number) => ({ player: players[seat]?.player ?? 0, points: MOST_POINTS, landed: 0 });
  return {
    terrain: newTerrain(dice("terrain"), terms.mountains !== "plain"),
    bases: BASES.map((base) => ({ ...base, holder: null })),
    cartels: { A: cartel(0), B: cartel(1) },
    vehicles: [],
    salvos: [],
    salvosLaunched: 0,
    events: [],
  };
}

export const sideOf = ({ cartels }: World, player: number): Side => (cartels.A.player === player ? "A" : "B");
