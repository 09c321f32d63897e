import type { Failure, GameEvent } from "../events.ts";
import { type Deed, type GoodOrder, unitKey } from "../orders/declaration.ts";
import type { Ship } from "../records.ts";
import { Run } from "../run.ts";
import { playForeseeable } from "../turn.ts";
import type { UnitId } from "../units.ts";
import type { View } from "../view.ts";
import { ChartedGalaxy, knownWorld, NO_SEED } from "./known-world.ts";

/** What came of one order. */
interface Rehearsed {
  order: GoodOrder;
  cost: number;
  failures: { unit: UnitId; failure: Failure }[];
}

export interface Rehearsal {
  orders: Rehearsed[];
  events: GameEvent[];
  /** As the turn leaves them. */
  ships: Ship[];
}

/** The turn as it will go if nothing interferes: the run's own rules, played on what the player knows. */
export function rehearse(view: View, checked: readonly GoodOrder[]): Rehearsal {
  const { player, home, terms } = view;
  // A design is checked before its player has a place in the galaxy.
  if (view.systems.length === 0) return { orders: [], events: [], ships: [] };

  const occasion = { seed: NO_SEED, turn: view.turn + 1, revision: 0, terms };
  const run = new Run(knownWorld(view), occasion, new ChartedGalaxy(view));
  run.acting.add(player);
  const credits = (): number => run.empire(player).credits;
  const watched = (deed: Deed, result: Rehearsed): Deed => ({
    ...deed,
    carryOut() {
      const before = credits();
      const failure = deed.carryOut(run, player);
      result.cost += Math.max(0, before - credits());
      if (failure && failure.reason !== "waiting") result.failures.push({ unit: deed.unit, failure });
      return failure;
    },
  });

  const results = checked.map((order): Rehearsed => ({ order, cost: 0, failures: [] }));
  const orders = results.map((result) => ({
    ...result.order,
    deeds: result.order.deeds.map((deed) => watched(deed, result)),
  }));
  playForeseeable(run, { player, home, orders });
  return { orders: results, events: run.events, ships: run.world.ownedBy("ship", player) };
}

/** How a player's own position or orders can undo an order that passed its check. */
const CAUSES: Partial<Record<Failure["reason"], string>> = {
  "ship-lost": "creditors will have taken the ship",
  "last-ship": "she will by then be your last ship",
  "no-yard": "the yard will be shut to you",
  unheard: "the radio does not work",
  elsewhere: "the ship will not get there",
};

/** A sentence for the receipt, where an order will not go as its check said. */
export function setbackTo({ order, cost, failures: [first] }: Rehearsed): string | null {
  if (first) {
    const whose = order.unit.scope === "fleet" ? ` for ${unitKey(first.unit)}` : "";
    const cause = CAUSES[first.failure.reason];
    return `As things stand this will not be done${whose}${cause ? `: ${cause}` : ""}.`;
  }
  return cost === order.cost ? null : `But upkeep is paid first, so as things stand it will come to ${cost} credits.`;
}
