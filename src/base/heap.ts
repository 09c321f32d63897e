import { setFlagsFromString } from "node:v8";

/** Per cent. At 0 it is left to V8, which lets the heap of a large turn grow to three times what is in use. */
let usualGrowth = 0;

const growBy = (percent: number): void => setFlagsFromString(`--heap-growing-percent=${percent}`);

export function keepHeapTight(): void {
  usualGrowth = 12;
  growBy(usualGrowth);
}

/** For work that holds little, and would only be slowed by collecting it so often. */
export function withLooseHeap<Result>(work: () => Promise<Result>): Promise<Result> {
  growBy(0);
  return work().finally(() => growBy(usualGrowth));
}
