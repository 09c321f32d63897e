import { parse, TomlError } from "smol-toml";
import { shippedText, UsageError } from "../../../kit/built-in.ts";
import { listOf } from "../../../kit/index.ts";
import type { GameTerms } from "../../../kit/steps.ts";
import { DILEMMAS } from "../content/deck.ts";
import { faultsIn } from "../rules/dilemmas/proofing.ts";
import { scenarioIn } from "./house-rules.ts";
import { SCENARIO, type Scenario } from "./schema.ts";

export const SHIPPED_SCENARIOS = ["campaign", "race", "teams", "lesson"];

const MOST_CHARACTERS = 1_000_000;
const MOST_FAULTS_TOLD = 10;

function faultsOfScenario({ dilemmas = [], script = [] }: Scenario): string[] {
  const deck = [...DILEMMAS, ...dilemmas];
  const unknown = script.filter(({ dilemma }) => dilemma && !deck.some(({ kind }) => kind === dilemma));
  const early = script.some(({ turn, dilemma }) => turn === 0 && dilemma)
    ? ["script: a dilemma can come from turn 1"]
    : [];
  return [...faultsIn(deck), ...early, ...unknown.map(({ dilemma }) => `script: there is no dilemma "${dilemma}"`)];
}

function readScenario(name: string, text: string): Scenario {
  const refusal = (faults: readonly string[]): UsageError =>
    new UsageError([`The scenario ${name} will not do.`, ...faults.slice(0, MOST_FAULTS_TOLD)].join("\n  "));
  if (text.length > MOST_CHARACTERS) throw refusal([`It can have ${MOST_CHARACTERS} characters at most.`]);
  try {
    const { data, error } = SCENARIO.safeParse(parse(text));
    if (!data) throw refusal(error.issues.map(({ path, message }) => `${path.join(".") || "At the top"}: ${message}`));
    const faults = faultsOfScenario(data);
    if (faults.length > 0) throw refusal(faults);
    return data;
  } catch (error) {
    throw error instanceof TomlError ? refusal([`Line ${error.line}: ${error.message.split("\n")[0]}`]) : error;
  }
}

/** `text` is that of the moderator's own file, where the name is of one. */
export function scenarioCalled(name: string, text: string | null = null): Scenario {
  if (text === null && !SHIPPED_SCENARIOS.includes(name))
    throw new UsageError(`There is no file ${name}, and the scenarios that ship are ${listOf(SHIPPED_SCENARIOS)}.`);
  return readScenario(name, text ?? shippedText(`scenarios/${name}.toml`));
}

/** What a game stores. `before` is null for a new game, and else what it has so far. */
export function copyOfScenario(name: string, text: string | null, before: GameTerms | null): string {
  const scenario = scenarioCalled(name, text);
  if (before && JSON.stringify(scenario.victory ?? {}) !== JSON.stringify(scenarioIn(before)?.victory ?? {}))
    throw new UsageError("A game's [victory] cannot be changed by a new scenario. Use --last-turn or --win-worlds.");
  return JSON.stringify(scenario);
}
