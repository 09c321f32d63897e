import { setFlagsFromString } from "node:v8";
import { keepHeapTight } from "../base/heap.ts";

const FLAGS = [
  // V8 would spend a second of every command optimising Prisma's query compiler, which runs for less,
  "--wasm-tiering-budget=100000000",
  // and would check all of it, when a command calls a tenth.
  "--wasm-lazy-validation",
  // A third of a large turn would go, on the other core, in copying the rules' many small functions into each other.
  "--max-inlined-bytecode-size-cumulative=150",
  // Loading makes little garbage, so the young generation may as well have its full size soon.
  "--semi-space-growth-factor=16",
  // On few cores, threads that share a small collection spend more in meeting than they save.
  "--no-parallel-scavenge",
  // Reports call thousands of functions too seldom to be optimised, and the plainest machine code beats interpreting them.
  "--always-sparkplug",
  // Later versions of V8 have no such flag, and of themselves wait longer before they optimise a function.
  ...(process.versions.v8.startsWith("11.") ? ["--interrupt-budget=600000"] : []),
];

/** Must come before the office is loaded. */
export function tuneEngine(): void {
  keepHeapTight();
  for (const flag of FLAGS) setFlagsFromString(flag);
}
