import { CORNERS } from "../../src/paper/geometry.ts";
import { perspective } from "../../src/paper/scanning/mappings.ts";
import { imageOf, picturesIn } from "../../src/paper/scanning/pictures.ts";
import { type Grey, sample } from "../../src/paper/scanning/raster.ts";
import type { Point } from "../../src/press/drawing.ts";
import type { Random } from "../random.ts";
import { speckle } from "./marking.ts";

// What a scanner or a telephone does to a page.

export const CAPTURES = ["scanner", "black-and-white", "photo"] as const;
export type Capture = (typeof CAPTURES)[number];

/** The whole of a page, `paper` millimetres in size, as a JPEG or PNG; and where on the paper each of its pixels truly is. */
export async function captureExactly(
  page: Grey,
  paper: { width: number; height: number },
  how: Capture,
  random: Random,
): Promise<{ bytes: Uint8Array; placeOf(x: number, y: number): Point }> {
  const isPhoto = how === "photo";
  const pixels = isPhoto ? random(5.5, 7.5) : random(150, 220) / 25.4;
  const angle = (Math.PI / 2) * Math.floor(random(0, 4)) + (isPhoto ? random(-0.2, 0.2) : random(-0.04, 0.04));
  const tilt = (): number => (isPhoto ? random(-13, 13) : 0);
  const flat = CORNERS.map(({ x, y }) => ({ x: x ? paper.width : 0, y: y ? paper.height : 0 }));
  const turned = flat
    .map(({ x, y }) => ({ x: x + tilt(), y: y + tilt() }))
    .map(({ x, y }) => ({
      x: pixels * (x * Math.cos(angle) - y * Math.sin(angle)),
      y: pixels * (x * Math.sin(angle) + y * Math.cos(angle)),
    }));
  const margin = pixels * (isPhoto ? 12 : 1);
  const [left, top] = [Math.min(...turned.map(({ x }) => x)) - margin, Math.min(...turned.map(({ y }) => y)) - margin];
  const [width, height] = [
    Math.round(Math.max(...turned.map(({ x }) => x)) - left + margin),
    Math.round(Math.max(...turned.map(({ y }) => y)) - top + margin),
  ];
  const toPaper = perspective(
    turned.map(({ x, y }) => ({ x: (x - left) / 10, y: (y - top) / 10 })),
    flat.map(({ x, y }) => ({ x: x * 10, y: y * 10 })),
  );

  // A curl of up to 4 mm, about either axis.
  const [bowX, bowY, squeeze] = isPhoto
    ? [random(-4, 4), random(-4, 4), random(-1.5, 1.5)]
    : [random(-0.5, 0.5), random(-0.5, 0.5), 0];
  const [shadow, shadowAt, shadowSlant, slope] = isPhoto
    ? [random(0, 0.5), random(0.2, 0.8), random(-1, 1), random(-0.25, 0.25)]
    : [0, 0, 0, random(-0.04, 0.04)];
  const [white, table, noise, scale] = [
    isPhoto ? random(190, 240) : 248,
    isPhoto ? random(40, 150) : 235,
    isPhoto ? 12 : 5,
    page.width / paper.width,
  ];
  const source = (x: number, y: number): Point => {
    const at = toPaper({ x: x / 10, y: y / 10 });
    const [u, v] = [at.x / 10 / paper.width, at.y / 10 / paper.height];
    return {
      x: scale * (at.x / 10 + bowX * Math.sin(Math.PI * v) + squeeze * Math.sin(2 * Math.PI * u)),
      y: scale * (at.y / 10 + bowY * Math.sin(Math.PI * u)),
    };
  };
  const data = new Uint8Array(width * height);
  const run = 16;
  for (let y = 0; y < height; y++) {
    for (let start = 0; start < width; start += run) {
      const [from, to] = [source(start + 0.5, y + 0.5), source(start + run + 0.5, y + 0.5)];
      for (let x = start; x < Math.min(width, start + run); x++) {
        const u = from.x + ((to.x - from.x) * (x - start)) / run;
        const v = from.y + ((to.y - from.y) * (x - start)) / run;
        const tone =
          u < 0 || v < 0 || u > page.width || v > page.height ? table : 20 + (sample(page, u, v) * (white - 20)) / 255;
        const shade = Math.max(0, Math.min(1, 0.5 + 25 * (x / width + shadowSlant * (y / height - 0.5) - shadowAt)));
        data[y * width + x] = Math.max(
          0,
          Math.min(
            255,
            tone * (1 - shadow * shade) * (1 + slope * (y / height - 0.5)) + noise * (speckle(x + 7, y + 3) - 0.5),
          ),
        );
      }
    }
  }
  const blurred = imageOf({ width, height, data }).blur(isPhoto ? random(0.5, 1.3) : random(0.4, 0.7));
  const encoded =
    how === "black-and-white"
      ? imageOf({ width, height, data: await blurred.raw().toBuffer() })
          .threshold(Math.round(random(140, 185)))
          .png({ compressionLevel: 1 })
      : blurred.jpeg({ quality: Math.round(random(40, 85)) });
  const placeOf = (x: number, y: number): Point => {
    const at = source(x + 0.5, y + 0.5);
    return { x: at.x / scale, y: at.y / scale };
  };
  return { bytes: await encoded.toBuffer(), placeOf };
}

export const capture = async (...given: Parameters<typeof captureExactly>): Promise<Uint8Array> =>
  (await captureExactly(...given)).bytes;

export async function rendered(pdf: Uint8Array): Promise<Grey[]> {
  const pages: Grey[] = [];
  for await (const page of picturesIn(pdf, 200)) if ("data" in page) pages.push(page);
  return pages;
}
