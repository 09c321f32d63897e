import { createHash } from "node:crypto";
import PostalMime, { type Email } from "postal-mime";
import { TurnsheetError } from "../base/errors.ts";
import { isAddress } from "../base/settings.ts";
import { decodeText, mendWindows1252, oneLine } from "../base/text.ts";
import { htmlToLines } from "./html.ts";
import { type Author, authorOf } from "./machines.ts";
import { type MailLine, markQuotes } from "./quoting.ts";

/** A body, a text attachment or an attached mail. */
export interface Part {
  /** The same words in each form that the mail has them: plain text first, then HTML. */
  forms: MailLine[][];
}

export interface Message {
  messageId: string | null;
  /** In lower case. */
  from: string | null;
  subject: string;
  date: Date | null;
  author: Author;
  parts: Part[];
  /** Names of the attachments that are not text. */
  unreadable: string[];
  /** The same for two copies of one mail, by whatever route they came. */
  fingerprint: string;
}

export const LARGEST_MAIL_MB = 25;
const DEEPEST_ATTACHED_MAIL = 3;
const MAIL_HEADERS = ["from", "to", "subject", "date", "message-id", "return-path"];

export async function parseMessage(raw: Uint8Array): Promise<Message> {
  if (raw.length > LARGEST_MAIL_MB * 1024 * 1024)
    throw new TurnsheetError("mail-too-large", `It is larger than ${LARGEST_MAIL_MB} MB.`);
  const email = await parseMime(raw);
  const header = (name: string): string | undefined => email.headers.find(({ key }) => key === name)?.value.trim();
  if (!MAIL_HEADERS.some(header)) {
    const advice = 'If it is a file of orders, use "turnsheet orders enter".';
    throw new TurnsheetError(
      "not-a-mail",
      raw.length === 0 ? "The file is empty." : `It has no mail headers, so it is damaged or not a mail. ${advice}`,
    );
  }

  const address = email.from?.address?.toLowerCase() ?? "";
  const subject = oneLine(email.subject ?? "");
  const messageId = /^<[!-;=?-~]{1,250}>$/.test(email.messageId ?? "") ? (email.messageId ?? null) : null;
  const date = new Date(email.date ?? Number.NaN);
  return {
    messageId,
    from: isAddress(address) ? address : null,
    subject,
    date: Number.isNaN(date.getTime()) ? null : date,
    author: authorOf({ from: address || email.from?.name.toLowerCase() || null, subject, header }),
    ...(await contentsOf(email, 0)),
    fingerprint: fingerprintOf(email),
  };
}

function parseMime(raw: Uint8Array): Promise<Email> {
  // A mail saved from an editor may have gained a byte-order mark, which would hide its first header.
  const marked = raw[0] === 0xef || raw[0] === 0xff || raw[0] === 0xfe;
  // Without the option, an attached mail's text is merged into the body.
  return PostalMime.parse((marked && decodeText(raw)) || raw, {
    forceRfc822Attachments: true,
    attachmentEncoding: "arraybuffer",
  });
}

const bytesOf = (content: string | ArrayBuffer | Uint8Array): Uint8Array =>
  typeof content === "string" ? Buffer.from(content) : new Uint8Array(content);

async function contentsOf(email: Email, depth: number): Promise<Pick<Message, "parts" | "unreadable">> {
  const part = (...texts: (string | undefined)[]): Part => ({
    forms: texts.flatMap((text) => (text?.trim() ? [markQuotes(mendWindows1252(text), depth > 0)] : [])),
  });
  const parts = [part(email.text, email.html && htmlToLines(email.html))];
  const unreadable: string[] = [];

  for (const { content, mimeType, filename, related } of email.attachments) {
    const isMail = mimeType === "message/rfc822" || /\.eml$/i.test(filename ?? "");
    if (isMail && depth < DEEPEST_ATTACHED_MAIL) {
      const attached = await contentsOf(await parseMime(bytesOf(content)), depth + 1);
      parts.push(...attached.parts);
      unreadable.push(...attached.unreadable);
      continue;
    }
    const text = isMail ? null : decodeText(bytesOf(content));
    if (text !== null) parts.push(part(mimeType === "text/html" ? htmlToLines(text) : text));
    // A logo in a signature, or a cryptographic one, is nothing that the sender meant us to read.
    else if (!related && !/signature$/.test(mimeType)) unreadable.push(oneLine(filename ?? mimeType));
  }
  return { parts: parts.filter(({ forms }) => forms.length > 0), unreadable };
}

function fingerprintOf({ messageId, date, from, text, html, attachments }: Email): string {
  const body = [text, html].map((form) => form?.replace(/\r\n?/g, "\n").trimEnd());
  const hash = createHash("sha256").update(JSON.stringify([messageId ?? date, from?.address, body]));
  for (const { content } of attachments) hash.update(bytesOf(content));
  return hash.digest("hex");
}

/** All that a person could read in the mail. */
export const readableText = ({ parts }: Message): string =>
  parts
    .map(({ forms }) =>
      (forms[0] ?? [])
        .map(({ text, marked }) => (marked ? `> ${text}` : text))
        .join("\n")
        .trim(),
    )
    .join("\n\n");
