import type { Line } from "../base/lines.ts";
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
