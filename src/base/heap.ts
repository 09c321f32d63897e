import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Per cent. At 0 it is left to V8, which lets the heap of a large turn grow to three times what is in use. */
let usualGrowth = 0;
let loosened = 0;

const growBy = (percent: number): void => setFlagsFromString(`--heap-growing-percent=${percent}`);

export function keepHeapTight(): void {
  usualGrowth = 45;
  growBy(usualGrowth);
}

/** For work that holds little, and would only be slowed by collecting it so often. */
export async function withLooseHeap<Result>(work: () => Promise<Result>): Promise<Result> {
  if (loosened++ === 0) growBy(0);
  try {
    return await work();
  } finally {
    if (--loosened === 0) growBy(usualGrowth);
  }
}

let uncompacted = 0;

/** To compact a heap, V8 copies part of it, which a turn has no room for at its fullest. */
export async function withoutCompacting<Result>(work: () => Promise<Result>): Promise<Result> {
  if (usualGrowth === 0) return work();
  if (uncompacted++ === 0) setFlagsFromString("--no-compact");
  try {
    return await work();
  } finally {
    if (--uncompacted === 0) setFlagsFromString("--compact");
  }
}

/** So that a small piece of work does not pay for a collection. */
const WORTH_COLLECTING = 50_000_000;

/** For work that leaves much garbage at once, as the rules do in a turn, before more that would pile on top of it. */
export async function collectingAfter<Result>(work: () => Promise<Result>): Promise<Result> {
  const before = getHeapStatistics().used_heap_size;
  const result = await work();
  if (usualGrowth > 0 && getHeapStatistics().used_heap_size > before + WORTH_COLLECTING) collect();
  return result;
}

function collect(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}
