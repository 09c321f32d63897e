import type { Online } from "../client-data.ts";

/** The office's own words for why it would not, or ours for why it could not be asked. */
export class Refused extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

const PATIENCE_MS = 60_000;

/** With a body it is a POST. */
export async function ask<Answer>({ path }: Online, what: string, body?: object): Promise<Answer> {
  const unreachable = (): Refused => new Refused("unreachable", "The office could not be reached.");
  const response = await fetch(`${path}/${what}`, {
    method: body ? "POST" : "GET",
    headers: { Accept: "application/json" },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => Promise.reject(unreachable()));
  const answer = await response.json().catch(() => Promise.reject(unreachable()));
  if (response.ok) return answer;
  throw answer?.error ? new Refused(answer.error.code, answer.error.message) : unreachable();
}

export const wordsOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
