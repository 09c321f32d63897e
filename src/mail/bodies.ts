import libmime from "libmime";
import { groupBy } from "../base/batches.ts";
import { textOf } from "../base/decoding.ts";
import type { Leaf } from "./mime.ts";

/** One text in the forms that a mail has it. */
export interface Forms {
  plain?: string;
  /** Flowed text with its lines left as they are: a stray space at the end of one joins it to the next. */
  unflowed?: string;
  html?: string;
}

const LINK_TARGET = / ?[<[](?:https?:\/\/|mailto:|tel:)([^\s<>[\]]{1,2000}?)\/?[>\]]/g;

/** A program that makes a link of a name writes the target after it: Outlook with no space, and others with one. */
const withoutLinks = (text: string): string =>
  text.replace(LINK_TARGET, (link, target: string, at: number) => {
    const before = text.slice(Math.max(0, at - target.length), at).toLowerCase();
    return before === target.toLowerCase() || (link.startsWith("<") && /\S$/.test(before)) ? "" : link;
  });

/** A saved page declares its charset in itself. */
const charsetInPage = (bytes: Buffer): string | undefined =>
  /<meta[^>]*charset=["']?([\w-]+)/i.exec(bytes.toString("latin1", 0, 2000))?.[1];

const squeezed = (text: string): string => text.replace(/\s+/g, "");

/** A plain form cannot strike out or hide, so it does not count if it has what the HTML does. */
export async function formsOf(leaves: readonly Pick<Leaf, "type" | "bytes" | "charset" | "flowed">[]): Promise<Forms> {
  const [html, plain] = [true, false].map((isHtml) => leaves.filter(({ type }) => (type === "text/html") === isHtml));
  const texts =
    plain?.map(({ bytes, charset, flowed }) => ({ flowed, text: withoutLinks(textOf(bytes, charset)) })) ?? [];
  const written = texts.map(({ text }) => text).join("\n");
  const source = html?.map(({ bytes, charset }) => textOf(bytes, charset ?? charsetInPage(bytes))).join("\n");
  const seen = source ? (await import("./html.ts")).readHtml(source) : null;
  const inPlain = seen?.unseen.length ? squeezed(written) : "";
  if (seen?.unseen.slice(0, 200).some((words) => inPlain.includes(squeezed(words)))) return { html: seen.text };
  return {
    plain: texts.map(({ text, flowed }) => (flowed ? libmime.decodeFlowed(text, flowed.delSp) : text)).join("\n"),
    unflowed: texts.some(({ flowed }) => flowed) ? written : undefined,
    html: seen?.text,
  };
}

/** A body can come in pieces, as around a picture, and each piece in forms of its own. */
export async function bodyOf(leaves: readonly Leaf[]): Promise<Forms> {
  const pieces: Forms[] = [];
  for (const piece of groupBy(leaves, ({ saying }) => saying).values()) pieces.push(await formsOf(piece));
  const whole = (form: keyof Forms): string | undefined =>
    pieces.some((piece) => piece[form])
      ? pieces.map((piece) => piece[form] || piece.plain || piece.html).join("\n")
      : undefined;
  return { plain: whole("plain"), unflowed: whole("unflowed"), html: whole("html") };
}

/** RFC 9580 section 7: a clear-signed text has "- " before each line that began with a dash. */
export function withoutPgp(text: string): string {
  const [before = "", ...signed] = text.split(/^-----BEGIN PGP SIGNED MESSAGE-----\s*(?:Hash: .*)?/m);
  const unsigned = signed.map((one) => {
    const [words = "", , ...after] = one.split(/^-----(?:BEGIN|END) PGP SIGNATURE-----/m);
    return words.replace(/^- /gm, "") + after.join("");
  });
  return before + unsigned.join("");
}
