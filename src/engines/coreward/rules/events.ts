import type { Roll } from "../../../kit/dice.ts";
import type { BattleEvent, Hit } from "./combat/events.ts";
import type { System } from "./combat/ship/systems.ts";
import type { DealEvent } from "./deals/events.ts";
import { DEAL_FAILURES } from "./deals/events.ts";
import type { DilemmaEvent } from "./dilemmas/events.ts";
import type { EconomyEvent } from "./economy/events.ts";
import type { Good } from "./economy/goods.ts";
import type { ShipClass } from "./empire/classes.ts";
import type { Gateway } from "./empire/knowledge.ts";
import type { Advance, Field } from "./empire/technology.ts";
import type { ExchangeEvent } from "./exchange/events.ts";
import type { ExpeditionEvent } from "./expedition/events.ts";
import type { Hex } from "./galaxy/hex.ts";
import type { BeaconEvent, CorsairEvent, GloryEvent } from "./glory/events.ts";
import type { Load, Named, UnitId } from "./units.ts";

/** The reasons that need no figures, as players read them. */
export const PLAIN_FAILURES = {
  "driven-off": "the ship had fled or lost a battle",
  "world-lost": "the world was no longer yours",
  blockaded: "the world was under blockade",
  "orbit-contested": "armed ships or a fortress still held the orbit against you",
  "world-friendly": "the world was by then yours, or an ally's",
  "world-free": "nobody there was left to fight",
  disarmed: "the ship had no weapon that worked",
  "people-aboard": "those who were to go ashore were still aboard",
  "new-ruler": "the world had changed hands",
  "no-yard": "no yard there was open to you any more",
  "nobody-to-move": "there was by then nobody to move, or no room for them",
  "nothing-to-teach": "somebody else had taught that people all that you could",
  "no-room": "the ship's holds were full",
  "party-down": "the ship's party was still on the ground",
  "player-out": "that player is out of the game",
  "last-world": "it was by then your last world",
  "ship-lost": "the ship had been lost",
  "no-surface": "the world has no surface that a party could stand on",
  "no-party": "the ship had no party down",
  "no-crew": "too few of the crew were fit",
  "no-fuel": "the battle had left too little fuel",
  unheard: "the damaged radio could raise nobody all week",
  "nothing-to-tow": "the other ship was no longer there",
  "no-prisoners": "they had gone home already",
  "no-dilemma": "the moderator had withdrawn that choice",
  ...DEAL_FAILURES,
  "last-ship": "she was by then your last ship",
};

/** Why an order that passed its check was not carried out. */
export type Failure =
  | { reason: keyof typeof PLAIN_FAILURES }
  /** A standing order that could not be done this turn, in the checker's words. */
  | { reason: "waiting"; code: string; why: string }
  | { reason: "elsewhere"; hex: Hex }
  | { reason: "damaged"; system: System }
  | { reason: "cannot-land"; lacks: System }
  | { reason: "too-few-sleepers"; sleepers: number }
  | { reason: "world-taken"; by: number; thisTurn: boolean };

export type Fact =
  | { type: "set-out"; ship: Named; hex: Hex; homeworld: Named | null }
  | { type: "order"; unit: UnitId; order: string; standing: boolean; failure: Failure | null }
  | { type: "no-orders" }
  | { type: "message"; from: number; name: string; text: string }
  | { type: "refuelled"; ship: Named; hex: Hex; tons: number; cost: number }
  | { type: "jumped"; ship: Named; from: Hex; to: Hex; fuel: number }
  | { type: "towed"; ship: Named; from: Hex; to: Hex; cost: number }
  | { type: "mayday"; ship: Named; heard: boolean }
  | { type: "took-in-tow"; ship: Named; towed: Named; from: Hex; to: Hex; fuel: number }
  | { type: "met"; player: number; name: string; hex: Hex }
  | { type: "surveyed"; ship: Named; hex: Hex; fee: number; starsFound: number }
  | {
      type: "ship-repaired";
      ship: Named;
      hex: Hex;
      systems: System[];
      hands: number;
      missiles: number;
      sand: number;
      cost: number;
      left: number;
    }
  | { type: "ship-scrapped"; ship: Named; hex: Hex; credits: number; aboard: Load }
  | { type: "salvage-sold"; ship: Named; hex: Hex; tons: number; credits: number }
  | { type: "prisoners-freed"; captor: number; owner: number; count: number; ransom: number }
  | { type: "crew-repairs"; ship: Named; systems: System[] }
  | { type: "crew-healed"; ship: Named; healed: number }
  | EmpireEvent
  | NativesEvent
  | ConquestEvent
  | HazardEvent
  | EndingEvent
  | DilemmaEvent
  | EconomyEvent
  | { type: "advice"; text: string }
  | GloryEvent
  | BeaconEvent
  | CorsairEvent
  | ExchangeEvent
  | DealEvent
  | ModerationEvent
  | BattleEvent
  | AftermathEvent
  | ExpeditionEvent;

