import { setTimeout as sleep } from "node:timers/promises";

/** Returns early, without an error, when the signal aborts. */
export const rest = (ms: number, signal?: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const later = (time: Date, ms: number): Date => new Date(time.getTime() + ms);
