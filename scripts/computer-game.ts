import { computerOrders, type Manners } from "../src/engines/coreward/bots/computer-player.ts";
import { type StrategyName, strategyFor } from "../src/engines/coreward/bots/strategies.ts";
import { DECK } from "../src/engines/coreward/content/deck.ts";
import { type Entrant, placePlayers } from "../src/engines/coreward/rules/empire/set-up.ts";
import type { Occasion } from "../src/engines/coreward/rules/run.ts";
import { OPEN_TERMS, type Terms } from "../src/engines/coreward/rules/run.ts";
import { runTurn } from "../src/engines/coreward/rules/turn.ts";
import type { Outcome, View } from "../src/engines/coreward/rules/view.ts";
import { MemoryWorld } from "../src/engines/coreward/rules/world.ts";

export interface Contestant extends Entrant {
  strategy?: StrategyName;
  manners?: Manners;
  /** Changes a line of its orders. */
  amend?(line: string): string;
  /** Changes all of them. */
  scheme?(orders: string[], view: View): string[];
}

export interface Played extends Outcome {
  /** What each player wrote for it. */
  orders: string[][];
}

/** Plays a game of computer players in memory, and gives each turn's outcome, until `turns` or the game's end. */
export function* computerGame(
  seed: string,
  contestants: readonly Contestant[],
  turns: number,
  terms: Terms = OPEN_TERMS,
  content: Pick<Occasion, "deck" | "house"> = { deck: DECK },
): Generator<Played> {
  const world = new MemoryWorld();
  let outcome = placePlayers(world, { seed, terms, ...content, turn: 0, revision: 1 }, contestants);
  for (let turn = 1; turn <= turns; turn++) {
    for (const record of outcome.changes) world.put(record);
    const actors = outcome.views
      .filter(({ over }) => !over)
      .map((view) => {
        const { strategy, manners, amend, scheme } = contestants.find(({ player }) => player === view.player) ?? {};
        const orders = computerOrders(view, strategy ?? strategyFor(view.player), manners);
        return { view, orders: scheme?.(orders, view) ?? (amend ? orders.map(amend) : orders) };
      });
    if (actors.length === 0) return;
    outcome = runTurn(world, { seed, terms, ...content, turn, revision: turn + 1 }, actors);
    yield { ...outcome, orders: actors.map(({ orders }) => orders) };
  }
}