/** What happened, who may see it, and the dice that decided it. */
export type GameEvent = Fact & { seenBy: number[]; rolls: Roll[] };

/** A hit on somebody else's ship: where the flash was, and no more. */
export type HitSeen = Pick<Hit, "segment" | "from" | "target" | "weapon" | "section"> & { type: "hit-seen" };

/** An event as one player saw it. */
export type ObservedEvent = Fact | HitSeen;
export type EventOf<Type extends ObservedEvent["type"]> = Extract<ObservedEvent, { type: Type }>;

export type HazardEvent =
  /** For the moderator alone. */
  { type: "wardens-woke"; core: Hex; settlers: number; warriors: number } | { type: "trespassed"; hex: Hex; core: Hex };

export type ModerationEvent =
  /** In words that its player may read. */
  | { type: "intervention"; what: string; credits: number }
  /** For the moderator alone. */
  | { type: "effect-failed"; player: number; effect: string; problem: string }
  | { type: "new-ruler"; player: number; name: string; computer: boolean };

export type Passengers = "settlers" | "warriors";

export type EmpireEvent =
  | { type: "species-designed"; name: string }
  | { type: "colony-founded"; ship: Named; colony: Named; hex: Hex; settlers: number }
  | { type: "colony-produced"; colony: Named; credits: number; born: number }
  /** Its sleepers are drawn from the world. */
  | { type: "ship-built"; colony: Named; ship: Named; class: ShipClass; cost: number; sleepers: number }
  | { type: "built"; colony: Named; what: "industry" | "warriors"; count: number; cost: number }
  | { type: "researched"; colony: Named; field: Field; cost: number; points: number }
  | { type: "level-reached"; field: Field; level: number }
  | { type: "breakthrough"; advance: Advance }
  | { type: "ship-refitted"; ship: Named; hex: Hex; cost: number }
  | { type: "upkeep-paid"; cost: number }
  | { type: "ship-seized"; ship: Named; hex: Hex; credits: number; aboard: Load }
  /** A negative count went ashore. */
  | { type: "embarked"; ship: Named; colony: Named; who: Passengers; count: number }
  | { type: "volunteers-hired"; ship: Named; hex: Hex; count: number; cost: number }
  | { type: "route-ended"; ship: Named; hex: Hex; why: "arrived" | "driven-off" }
  | { type: "freight-loaded"; ship: Named; hex: Hex; tons: number }
  | {
      type: "freight-sold";
      ship: Named;
      from: Hex;
      hex: Hex;
      tons: number;
      credits: number;
      good?: Good;
      price?: number;
    }
  | { type: "market-shut"; ship: Named; hex: Hex }
  | { type: "duty-paid"; by: number; hex: Hex; credits: number }
  | { type: "gateway-found"; gateway: Gateway }
  | { type: "gateway-built"; colony: Named; gateway: Gateway; cost: number }
  | { type: "alliance-declared"; by: number; to: number; offered: boolean }
  | { type: "credits-given"; from: number; to: number; credits: number }
  /** Each of the two players gets their own, with their own number for the ship or world. */
  | { type: "ship-given"; from: number; to: number; ship: Named; class: ShipClass; hex: Hex; aboard: Load }
  | { type: "colony-given"; from: number; to: number; colony: Named; hex: Hex }
  | { type: "chart-shared"; from: number; stars: number; surveys: number; gateways: number };

