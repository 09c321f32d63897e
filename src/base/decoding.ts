import { isAscii } from "node:buffer";
import { lazyLibrary } from "./lazy.ts";

const detector = lazyLibrary<typeof import("jschardet")>("jschardet");
const decoder = lazyLibrary<typeof import("iconv-lite")>("iconv-lite");

/** The other charsets cannot be told apart in a few names. "ascii" is the detector's answer for them all. */
const TOLD_BY_BYTES = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "iso-2022-jp", "ascii"];
/** Labels that programs put on anything. */
const SAYS_NOTHING = /ascii|utf-?(8|16)|unicode$|8859.?1$|latin.?1$/i;

/** Nearly all mail is, and the detector would load 23 MB of models to guess its language. UTF-16 has zeros, and ISO 2022 escapes. */
const isPlain = (bytes: Uint8Array): boolean => isAscii(bytes) && !bytes.includes(0) && !bytes.includes(0x1b);

/** Unicode is known by its bytes, whatever is declared. Other text is in its declared charset, or else windows-1252. */
export function textOf(bytes: Uint8Array, declared = ""): string {
  const iconv = decoder();
  const options = { includeEncodings: TOLD_BY_BYTES, noMatchEncoding: "ascii", maxBytes: bytes.length + 1 };
  const found = isPlain(bytes) ? "ascii" : (detector().chardet.detect(bytes, options).encoding ?? "");
  // The one charset of mail that iconv-lite lacks.
  if (/2022/.test(found)) return new TextDecoder("iso-2022-jp").decode(bytes);
  const named = declared.replace(/^x-/i, "");
  const label = named && iconv.encodingExists(named) && !(found && SAYS_NOTHING.test(named)) ? named : "windows-1252";
  // iconv-lite is the better judge of marks and byte order.
  return iconv.decode(bytes, /^utf-\d+/i.exec(found)?.[0] ?? label);
}

/** Null for a file that is not text. */
export function decodeText(bytes: Uint8Array, declared?: string): string | null {
  const text = textOf(bytes, declared);
  const sample = text.slice(0, 2000);
  const unprintable = sample.match(/(?![\t\n\f\r])\p{Cc}/gu)?.length ?? 0;
  const isDocument = /^(%PDF-|\{\\rtf|PK\p{Cc})/u.test(sample);
  return isDocument || unprintable > 3 + sample.length / 20 ? null : text;
}
