import type { File } from "./containers/reader.ts";

const BASE64 = Buffer.from("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
const sixBitsOf = (letter: number): number => (letter - 32) & 63;

/** It is base64 in another alphabet, after a count of bytes. Spaces at a line's end may have been trimmed. */
function bytesOf(line: string): Buffer {
  const letters = Buffer.from(line.slice(1, 85).padEnd(84));
  for (let at = 0; at < letters.length; at++) letters[at] = BASE64[sixBitsOf(letters[at] ?? 0)] ?? 0;
  return Buffer.from(letters.toString(), "base64").subarray(0, sixBitsOf(line.charCodeAt(0)));
}

/** A file ends at the first line that is not of its alphabet, so no line is looked at twice. */
const ENCODED = /^begin [0-7]{3,4} (.+)\r?\n([ -`\r\n]*)^end\r?$/gm;
const IN_BASE64 = /^begin-base64 [0-7]{3,4} (.+)\r?\n([\w+/=\r\n]*)^====\r?$/gm;

/** The files in a text, and the text without them. */
export function uudecode(text: string): { files: File[]; rest: string; isCut: boolean } {
  const files: File[] = [];
  const taking = (decode: (lines: string) => Buffer) => (_whole: string, name: string, lines: string) => {
    files.push({ type: "", name, bytes: decode(lines) });
    return "";
  };
  const rest = text
    .replace(
      ENCODED,
      taking((lines) => Buffer.concat(lines.split(/\r?\n/).filter(Boolean).map(bytesOf))),
    )
    .replace(
      IN_BASE64,
      taking((lines) => Buffer.from(lines, "base64")),
    );
  return { files, rest, isCut: /^begin [0-7]{3,4} .+\r?\nM[ -`]{40}/m.test(rest) };
}
