import type { OpenResult } from "../../../kit/engine.ts";
import { either } from "../../../kit/orders/spelling.ts";
import type { Rulings } from "./combat/events.ts";
import { SYSTEM_NAMES } from "./combat/ship/systems.ts";
import type { GameEvent } from "./events.ts";
import { WARDENS } from "./records.ts";
import type { View } from "./view.ts";
import { given, pick } from "./words.ts";

/** A hit whose extent the printed rules leave to the moderator. */
interface OpenRuling extends OpenResult {
  ship: string;
  room: string;
}

export const openRulings = (events: readonly GameEvent[]): OpenRuling[] =>
  events
    .filter((event) => event.type === "extent")
    .map(({ id, player, ship, room, rolled, extent }) => ({
      id,
      player,
      ship: ship.name,
      room: SYSTEM_NAMES[room],
      about: `a hit on the ${SYSTEM_NAMES[room]} of player ${player}'s ${ship.name}`,
      rolled,
      extent,
    }));

/** Such a turn waits for the moderator, unless the game holds nothing. */
export const isGrave = ({ type }: GameEvent): boolean =>
  type === "game-ended" || type === "eliminated" || type === "effect-failed";

/** What a moderator should look at before releasing a turn. */
export function highlightsOf(events: readonly GameEvent[], rulings: Rulings = {}): string[] {
  const hits = new Set(openRulings(events).map(({ id }) => id));
  const lapsed = Object.keys(rulings).filter((id) => !hits.has(id));
  return [
    ...lapsed.map((id) => `Your ruling on hit ${id} has no effect: that hit no longer happens.`),
    ...given(events.filter(isGrave).map(highlightOf)),
    ...given(events.filter((event) => !isGrave(event)).map(highlightOf)),
    ...(hits.size > 0 ? [`Hits whose extent you may overrule: ${hits.size} (see "turnsheet turn rulings").`] : []),
  ];
}

function highlightOf(event: GameEvent): string | null {
  const players = (): string => either(event.seenBy, "and");
  if (event.type === "battle-began") return `Battle at ${event.hex} between players ${players()}.`;
  if (event.type === "ship-lost") return `Player ${players()} lost ship ${event.ship.number} (${event.cause}).`;

  if (event.type === "ground-battle")
    return `${event.cause === "revolt" ? "Revolt" : `Invasion by player ${event.attackers.player}`} at ${event.hex}: the world ${event.taken ? "fell" : "held"}.`;
  if (event.type === "effect-failed")
    return `Your effect "${event.effect}" for player ${event.player} was not carried out. ${event.problem}`;
  if (event.type === "wardens-woke") return `The Wardens of ${event.core} woke.`;
  if (event.type === "vault-opened") return `Player ${players()} opened the Vault.`;
  if (event.type === "eliminated") return `Player ${players()} is eliminated.`;
  if (event.type === "game-ended") return `The game ends, and player ${event.winner} wins.`;
  if (event.type === "order" && event.failure && event.failure.reason !== "waiting" && !event.seenBy.includes(WARDENS))
    return `Player ${players()}: ${event.order} failed (${event.failure.reason}).`;
  return null;
}

// What the office needs picked out of a turn.

const ALERTS: Partial<Record<GameEvent["type"], string>> = {
  "battle-began": "a battle",
  blockaded: "a blockade",
  "ground-battle": "an invasion",
};

/** Attacks on players whose turn it was not. */
export const alertsIn = (events: readonly GameEvent[], acting: ReadonlySet<number>) =>
  events.flatMap((event) => {
    const what = ALERTS[event.type];
    if (!what || !("hex" in event)) return [];
    return event.seenBy
      .filter((player) => player !== WARDENS && !acting.has(player))
      .map((player) => ({ player, text: `${what} at ${event.hex}` }));
  });

/** What everybody may hear of. It places nobody. */
export interface PublicNews {
  counts: Partial<Record<(typeof PUBLIC)[keyof typeof PUBLIC] | "conquests" | "revolts", number>>;
  eliminated: number[];
  deeds: { player: number; text: string; weight: number }[];
}

const PUBLIC = {
  "battle-began": "battles",
  "ship-lost": "shipsLost",
  "colony-founded": "colonies",
  converted: "conversions",
  "gateway-built": "gateways",
  breakthrough: "breakthroughs",
  "wardens-woke": "awakenings",
} as const satisfies Partial<Record<GameEvent["type"], string>>;

export function publicNewsIn(events: readonly GameEvent[]): PublicNews {
  const counts: PublicNews["counts"] = {};
  const kinds: Partial<Record<string, keyof typeof counts>> = PUBLIC;
  for (const event of events) {
    const onGround =
      event.type === "ground-battle" && (event.cause === "revolt" ? "revolts" : event.taken && "conquests");
    const kind = onGround || kinds[event.type];
    if (kind) counts[kind] = (counts[kind] ?? 0) + 1;
  }
  const deeds = events
    .filter((event) => event.type === "chronicled")
    .map((event) => pick(event, "player", "text", "weight"));
  return {
    counts,
    deeds,
    eliminated: events.filter(({ type }) => type === "eliminated").flatMap(({ seenBy }) => seenBy),
  };
}

/** What a turn is priced by. */
export const billableUnits = ({ ships, colonies }: View): number => ships.length + colonies.length;

/** Whether a player's turn came out the same. The census is left aside, as everybody's changes with anybody's. */
export const sameResults = (a: View, b: View): boolean =>
  Object.keys(b).every(
    (field) => field === "ranking" || JSON.stringify(Reflect.get(a, field)) === JSON.stringify(Reflect.get(b, field)),
  );
