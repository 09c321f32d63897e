import type { File } from "./mime.ts";

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const sixBitsOf = (letter: string): number => (letter.charCodeAt(0) - 32) & 63;

/** It is base64 in another alphabet, after a count of bytes. Spaces at a line's end may have been trimmed. */
function bytesOf(line: string): Buffer {
  const letters = line
    .slice(1, 85)
    .padEnd(84)
    .replace(/./gs, (letter) => BASE64.charAt(sixBitsOf(letter)));
  return Buffer.from(letters, "base64").subarray(0, sixBitsOf(line || " "));
}

/** A file ends at the first line that is not of its alphabet, so no line is looked at twice. */
const ENCODED = /^begin [0-7]{3,4} (.+)\r?\n([ -`\r\n]*)^end\r?$/gm;

/** The files in a text, and the text without them. */
export function uudecode(text: string): { files: File[]; rest: string } {
  const files: File[] = [];
  const rest = text.replace(ENCODED, (_whole, name: string, lines: string) => {
    files.push({ type: "", name, bytes: Buffer.concat(lines.split(/\r?\n/).filter(Boolean).map(bytesOf)) });
    return "";
  });
  return { files, rest };
}
