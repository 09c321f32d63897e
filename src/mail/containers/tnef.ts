import { decompressRTF } from "@kenjiuno/decompressrtf";
import { checkParts, type Room } from "../limits.ts";
import type { File, Reader } from "./reader.ts";

// MS-OXTNEF: after six bytes come attributes, each of a level, an id, a type, a length, its data and a checksum.

const SIGNATURE = 0x223e9f78;
const [BODY, DATA, TITLE, PROPERTIES] = [0x800c, 0x800f, 0x8010, 0x9003];
/** The most that LZFu can grow. */
const GROWTH = 9;

/** The body is in rich text among the properties, where its own header (MS-OXRTFCP) marks it out. */
function richTextIn(properties: Buffer, room: Room): Buffer | null {
  const start = Math.max(properties.indexOf("LZFu"), properties.indexOf("MELA")) - 8;
  const size = start < 0 ? 0 : properties.readUInt32LE(start) + 4;
  if (size === 0 || start + size > properties.length) return null;
  room.take(size * GROWTH);
  return Buffer.from(decompressRTF([...properties.subarray(start, start + size)]));
}

/** Or it is HTML, after the tag of PidTagHtml, a count of one and a length. */
function htmlIn(properties: Buffer): Buffer | null {
  const start = properties.indexOf("0201131001000000", "hex") + 12;
  return start < 12 ? null : properties.subarray(start, start + properties.readUInt32LE(start - 4));
}

export const read: Reader = async (bytes, room) => {
  if (bytes.readUInt32LE() !== SIGNATURE) throw new Error("No signature");
  const files: File[] = [];
  let [name, body, html]: [string | undefined, Buffer | null, Buffer | null] = [undefined, null, null];
  for (let at = 6; at + 9 <= bytes.length; ) {
    const [id, length] = [bytes.readUInt16LE(at + 1), bytes.readUInt32LE(at + 5)];
    const data = bytes.subarray(at + 9, at + 9 + length);
    if (data.length < length) throw new Error("Cut short");
    at += 11 + length;
    if (id === TITLE) name = data.toString("latin1").replaceAll("\0", "");
    if (id === BODY) body ??= data.subarray(0, data.at(-1) === 0 ? -1 : undefined);
    if (id === PROPERTIES) [body, html] = [richTextIn(data, room) ?? body, htmlIn(data)];
    if (id === DATA) checkParts(files.push({ type: "", name, bytes: data }));
  }
  const text = html ?? body;
  return text ? [{ type: html ? "text/html" : "", standsFor: "body", bytes: text }, ...files] : files;
};
