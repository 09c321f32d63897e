import type { Damage } from "./combat/ship/systems.ts";
import type { Stance, Tactics } from "./combat/tactics.ts";
import type { Person } from "./crew/people.ts";
import type { Pacts } from "./deals/state.ts";
import type { Saga } from "./dilemmas/state.ts";
import type { Contract, Glut } from "./economy/goods.ts";
import type { Institution, WorkName } from "./economy/institutions.ts";
import type { Specialty } from "./economy/specialties.ts";
import type { OwnClass, ShipClass } from "./empire/classes.ts";
import type { Gateway } from "./empire/knowledge.ts";
import { StarChart } from "./empire/star-chart.ts";
import type { Advance, Marks } from "./empire/technology.ts";
import type { ObservedEvent, Ranking } from "./events.ts";
import type { Plan } from "./expedition/plans.ts";
import type { Party, Sample, Traces } from "./expedition/state.ts";
import type { Hex } from "./galaxy/hex.ts";
import type { Annals, Renown } from "./glory/state.ts";
import type { Design } from "./species/design.ts";
import type { Habitability, Habitat } from "./species/habitat.ts";
import type { Knacks } from "./species/knacks.ts";

export type Relation = "ally" | "neutral" | "enemy";

/** The number of the hostile empire that the rules themselves play. */
export const WARDENS = 0;

export interface Contact {
  player: number;
  name: string;
  species: string;
  /** How the player treats them. */
  relation: Relation;
  /** They treat the player as an ally. */
  offersAlliance: boolean;
  out: boolean;
  metInTurn: number;
}

export interface Empire {
  kind: "empire";
  key: string;
  owner: number;
  name: string;
  home: Hex;
  /** The last that was run for it. Where turns are run on receipt, each player has their own. */
  turn: number;
  species: Design;
  /** Until the first turn, for a homeworld that came without a design. */
  mayDesign: boolean;
  credits: number;
  /** Points, from which the levels follow. */
  research: Marks;
  shipsBuilt: number;
  coloniesFounded: number;
  /** Ships that the underwriters have replaced. */
  claims: number;
  turnsInExile: number;
  outInTurn: number | null;
  /** As of the last census. */
  ranking: Ranking | null;
  /** Crew without a ship. */
  ashore: Person[];
  /** The storied world's money, kept between landings. */
  coins: number;
  advances: Advance[];
  gateways: Gateway[];
  contacts: Contact[];
  /** Those who started at the next havens, and the turn by which word of them comes. */
  neighbours: { players: number[]; heardOfIn: number };
  /** Orders that repeat until cancelled, in standard form. Ships and colonies have their own. */
  standing: string[];
  /** What the player saw in other players' runs, kept for their own next report. */
  unread: ObservedEvent[];
  /** Each of the rest is absent until the empire has any. */
  institutions?: Institution[];
  /** What has been paid toward each unfinished work. */
  funded?: Partial<Record<WorkName, number>>;
  classes?: OwnClass[];
  /** To the underwriters and the free ports, who take it by instalments. */
  owed?: number;
  /** What the scenario does to its prices and yields. */
  house?: Partial<Knacks>;
}

export interface Route {
  /** The next first. */
  stops: Hex[];
  /** It carries freight, and goes round for ever. */
  trades: boolean;
}

export interface Ship {
  kind: "ship";
  key: string;
  owner: number;
  number: number;
  name: string;
  class: ShipClass;
  marks: Marks;
  fleet: number | null;
  route: Route | null;
  standing: string[];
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
  /** Companies. */
  warriors: number;
  missiles: number;
  /** Canisters. */
  sand: number;
  /** Tons of freight from `freightFrom`, or without that, of salvage and raw materials. */
  cargo: number;
  freightFrom: Hex | null;
  damage: Damage[];
}

/** A conquered people, until they settle down. */
export interface Subjects {
  /** The ruler whom a revolt would bring back; null for natives. */
  longFor: number | null;
  turnsLeft: number;
}

