import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { TurnsheetError } from "../base/errors.ts";

export interface BlobFormat<Value> {
  pack(value: Value): Uint8Array<ArrayBuffer>;
  isCurrent(bytes: Uint8Array): boolean;
  unpack(bytes: Uint8Array): Value;
}

/** The default quality takes a hundred times as long, for little gain. */
const QUALITY = { fast: 1, close: 3, tight: 4 };

/** A wider window finds little more, and takes 12 MB that the process does not give back. */
const WINDOW_BITS = 18;

/** The answer is a slice of its chunk. Batches of the usual 16 kB would bring on full collections in a large turn. */
const chunkFor = (bytes: number): number => Math.min(2 ** 16, Math.max(512, Math.round(bytes)));

export const compress = (json: string, how: keyof typeof QUALITY = "fast"): Buffer =>
  brotliCompressSync(json, {
    chunkSize: chunkFor(json.length / 6),
    params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY[how], [constants.BROTLI_PARAM_LGWIN]: WINDOW_BITS },
  });
export const expand = (bytes: Uint8Array): string =>
  brotliDecompressSync(bytes, { chunkSize: chunkFor(2 * bytes.length) }).toString();

export const newerFormat = (what: string): TurnsheetError =>
  new TurnsheetError("newer-office", `A newer Turnsheet stored this ${what}. Upgrade Turnsheet to read it.`);

/**
 * Compressed JSON behind one byte of format version. To change a stored shape, add a step to
 * `upgrades`: step n turns format n into format n + 1.
 */
export function blobFormat<Value>(
  what: string,
  upgrades: readonly ((stored: unknown) => unknown)[] = [],
  how?: keyof typeof QUALITY,
): BlobFormat<Value> {
  const current = upgrades.length + 1;
  return {
    pack: (value) => Buffer.concat([Buffer.of(current), compress(JSON.stringify(value), how)]),
    isCurrent: (bytes) => bytes[0] === current,
    unpack(bytes) {
      const format = bytes[0] ?? current;
      if (format > current) throw newerFormat(what);
      const stored: unknown = JSON.parse(expand(bytes.subarray(1)));
      return upgrades.slice(format - 1).reduce((value: unknown, upgrade) => upgrade(value), stored) as Value;
    },
  };
}
