import { buffer } from "node:stream/consumers";
import { type MimeNode, Splitter, type SplitterChunk } from "@zone-eu/mailsplit";
import { textOf } from "../base/decoding.ts";
import { errorField } from "../base/errors.ts";
import type { File } from "./containers/reader.ts";
import { checkParts, LIMITS, PastLimit } from "./limits.ts";
import { uudecode } from "./uuencode.ts";

export interface Leaf extends File {
  /** Text that a mail program shows as the mail itself. */
  isBody: boolean;
  /** The same for the plain and the HTML form of one text. */
  saying: object;
  /** A picture in the HTML, such as a logo. */
  isRelated: boolean;
  disposition: string;
  flowed: { delSp: boolean } | null;
}

export interface Mime {
  /** All the values of a header, from the top down. */
  header(name: string): string[];
  names: string[];
  leaves: Leaf[];
}

export const latin1 = (raw: Uint8Array): string =>
  Buffer.from(raw.buffer, raw.byteOffset, raw.length).toString("latin1");

/** Undoes what saving a mail as a file can do to it: a byte-order mark, or bare CRs. */
export function asSent(raw: Uint8Array): Uint8Array {
  const bytes = (raw[0] ?? 0) >= 0xef ? Buffer.from(textOf(raw)) : raw;
  return bytes.subarray(0, 2000).includes(0x0a)
    ? bytes
    : Buffer.from(latin1(bytes).replace(/\r(?!\n)/g, "\n"), "latin1");
}

const ancestorsOf = ({ parentNode }: MimeNode): MimeNode[] =>
  parentNode ? [parentNode, ...ancestorsOf(parentNode)] : [];

async function leafOf(node: MimeNode, chunks: Buffer[]): Promise<Leaf> {
  const [above, encoded] = [ancestorsOf(node), Buffer.concat(chunks)];
  const [type, disposition] = [node.contentType || "text/plain", node.disposition || ""];
  const isEncoded = node.encoding === "base64" || node.encoding === "quoted-printable";
  const [unpacked] = /uue/.test(node.encoding || "") ? uudecode(latin1(encoded)).files : [];
  return {
    type,
    name: node.filename || undefined,
    charset: node.charset || undefined,
    bytes: unpacked?.bytes ?? (isEncoded ? await buffer(node.getDecoder().end(encoded)) : encoded),
    isBody: /^(text\/(plain|html)$|multipart\/)/.test(type) && disposition !== "attachment" && !node.filename,
    saying: above.find(({ multipart }) => multipart === "alternative") ?? node,
    isRelated: above.some(({ multipart }) => multipart === "related"),
    disposition,
    flowed: node.flowed ? { delSp: node.delSp } : null,
  };
}

/** A mail's own headers and parts. An attached mail is one part. */
export async function splitMime(raw: Uint8Array): Promise<Mime> {
  const contents = new Map<MimeNode, Buffer[]>();
  const splitter = new Splitter({ ignoreEmbedded: true });
  try {
    for await (const chunk of splitter.end(raw) as AsyncIterable<SplitterChunk>) {
      checkParts(contents.size - 1);
      if (chunk.type !== "node") contents.get(chunk.node)?.push(chunk.value);
      else if (ancestorsOf(chunk).length <= LIMITS.mimeDepth) contents.set(chunk, []);
      else throw new PastLimit(`has parts nested more than ${LIMITS.mimeDepth} deep`);
    }
  } catch (error) {
    throw errorField(error, "code") === "EMAXLEN" ? new PastLimit("has too many headers") : error;
  }
  const parents = new Set([...contents.keys()].map(({ parentNode }) => parentNode));
  // A multipart whose boundary never comes is left with its text.
  const leaves = [...contents].filter(([node]) => !parents.has(node));
  const headers = [...contents.keys()][0]?.headers || null;
  return {
    header: (name) => headers?.getDecoded(name).map(({ value }) => value.trim()) ?? [],
    names: headers?.getList().map(({ key }) => key) ?? [],
    leaves: await Promise.all(leaves.map(([node, chunks]) => leafOf(node, chunks))),
  };
}
