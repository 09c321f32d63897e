import { setFlagsFromString } from "node:v8";

/** Must come before Prisma is loaded. */
export function tuneEngine(): void {
  // Left to itself, V8 lets the heap of a large turn grow to three times what is in use.
  setFlagsFromString("--heap-growing-percent=20");
  // It would also spend a second of every command optimising Prisma's query compiler, which runs for less.
  setFlagsFromString("--wasm-tiering-budget=100000000");
}
