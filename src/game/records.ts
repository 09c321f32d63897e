import type { Damage } from "./combat/ship/systems.ts";
import type { Stance, Tactics } from "./combat/tactics.ts";
import type { Person } from "./crew/people.ts";
import type { KnownSystem } from "./empire/chart.ts";
import type { ShipClass } from "./empire/classes.ts";
import type { ObservedEvent } from "./events.ts";
import type { Advance } from "./expedition/boons.ts";
import type { Plan } from "./expedition/plans.ts";
import type { Party, Sample, Traces } from "./expedition/state.ts";
import type { Hex } from "./galaxy/hex.ts";
import type { Frontier } from "./galaxy/starts.ts";

export type Relation = "ally" | "neutral" | "enemy";

export interface Contact {
  player: number;
  name: string;
  relation: Relation;
  metInTurn: number;
}

export interface Empire {
  kind: "empire";
  key: string;
  owner: number;
  name: string;
  home: Hex;
  credits: number;
  shipsBuilt: number;
  coloniesFounded: number;
  /** Ships that the underwriters have replaced. */
  claims: number;
  /** Crew without a ship. */
  ashore: Person[];
  /** The storied world's money, kept between landings. */
  coins: number;
  advances: Advance[];
  /** Pairs of stars that are one hex's jump apart, to those who have the chart. */
  gateways: [Hex, Hex][];
  contacts: Contact[];
  /** What the player saw in other players' runs, kept for their own next report. */
  unread: ObservedEvent[];
}

export interface Ship {
  kind: "ship";
  key: string;
  owner: number;
  number: number;
  name: string;
  class: ShipClass;
  hex: Hex;
  /** The revision in which it came to this hex; turn numbers differ between players. */
  arrived: number;
  fuel: number;
  stance: Stance;
  tactics: Tactics;
  plan: Plan;
  crew: Person[];
  party: Party | null;
  /** The secrets that it carries, until a laboratory has read them. */
  samples: Sample[];
  sleepers: number;
  missiles: number;
  /** Canisters. */
  sand: number;
  /** Tons of salvage. */
  cargo: number;
  damage: Damage[];
}

export interface Colony {
  kind: "colony";
  key: string;
  owner: number;
  number: number;
  name: string;
  hex: Hex;
  settlers: number;
  foundedInTurn: number;
}

/** What a player knows of the stars, as last seen. */
export interface Chart {
  kind: "chart";
  key: string;
  owner: number;
  systems: Record<Hex, KnownSystem>;
}

/** Where the next newcomer starts. */
export interface Rim {
  kind: "rim";
  key: string;
  frontier: Frontier;
}

/** Keyed by the captor, then by the player whose people they are. */
export interface Prisoners {
  kind: "prisoners";
  key: string;
  people: Person[];
}

/** Keyed by the world's hex. */
export interface WorldTraces {
  kind: "traces";
  key: string;
  traces: Traces;
}

/** Takes the place of a record that no longer exists, so that removal is a change like any other. */
export interface Gone {
  kind: "gone";
  key: string;
}

export type GameRecord = Empire | Ship | Colony | Chart | Rim | Prisoners | WorldTraces | Gone;
export type RecordOf<Kind extends GameRecord["kind"]> = Extract<GameRecord, { kind: Kind }>;

/** A record's permanent id, which also keys the dice rolled for it. */
export const keyOf = (kind: GameRecord["kind"], ...numbers: number[]): string => [kind, ...numbers].join(":");
