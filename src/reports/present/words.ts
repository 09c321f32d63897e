import {
  type EventOf,
  type ObservedEvent,
  type Program,
  type ShipClass,
  SYSTEM_NAMES,
  type System,
  type View,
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
  const name = contacts.find((contact) => contact.player === player)?.name;
  return name ? `${name} (player ${player})` : `player ${player}`;
};

export const eventsOf = <Type extends ObservedEvent["type"]>(
  { events }: Pick<View, "events">,
  type: Type,
): EventOf<Type>[] => events.filter((event): event is EventOf<Type> => event.type === type);

/** One of several wordings, chosen by a number so that a report reads the same each time it is made. */
export const vary = (choice: number, ...wordings: string[]): string => wordings[choice % wordings.length] ?? "";
