import { createHash } from "node:crypto";
import { TurnsheetError } from "../base/errors.ts";
import { shorten } from "../base/text.ts";
import { type Bounce, mentionsIn, readBounce } from "./bounces.ts";
import { Contents, type Part, type Wanted } from "./contents.ts";
import { type Envelope, envelopeOf, withWholeHead } from "./envelope.ts";
import { LARGEST_MAIL, LIMITS, PastLimit, type RawMail } from "./limits.ts";
import { asSent, latin1, type Mime, splitMime } from "./mime.ts";

export interface Message
  extends Envelope,
    Pick<Contents, "parts" | "enclosures" | "unreadable" | "pictures" | "hasUnreadWords" | "isPastLimit"> {
  bounce: Bounce | null;
  /** Of a machine's mail: the Message-IDs in it. */
  mentions: string[];
  /** The same for two copies of one mail, by whatever route they came. */
  fingerprint: string;
}

const MAIL_HEADERS = ["from", "to", "subject", "date", "message-id", "return-path"];

export async function parseMessage({ raw, size }: RawMail, isWanted: Wanted = () => true): Promise<Message> {
  if (size > LARGEST_MAIL) throw new PastLimit(`is larger than ${LIMITS.megabytes} MB`);
  const mime = await splitMime(withWholeHead(asSent(raw)));
  if (!MAIL_HEADERS.some((name) => mime.header(name)[0])) {
    const advice = 'If it is a file of orders, use "turnsheet orders enter".';
    throw new TurnsheetError(
      "not-a-mail",
      size === 0 ? "The file is empty." : `It has no mail headers, so it is damaged or not a mail. ${advice}`,
    );
  }
  const envelope = envelopeOf(mime);
  const contents = new Contents(isWanted);
  // What a bounce encloses is the mail that failed.
  const isEnclosing = envelope.author === "bounce" && envelope.sign === "answer";
  await contents.add(isEnclosing ? mime.leaves.slice(0, 1) : mime.leaves).catch((error: unknown) => {
    if (envelope.sign !== "answer") throw error;
  });
  return {
    bounce: envelope.author === "bounce" ? readBounce(mime, envelope.subject, readableText(contents)) : null,
    mentions: envelope.author === "person" ? [] : mentionsIn(mime, raw),
    fingerprint: fingerprintOf(envelope, mime),
    ...envelope,
    ...contents,
  };
}

function fingerprintOf({ messageId, date, from, subject }: Envelope, { leaves }: Mime): string {
  const hash = createHash("sha256").update(JSON.stringify([messageId ?? [date, subject], from]));
  for (const { bytes, isBody } of leaves) hash.update(isBody ? latin1(bytes).replace(/\r\n?/g, "\n").trimEnd() : bytes);
  return hash.digest("hex");
}

const LONGEST_COPY = 100_000;

/** What a person could read in the mail, as far as anybody would. */
export function readableText({ parts }: Pick<Message, "parts">): string {
  const textOf = ({ lines }: Part): string =>
    lines
      .map(({ text, marked }) => (marked ? `> ${text}` : text))
      .join("\n")
      .trim();
  return shorten(parts.map(textOf).join("\n\n"), LONGEST_COPY);
}
