import { decodeText } from "../base/decoding.ts";
import { TurnsheetError } from "../base/errors.ts";
import { oneLine, shorten } from "../base/text.ts";
import { bodyOf, type Forms, formsOf, withoutPgp } from "./bodies.ts";
import type { File } from "./containers/reader.ts";
import { readerFor } from "./containers/readers.ts";
import { checkParts, LIMITS, PastLimit, Room } from "./limits.ts";
import { asSent, type Leaf, splitMime } from "./mime.ts";
import { isOwnAttachment } from "./own-mail.ts";
import { LINE_END, type MailLine, markQuotes } from "./quoting.ts";
import { uudecode } from "./uuencode.ts";

/** A body, or the text of an attachment. */
export interface Part {
  /** As the moderator is shown it. */
  lines: MailLine[];
  /** The same words in each form that the mail has them, the most faithful first. */
  forms: MailLine[][];
  source?: Enclosure;
}

/** An attachment, with the files that came out of it. */
export interface Enclosure {
  name: string;
  bytes: Buffer;
  /** It is the mail program's doing, and no file of the sender's. */
  isWrapper: boolean;
  inside: Enclosure[];
}

/** Whether the text of a PDF is what its sender meant us to read. If not, it may be a scan. */
export type Wanted = (lines: MailLine[]) => boolean;

/** In bytes. A logo in a signature is smaller. */
export const SMALLEST_SCAN = 8000;

interface Place {
  depth: number;
  /** In an attached mail. */
  isQuoted: boolean;
  source?: Enclosure;
}

const tooDeep = (): PastLimit => new PastLimit(`has archives or mails attached more than ${LIMITS.attachedDepth} deep`);

/** Gathers the text of a mail and of all that is inside it. The limits are on the whole. */
export class Contents {
  readonly parts: Part[] = [];
  readonly enclosures: Enclosure[] = [];
  /** Names of the attachments that gave no text, each with its cause if it has one. */
  readonly unreadable: string[] = [];
  /** Attached pictures and PDFs, which may be of an order sheet. */
  readonly pictures: { name: string; bytes: Uint8Array }[] = [];
  /** One of them is no picture, and so is likely to hold words. */
  hasUnreadWords = false;
  /** A container was left unread for its size. */
  isPastLimit = false;
  readonly #isWanted: Wanted;
  readonly #room = new Room();
  readonly #used = { parts: 0, lines: 0, pdfs: 0 };

  constructor(isWanted: Wanted) {
    this.#isWanted = isWanted;
  }

  async add(leaves: readonly Leaf[], place: Place = { depth: 0, isQuoted: false }): Promise<void> {
    if (place.depth > LIMITS.attachedDepth) throw tooDeep();
    await this.#addText(await bodyOf(leaves.filter(({ isBody }) => isBody)), place);
    for (const leaf of leaves) if (!leaf.isBody) await this.#addFile(leaf, place);
  }

  async #addText(forms: Forms, place: Place): Promise<void> {
    const texts = [forms.html, forms.plain, forms.unflowed].map((text) => text ?? "");
    this.#used.lines += Math.max(...texts.map((text) => text.split(LINE_END, LIMITS.lines + 1).length));
    if (this.#used.lines > LIMITS.lines)
      throw new PastLimit(`has more than ${LIMITS.lines.toLocaleString("en")} lines of text`);
    const read = texts.map((text) => uudecode(withoutPgp(text)));
    if (read.some(({ rest }) => /^-----BEGIN PGP MESSAGE-----/m.test(rest)))
      this.#leaveUnread("The text", "It is encrypted, or packed by PGP.");
    if (read.some(({ isCut }) => isCut) && read.every(({ files }) => files.length === 0))
      this.#leaveUnread("The uuencoded file", "It is damaged.");
    const [html, plain, unflowed] = read.map(({ rest }) =>
      rest.trim() ? markQuotes(rest, place.isQuoted) : undefined,
    );
    const lines = plain ?? html;
    if (lines)
      this.parts.push({
        lines,
        forms: [html, plain, unflowed].filter((form) => form !== undefined),
        source: place.source,
      });
    for (const file of read.findLast(({ files }) => files.length > 0)?.files ?? [])
      await this.#addFile(file, { ...place, depth: place.depth + 1 });
  }

