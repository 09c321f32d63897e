import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";

export interface Packed {
  name: string;
  /** Once unpacked. Unpacking fails as soon as it gives more. */
  size: number;
  isEncrypted: boolean;
  unpack(): Promise<Buffer>;
}

/** What a zip file lists, with nothing unpacked yet. */
export async function* filesInZip(bytes: Uint8Array): AsyncGenerator<Packed> {
  const zip = await yauzl.fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  for await (const entry of zip.eachEntry())
    yield {
      name: entry.fileName,
      size: entry.uncompressedSize,
      isEncrypted: entry.isEncrypted(),
      async unpack() {
        const content = await buffer(await zip.openReadStreamPromise(entry));
        if (crc32(content) !== entry.crc32) throw new Error(`The checksum of ${entry.fileName} is wrong`);
        return content;
      },
    };
}
