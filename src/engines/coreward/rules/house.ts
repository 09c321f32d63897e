import type { StockClass } from "./empire/classes.ts";
import type { Marks } from "./empire/technology.ts";
import type { Knacks } from "./species/knacks.ts";

export type Start = "starship" | "homeworld";

export const VERSES = 7;

/** What it takes to open the Vault. */
export interface SongTerms {
  toOpen: number;
  /** How near to the core a ship must lie. */
  earshot: number;
  /** The first to open it ends the game, and wins. */
  wins: boolean;
}

export const USUAL_SONG: Record<Start, SongTerms> = {
  homeworld: { toOpen: 6, earshot: 2, wins: false },
  starship: { toOpen: 5, earshot: 2, wins: false },
};

export const songIn = ({ song, start }: { song?: SongTerms; start: Start }): SongTerms => song ?? USUAL_SONG[start];

/** What each player begins with. */
export interface StartingForces {
  credits: number;
  ships: StockClass[];
  /** On the homeworld, where there is one. */
  settlers: number;
  factories: number;
  warriors: number;
  /** Levels. */
  research: Partial<Marks>;
  verses: number;
  /** True ones, so that a first move is a choice. */
  rumours: number;
}

const AT_HOME = { settlers: 400, factories: 12, warriors: 8, research: {}, verses: 0, rumours: 3 };

export const USUAL_FORCES: Record<Start, StartingForces> = {
  starship: { ...AT_HOME, credits: 100, ships: ["explorer"] },
  homeworld: { ...AT_HOME, credits: 300, ships: ["explorer", "scout", "fortress"] },
};

/** How many fleets the Wardens wake with. With none they never wake. */
export const WARDEN_FLEETS = { none: 0, usual: 1, strong: 2 };

/** What a scenario changes, beside the terms that reports carry. */
export interface HouseRules {
  knacks?: Partial<Knacks>;
  forces?: Partial<StartingForces>;
  /** The nearest that founders start to the core, in hexes. */
  fromCore?: number;
  wardens?: keyof typeof WARDEN_FLEETS;
  corsairs?: boolean;
  /** For every player's report of that turn. */
  script?: { turn: number; advice?: string; dilemma?: string }[];
}

export const teamOf = (player: number, teams: number): number => (player - 1) % teams;