  async #addFile(file: File & { isRelated?: boolean }, outer: Place): Promise<void> {
    const { type, bytes, charset, name = "" } = file;
    const isWrapper =
      /tnef$|pkcs7|signature$/.test(type) || /^(winmail\.dat|smime\.p7[ms])$/i.test(name) || (!name && outer.depth > 0);
    const place = { ...outer, source: { name, bytes, isWrapper, inside: [] } };
    if (!isOwnAttachment(name) && !(file.isRelated && bytes.length < SMALLEST_SCAN))
      (outer.source?.inside ?? this.enclosures).push(place.source);
    checkParts(++this.#used.parts);
    if (place.depth > LIMITS.attachedDepth) throw tooDeep();
    const [inside, label] = [{ ...place, depth: place.depth + 1 }, shorten(oneLine(name || type), 100)];
    if (/^message\/(rfc822|global)$/.test(type) || /\.eml$/i.test(name))
      return this.add((await splitMime(asSent(bytes))).leaves, { ...inside, isQuoted: true });

    if (bytes.length === 0 && name && place.depth === 0) return this.#leaveUnread(label, "It is empty.");
    const read = readerFor(file);
    if (read) return this.#open(label, () => read(bytes, this.#room), inside);
    const isPdf = bytes.subarray(0, 16).includes("%PDF-") || /\.pdf$/i.test(name);
    if (isPdf && !isOwnAttachment(name) && (await this.#addPdf(bytes, place))) return;

    const isPicture = isPdf || /^image\//.test(type) || /\.(jpe?g|png|hei[cf]|tiff?)$/i.test(name);
    if (isPicture && bytes.length >= SMALLEST_SCAN) this.pictures.push({ name: label, bytes });
    const isHtml = type === "text/html" || /\.html?$/i.test(name);
    if (!isPicture && !/^(audio|video)\//.test(type) && decodeText(bytes.subarray(0, 4000), charset) !== null)
      await this.#addText(await formsOf([{ flowed: null, ...file, type: isHtml ? "text/html" : "text/plain" }]), place);
    // A logo in a signature, or a cryptographic one, is nothing that the sender meant us to read.
    else if (file.isRelated || /signature$/.test(type)) return;
    else if (isPicture) this.unreadable.push(label);
    else this.#leaveUnread(label, "It is not a kind of file that is read here.");
  }

  #leaveUnread(label: string, cause: string): void {
    this.unreadable.push(`${label} (${cause})`);
    this.hasUnreadWords = true;
  }

  /** A container that fails costs only itself. */
  async #open(label: string, read: () => Promise<File[]>, inside: Place): Promise<void> {
    const before = this.parts.length;
    try {
      for (const file of await read()) {
        if (file.standsFor === "mail") await this.add((await splitMime(file.bytes)).leaves, inside);
        else if (file.standsFor !== "body" || before === 0) await this.#addFile(file, inside);
      }
    } catch (error) {
      this.parts.length = before;
      this.isPastLimit ||= error instanceof PastLimit;
      this.#leaveUnread(
        label,
        error instanceof TurnsheetError ? error.message : "It is damaged, or packed in a rare way.",
      );
    }
  }

  async #addPdf(bytes: Buffer, { isQuoted, source }: Place): Promise<boolean> {
    if (++this.#used.pdfs > LIMITS.pdfs) return false;
    const lines = markQuotes(await (await import("./containers/pdf.ts")).textOfPdf(bytes), isQuoted);
    const isWanted = this.#isWanted(lines);
    if (isWanted) this.parts.push({ lines, forms: [lines], source });
    return isWanted;
  }
}
