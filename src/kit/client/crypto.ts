import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** In a browser this stands for Node's own, as far as dice need it. */
export function hash(_algorithm: "sha256", text: string, encoding: "hex" | "binary"): string {
  const digest = sha256(utf8ToBytes(text));
  return encoding === "hex" ? bytesToHex(digest) : String.fromCharCode(...digest);
}
