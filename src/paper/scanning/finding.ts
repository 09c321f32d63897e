import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import type { Point } from "../geometry.ts";
import { apart } from "./fitting.ts";
import { imageOf } from "./pictures.ts";
import type { Grey } from "./raster.ts";
import { blotsIn } from "./raster.ts";

// Without the local copy it would fetch one from the network.
const binary = readFileSync(createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm"));
prepareZXingModule({
  overrides: { wasmBinary: binary.buffer.slice(binary.byteOffset, binary.byteOffset + binary.length) },
});

export interface Sighted {
  text: string;
  /** Of the code, from its top left and clockwise. */
  corners: Point[];
}

async function codesIn(image: Grey, scale: number, sharpens: boolean): Promise<Sighted[]> {
  const resized = imageOf(image).resize(Math.max(1, Math.round(image.width * scale)));
  const { data, info } = await (sharpens ? resized.sharpen({ sigma: 2.5, m1: 2, m2: 3 }) : resized)
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pixels = {
    data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length),
    width: info.width,
    height: info.height,
    colorSpace: "srgb" as const,
  };
  const results = await readBarcodes(pixels, {
    formats: ["QRCode"],
    tryHarder: true,
    tryInvert: false,
    maxNumberOfSymbols: 4,
  });
  return results
    .filter(({ isValid }) => isValid)
    .map(({ text, position }) => ({
      text,
      corners: [position.topLeft, position.topRight, position.bottomRight, position.bottomLeft].map(({ x, y }) => ({
        x: x / scale,
        y: y / scale,
      })),
    }));
}

/** A code that cannot be read as it is often can be at another size, or sharpened. */
export async function findCodes(flat: Grey): Promise<Sighted[]> {
  for (const [scale, sharpens] of [
    [1, false],
    [0.7, true],
    [1.4, true],
    [0.5, false],
    [1, true],
  ] as const) {
    const found = await codesIn(flat, scale, sharpens);
    if (found.length > 0) return found;
  }
  return [];
}

export interface Stray {
  code: "blank" | "unreadable-code" | "not-a-sheet";
  message: string;
}

/** What a picture with no code of ours is. */
export function nameStray(original: Grey, flat: Grey): Stray {
  const { width, height, data } = flat;
  const inked = data.reduce((count, value) => count + Number(value < 150), 0) / data.length;
  const light = original.data.reduce((count, value) => count + Number(value > 150), 0) / data.length;
  if (inked < 0.0015 && light > 0.9) return { code: "blank", message: "It is a blank page." };
  const side = Math.max(width, height);
  const marks = blotsIn(flat, (side / 90) ** 2).filter(
    ({ area, solidity }) => area < (side / 28) ** 2 && solidity > 0.92,
  );
  const isFramed = marks.some(
    (a) => marks.filter((b) => apart(a, b) > side / 3 && Math.abs(Math.log(a.area / b.area)) < 0.7).length >= 2,
  );
  return isFramed && inked < 0.15
    ? {
        code: "unreadable-code",
        message: "It looks like an order sheet, but its code cannot be read. Scan it again, or key it in.",
      }
    : { code: "not-a-sheet", message: "It is not an order sheet: it has no code and no corner marks." };
}
