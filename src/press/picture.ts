import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import pLimit from "p-limit";
import { fontFile } from "./fonts.ts";

/** Twice the width of the mail's column, for sharp screens. */
const PIXELS_WIDE = 1200;

type Library = typeof import("@resvg/resvg-wasm");
type Renderer = Library["Resvg"];

let renderer: Renderer | undefined;
const inTurn = pLimit(1);

/** The library keeps one instance for good, so a new one needs a new copy of the library. */
async function newRenderer(): Promise<Renderer> {
  // Made afresh too, since it holds on to all that it has loaded.
  const require = createRequire(import.meta.url);
  const path = require.resolve("@resvg/resvg-wasm");
  const { initWasm, Resvg }: Library = require(path);
  delete require.cache[path];
  await initWasm(await readFile(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  return Resvg;
}

function render(Resvg: Renderer, svg: string, pixelsWide: number): Uint8Array {
  const fontBuffers = ["400-normal", "700-normal"].map((face) => fontFile("source-sans-3", "latin", face));
  const drawing = new Resvg(svg, {
    background: "white",
    fitTo: { mode: "width", value: pixelsWide },
    font: { fontBuffers },
  });
  const image = drawing.render();
  const png = image.asPng();
  image.free();
  drawing.free();
  return png;
}

/**
 * Mail programs show no SVG. This needs neither a browser nor the machine's fonts. Resvg panics on anything
 * clipped or translucent that lies wholly far off the picture, so a drawing's markers must have overflow="visible".
 */
export const svgToPng = (svg: string, pixelsWide = PIXELS_WIDE): Promise<Uint8Array> =>
  inTurn(async () => {
    renderer ??= await newRenderer();
    try {
      return render(renderer, svg, pixelsWide);
    } catch (error) {
      // A panic frees neither memory nor stack, so after enough of them an instance can draw nothing.
      renderer = undefined;
      throw error;
    }
  });

/** Its memory grows to what the largest picture took, and never shrinks. */
export function forgetRenderer(): void {
  renderer = undefined;
}

/** A third of the size, for a drawing in flat colours. With only 16 of them, red and orange would merge. */
export async function withPalette(png: Uint8Array): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  return sharp(png).png({ palette: true, quality: 60, dither: 0, effort: 1, compressionLevel: 9 }).toBuffer();
}
