import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { TurnsheetError } from "../base/errors.ts";

/** Only these errors' words are for players. Any other may name a file or a command of the moderator's. */
const STATUSES: Record<string, ContentfulStatusCode> = {
  usage: 400,
  "not-text": 400,
  "wrong-player": 400,
  "signed-out": 401,
  "wrong-password": 401,
  "report-held": 402,
  forged: 403,
  insecure: 403,
  "not-found": 404,
  late: 409,
  "past-deadline": 409,
  "not-open": 409,
  repeated: 409,
  changed: 409,
  "too-large": 413,
  "wrong-host": 421,
  "too-many": 429,
  crowded: 503,
  "no-pdf": 503,
};

export interface Refusal {
  status: ContentfulStatusCode;
  code: string;
  message: string;
}

export const FAULT: Refusal = {
  status: 500,
  code: "fault",
  message: "Something went wrong in the office, and nothing was changed. Try again, or send your orders by mail.",
};

export function refusalFor(error: unknown): Refusal {
  if (error instanceof HTTPException && error.status < 500)
    return { status: error.status, code: "usage", message: "That request could not be read." };
  if (!(error instanceof TurnsheetError)) return FAULT;
  const { code, message } = error;
  const status = STATUSES[code];
  return status ? { status, code, message } : FAULT;
}

/** The same for what is another's, what is private and what does not exist. */
export const notFound = (): TurnsheetError => new TurnsheetError("not-found", "There is no such page.");
