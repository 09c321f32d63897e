import {
  capital,
  count,
  firstOf,
  groupBy,
  inWords,
  listOf,
  several,
  sumOf,
  withArticle,
} from "../../../../kit/index.ts";
import { fitted } from "../../rules/combat/ship/condition.ts";
import type { Program } from "../../rules/combat/ship/programs.ts";
import {
  DAMAGE_STATES,
  type Damage,
  type DamageState,
  SYSTEM_NAMES,
  type System,
} from "../../rules/combat/ship/systems.ts";
import { className, classOf, classPlural, type ShipClass } from "../../rules/empire/classes.ts";
import { CENSUS_EVERY } from "../../rules/ending/census.ts";
import type { EventOf, ObservedEvent } from "../../rules/events.ts";
import type { Hex } from "../../rules/galaxy/hex.ts";
import { WARDENS } from "../../rules/records.ts";
import type { Load, Named } from "../../rules/units.ts";
import type { View } from "../../rules/view.ts";
import { companies, counted, given, namesOf } from "../../rules/words.ts";

const programName = ({ purpose, mark }: Pick<Program, "purpose" | "mark">): string =>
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

const sorted = new WeakMap<readonly ObservedEvent[], Map<string, ObservedEvent[]>>();

export function eventsOf<Type extends ObservedEvent["type"]>(
  { events }: { events: readonly ObservedEvent[] },
  type: Type,
): EventOf<Type>[] {
  let byType = sorted.get(events);
  if (!byType) {
    byType = groupBy(events, (event): string => event.type);
    sorted.set(events, byType);
  }
  return (byType.get(type) ?? []).slice() as EventOf<Type>[];
}

/** One of several wordings, chosen by a number so that a report reads the same each time it is made. */
export const vary = (choice: number, ...wordings: string[]): string => wordings[choice % wordings.length] ?? "";

/** Empty for a ship with nothing in her. */
export const aboardText = ({ sleepers, warriors, cargo }: Load): string =>
  listOf(
    given([
      sleepers > 0 && `${counted(sleepers, "sleeper")}`,
      warriors > 0 && `${companies(warriors)} of warriors`,
      cargo > 0 && `${counted(cargo, "ton")} of cargo`,
    ]),
  );

/** "a frigate and two merchantmen" */
export const classList = (classes: readonly (ShipClass | "colony")[]): string =>
  listOf(
    [...groupBy(classes, (name) => name)].map(([name, { length }]) =>
      length === 1 ? withArticle(className(name)) : several(length, className(name), classPlural(name)),
    ),
  );

export const orNone = (number: number): string => (number > 0 ? inWords(number) : "none");

export interface News {
  /** The weightiest lead the report, and the first of them with a headline gives it its own. */
  weight: number;
  text: string;
  headline?: string;
  /** Where it happened, if that is not the event's own hex. */
  hex?: Hex;
  /** For routine work, whose text is then no sentence, but a part of the line with this label. */
  under?: "Surveyed" | "Moved" | "Built" | "Traded" | "Landed" | "Heard" | "Seen to";
}

/** With four wordings or more, none comes twice in four reports. */
export const inTurn = ({ turn }: View, ...wordings: string[]): string => vary(turn, ...wordings);

/** The set-up report and those of a census say all that stands. The others say what has changed. */
export const isReview = ({ turn }: View): boolean => turn % CENSUS_EVERY === 0;

type Wording<Type extends ObservedEvent["type"]> = (event: EventOf<Type>, view: View) => News | null;

export type Wordings<Type extends ObservedEvent["type"]> = { [Each in Type]: Wording<Each> };

/** For events that a later section of the report words. */
export const toldIn = <Type extends ObservedEvent["type"]>(
  _section: "battles" | "diaries" | "treasury" | "ships" | "the moderator's log",
  ...types: Type[]
) => Object.fromEntries(types.map((type) => [type, () => null])) as Record<Type, () => null>;

/** With more of a kind than this in one report, they are told in one line. */
const MOST_SINGLY = 3;

export function orTogether<Type extends ObservedEvent["type"]>(
  single: Wording<Type>,
  together: (all: EventOf<Type>[], view: View) => News | null,
): Wording<Type> {
  return (event, view) => {
    const all = eventsOf(view, event.type) as EventOf<Type>[];
    if (all.length <= MOST_SINGLY) return single(event, view);
    return all[0] === event ? together(all, view) : null;
  };
}

export function numbersOf(events: readonly { ship: { number: number } }[]): string {
  const numbers = [...new Set(events.map(({ ship }) => ship.number))];
  return `${numbers.length === 1 ? "ship" : "ships"} ${numbers.join(", ")}`;
}

const namesGiven = new WeakMap<View, Map<string, Hex>>();

/** The second star of one name that a report speaks of has its hex too. */
export function starName(view: View, hex: Hex): string {
  const name = view.systems.worldAt(hex)?.name ?? hex;
  const given = namesGiven.get(view) ?? new Map<string, Hex>();
  namesGiven.set(view, given);
  if (!given.has(name)) given.set(name, hex);
  return given.get(name) === hex ? name : `${name} (${hex})`;
}

type Built = { class: ShipClass };

export function damageName(ship: Built, { system, unit }: Pick<Damage, "system" | "unit">): string {
  const { programs, screens, craft, turrets, bays } = classOf(ship.class);
  const program = system === "program" && programs[unit - 1];
  if (program) return `${programName(program)} program`;
  if (system === "screen-generator") return screens[unit - 1]?.replace("-", " ") ?? SYSTEM_NAMES[system];
  if (system.startsWith("craft-")) return SYSTEM_NAMES[system].replace("small craft", craft[unit - 1] ?? "craft");
  if (system === "turret") return `${turrets[unit - 1]} turret`;
  if (system === "bay") return `${bays[unit - 1]} bay`;
  if (system.endsWith("-controls") && fitted(ship, system) > 1 && unit > 1) return `auxiliary ${SYSTEM_NAMES[system]}`;
  return SYSTEM_NAMES[system];
}

/** Like things are counted together, as in "two beam turrets". */
export function damageList(ship: Built, damage: readonly Damage[]): string[] {
  return [...groupBy(damage, (one) => damageName(ship, one))].map(([name, alike]) => {
    const hits = sumOf(alike, (one) => one.hits);
    const counted = alike.length > 1 ? `${inWords(alike.length)} ${name.replace(/(?<!s)$/, "s")}` : name;
    return hits > 0 ? `${counted} (${count(hits, "hit")})` : counted;
  });
}

/** The worst first. */
export const byState = (damage: readonly Damage[]): { state: DamageState; damage: Damage[] }[] =>
  DAMAGE_STATES.toReversed()
    .map((state) => ({ state, damage: damage.filter((one) => one.state === state) }))
    .filter((group) => group.damage.length > 0);

export const someNames = (units: readonly Named[], most: number): string => firstOf(namesOf(units), most);

export function coloniesIn(events: readonly { colony: Named }[]): string {
  const names = events.map(({ colony }) => colony.name);
  return firstOf(names, 8);
}

/** Things that a player has for good: by name, and in a review with what each does. */
export const explainedIn = <Name extends string>(
  view: View,
  names: readonly Name[],
  does: (name: Name) => string,
): string =>
  isReview(view)
    ? names.map((name) => `${capital(name.replace("-", " "))}: ${does(name)}.`).join(" ")
    : capital(names.join(", ").replaceAll("-", " "));
