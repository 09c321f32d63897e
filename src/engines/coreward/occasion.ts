import type { GameTerms, Moment, State } from "../../kit/steps.ts";
import { DECK, DILEMMAS } from "./content/deck.ts";
import { deckOf } from "./rules/dilemmas/dilemma.ts";
import { USUAL_SONG } from "./rules/house.ts";
import type { GameRecord } from "./rules/records.ts";
import { type Occasion, Run, type Terms } from "./rules/run.ts";
import { MemoryWorld, type World } from "./rules/world.ts";
import { houseRulesOf, scenarioIn, songOf } from "./scenarios/house-rules.ts";

// From what the office gives to what the rules take.

/** The moderator's own flags come before the scenario's figures. */
export function termsOf(terms: GameTerms): Terms {
  const { lastTurn, winningWorlds, victory } = terms;
  const start = terms.start === "homeworld" ? "homeworld" : "starship";
  const scenario = scenarioIn(terms);
  return {
    start,
    lastTurn: lastTurn ?? scenario?.victory?.last_turn ?? null,
    winningWorlds: typeof winningWorlds === "number" ? winningWorlds : (scenario?.victory?.worlds ?? null),
    victory: victory === "glory" ? victory : "wealth",
    ...(scenario && { song: songOf(scenario, USUAL_SONG[start]), teams: scenario.victory?.teams }),
  };
}

export function occasionOf({ terms, ...at }: Moment): Occasion {
  const scenario = scenarioIn(terms);
  return {
    ...at,
    terms: termsOf(terms),
    deck: scenario?.dilemmas ? deckOf([...DILEMMAS, ...scenario.dilemmas]) : DECK,
    house: scenario ? houseRulesOf(scenario) : {},
    generatedNames: terms.names === "generated",
  };
}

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