/** Any world that an empire rules, its homeworld included. */
export interface Colony {
  kind: "colony";
  key: string;
  owner: number;
  number: number;
  name: string;
  hex: Hex;
  /** How it suits those who live there. */
  land: Habitability;
  homeworld: boolean;
  settlers: number;
  /** Factories. */
  industry: number;
  /** Companies. */
  warriors: number;
  subjects: Subjects | null;
  standing: string[];
  blockadedIn: number | null;
  /** Or when it last changed hands. This and `blockadedIn` are turns of its ruler's. */
  foundedInTurn: number;
  specialty?: Specialty;
}

export interface Chart {
  kind: "chart";
  key: string;
  owner: number;
  systems: StarChart;
  /** How far the player's worlds last looked round. */
  sight?: number;
}

export interface PlacedPeople {
  name: string;
  population: number;
  technology: number;
}

/** What the moderator has put on worlds that the seed left without. */
export interface Placed {
  kind: "placed";
  key: string;
  peoples: Record<Hex, PlacedPeople>;
  ruins: Hex[];
}

/** Where a player stood after their last turn. */
export type Score = [
  player: number,
  wealth: number,
  worlds: number,
  outInTurn: number | null,
  lot: number,
  glory?: number,
];

type Keyed<Kind, Fields> = { kind: Kind; key: string } & Fields;

export type GameRecord =
  | Empire
  | Ship
  | Colony
  | Chart
  | Placed
  /** Who has been placed, and where the next newcomer starts. */
  | Keyed<"rim", { frontier: Frontier; players: number[]; distinctStars?: boolean }>
  /** Keyed by the hundred of the players' numbers, so that a census need not read every empire. */
  | Keyed<"tally", { scores: Score[] }>
  /** Each keyed by a player, and made when first needed. */
  | Keyed<"saga", { saga: Saga }>
  | Keyed<"renown", { renown: Renown }>
  | Keyed<"pacts", { pacts: Pacts }>
  | Keyed<"contracts", { contracts: Contract[] }>
  /** Keyed by its hex. */
  | Keyed<"market", { glut: Glut }>
  | Keyed<"annals", { annals: Annals }>
  /** Keyed by a homeworld's hex: what its species' design has made of it. */
  | Keyed<"habitat", { habitat: Habitat }>
  /** Keyed by a world's hex: the steps of technology that its natives have been taught. */
  | Keyed<"lessons", { count: number }>
  /** Keyed by a hex: the built gateways that have an end there. */
  | Keyed<"gates", { gateways: Gateway[] }>
  /** The cores whose Wardens are awake. */
  | Keyed<"watch", { cores: Hex[]; actedIn: number }>
  /** Keyed by the captor, then by the player whose people they are. */
  | Keyed<"prisoners", { people: Person[] }>
  /** Keyed by the world's hex. */
  | Keyed<"traces", { traces: Traces }>
  /** Takes the place of a record that no longer exists, so that removal is a change like any other. */
  | Keyed<"gone", object>;

export type RecordOf<Kind extends GameRecord["kind"]> = Extract<GameRecord, { kind: Kind }>;

/** A record's permanent id, which also keys the dice rolled for it. */
export const keyOf = (kind: GameRecord["kind"], first?: number, second?: number): string =>
  first === undefined ? kind : second === undefined ? `${kind}:${first}` : `${kind}:${first}:${second}`;

/** The next free haven: a ring of them, and a count along it. */
export interface Frontier {
  ring: number;
  taken: number;
}

export const newChart = (owner: number, systems = new StarChart()): Chart => ({
  kind: "chart",
  key: keyOf("chart", owner),
  owner,
  systems,
});

/** A ship's people, aboard and on the ground. */
export const allHands = ({ crew, party }: Pick<Ship, "crew" | "party">): Person[] => [
  ...crew,
  ...(party?.people ?? []),
];

/** Raised by any change that makes the same inputs give another result. */
export const RULES_VERSION = 4;

/** Step n turns a record of format n into one of format n + 1. */
export const RECORD_UPGRADES: readonly ((record: object) => object)[] = [];
