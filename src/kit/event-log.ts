import { sumOf } from "../base/batches.ts";
import type { Line } from "../base/lines.ts";
import { capital, listOf } from "../press/words.ts";
import type { Roll } from "./dice.ts";
import type { LogEvent } from "./steps.ts";

export type LoggedEvent = LogEvent & { turn: number; draft: boolean };

/** Any event's fields on one line. It knows no kind of event, so a new one needs nothing here. */
function fields(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(fields).join(", ")}]`;
  if (typeof value !== "object" || value === null)
    return typeof value === "string" && /\s/.test(value) ? JSON.stringify(value) : String(value);
  return Object.entries(value)
    .filter(([, inner]) => inner !== null && !(Array.isArray(inner) && inner.length === 0))
    .map(
      ([name, inner]) =>
        `${name}=${typeof inner === "object" && !Array.isArray(inner) ? `(${fields(inner)})` : fields(inner)}`,
    )
    .join(" ");
}

function rollLine(roll: Roll): string {
  const modifier = roll.modifier === 0 ? "" : ` (${roll.modifier > 0 ? "+" : ""}${roll.modifier})`;
  const isBare = roll.dice.length === 1 && roll.result === roll.dice[0];
  const name = "table" in roll ? `${roll.table} table` : roll.roll;
  return `      ${name}: ${roll.dice.join("+")}${modifier}${"need" in roll ? `, needing ${roll.need}` : ""}${isBare ? "" : ` -> ${roll.result}`}`;
}

export const eventLines = ({ type, seenBy, rolls, ...facts }: LogEvent): Line[] => [
  `  [${seenBy.join(",")}] ${type}  ${fields(facts)}`.trimEnd(),
  ...rolls.map(rollLine),
];

export function logLines(events: readonly LoggedEvent[]): Line[] {
  return events.flatMap(({ turn, draft, ...event }, index) => [
    ...(events[index - 1]?.turn === turn ? [] : [{ strong: `Turn ${turn}${draft ? " (draft)" : ""}` }]),
    ...eventLines(event),
  ]);
}

const spaced = (name: string): string => name.replace(/[A-Z]/g, " $&").replaceAll("-", " ").toLowerCase();

function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return listOf(value.map(valueInWords));
  if (typeof value !== "object" || value === null)
    return typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
  return `(${factsInWords(value)})`;
}

const factsInWords = (facts: object): string =>
  Object.entries(facts)
    .filter(([, value]) => value !== null && value !== undefined && !(Array.isArray(value) && value.length === 0))
    .map(([name, value]) => `${spaced(name)} ${valueInWords(value)}`)
    .join(", ");

/** For an engine that has no words of its own for its events. */
export const plainSentence = ({ type, seenBy: _seenBy, rolls: _rolls, ...facts }: LogEvent): string =>
  `${[capital(spaced(type)), factsInWords(facts)].filter(Boolean).join(": ")}.`;

export function rollInWords(roll: Roll): string {
  const { dice, modifier } = roll;
  const cast = `${listOf(dice.map(String))}${modifier === 0 ? "" : `, ${modifier > 0 ? "plus" : "less"} ${Math.abs(modifier)}`}`;
  const total = sumOf(dice, (die) => die) + modifier;
  const made = dice.length > 1 || modifier !== 0 ? `${cast}, made ${total}` : `was ${total}`;
  const rolled = (what: string): string => `The roll ${what}${dice.length > 1 || modifier !== 0 ? "," : ""} ${made}`;
  if ("table" in roll) return `${rolled(`on the ${spaced(roll.table)} table`)}: ${spaced(roll.result)}.`;
  const purpose = /^to-/.test(roll.roll) ? spaced(roll.roll) : `for ${roll.roll.replaceAll("-", " ")}`;
  return "need" in roll ? `${rolled(purpose)} and needed ${roll.need}: a ${roll.result}.` : `${rolled(purpose)}.`;
}
