import type { System } from "../combat/ship/systems.ts";
import type { Skill } from "../crew/people.ts";
import type { Field } from "../empire/technology.ts";
import type { Road } from "../glory/roads.ts";

// The shape of a dilemma, as data. docs/scenarios.md explains it for moderators who write their own.

export const SUBJECTS = ["ship", "colony", "rival", "empire"] as const;
export type About = (typeof SUBJECTS)[number];

/** What can be harmed without stranding a ship, or spilling what she carries. */
export const FRAGILE = [
  "sensors",
  "computer",
  "communications",
  "fire-control",
  "fuel-purification",
  "galley",
  "lab",
  "m-drive",
  "sick-bay",
  "turret",
] as const satisfies readonly System[];

/** A later dilemma, about the same ship, colony or rival where it can be. */
export interface Sequel {
  kind: string;
  /** Turns from now; 0 is the report that tells this outcome. */
  after: number;
}

/** Credits and research are in purses, which grow with the player's income. */
export interface Result {
  text: string;
  credits?: number;
  research?: Partial<Record<Field, number>>;
  glory?: Partial<Record<Road, number>>;
  /** One of the Elders' advances that the player lacks. */
  advance?: true;
  /** A true rumour of a star nearby, which charts it. */
  rumour?: true;
  /** A verse of the Elders' Song. */
  verse?: true;

  /** How many of the ship's crew are hurt. */
  wounds?: number;
  /** For all her crew, for good. */
  morale?: number;
  /** Her best hand at this gains a level. */
  skill?: Skill;
  /** It is crippled, until a yard repairs it. */
  damage?: (typeof FRAGILE)[number];
  /** All her damage and wounds are made good. */
  mend?: true;
  /** What her captain is called from now on, such as "the Bold". */
  epithet?: string;

  /** In per cent of the colony's people. */
  settlers?: number;
  factories?: number;
  warriors?: number;

  /** A deed, which later dilemmas can ask about. */
  remember?: string;
  forget?: string;
  next?: Sequel;
  /** What comes of it for the other player. In these words, {rival} is the one who chose. */
  rival?: { text: string; credits?: number; next?: Sequel };
  /** A line for the gazette, which names the player. */
  news?: string;
}

export interface Choice {
  /** What follows CHOOSE. */
  word: string;
  text: string;
  /** It is offered only where all of these traits hold. */
  needs?: string[];
  /** In purses, paid with the order. */
  cost?: number;
  /** Two dice, and the worth of these traits, must come to `need`. */
  throw?: { need: number; with: string[] };
  result: Result;
  /** If the throw fails. */
  failure?: Result;
}

export interface Dilemma {
  kind: string;
  title: string;
  about: About;
  /** It arises only where all of these traits hold. */
  when?: string[];
  /** It comes only as a sequel, or when the moderator poses it. */
  follows?: true;
  /** A player meets it once in a game. */
  once?: true;
  text: string;
  choices: Choice[];
  /** The word of the choice that is made for a player who sends none. */
  default: string;
}

export type Deck = ReadonlyMap<string, Dilemma>;

export const deckOf = (dilemmas: readonly Dilemma[]): Deck => new Map(dilemmas.map((one) => [one.kind, one]));

export const resultsOf = ({ result, failure }: Choice): Result[] => (failure ? [result, failure] : [result]);

/** The words in braces that a text may use, beside {name} and {people}. */
export const BLANKS: Record<About, readonly string[]> = {
  ship: ["ship", "captain", "hand", "star"],
  colony: ["colony", "governor", "star"],
  rival: ["rival", "envoy"],
  empire: ["envoy"],
};

/** The chance that two dice come to this much or more, in per cent. */
export function chanceOf(need: number): number {
  let ways = 0;
  for (let total = Math.max(2, need); total <= 12; total++) ways += 6 - Math.abs(total - 7);
  return Math.round((100 * ways) / 36);
}

/** Nothing is ever certain, or hopeless. */
export const withinChance = (need: number): number => Math.min(12, Math.max(3, need));

/** However good the crew, a choice with a throw fails often enough to be weighed. */
export const gambleFor = (need: number): number => withinChance(Math.max(6, need));
