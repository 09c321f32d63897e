import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

export interface Bitmap {
  width: number;
  height: number;
  /** Four bytes a pixel. */
  data: Uint8Array;
}

const MOST_MS = 30_000;

/** It answers first with the number of pages, and then with each page that it is asked for. */
const RENDERER = `
const { parentPort, workerData: { library, bytes, longestSide } } = require("node:worker_threads");
require(library).PDFiumLibrary.init().then((pdfium) => pdfium.loadDocument(bytes)).then((pdf) => {
  parentPort.on("message", async (index) => {
    const page = pdf.getPage(index);
    const { originalWidth, originalHeight } = page.getOriginalSize();
    const { width, height, data } = await page.render({ scale: longestSide / Math.max(originalWidth, originalHeight), render: "bitmap" });
    parentPort.postMessage({ width, height, data });
  });
  parentPort.postMessage(pdf.getPageCount());
});`;

/** A PDF in a thread of its own, since a small one can keep a renderer busy for ever. After a failure it is of no more use. */
export class OpenPdf {
  readonly #worker: Worker;

  constructor(bytes: Uint8Array, longestSide: number) {
    const library = createRequire(import.meta.url).resolve("@hyzyla/pdfium");
    this.#worker = new Worker(RENDERER, { eval: true, execArgv: [], workerData: { library, bytes, longestSide } });
  }

  /** To be asked first. */
  countPages(): Promise<number> {
    return this.#answer();
  }

  render(index: number): Promise<Bitmap> {
    this.#worker.postMessage(index);
    return this.#answer();
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }

  async #answer<Answer>(): Promise<Answer> {
    const [answer] = await once(this.#worker, "message", { signal: AbortSignal.timeout(MOST_MS) });
    return answer;
  }
}
