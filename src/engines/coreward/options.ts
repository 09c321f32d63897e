import type { EngineOption } from "../../kit/engine.ts";
import { scenarioIn } from "./scenarios/house-rules.ts";

/** Apart from the engine, so that help can list them without loading the game. */
export const SCENARIO_OPTION: EngineOption = {
  help: 'house rules and extra content: a name from "scenario list", or a file of your own',
  canChange: true,
};

export const OPTIONS: Record<string, EngineOption> = {
  scenario: SCENARIO_OPTION,
  start: {
    help: "players begin with one ship, or with a species and its world (default: starship)",
    choices: ["starship", "homeworld"],
    default: ({ earlier }) => scenarioIn(earlier)?.start ?? "starship",
  },
  names: {
    help: "Jack Vance's names for Tschai and its peoples, or generated ones (default: his, unless fees are charged)",
    choices: ["vance", "generated"],
    default: ({ isCharged }) => (isCharged ? "generated" : "vance"),
  },
  victory: {
    help: "what wins at the last turn (default: glory)",
    choices: ["glory", "wealth"],
    default: ({ isNew, earlier }) => (isNew ? (scenarioIn(earlier)?.victory?.by ?? "glory") : "wealth"),
  },
  winningWorlds: {
    typedAs: "winWorlds",
    help: "end it as soon as a player holds this many worlds",
    least: { value: 2, because: "It must take two worlds or more to win." },
    canChange: true,
  },
};
