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
const MOST_MEGABYTES = 500;

/** It answers first with the number of pages, and then with each page that it is asked for. */
const READER = `
const { parentPort, workerData: { library, bytes, longestSide } } = require("node:worker_threads");
require(library).PDFiumLibrary.init().then((pdfium) => pdfium.loadDocument(bytes)).then((pdf) => {
  parentPort.on("message", async ({ index, asText }) => {
    const page = pdf.getPage(index);
    if (asText) return parentPort.postMessage(page.getText());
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

  render(index: number): Promise<Bitmap> {
    this.#worker.postMessage({ index });
    return this.#answer();
  }

  textOf(index: number, mostMs: number): Promise<string> {
    this.#worker.postMessage({ index, asText: true });
    return this.#answer(mostMs);
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }

  async #answer<Answer>(mostMs = MOST_MS): Promise<Answer> {
    const [limit, before] = [new AbortController(), process.memoryUsage.rss()];
    const until = Date.now() + mostMs;
    // A thread's own limits do not cover WebAssembly's memory.
    const watch = setInterval(() => {
      if (Date.now() > until || process.memoryUsage.rss() > before + MOST_MEGABYTES * 2 ** 20) limit.abort();
    }, 20);
    const [answer] = await once(this.#worker, "message", { signal: limit.signal }).finally(() => clearInterval(watch));
    return answer;
  }
}
