import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { fontFile } from "../fonts.ts";

/** Twice the width of the mail's column, for sharp screens. */
const PIXELS_WIDE = 1200;

let ready: Promise<void> | undefined;

/**
 * Mail programs show no SVG. This needs neither a browser nor the machine's fonts. A drawing's markers
 * must have overflow="visible", since resvg crashes on a clipped one that lies far off the picture.
 */
export async function svgToPng(svg: string, pixelsWide = PIXELS_WIDE): Promise<Uint8Array> {
  ready ??= readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")).then(initWasm);
  await ready;
  const fontBuffers = ["400-normal", "700-normal"].map((face) => fontFile("source-sans-3", "latin", face));
  const drawing = new Resvg(svg, {
    background: "white",
    fitTo: { mode: "width", value: pixelsWide },
    font: { fontBuffers },
  });
  const image = drawing.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    drawing.free();
  }
}
