import { isUtf8 } from "node:buffer";
import PostalMime, { type Email } from "postal-mime";
import { messageOf } from "../base/errors.ts";
import { decodeText, mendWindows1252, windows1252Bytes } from "../base/text.ts";
import { HEAD_BYTES, LIMITS, PastLimit } from "./limits.ts";

const OPTIONS = {
  // Without this, an attached mail's text is merged into the body.
  forceRfc822Attachments: true,
  attachmentEncoding: "arraybuffer",
  maxPartCount: LIMITS.parts,
  maxNestingDepth: LIMITS.mimeDepth,
} as const;

async function parse(raw: Uint8Array | string): Promise<Email> {
  try {
    return await PostalMime.parse(raw, OPTIONS);
  } catch (error) {
    if (/nesting/i.test(messageOf(error))) throw new PastLimit(`has parts nested more than ${LIMITS.mimeDepth} deep`);
    if (/part count|parts/i.test(messageOf(error))) throw new PastLimit(`has more than ${LIMITS.parts} parts`);
    throw error;
  }
}

/** Past this, a second parse of a flowed mail is not worth its time. */
const LONGEST_FLOWED = 1024 * 1024;

const FLOWED = /;\s{0,20}format="?(flowed)/i;
const LEGACY_CHARSET = /;\s{0,20}charset="?(iso-8859-(?:[2-9]|1[0345])|windows-125[013-8]|koi8-[ru])\b/i;
/** A line feed in UTF-16 that was read with its bytes the wrong way round. */
const SWAPPED_LINE_FEED = "\u0a00";

export const latin1 = (raw: Uint8Array): string =>
  Buffer.from(raw.buffer, raw.byteOffset, raw.length).toString("latin1");

/** Undoes what saving a mail as a file can do to it: a byte-order mark, or bare CRs. */
function asSent(raw: Uint8Array): Uint8Array {
  const isMarked = raw[0] === 0xef || raw[0] === 0xff || raw[0] === 0xfe;
  const bytes = isMarked ? Buffer.from(decodeText(raw) ?? raw) : raw;
  return bytes.subarray(0, 2000).includes(0x0a)
    ? bytes
    : Buffer.from(latin1(bytes).replace(/\r(?!\n)/g, "\n"), "latin1");
}

export interface Mime extends Email {
  /** Flowed text with its lines left as they are: a stray space at the end of one joins it to the next. */
  unflowed?: string;
  /** A one-byte charset that the mail declares. The parser does not say which attachment has it. */
  legacyCharset?: string;
}

const withParameter = (raw: Uint8Array, name: string, value: string): Buffer =>
  Buffer.from(latin1(raw).replace(new RegExp(`(;\\s{0,20}${name}=)"?[\\w-]{1,40}"?`, "gi"), `$1${value}`), "latin1");

const isUnreadUtf16 = (text = ""): boolean => text.includes("\0") || text.includes(SWAPPED_LINE_FEED);
const isGarbled = (text = ""): boolean => text.includes("\ufffd") || isUnreadUtf16(text);

/** Parses a mail, and reads its text by what the bytes are where the charset that it declares is wrong. */
export async function parseMime(saved: Uint8Array): Promise<Mime> {
  const raw = asSent(saved);
  const email = await parse(raw);
  const declared = (pattern: RegExp): string | undefined => pattern.exec(latin1(raw))?.[1];
  const withFixedLines = (): Buffer => withParameter(raw, "format", "fixed");

  // Declared as Latin-1, each byte comes back as one character, to be decoded afresh. Unfolding would misalign UTF-16.
  const bytewise = [email.text, email.html].some(isGarbled)
    ? await parse(withParameter(isUnreadUtf16(email.text) ? withFixedLines() : raw, "charset", "iso-8859-1"))
    : email;
  const isFlowed = raw.length < LONGEST_FLOWED && declared(FLOWED) !== undefined;
  return {
    ...email,
    text: mend(email.text, bytewise.text),
    html: mend(email.html, bytewise.html),
    unflowed: isFlowed ? mend((await parse(withFixedLines())).text) : undefined,
    legacyCharset: email.attachments.length > 0 ? declared(LEGACY_CHARSET) : undefined,
  };
}

function mend(text: string | undefined, bytewise?: string): string | undefined {
  const bytes = isGarbled(text) && bytewise ? windows1252Bytes(bytewise) : null;
  return text && undoDoubleEncoding(mendWindows1252((bytes && decodeText(bytes)) ?? text));
}

/** UTF-8 that was declared as Latin-1. Real Latin-1 with accents is almost never valid UTF-8. */
function undoDoubleEncoding(text: string): string {
  const bytes = /[\xc2-\xf4][^\0-\x7f]/.test(text) ? windows1252Bytes(text) : null;
  return bytes && isUtf8(bytes) ? bytes.toString() : text;
}

/** Only the headers, for a mail that cannot be read whole. */
export function parseHeaders(raw: Uint8Array): Promise<Email> {
  const [head = ""] = latin1(asSent(raw.subarray(0, HEAD_BYTES))).split(/\r?\n\r?\n/, 1);
  return parse(Buffer.from(`${head}\n\n`, "latin1"));
}

export const bytesOf = (content: string | ArrayBuffer | Uint8Array): Uint8Array =>
  typeof content === "string" ? Buffer.from(content) : new Uint8Array(content);
