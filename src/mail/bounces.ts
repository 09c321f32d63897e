import { oneLine, shorten } from "../base/text.ts";
import { latin1, type Mime } from "./mime.ts";

export interface Bounce {
  /** False for a delay, or a report of success. */
  failed: boolean;
  reason: string;
}

const DELAY = /\b(delayed|not yet been delivered|will (be retried|keep trying|continue))|warning only/i;
const MOST_MENTIONS = 50;

const text = (bytes: Uint8Array): string => latin1(bytes.subarray(0, 200_000));

/** RFC 3464 where the server follows it, and its prose where it does not. */
export function readBounce({ leaves }: Mime, subject: string, body: string): Bounce {
  const status = leaves
    .filter(({ type }) => /delivery-status/.test(type))
    .map(({ bytes }) => text(bytes))
    .join("\n");
  const prose = body.slice(0, 3000);
  const actions = [...(status || prose).matchAll(/^Action: *(\w+)/gim)].map(([, action]) => action?.toLowerCase());
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: *(.*(?:\\r?\\n[ \\t].*)*)`, "im").exec(status)?.[1];
  const [code, diagnosis = /^.*\b5\d\d[ -].*$/m.exec(prose)?.[0] ?? ""] = [field("Status"), field("Diagnostic-Code")];
  const reason =
    (code && !/\b[45]\.\d+\.\d+\b/.test(diagnosis) ? `${code} ${diagnosis}` : diagnosis) || "no reason was given";
  return {
    failed: actions.length > 0 ? actions.includes("failed") : !DELAY.test(`${subject} ${prose.slice(0, 600)}`),
    reason: shorten(oneLine(reason), 300),
  };
}

/** Every Message-ID that a mail mentions; one of them may be ours. */
export function mentionsIn({ leaves }: Mime, raw: Uint8Array): string[] {
  const everything = [raw, ...leaves.map(({ bytes }) => bytes)].map(text).join("\n");
  return [...new Set(everything.match(/<[\w.-]{1,80}@[^\s<>]{1,200}>/g))].slice(0, MOST_MENTIONS);
}
