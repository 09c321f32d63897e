import type { EventOf, ObservedEvent, ShipClass, System, View } from "../../game/index.ts";

const LIST = new Intl.ListFormat("en-GB");
export const listOf = (items: readonly string[]): string => LIST.format(items);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

const SMALL_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
export const inWords = (number: number): string => SMALL_NUMBERS[number] ?? number.toLocaleString("en");
export const several = (number: number, noun: string, plural = `${noun}s`): string =>
  `${inWords(number)} ${number === 1 ? noun : plural}`;

export const className = (shipClass: ShipClass | "colony"): string => shipClass.replace("-", " ");

const SYSTEM_NAMES: Partial<Record<System, string>> = {
  "aux-bridge": "auxiliary bridge",
  bay: "weapon bay",
  "cold-berth": "cold berths",
  "fuel-purification": "fuel plant",
  "j-drive": "jump drive",
  "j-drive-controls": "jump controls",
  lab: "laboratory",
  "m-drive": "manoeuvre drive",
  "m-drive-controls": "manoeuvre controls",
  programs: "combat programs",
  shop: "workshop",
  "turret-drive": "turret motors",
};

export const systemName = (system: System): string => SYSTEM_NAMES[system] ?? system.replace("-", " ");
export const systemList = (systems: readonly System[]): string => listOf([...new Set(systems)].map(systemName));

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
