import type { EngineOption } from "../../kit/engine.ts";

/** Apart from the engine, so that help can list them without loading the game. */
export const OPTIONS: Record<string, EngineOption> = {
  start: {
    help: "players begin with one ship, or with a species and its world (default: starship)",
    choices: ["starship", "homeworld"],
    default: () => "starship",
  },
  names: {
    help: "Jack Vance's names for Tschai and its peoples, or generated ones (default: his, unless fees are charged)",
    choices: ["vance", "generated"],
    default: ({ isCharged }) => (isCharged ? "generated" : "vance"),
  },
  victory: {
    help: "what wins at the last turn (default: glory)",
    choices: ["glory", "wealth"],
    default: ({ isNew }) => (isNew ? "glory" : "wealth"),
  },
  winningWorlds: {
    typedAs: "winWorlds",
    help: "end it as soon as a player holds this many worlds",
    least: { value: 2, because: "It must take two worlds or more to win." },
    canChange: true,
  },
};