interface Visit {
  ship: Named;
  hex: Hex;
  people: string;
}

export type EldersAnswer =
  | { kind: "banished"; to: Hex }
  | { kind: "silence" }
  | { kind: "teaching"; field: Field; points: number }
  | { kind: "gateway"; gateway: Gateway };

export type NativesEvent =
  | (Visit & { type: "taken-for-gods" })
  | (Visit & { type: "bartered"; tons: number; technology: number })
  | (Visit & { type: "preached"; change: number; faith: number })
  | (Visit & { type: "converted"; colony: Named; settlers: number })
  | (Visit & { type: "petitioned"; answer: EldersAnswer });

export interface Army {
  /** Null for natives and rebels. */
  player: number | null;
  name: string;
  warriors: number;
  militia: number;
  /** Warriors killed, or disarmed when the world fell. */
  lost: number;
}

export type ConquestEvent =
  | { type: "blockaded"; hex: Hex; by: number; owner: number }
  | {
      type: "ground-battle";
      cause: "invasion" | "revolt";
      hex: Hex;
      /** The invader's ships overhead, and what their guns were worth. */
      orbit: ShipClass[];
      guns: number;
      /** The world's fortresses, which were out of action by then. */
      fortresses: number;
      attackers: Army;
      defenders: Army;
      days: GroundDay[];
      taken: boolean;
    }
  /** `from` is null for a world taken from its natives, whose `settlers` join the empires' count. */
  | {
      type: "world-won";
      colony: Named;
      hex: Hex;
      from: number | null;
      how: "invasion" | "revolt";
      settlers: number;
      occupied: boolean;
    }
  /** `to` is null for a world that is free again, whose `settlers` leave the count. */
  | { type: "world-lost"; colony: Named; hex: Hex; to: number | null; how: "invasion" | "revolt"; settlers: number }
  | { type: "unrest"; colony: Named; garrison: number; needed: number }
  | { type: "pacified"; colony: Named };

export interface GroundDay {
  /** The companies left at nightfall. */
  attackers: number;
  defenders: number;
}

export type Shelter = "port" | "colony" | "world" | "ship" | "cold-berths";

export type AftermathEvent =
  | { type: "fled"; ship: Named; from: Hex; to: Hex }
  /** `survivors` are the player's again, or another's prisoners. */
  | {
      type: "ship-lost";
      ship: Named;
      hex: Hex;
      cause: "destroyed" | "captured" | "suffocated";
      survivors: number;
      aboard: Load;
      heldBy: number | null;
    }
  | { type: "prize-taken"; ship: Named; class: ShipClass; hex: Hex; by: Named; prizeCrew: number; aboard: Load }
  | {
      type: "salvaged";
      by: Named;
      wreck: string;
      /** Why a ship that was taken whole was not kept. */
      scuttled: "orders" | "fortress" | "no-air" | "no-crew" | null;
      cargo: number;
      fuel: number;
      missiles: number;
    }
  | { type: "prisoners-taken"; of: number; count: number }
  | { type: "air-restored"; ship: Named; hours: number }
  | { type: "air-failed"; ship: Named; hex: Hex; shelter: Shelter | null }
  | { type: "ship-replaced"; ship: Named; hex: Hex; cost: number; sleepers: number; lent?: number };

export interface Standing {
  rank: number;
  player: number;
  name: string;
  worlds: number;
  /** To the nearest hundred, until the game ends. */
  wealth: number;
  /** Absent from reports that 0.1.0 stored. */
  glory?: number;
  out: boolean;
}

/** The leaders, and the reader's own place. */
export interface Ranking {
  turn: number;
  players: number;
  table: Standing[];
}

export type Ending = "last-turn" | "worlds" | "last-standing" | "closed" | "vault";

export type EndingEvent =
  | { type: "census" }
  | { type: "in-exile"; turnsLeft: number }
  /** The player's own, with what their disbanded ships carried. */
  | { type: "eliminated"; sleepers: number; warriors: number; cargo: number }
  | { type: "rival-eliminated"; player: number }
  | { type: "game-ended"; ending: Ending; winner: number; name: string };
