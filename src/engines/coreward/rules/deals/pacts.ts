import type { Run } from "../run.ts";

export type PactsView = object;
export const pactsViewOf = (_run: Run, _player: number): PactsView | undefined => undefined;
