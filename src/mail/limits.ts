import { TurnsheetError } from "../base/errors.ts";

/** All far above what players send. They bound the time and memory that one mail can take. */
export const LIMITS = {
  megabytes: 25,
  parts: 200,
  mimeDepth: 20,
  attachedMailDepth: 5,
  htmlDepth: 400,
  lines: 500_000,
};

export const LARGEST_MAIL = LIMITS.megabytes * 1024 * 1024;

/** A mail that is past one of the limits. The message names it, and is fit to show the sender. */
export class PastLimit extends TurnsheetError {
  constructor(what: string) {
    super("past-limit", `It ${what}.`);
  }
}

/** A message as it is stored. Of one that is too large, only the start is kept. */
export interface RawMail {
  raw: Uint8Array;
  size: number;
}

export const HEAD_BYTES = 64 * 1024;
