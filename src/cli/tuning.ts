import { setFlagsFromString } from "node:v8";
import { keepHeapTight } from "../base/heap.ts";

/** Must come before Prisma is loaded. */
export function tuneEngine(): void {
  keepHeapTight();
  // V8 would spend a second of every command optimising Prisma's query compiler, which runs for less.
  setFlagsFromString("--wasm-tiering-budget=100000000");
  // And a third of a large turn, on the other core, copying the rules' many small functions into each other.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
}
