import { groupBy } from "../../base/batches.ts";
import type { Load } from "../../game/index.ts";
import {
  type EventOf,
  type ObservedEvent,
  type Program,
  type ShipClass,
  SYSTEM_NAMES,
  type System,
  type View,
  WARDENS,
} from "../../game/index.ts";

const LIST = new Intl.ListFormat("en-GB");
export const listOf = (items: readonly string[]): string => LIST.format(items);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

const SMALL_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
export const inWords = (number: number): string => SMALL_NUMBERS[number] ?? number.toLocaleString("en");
export const several = (number: number, noun: string, plural = `${noun}s`): string =>
  `${inWords(number)} ${number === 1 ? noun : plural}`;

export const className = (shipClass: ShipClass | "colony"): string => shipClass.replace("-", " ");

export const times = (number: number): string => ["once", "twice"][number - 1] ?? `${inWords(number)} times`;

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

/** The first few of a long list, and how many more. */
export const firstOf = (items: readonly string[], most: number): string =>
  listOf(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items);

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<string, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (number: number): string => `${number}${SUFFIXES[ORDINALS.select(number)] ?? "th"}`;
