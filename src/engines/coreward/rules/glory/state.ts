import type { Hex } from "../galaxy/hex.ts";
import type { Road, Roads } from "./roads.ts";

/** What a player has done, for the firsts to be raced for. */
export interface Feats {
  surveys: number;
  finds: number;
  /** Credits earned by trade. */
  takings: number;
  victories: number;
  conquests: number;
  /** The worth of what others have given, less that of what was given to them. */
  gifts: number;
  /** Glory forfeited by piracy, broken truces and sacked worlds. */
  shame: number;
}

export interface Renown {
  /** From deeds. What the player has built is counted afresh each turn. */
  earned: Roads;
  feats: Feats;
  /** Their glory after their last turn, and after the one before, once they have had those turns. */
  lately?: [now: Roads, before?: Roads];
  /** Toward the laurels of turn `until`. */
  season?: { until: number; from: Roads; gains: Roads };
  /** Of the Elders' Song, by their numbers. */
  verses: number[];
  /** The worlds whose verse they have heard. */
  heardAt: Hex[];
  /** Those that they have conquered, with the glory that each brings for as long as it is held down. */
  taken: Record<Hex, number>;
  /** `feats.gifts` at the end of each of their last few turns. */
  giftsBefore: number[];
  /** The glory that they have had by war on each other player. */
  wonFrom: Record<number, number>;
  hasOpenedVault: boolean;
  /** The one that they are racing a rival for. */
  beacon?: Beacon;
  /** In the latest such race, so that the next is with another. */
  lastRival?: number;
  /** Where their races have been, and for what, so that none is run twice. */
  raced?: Pick<Beacon, "hex" | "kind">[];
  /** The latest, whether it has fallen yet or not. */
  raid?: Raid;
  /** Verses that they have found and could not read. */
  unread?: number[];
}

/** A deed that everybody hears of. Its text has {name} for the player, whose name can change or be erased. */
export interface Entry {
  turn: number;
  player: number;
  text: string;
}

/** The game's public history. */
export interface Annals {
  /** The turn in which each first was won, and each great work first finished. */
  firsts: Record<string, number>;
  /** Those who opened the Vault first. */
  singers: number[];
  oathbreakers: number[];
  entries: (Entry & { weight: Weight })[];
}

/** How long it is remembered: the least are forgotten first. */
export const WEIGHTS = { gossip: 1, notable: 2, historic: 3 } as const;

export type Weight = (typeof WEIGHTS)[keyof typeof WEIGHTS];

/** The road on which each kind of beacon brings glory. A choir brings a verse in place of credits. */
export const BEACON_ROADS = {
  freighter: "trade",
  hoard: "trade",
  ark: "building",
  seedbank: "building",
  hulk: "war",
  armoury: "war",
  probe: "discovery",
  choir: "discovery",
} as const satisfies Record<string, Road>;

export type BeaconKind = keyof typeof BEACON_ROADS;

/** A prize that a player is racing a rival for. */
export interface Beacon {
  kind: BeaconKind;
  hex: Hex;
  rival: number;
  /** How far the rival's nearest ship was when it began, in hexes. */
  rivalsStart: number;
  /** In the holder's own turns. */
  lastTurn: number;
  credits: number;
}

/** Corsairs who have given warning. */
export interface Raid {
  /** Which of the bands it is. Each raid on a player is by the next. */
  band: number;
  /** They will choose one by dice. */
  hexes: Hex[];
  /** In the victim's own turns. */
  turn: number;
  strength: number;
  /** The glory that a sack would cost. */
  shame: number;
}

export interface Contender {
  player: number;
  gain: number;
}

/** The contest that ends with `turn`. Each road's laurel brings `glory`. */
export interface Laurels {
  turn: number;
  glory: number;
  /** The player's own, since the last census. */
  gains: Roads;
  /** The other who has gained most, if any has gained. */
  rivals: Record<Road, Contender | null>;
}
