import libmime from "libmime";
import addressparser from "nodemailer/lib/addressparser";
import { canonicalAddress, isAddress } from "../base/addresses.ts";
import { oneLine, shorten } from "../base/text.ts";
import { HEAD_BYTES } from "./limits.ts";
import { type Author, authorOf, type Sign } from "./machines.ts";
import { asSent, latin1, type Mime, splitMime } from "./mime.ts";
import { headOf } from "./own-mail.ts";

export interface Envelope {
  messageId: string | null;
  /** In lower case. */
  from: string | null;
  subject: string;
  date: Date | null;
  author: Author;
  sign: Sign | null;
  /** The receiving server found that its From may be forged. */
  failsDmarc: boolean;
}

export function envelopeOf(mime: Mime): Envelope {
  const header = (name: string): string => mime.header(name)[0] ?? "";
  const [sender] = addressparser(header("from").slice(0, 2000), { flatten: true });
  const address = canonicalAddress(sender?.address ?? "");
  const [date, subject] = [new Date(header("date")), oneLine(libmime.decodeWords(header("subject").slice(0, 4000)))];
  return {
    messageId: /^<[!-;=?-~]{1,250}>$/.exec(header("message-id"))?.[0] ?? null,
    from: isAddress(address) ? address : null,
    subject: shorten(subject, 300),
    date: Number.isNaN(date.getTime()) ? null : date,
    ...authorOf(mime, address || (sender?.name ?? ""), subject),
    failsDmarc: failsDmarc(mime),
  };
}

/** Who sent a mail that could not be read, as far as its headers tell. */
export const parseEnvelope = (raw: Uint8Array): Promise<Envelope | null> =>
  splitMime(Buffer.from(`${headOf(withWholeHead(asSent(raw.subarray(0, HEAD_BYTES))))}\n\n`, "latin1")).then(
    envelopeOf,
    () => null,
  );

/** RFC 8601. Only the topmost header is the receiving server's, with any others that bear the same name. */
function failsDmarc({ header }: Mime): boolean {
  const results = header("authentication-results").map((value) =>
    value.replace(/\([^()]*\)|"[^"]*"/g, " ").toLowerCase(),
  );
  const serverOf = (result: string): string | undefined => /^\s*([^\s;=]+)\s*\d*\s*;/.exec(result)?.[1];
  const [top = ""] = results;
  const trusted = results.filter((result) => result === top || (serverOf(top) && serverOf(result) === serverOf(top)));
  return /(?:^|;)\s*dmarc\s*=\s*(\w+)/.exec(trusted.join(";"))?.[1] === "fail";
}

/** A filter can leave an empty line among the headers. A From that the receiving server never checked stays below it. */
export function withWholeHead(raw: Uint8Array): Uint8Array {
  const [head = "", gap = "", next = ""] = latin1(raw.subarray(0, HEAD_BYTES)).split(/((?<=\n)\r?\n)/, 3);
  const isBelow = (name: string): boolean =>
    [next, head].map((part) => new RegExp(`^${name}:`, "im").test(part)).join() === "true,false";
  const isCut =
    next
      .trimEnd()
      .split("\n")
      .every((line) => /^([!-9;-~]+:|[ \t])/.test(line)) &&
    (isBelow("from") ? !/^authentication-results:/im.test(head) : isBelow("content-type"));
  return isCut ? Buffer.concat([raw.subarray(0, head.length), raw.subarray(head.length + gap.length)]) : raw;
}
