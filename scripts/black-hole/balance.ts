// Prints the figures in docs/black-hole.md. The one argument is the number of games.
import { duels } from "./duels.ts";

const games = Number(process.argv[2] ?? 200);
if (!Number.isInteger(games) || games < 1) throw new Error(`"${process.argv[2]}" is not a number of games.`);
console.table({
  "seat A against seat B, both veterans": await duels(games, "veteran", "veteran"),
  "veteran against daredevil": await duels(games, "veteran", "daredevil"),
});
