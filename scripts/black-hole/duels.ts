import { BLACK_HOLE } from "../../src/engines/black-hole/engine.ts";
import { playtest } from "../../src/kit/index.ts";

export interface Tally {
  first: number;
  second: number;
  draws: number;
}

/** Who wins a game between two computer players. */
async function duel(seed: string, strategies: readonly [string, string]): Promise<0 | 1 | null> {
  const game = await playtest(BLACK_HOLE, { seed });
  while (!game.isOver)
    await game.turn({ 1: game.computerOrders(1, strategies[0]), 2: game.computerOrders(2, strategies[1]) });
  const { leader } = game.view(1);
  return leader && (leader === "A" ? 0 : 1);
}

/** Wins by strategy. Two that differ change seats after each game; two alike keep them, so the wins are the seats'. */
export async function duels(games: number, first: string, second: string): Promise<Tally> {
  const tally = { first: 0, second: 0, draws: 0 };
  for (let number = 1; number <= games; number++) {
    const isSwapped = first !== second && number % 2 === 0;
    const seat = await duel(`duel-${number}`, isSwapped ? [second, first] : [first, second]);
    tally[seat === null ? "draws" : (seat === 0) === isSwapped ? "second" : "first"]++;
  }
  return tally;
}
