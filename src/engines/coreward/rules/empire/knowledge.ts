import type { Ground } from "../expedition/state.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Profile, Surface } from "../galaxy/planets.ts";

export type Claim = "ruin" | "secret" | "ores" | "storied";

/** How a people stand with one player. */
export interface Dealings {
  name: string;
  technology: number;
  faith: number;
  /** They take the player's people for gods. */
  gods: boolean;
  /** Elders hear each player once. */
  petitioned: boolean;
}

/** To those who have its chart, a jump of one hex. */
export interface Gateway {
  from: Hex;
  to: Hex;
  oneWay: boolean;
}

/** As last seen. Its name and defences can be told only from orbit. */
export interface KnownColony {
  owner: number;
  /** The player's own, or an ally's. */
  friendly: boolean;
  name: string | null;
  defences: { warriors: number; militia: number } | null;
}

/** Knowledge comes in steps: a star seen from afar, a world seen from orbit, a survey. */
export interface KnownWorld {
  hex: Hex;
  name: string;
  star: string;
  gasGiant: boolean;
  profile: Profile | null;
  surface: Surface | null;
}

export interface KnownSystem extends KnownWorld {
  ground: Ground | null;
  /** What the player has heard of it, true or not. */
  rumour: Claim | null;
  /** Null until the player has dealt with its people. */
  natives: Dealings | null;
  colony: KnownColony | null;
}
