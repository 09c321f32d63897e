import {
  computerOrders,
  type Entrant,
  MemoryWorld,
  type Outcome,
  placePlayers,
  runTurn,
  temperamentFor,
} from "../src/game/index.ts";

/** Plays a game of computer players in memory, and gives each turn's outcome. */
export function* computerGame(seed: string, entrants: readonly Entrant[], turns: number): Generator<Outcome> {
  const world = new MemoryWorld();
  let outcome = placePlayers(world, { seed, turn: 0, revision: 1 }, entrants);
  for (let turn = 1; turn <= turns; turn++) {
    for (const record of outcome.changes) world.put(record);
    const actors = outcome.views.map((view) => ({ view, orders: computerOrders(view, temperamentFor(view.player)) }));
    outcome = runTurn(world, { seed, turn, revision: turn + 1 }, actors);
    yield outcome;
  }
}
