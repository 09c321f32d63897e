import type { Run } from "../run.ts";

export function reckonDeals(_run: Run, _acting: readonly number[]): void {}
