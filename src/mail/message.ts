import { createHash } from "node:crypto";
import type { Email } from "postal-mime";
import { canonicalAddress, isAddress } from "../base/addresses.ts";
import { TurnsheetError } from "../base/errors.ts";
import { decodeText, oneLine, shorten } from "../base/text.ts";
import { type Bounce, mentionsIn, readBounce } from "./bounces.ts";
import { htmlToLines } from "./html.ts";
import { LARGEST_MAIL, LIMITS, PastLimit, type RawMail } from "./limits.ts";
import { type Author, authorOf, headerOf } from "./machines.ts";
import { bytesOf, type Mime, parseHeaders, parseMime } from "./mime.ts";
import { LINE_END, type MailLine, markQuotes } from "./quoting.ts";

/** A body, a text attachment or an attached mail. */
export interface Part {
  /** The same words in each form that the mail has them: plain text first. */
  forms: MailLine[][];
}

export interface Envelope {
  messageId: string | null;
  /** In lower case. */
  from: string | null;
  subject: string;
  date: Date | null;
  author: Author;
  /** The receiving server found that its From may be forged. */
  failsDmarc: boolean;
}

export interface Message extends Envelope {
  parts: Part[];
  /** Names of the attachments that are not text. */
  unreadable: string[];
  /** Attached pictures and PDFs, which may be of an order sheet. */
  pictures: { name: string; bytes: Uint8Array }[];
  bounce: Bounce | null;
  /** Of a machine's mail: the Message-IDs in it. */
  mentions: string[];
  /** The same for two copies of one mail, by whatever route they came. */
  fingerprint: string;
}

/** In bytes. A logo in a signature is smaller. */
export const SMALLEST_SCAN = 8000;

const MAIL_HEADERS = ["from", "to", "subject", "date", "message-id", "return-path"];

export async function parseMessage({ raw, size }: RawMail): Promise<Message> {
  if (size > LARGEST_MAIL) throw new PastLimit(`is larger than ${LIMITS.megabytes} MB`);
  const email = await parseMime(raw);
  if (!MAIL_HEADERS.some((name) => headerOf(email, name))) {
    const advice = 'If it is a file of orders, use "turnsheet orders enter".';
    throw new TurnsheetError(
      "not-a-mail",
      size === 0 ? "The file is empty." : `It has no mail headers, so it is damaged or not a mail. ${advice}`,
    );
  }
  const envelope = envelopeOf(email, raw);
  const contents = new Contents();
  if (envelope.author === "person") await contents.add(email, 0);
  return {
    ...envelope,
    parts: contents.parts,
    unreadable: contents.unreadable,
    pictures: contents.pictures,
    bounce: envelope.author === "bounce" ? readBounce(email) : null,
    mentions: envelope.author === "person" ? [] : mentionsIn(email, raw),
    fingerprint: fingerprintOf(email),
  };
}

/** Who sent a mail that could not be read, as far as its headers tell. */
export const parseEnvelope = (raw: Uint8Array): Promise<Envelope | null> =>
  parseHeaders(raw).then(
    (email) => envelopeOf(email, raw),
    () => null,
  );

function envelopeOf(email: Email, raw: Uint8Array): Envelope {
  const address = canonicalAddress(email.from?.address ?? "");
  const date = new Date(email.date ?? Number.NaN);
  return {
    messageId: /^<[!-;=?-~]{1,250}>$/.exec(email.messageId ?? "")?.[0] ?? null,
    from: isAddress(address) ? address : null,
    subject: shorten(oneLine(email.subject ?? ""), 300),
    date: Number.isNaN(date.getTime()) ? null : date,
    author: authorOf(email, raw),
    failsDmarc: failsDmarc(email),
  };
}

/** RFC 8601. Only the topmost header is the receiving server's, with any others that bear the same name. */
function failsDmarc({ headers }: Email): boolean {
  const results = headers
    .filter(({ key }) => key === "authentication-results")
    .map(({ value }) => value.replace(/\([^()]*\)|"[^"]*"/g, " ").toLowerCase());
  const serverOf = (result: string): string | undefined => /^\s*([^\s;=]+)\s*\d*\s*;/.exec(result)?.[1];
  const [top = ""] = results;
  const trusted = results.filter((result) => result === top || (serverOf(top) && serverOf(result) === serverOf(top)));
  return /(?:^|;)\s*dmarc\s*=\s*(\w+)/.exec(trusted.join(";"))?.[1] === "fail";
}

/** Gathers the text of a mail and of the mails inside it. The limits are on the whole. */
class Contents {
  readonly parts: Part[] = [];
  readonly unreadable: string[] = [];
  readonly pictures: Message["pictures"] = [];
  #attachments = 0;
  #lines = 0;

  async add(email: Mime, depth: number): Promise<void> {
    if (depth > LIMITS.attachedMailDepth)
      throw new PastLimit(`has mails attached more than ${LIMITS.attachedMailDepth} deep`);
    this.#attachments += email.attachments.length;
    if (this.#attachments > LIMITS.parts) throw new PastLimit(`has more than ${LIMITS.parts} parts`);
    this.#addPart([email.text, email.html && htmlToLines(email.html), email.unflowed], depth);

    for (const { content, mimeType, filename, related } of email.attachments) {
      if (mimeType === "message/rfc822" || /\.eml$/i.test(filename ?? "")) {
        await this.add(await parseMime(bytesOf(content)), depth + 1);
        continue;
      }
      const name = shorten(oneLine(filename ?? mimeType), 100);
      const isPicture = /^image\/|\/pdf$/.test(mimeType) || /\.(pdf|jpe?g|png|hei[cf]|tiff?)$/i.test(filename ?? "");
      if (isPicture && bytesOf(content).length >= SMALLEST_SCAN) this.pictures.push({ name, bytes: bytesOf(content) });
      const text = /^(image|audio|video)\/|ms-tnef/.test(mimeType)
        ? null
        : decodeText(bytesOf(content), email.legacyCharset);
      if (text !== null)
        this.#addPart([mimeType === "text/html" || /\.html?$/i.test(filename ?? "") ? htmlToLines(text) : text], depth);
      // A logo in a signature, or a cryptographic one, is nothing that the sender meant us to read.
      else if (!related && !/signature$/.test(mimeType)) this.unreadable.push(name);
    }
  }

  #addPart(texts: (string | undefined)[], depth: number): void {
    const forms = texts.flatMap((text) => (text?.trim() ? [text] : []));
    for (const text of forms) this.#lines += text.split(LINE_END, LIMITS.lines + 1).length;
    if (this.#lines > LIMITS.lines)
      throw new PastLimit(`has more than ${LIMITS.lines.toLocaleString("en")} lines of text`);
    if (forms.length > 0) this.parts.push({ forms: forms.map((text) => markQuotes(text, depth > 0)) });
  }
}

function fingerprintOf({ messageId, date, from, subject, text, html, attachments }: Email): string {
  const body = [text, html].map((form) => form?.replace(/\r\n?/g, "\n").trimEnd());
  const hash = createHash("sha256").update(JSON.stringify([messageId ?? [date, subject], from?.address, body]));
  for (const { content } of attachments) hash.update(bytesOf(content));
  return hash.digest("hex");
}

const LONGEST_COPY = 100_000;

/** What a person could read in the mail, as far as anybody would. */
export function readableText({ parts }: Message): string {
  const textOf = ({ forms: [lines = []] }: Part): string =>
    lines
      .map(({ text, marked }) => (marked ? `> ${text}` : text))
      .join("\n")
      .trim();
  return shorten(parts.map(textOf).join("\n\n"), LONGEST_COPY);
}
