import { errorField } from "../../base/errors.ts";
import { HOUR, MINUTE } from "../../base/waiting.ts";

const RETRY = { firstMs: 1000, mostMs: 5 * MINUTE };
/** Providers lock an account that keeps failing to log in, or sending what they refuse. */
const AFTER_FAILED_LOGIN_MS = 15 * MINUTE;

/** How long to rest after a failure that follows so many others in a row. */
export const restAfter = (error: unknown, earlier: number): number =>
  ["login-failed", "sender-refused"].includes(errorField(error, "code") ?? "") && earlier > 0
    ? AFTER_FAILED_LOGIN_MS
    : Math.max(
        Math.min(RETRY.mostMs, RETRY.firstMs * 2 ** earlier),
        Math.min(HOUR, Number(errorField(error, "retryAfterMs") ?? 0)),
      );

/** The same work, but while it rests from a failure it gives that failure again without trying. */
export function sparingly<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let failed: { error: unknown; times: number; until: number } | null = null;
  return async () => {
    if (failed && Date.now() < failed.until) throw failed.error;
    const earlier = failed?.times ?? 0;
    try {
      const result = await work();
      failed = null;
      return result;
    } catch (error) {
      failed = { error, times: earlier + 1, until: Date.now() + restAfter(error, earlier) };
      throw error;
    }
  };
}
