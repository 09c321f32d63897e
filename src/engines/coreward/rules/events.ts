import type { Roll } from "../../../kit/dice.ts";
import type { AftermathEvent } from "./combat/after/events.ts";
import type { BattleEvent, Hit } from "./combat/events.ts";
import type { System } from "./combat/ship/systems.ts";
import type { ConquestEvent } from "./conquest/events.ts";
import type { EmpireEvent } from "./empire/events.ts";
import type { EndingEvent } from "./ending/events.ts";
import type { ExpeditionEvent } from "./expedition/events.ts";
import type { Hex } from "./galaxy/hex.ts";
import type { NativesEvent } from "./natives/events.ts";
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
