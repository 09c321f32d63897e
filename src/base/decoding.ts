import { createRequire } from "node:module";

// Loaded at first use, since most commands decode nothing.
const load = createRequire(import.meta.url);

/** The one-byte and Asian charsets cannot be told apart in a few names, so Latin-1 stands for them all. */
const TOLD_APART = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16le", "utf-16be", "iso-2022-jp", "cp1252", "latin1"];
/** Labels that programs put on anything. */
const SAYS_NOTHING = /ascii|utf-?(8|16)|unicode$|8859.?1$|latin.?1$/i;

/** Unicode is known by its bytes, whatever is declared. Other text is in its declared charset, or else windows-1252. */
export function textOf(bytes: Uint8Array, declared = ""): string {
  const [{ detect }, iconv]: [typeof import("jschardet"), typeof import("iconv-lite")] = [
    load("jschardet"),
    load("iconv-lite"),
  ];
  const found = detect(bytes, { detectEncodings: TOLD_APART }).encoding ?? "";
  // The one charset of mail that iconv-lite lacks.
  if (/2022/.test(found)) return new TextDecoder("iso-2022-jp").decode(bytes);
  const label = iconv.encodingExists(declared) && !(found && SAYS_NOTHING.test(declared)) ? declared : null;
  const charset = /^utf/i.test(found) ? found : (label ?? (/ascii/i.test(found) ? "utf-8" : "windows-1252"));
  // iconv-lite is the better judge of marks and byte order.
  return iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), charset.replace(/-(sig|[bl]e)$/i, ""));
}

/** Null for a file that is not text. */
export function decodeText(bytes: Uint8Array, declared?: string): string | null {
  const text = textOf(bytes, declared);
  const sample = text.slice(0, 2000);
  const unprintable = sample.match(/(?![\t\n\f\r])\p{Cc}/gu)?.length ?? 0;
  const isDocument = /^(%PDF-|\{\\rtf|PK\p{Cc})/u.test(sample);
  return isDocument || unprintable > 3 + sample.length / 20 ? null : text;
}
