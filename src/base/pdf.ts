import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array;
}

/** What one request may take. */
interface Allowance {
  ms: number;
  megabytes: number;
}

const FOR_A_PICTURE: Allowance = { ms: 30_000, megabytes: 500 };

/** It calls PDFium itself, since the wrapper does not look inside a form, where a printed or merged PDF keeps its scan. */
const IMAGES = `({ module: api, pageIdx: page }, rowStep) => {
  const [IMAGE, FORM, BYTES_A_PIXEL] = [3, 5, { 1: 1, 2: 3, 3: 4, 4: 4 }];
  const imagesIn = (parent, count, get) =>
    Array.from({ length: count(parent) }, (_, at) => get(parent, at)).flatMap((object) => {
      const type = api._FPDFPageObj_GetType(object);
      if (type === FORM) return imagesIn(object, api._FPDFFormObj_CountObjects, api._FPDFFormObj_GetObject);
      return type === IMAGE ? [object] : [];
    });
  return imagesIn(page, api._FPDFPage_CountObjects, api._FPDFPage_GetObject).map((image) => {
    const bitmap = api._FPDFImageObj_GetBitmap(image);
    const [width, height] = [api._FPDFBitmap_GetWidth(bitmap), Math.ceil(api._FPDFBitmap_GetHeight(bitmap) / rowStep)];
    const [stride, size] = [api._FPDFBitmap_GetStride(bitmap), BYTES_A_PIXEL[api._FPDFBitmap_GetFormat(bitmap)]];
    const [start, heap, data] = [api._FPDFBitmap_GetBuffer(bitmap), api.HEAPU8, new Uint8Array(width * height)];
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) data[y * width + x] = heap[start + y * rowStep * stride + x * size];
    api._FPDFBitmap_Destroy(bitmap);
    return { width, height, data };
  });
}`;

/** It answers first with the number of pages, and then with each page that it is asked for. */
const READER = `
const { parentPort, workerData: { library, bytes, longestSide } } = require("node:worker_threads");
require(library).PDFiumLibrary.init().then((pdfium) => pdfium.loadDocument(bytes).catch((error) => {
  throw Object.assign(error, { code: pdfium.module._FPDF_GetLastError() === 4 ? "locked" : "damaged" });
})).then((pdf) => {
  parentPort.on("message", async ({ index, asText, rowStep }) => {
    const page = pdf.getPage(index);
    if (asText) return parentPort.postMessage(page.getText());
    if (rowStep) return parentPort.postMessage((${IMAGES})(page, rowStep));
    const { originalWidth, originalHeight } = page.getOriginalSize();
    const { width, height, data } = await page.render({ scale: longestSide / Math.max(originalWidth, originalHeight), render: "bitmap" });
    parentPort.postMessage({ width, height, data });
  });
  parentPort.postMessage(pdf.getPageCount());
});`;

/** A PDF in a thread of its own, since a small one can take any time and memory. After a failure it is of no more use. */
export class OpenPdf {
  readonly #worker: Worker;

  constructor(bytes: Uint8Array, longestSide = 0) {
    const library = createRequire(import.meta.url).resolve("@hyzyla/pdfium");
    this.#worker = new Worker(READER, { eval: true, execArgv: [], workerData: { library, bytes, longestSide } });
  }

  /** To be asked first. */
  countPages(): Promise<number> {
    return this.#answer();
  }

  /** At four bytes a pixel. */
  render(index: number): Promise<Bitmap> {
    this.#worker.postMessage({ index });
    return this.#answer();
  }

  /** One row in every `rowStep` of each image, as it is stored, at a byte a pixel. Drawing would give grey edges to all. */
  imagesOn(index: number, rowStep: number): Promise<Bitmap[]> {
    this.#worker.postMessage({ index, rowStep });
    return this.#answer();
  }

  textOf(index: number, allowance: Allowance): Promise<string> {
    this.#worker.postMessage({ index, asText: true });
    return this.#answer(allowance);
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }

  async #answer<Answer>({ ms, megabytes } = FOR_A_PICTURE): Promise<Answer> {
    const [limit, before] = [new AbortController(), process.memoryUsage.rss()];
    const until = Date.now() + ms;
    // A thread's own limits do not cover WebAssembly's memory.
    const watch = setInterval(() => {
      if (Date.now() > until || process.memoryUsage.rss() > before + megabytes * 2 ** 20) limit.abort();
    }, 20);
    const [answer] = await once(this.#worker, "message", { signal: limit.signal }).finally(() => clearInterval(watch));
    return answer;
  }
}
