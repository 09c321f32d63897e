import type { View } from "../../src/engines/coreward/rules/view.ts";
import { seedFrom } from "../../src/kit/dice.ts";
import { computerGame } from "../computer-game.ts";
import { CAST, TURNS } from "./cast.ts";

/** The search is slow, so it starts at a seed that has served. */
const FIRST_TRY = 952;

const lastViewOfPlayerOne = (seed: string): View | undefined => [...computerGame(seed, CAST, TURNS)].at(-1)?.views[0];

export const isEventful = ({ events }: View): boolean =>
  events.filter(({ type }) => type === "hit").length > 2 &&
  events.some((event) => event.type === "expedition-day" && event.happenings.some(({ kind }) => kind === "people"));

/** The first seed that gives player 1 a battle and an expedition in the last turn, under today's rules. */
export function eventfulSeed(): string {
  for (let number = FIRST_TRY; number < FIRST_TRY + 2000; number++) {
    const view = lastViewOfPlayerOne(seedFrom(`demo-${number}`));
    if (view && view.colonies.length > 0 && isEventful(view)) return `demo-${number}`;
  }
  throw new Error("No seed gives the computer players a battle any more.");
}
