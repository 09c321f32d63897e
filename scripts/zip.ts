import { crc32, deflateRawSync } from "node:zlib";

/** Little-endian, each of its size in bytes. */
export const numbers = (...fields: [size: number, value: number][]): Buffer =>
  Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );

/** Written out, since no library will put a false size or checksum in one. */
export function aZip(
  files: Record<string, Uint8Array | string>,
  lies: { flags?: number; size?: number; checksum?: number } = {},
): Buffer {
  const [bodies, index]: [Buffer[], Buffer[]] = [[], []];
  for (const [name, content] of Object.entries(files)) {
    const [bytes, at] = [Buffer.from(content), Buffer.concat(bodies).length];
    const packed = deflateRawSync(bytes);
    const { flags = 0, size = bytes.length, checksum = crc32(bytes) } = lies;
    const common = Buffer.concat([
      numbers([2, 20], [2, flags], [2, 8], [4, 0]),
      numbers([4, checksum], [4, packed.length], [4, size], [2, name.length], [2, 0]),
    ]);
    bodies.push(Buffer.from("PK\x03\x04"), common, Buffer.from(name), packed);
    index.push(Buffer.from("PK\x01\x02\x14\0"), common, Buffer.alloc(10), numbers([4, at]), Buffer.from(name));
  }
  const [body, list, count] = [Buffer.concat(bodies), Buffer.concat(index), Object.keys(files).length];
  const end = numbers([4, 0], [2, count], [2, count], [4, list.length], [4, body.length], [2, 0]);
  return Buffer.concat([body, list, Buffer.from("PK\x05\x06"), end]);
}
