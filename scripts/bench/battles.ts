import { oddsOf, trials } from "../../src/engines/coreward/commands/battle.ts";
import { type Figure, inSeconds, median, repeated, secondsFor } from "./measuring.ts";

const CASES = [
  { work: "1,000 duels of frigates", classes: "frigate", runs: 1000, most: 2 },
  { work: "1,000 duels of cruisers", classes: "cruiser", runs: 1000, most: 2 },
  { work: "100 mixed ships against 100", classes: "50xfrigate,30xdestroyer,18xcruiser,2xbattleship", runs: 1, most: 1 },
];

/** The median of five, with every roll logged. */
export async function* battles(): AsyncGenerator<Figure> {
  for (const { work, classes, runs, most } of CASES) {
    const fight = (repeat: number) =>
      secondsFor(() => oddsOf(trials({ intruder: { classes }, native: { classes } }, runs, `bench ${repeat}`)));
    const seconds = median(await repeated(5, fight));
    yield { work, figure: inSeconds(seconds), baseline: "", target: `${most} s`, holds: seconds <= most };
  }
}
