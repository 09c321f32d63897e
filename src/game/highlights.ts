import type { GameEvent } from "./events.ts";
import { either } from "./orders/spelling.ts";

/** What a moderator should look at before releasing a turn. */
export function highlightsOf(events: readonly GameEvent[]): string[] {
  return events.flatMap((event) => {
    const players = either(event.seenBy, "and");
    if (event.type === "battle-began") return `Battle at ${event.hex} between players ${players}.`;
    if (event.type === "colony-founded") return `Player ${players} founded a colony at ${event.hex}.`;
    if (event.type === "order" && event.failure)
      return `Player ${players}: ${event.order} failed (${event.failure.reason}).`;
    return [];
  });
}
