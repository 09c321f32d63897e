import type { File, Reader } from "./reader.ts";

const startsWith =
  (start: string) =>
  ({ bytes }: File): boolean =>
    bytes.toString("latin1", 0, start.length) === start;

/** By their first bytes where they have any of their own, since mail programs give any type to a file. */
const READERS: [(file: File) => boolean, () => Promise<{ read: Reader }>][] = [
  [startsWith("PK\x03\x04"), () => import("./zip.ts")],
  [startsWith("{\\rtf"), () => import("./rtf.ts")],
  [(file) => startsWith("\x78\x9f\x3e\x22")(file) || file.type.endsWith("ms-tnef"), () => import("./tnef.ts")],
  [({ type, name }) => /pkcs7-mime$/.test(type) || /\.p7m$/i.test(name ?? ""), () => import("./signed.ts")],
];

/** A reader is loaded only when a mail needs it. */
export function readerFor(file: File): Reader | undefined {
  const load = READERS.find(([isIts]) => isIts(file))?.[1];
  return load && (async (bytes, room) => (await load()).read(bytes, room));
}
