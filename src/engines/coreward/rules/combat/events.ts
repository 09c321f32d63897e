import type { ShipClass } from "../empire/classes.ts";
import type { Marks } from "../empire/technology.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Tally } from "../melee/fight.ts";
import type { Named } from "../units.ts";
import type { Casualty } from "./ship/casualties.ts";
import type { Attempt } from "./ship/condition.ts";
import type { Program } from "./ship/programs.ts";
import type { Damage, Extent, System } from "./ship/systems.ts";
import type { Section } from "./ship/tables.ts";

/** Tells a ship from the others in one battle. Its own number would tell how many its owner has built. */
export type Tag = number;

/** A ship as everyone in the battle sees it. */
export interface Combatant {
  tag: Tag;
  name: string;
  class: ShipClass;
}

export interface SideSeen {
  player: number;
  name: string;
  /** Whether its orders started the fight. */
  aggressor: boolean;
  foes: number[];
  ships: Combatant[];
}

/** Thousands of miles from where the battle began, as x and y. */
export type Place = [number, number];

export type Weapon = "laser" | "meson" | "missile" | "fighter" | "magazine";

/** A change in a ship that anyone watching can see. */
export type Change =
  | "breaking-off"
  | "rallied"
  | "silenced"
  | "firing-again"
  | "adrift"
  | "under-way"
  | "escaped"
  | "jumped"
  | "surrendered"
  | "derelict"
  | "destroyed";

export type Fate = "held" | "adrift" | "escaped" | "jumped" | "captured" | "destroyed";
export type Verdict = "won" | "lost" | "drawn";
export type FlightReason = "orders" | "unarmed" | "outgunned" | "battered" | "hit-limit";

interface Moment {
  /** Ten-minute action segments since the battle began, this one included. */
  segment: number;
}

interface Aimed extends Moment {
  from: Tag;
  target: Tag;
}

export interface Hit extends Aimed {
  type: "hit";
  /** The player whose ship was hit. The others see only a flash. */
  owner: number;
  weapon: Weapon;
  section: Section;
  /** The row of the damage tables that took it in the end. */
  struck: string;
}

/** What became of some missiles. */
export interface SalvoLosses {
  /** Out of fuel, unguided, or unable to find the target. */
  astray: number;
  jammed: number;
  screened: number;
  struck: number;
}

/** One of a player's own ships, as the battle left it. */
export interface AfterAction {
  type: "after-action";
  tag: Tag;
  ship: Named;
  class: ShipClass;
  marks: Marks;
  fate: Fate;
  fled: FlightReason | null;
  hits: Record<Section, number>;
  damage: Damage[];
  casualties: Casualty[];
  lost: Record<Store, number>;
  missilesFired: number;
}

export type BattleEvent =
  /** The sides are in firing order, the intruder first. */
  | { type: "battle-began"; hex: Hex; sides: SideSeen[] }
  /** A movement segment, before the action segment after `segment`. Move 0 is where they start. */
  | (Moment & { type: "battle-move"; move: number; scale: number; periods: number })
  | {
      type: "tracks";
      move: number;
      player: number;
      ships: { tag: Tag; at: Place }[];
      ordnance: { id: number; kind: "missiles" | "fighter" | "sand"; from: Place; at: Place }[];
    }
  | (Aimed & {
      type: "volley";
      weapon: Weapon;
      returnFire: boolean;
      range: number;
      clouds: number;
      shots: number;
      hits: number;
      screened: number;
    })
  /** `target` is the ship whose missiles or fighter were fired at. */
  | (Aimed & { type: "defensive-fire"; at: "missiles" | "fighter"; shots: number; hits: number })
  | (Moment & { type: "launch"; from: Tag; what: "missiles" | "fighter" | "sand"; count: number })
  | (Aimed & SalvoLosses & { type: "salvo-ended" })
  | Hit
  | (Moment & Harm & { type: "harm"; ship: Tag })
  | (Moment & Attempt & { type: "damage-control"; ship: Tag })
  | (Moment & { type: "programs"; ship: Tag; running: Pick<Program, "purpose" | "mark">[]; failed: boolean })
  | (Moment & { type: "radio-failed"; ship: Tag })
  | (Moment & { type: "ship-changed"; ship: Tag; change: Change })
  /** For the moderator alone, who may overrule it by its `id`. */
  | { type: "extent"; id: string; player: number; ship: Named; room: System; rolled: Extent; extent: Extent }
  /** Round 0 is the crossing. */
  | { type: "boarding-round"; round: number; boarders: Tally; defenders: Tally }
  | (Aimed & {
      type: "boarding";
      /** Null where nobody resisted. */
      fight: { rounds: number; shotCrossing: number; boarders: Tally; defenders: Tally } | null;
      taken: boolean;
    })
  | AfterAction
  /** Each player gets their own, with the fates that they saw. */
  | { type: "battle-ended"; hex: Hex; segments: number; verdict: Verdict; fates: { tag: Tag; fate: Fate }[] };

export type Store = "fuel" | "sleepers" | "missiles" | "cargo";

/** What a hit did. */
export interface Harm {
  /** Each system that it made worse, as it left it. */
  damage: Damage[];
  casualties: Casualty[];
  lost: Partial<Record<Store, number>>;
  /** Missiles that went off in a magazine. */
  exploded: number;
}

/** The moderator's rulings on the extent of hits, by the ids of `extent` events. */
export type Rulings = Readonly<Record<string, Extent>>;
