import { groupBy } from "../../../../kit/table.ts";
import type { Run } from "../run.ts";

export const MOST_IN_A_CIRCLE = 12;

/** A player and those whom they bid against, and vie with for laurels. A large game has many such circles. */
export function circleOf(run: Run, player: number): readonly number[] {
  if (run.circles.size === 0) {
    const players = run.world.find("rim")?.players ?? [];
    const count = Math.ceil(players.length / MOST_IN_A_CIRCLE);
    for (const circle of groupBy(players, (one) => one % count).values())
      for (const one of circle) run.circles.set(one, circle);
  }
  return run.circles.get(player) ?? [];
}

/** So many of each circle as are among these players. */
export const circlesAmong = (run: Run, players: readonly number[]): number[][] =>
  [...groupBy(players, (player) => circleOf(run, player))].flatMap(([circle, some]) =>
    circle.length > 0 ? [some] : [],
  );
