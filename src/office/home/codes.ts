import { createHmac } from "node:crypto";
import { DAY } from "../../base/waiting.ts";
import type { Mail } from "../../store/database.ts";
import type { Desk } from "./office.ts";

// A code goes only to the address that it is to confirm, so whoever has it reads that mailbox.

export const CODE_GOOD_FOR = 7 * DAY;

/** The same if the mail is read again after a restore, so that the letter which has gone still works. */
export const codeFor = ({ identity }: Desk, { digest }: Pick<Mail, "digest">, address: string): string =>
  `TS-${createHmac("sha256", identity.sheetKey).update(`code ${digest} ${address}`).digest("hex").slice(0, 12)}`;

export function codeIn(text: string): string | null {
  const digits = /\bTS-([0-9a-f]{12})\b/i.exec(text)?.[1];
  return digits ? `TS-${digits.toLowerCase()}` : null;
}
