import type { GameTerms, Moment, State } from "../../kit/steps.ts";
import { DECK } from "./content/deck.ts";
import type { GameRecord } from "./rules/records.ts";
import { type Occasion, Run, type Terms } from "./rules/run.ts";
import { MemoryWorld, type World } from "./rules/world.ts";

// From what the office gives to what the rules take.

export const termsOf = ({ start, lastTurn, winningWorlds, victory }: GameTerms): Terms => ({
  start: start === "homeworld" ? start : "starship",
  lastTurn,
  winningWorlds: typeof winningWorlds === "number" ? winningWorlds : null,
  victory: victory === "glory" ? victory : "wealth",
});

export const occasionOf = ({ terms, ...at }: Moment): Occasion => ({
  ...at,
  terms: termsOf(terms),
  deck: DECK,
  generatedNames: terms.names === "generated",
});

/** Reads only what the rules ask for, so that one player's turn costs the same in a game of any size. */
export const worldOf = (state: State<GameRecord>): World => ({
  get: (key) => state.get(key),
  ownedBy: (player) => state.ownedBy(player),
  inHex: (hex) => state.at(hex),
});

/** For work that touches nearly everything. */
export const wholeWorldOf = (state: State<GameRecord>): MemoryWorld => new MemoryWorld(state.all());

/** For looking things up. What it changes is never stored. */
export const runOn = (state: State<GameRecord>, at: Moment): Run => new Run(worldOf(state), occasionOf(at));
