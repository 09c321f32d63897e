import { capital, groupBy, listOf, several, withArticle } from "../../../../kit/index.ts";
import type { Program } from "../../rules/combat/ship/programs.ts";
import { SYSTEM_NAMES, type System } from "../../rules/combat/ship/systems.ts";
import type { ShipClass } from "../../rules/empire/classes.ts";
import type { Load } from "../../rules/empire/load.ts";
import type { EventOf, ObservedEvent } from "../../rules/events.ts";
import { WARDENS } from "../../rules/records.ts";
import type { View } from "../../rules/view.ts";

export const className = (shipClass: ShipClass | "colony"): string => shipClass.replace("-", " ");

export const programName = ({ purpose, mark }: Pick<Program, "purpose" | "mark">): string =>
  `${purpose === "ecm" ? "ECM" : capital(purpose)}${mark ? ` ${mark}` : ""}`;

const MOST_SYSTEMS_NAMED = 5;

export function systemList(systems: readonly System[]): string {
  const names = [...new Set(systems)].map((system) => SYSTEM_NAMES[system]);
  const more = names.length - MOST_SYSTEMS_NAMED;
  return listOf(more > 1 ? [...names.slice(0, MOST_SYSTEMS_NAMED), several(more, "other system")] : names);
}

export const playerName = ({ contacts }: View, player: number): string => {
  if (player === WARDENS) return "the Wardens";
  const name = contacts.find((contact) => contact.player === player)?.name;
  return name ? `${name} (player ${player})` : `player ${player}`;
};

const sorted = new WeakMap<ObservedEvent[], Map<string, ObservedEvent[]>>();

export function eventsOf<Type extends ObservedEvent["type"]>(
  { events }: Pick<View, "events">,
  type: Type,
): EventOf<Type>[] {
  const byType = sorted.get(events) ?? groupBy(events, (event): string => event.type);
  sorted.set(events, byType);
  return (byType.get(type) ?? []).filter((event): event is EventOf<Type> => event.type === type);
}

/** One of several wordings, chosen by a number so that a report reads the same each time it is made. */
export const vary = (choice: number, ...wordings: string[]): string => wordings[choice % wordings.length] ?? "";

export const companies = (count: number): string => `${count} ${count === 1 ? "company" : "companies"}`;

/** Empty for a ship with nothing in her. */
export const aboardText = ({ sleepers, warriors, cargo }: Load): string =>
  listOf(
    [
      sleepers > 0 && `${sleepers} sleepers`,
      warriors > 0 && `${companies(warriors)} of warriors`,
      cargo > 0 && `${cargo} tons of cargo`,
    ].filter((part) => part !== false),
  );

const PLURALS: Partial<Record<ShipClass | "colony", string>> = {
  merchantman: "merchantmen",
  fortress: "fortresses",
  colony: "colonies",
};

export const classPlural = (name: ShipClass | "colony"): string => PLURALS[name] ?? `${className(name)}s`;

/** "a frigate and two merchantmen" */
export const classList = (classes: readonly (ShipClass | "colony")[]): string =>
  listOf(
    [...groupBy(classes, (name) => name)].map(([name, { length }]) =>
      length === 1 ? withArticle(className(name)) : several(length, className(name), classPlural(name)),
    ),
  );
