import type { HouseRules, SongTerms } from "../rules/house.ts";
import type { Knacks } from "../rules/species/knacks.ts";
import type { Scenario } from "./schema.ts";

const scenarios = new Map<string, Scenario>();

/** The game keeps its own copy, which was checked when it was given. */
export function scenarioIn({ scenario: stored }: Record<string, string | number | null>): Scenario | null {
  if (typeof stored !== "string") return null;
  const scenario: Scenario = scenarios.get(stored) ?? JSON.parse(stored);
  scenarios.set(stored, scenario);
  return scenario;
}

export function knacksFor({ prices, yields }: Scenario): Partial<Knacks> {
  const percents = {
    shipPrice: prices?.ships,
    fortressPrice: prices?.fortresses,
    factoryPrice: prices?.factories,
    warriorPrice: prices?.warriors,
    upkeep: prices?.upkeep,
    output: yields?.worlds,
    growth: yields?.births,
    research: yields?.research,
    trade: yields?.trade,
  };
  return Object.fromEntries(
    Object.entries(percents).flatMap(([knack, percent]) => (percent ? [[knack, percent - 100]] : [])),
  );
}

export const houseRulesOf = (scenario: Scenario): HouseRules => ({
  knacks: scenario.prices || scenario.yields ? knacksFor(scenario) : undefined,
  forces: scenario.forces,
  fromCore: scenario.distances?.from_core,
  wardens: scenario.hazards?.wardens,
  corsairs: scenario.hazards?.corsairs,
  script: scenario.script,
});

export const songOf = ({ victory, distances }: Scenario, usual: SongTerms): SongTerms => ({
  toOpen: victory?.verses ?? usual.toOpen,
  earshot: distances?.earshot ?? usual.earshot,
  wins: victory?.vault_wins ?? usual.wins,
});
