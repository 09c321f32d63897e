import type { GameEvent } from "../events.ts";
import type { Hex } from "../galaxy/hex.ts";
import { WARDENS } from "../records.ts";
import type { View } from "../view.ts";

// What the moderator and the office need picked out of a turn's events.

const mentions = (value: unknown, hex: Hex): boolean =>
  value === hex || (value instanceof Object && Object.values(value).some((inner) => mentions(inner, hex)));

/** The events of each battle, from its beginning to the last of its endings. */
export function battlesAmong<Event extends GameEvent>(events: readonly Event[]): { hex: Hex; events: Event[] }[] {
  return events.flatMap((event, index) => {
    if (event.type !== "battle-began") return [];
    const firstEnding = events.findIndex((later, at) => at > index && later.type === "battle-ended");
    let end = firstEnding < 0 ? events.length : firstEnding;
    while (["battle-ended", "after-action"].includes(events[end]?.type ?? "")) end++;
    return { hex: event.hex, events: events.slice(index, end) };
  });
}

/**
 * The events behind something of a player's: "ship 1", "colony 2", a hex, or any word of an order or
 * of an event's type. A battle that it was part of comes whole.
 */
export function eventsAbout<Event extends GameEvent>(events: readonly Event[], player: number, topic: string): Event[] {
  const [, scope, number] = /^(ship|colony) ?(?:\d+\.)?(\d+)$/i.exec(topic.toLowerCase()) ?? [];
  const isAbout = (event: GameEvent): boolean => {
    if (!event.seenBy.includes(player)) return false;
    if (/^\d{6}$/.test(topic)) return mentions({ ...event, rolls: null }, topic);
    if (!scope)
      return `${event.type} ${event.type === "order" ? event.order : ""}`.toLowerCase().includes(topic.toLowerCase());
    if (event.type === "order") return event.unit.scope === scope && event.unit.number === Number(number);
    const unit: unknown = Reflect.get(event, scope);
    return unit instanceof Object && Reflect.get(unit, "number") === Number(number);
  };
  const fought = new Set(battlesAmong(events).flatMap((battle) => (battle.events.some(isAbout) ? battle.events : [])));
  return events.filter((event) => fought.has(event) || isAbout(event));
}

export interface Alert {
  player: number;
  hex: Hex;
  what: "battle" | "blockade" | "invasion";
}

const ALERTS: Partial<Record<GameEvent["type"], Alert["what"]>> = {
  "battle-began": "battle",
  blockaded: "blockade",
  "ground-battle": "invasion",
};

/** Attacks on players whose turn it was not. */
export const alertsIn = (events: readonly GameEvent[], acting: ReadonlySet<number>): Alert[] =>
  events.flatMap((event) => {
    const what = ALERTS[event.type];
    if (!what || !("hex" in event)) return [];
    return event.seenBy
      .filter((player) => player !== WARDENS && !acting.has(player))
      .map((player) => ({ player, hex: event.hex, what }));
  });

/** What everybody may hear of. It places nobody, and names only those who are out. */
export interface PublicNews {
  counts: Partial<
    Record<
      | "battles"
      | "shipsLost"
      | "colonies"
      | "conquests"
      | "revolts"
      | "conversions"
      | "gateways"
      | "breakthroughs"
      | "awakenings",
      number
    >
  >;
  eliminated: number[];
}

const PUBLIC: Partial<Record<GameEvent["type"], keyof PublicNews["counts"]>> = {
  "battle-began": "battles",
  "ship-lost": "shipsLost",
  "colony-founded": "colonies",
  converted: "conversions",
  "gateway-built": "gateways",
  breakthrough: "breakthroughs",
  "wardens-woke": "awakenings",
};

export function publicNewsIn(events: readonly GameEvent[]): PublicNews {
  const counts: PublicNews["counts"] = {};
  for (const event of events) {
    const kind =
      event.type !== "ground-battle"
        ? PUBLIC[event.type]
        : event.cause === "revolt"
          ? "revolts"
          : event.taken && "conquests";
    if (kind) counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return { counts, eliminated: events.flatMap(({ type, seenBy }) => (type === "eliminated" ? seenBy : [])) };
}

/** What a turn is priced by. */
export const billableUnits = ({ ships, colonies }: View): number => ships.length + colonies.length;

/** Whether a player's turn came out the same. The census is left aside, as everybody's changes with anybody's. */
export const sameResults = (a: View, b: View): boolean =>
  Object.keys(b).every(
    (field) => field === "ranking" || JSON.stringify(Reflect.get(a, field)) === JSON.stringify(Reflect.get(b, field)),
  );
