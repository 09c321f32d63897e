import { TurnsheetError } from "../../base/errors.ts";
import { filesInZip, type Packed } from "../../base/zip.ts";
import { checkParts } from "../limits.ts";
import { documentAsHtml } from "./documents.ts";
import { encrypted, type File, type Reader } from "./reader.ts";

/** Folders, what macOS and Windows leave in them, and editors' copies of earlier text. */
const CLUTTER = /\/$|^__MACOSX\/|(^|\/)((\.|~\$)[^/]*|Thumbs\.db|desktop\.ini)$|(~|\.bak)$/i;

/** An archive's files; or a word processor's document, which is an archive too. */
export const read: Reader = async (bytes, room) => {
  const entries = new Map<string, Packed>();
  let listed = 0;
  for await (const entry of filesInZip(bytes)) {
    checkParts(++listed);
    if (!CLUTTER.test(entry.name)) entries.set(entry.name, entry);
  }
  const unpack = (entry: Packed): Promise<Buffer> => {
    if (entry.isEncrypted) throw encrypted();
    room.take(entry.size);
    return entry.unpack();
  };

  const text = entries.get("word/document.xml") ?? (entries.has("mimetype") ? entries.get("content.xml") : undefined);
  if (text) {
    const styles = entries.get("word/styles.xml");
    const xml = `${styles ? await unpack(styles) : ""}${await unpack(text)}`;
    return [{ type: "text/html", bytes: Buffer.from(documentAsHtml(xml)) }];
  }
  if (entries.has("[Content_Types].xml"))
    throw new TurnsheetError("not-text", "Of Office's files, only Word's are read.");
  const files: File[] = [];
  for (const [name, entry] of entries) files.push({ type: "", name, bytes: await unpack(entry) });
  return files;
};
