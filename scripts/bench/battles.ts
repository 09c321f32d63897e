import { cpus } from "node:os";
import { type Lineup, oddsOf, trials } from "../../src/office/trials.ts";

const REPEATS = 5;

const CASES: { name: string; ships: Lineup; runs: number; targetMs: number }[] = [
  { name: "1,000 duels of frigates", ships: { classes: "frigate" }, runs: 1000, targetMs: 2000 },
  { name: "1,000 duels of cruisers", ships: { classes: "cruiser" }, runs: 1000, targetMs: 2000 },
  { name: "100 frigates against 100", ships: { classes: "100xfrigate" }, runs: 1, targetMs: 1000 },
  {
    name: "100 mixed ships against 100",
    ships: { classes: "50xfrigate,30xdestroyer,18xcruiser,2xbattleship" },
    runs: 1,
    targetMs: 1000,
  },
];

console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}. The median of ${REPEATS}, with every roll logged.`,
);
for (const { name, ships, runs, targetMs } of CASES) {
  const times = Array.from({ length: REPEATS }, (_, repeat) => {
    const start = performance.now();
    oddsOf(trials({ intruder: ships, native: ships }, runs, `bench ${repeat}`));
    return Math.round(performance.now() - start);
  }).sort((a, b) => a - b);
  console.log(
    `${name}: ${times[Math.floor(REPEATS / 2)]} ms (from ${times[0]} to ${times.at(-1)}; target ${targetMs})`,
  );
}
