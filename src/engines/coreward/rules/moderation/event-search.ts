import type { GameEvent } from "../events.ts";
import type { Hex } from "../galaxy/hex.ts";

// What the moderator needs picked out of a turn's events.

const mentions = (value: unknown, hex: Hex): boolean =>
  value === hex || (value instanceof Object && Object.values(value).some((inner) => mentions(inner, hex)));

/** The events of each battle, from its beginning to the last of its endings. */
export function battlesAmong<Event extends GameEvent>(events: readonly Event[]): { hex: Hex; events: Event[] }[] {
  return events.flatMap((event, index) => {
    if (event.type !== "battle-began") return [];
    let end = index;
    while (end < events.length && events[end]?.type !== "battle-ended") end++;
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
