import type { GameEvent } from "../events.ts";
import { WARDENS } from "../records.ts";
import type { View } from "../view.ts";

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
