import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { apart, type Point } from "../../press/drawing.ts";
import { imageOf, type PageFault } from "./pictures.ts";
import { blotsIn, flatten, type Grey } from "./raster.ts";

// Without the local copy it would fetch one from the network.
const binary = readFileSync(createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm"));
prepareZXingModule({
  overrides: { wasmBinary: binary.buffer.slice(binary.byteOffset, binary.byteOffset + binary.length) },
});

interface Sighted {
  text: string;
  /** Of the code as it was printed, from its top left and clockwise. */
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
    .map(({ text, isMirrored, position: { topLeft, topRight, bottomRight, bottomLeft } }) => ({
      text,
      corners: [topLeft, isMirrored ? bottomLeft : topRight, bottomRight, isMirrored ? topRight : bottomLeft].map(
        ({ x, y }) => ({ x: x / scale, y: y / scale }),
      ),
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

/** How many times as wide as tall the picture makes a square, whichever way the page is turned. */
function widthToHeight([origin, right, , below]: readonly Point[]): number {
  if (!origin || !right || !below) return 1;
  return Math.hypot(right.x - origin.x, below.x - origin.x) / Math.hypot(right.y - origin.y, below.y - origin.y);
}

async function stretched(image: Grey, ratio: number): Promise<Grey> {
  const [width, height] = [Math.round(image.width / Math.min(1, ratio)), Math.round(image.height * Math.max(1, ratio))];
  return { width, height, data: await imageOf(image).resize(width, height, { fit: "fill" }).raw().toBuffer() };
}

/** A photograph taken at a slant stays within the first of these, and a fax within the second. */
const STRETCH = { least: 1.25, most: 2.5 };

/** A fax has 204 dots an inch across, and 98 down. */
const FAX = 204 / 98;

export interface Survey {
  /** In its true proportions. */
  picture: Grey;
  flat: Grey;
  codes: Sighted[];
}

/** The shape of the code tells of unequal resolution, since a file's own word for that is lost when it is converted. */
export async function survey(picture: Grey): Promise<Survey> {
  const flat = flatten(picture);
  const codes = await findCodes(flat);
  const ratio = codes[0] ? widthToHeight(codes[0].corners) : picture.width > picture.height ? FAX : 1;
  const amount = Math.max(ratio, 1 / ratio);
  if (!(amount > STRETCH.least && amount < STRETCH.most)) return { picture, flat, codes };
  const mended = await stretched(picture, ratio);
  const mendedFlat = flatten(mended);
  const [across, down] = [mended.width / picture.width, mended.height / picture.height];
  const moved = codes.map(({ text, corners }) => ({
    text,
    corners: corners.map(({ x, y }) => ({ x: x * across, y: y * down })),
  }));
  const found = moved.length > 0 ? moved : await findCodes(mendedFlat);
  return found.length > 0 ? { picture: mended, flat: mendedFlat, codes: found } : { picture, flat, codes };
}

/** What a picture with no code of ours is. */
export function nameStray(original: Grey, flat: Grey): PageFault {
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
