import { buffer } from "node:stream/consumers";
import yauzl, { type Entry } from "yauzl";
import { TurnsheetError } from "../../base/errors.ts";
import { LIMITS, PastLimit } from "../limits.ts";
import type { File } from "../mime.ts";
import { documentAsHtml } from "./documents.ts";
import { encrypted, type Reader } from "./reader.ts";

/** Folders, and what macOS and Windows leave in them. */
const CLUTTER = /\/$|^__MACOSX\/|(^|\/)(\.[^/]*|Thumbs\.db|desktop\.ini)$/;

/** An archive's files; or a word processor's document, which is an archive too. */
export const read: Reader = async (bytes, room) => {
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > LIMITS.parts) throw new PastLimit(`has more than ${LIMITS.parts} parts`);
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) if (!CLUTTER.test(entry.fileName)) entries.set(entry.fileName, entry);
  // The library stops at a file that is larger than it claims.
  const unpack = async (entry: Entry): Promise<Buffer> => {
    if (entry.isEncrypted()) throw encrypted();
    room.take(entry.uncompressedSize);
    return buffer(await zip.openReadStreamPromise(entry));
  };

  const text = entries.get("word/document.xml") ?? (entries.has("mimetype") ? entries.get("content.xml") : undefined);
  if (text) return [{ type: "text/html", bytes: Buffer.from(documentAsHtml((await unpack(text)).toString())) }];
  if (entries.has("[Content_Types].xml"))
    throw new TurnsheetError("not-text", "Of Office's files, only Word's are read.");
  const files: File[] = [];
  for (const [name, entry] of entries) files.push({ type: "", name, bytes: await unpack(entry) });
  return files;
};
