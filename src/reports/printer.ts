import type { Browser, Page } from "puppeteer-core";
import { findBrowser, noBrowser } from "./browser.ts";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
/** The service finishes its work at a signal. The browser ends by itself when our end of the pipe closes. */
const LEAVE_SIGNALS = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
/** A page that is used again prints several times faster than a new one, but it grows. */
const PRINTS_PER_PAGE = 50;

export interface PrinterSettings {
  browser?: string;
  tagged_pdf: boolean;
}

/** Makes PDFs with one browser, started at the first. The browser runs no script and fetches nothing. */
export class Printer {
  readonly #settings: PrinterSettings;
  #browser: Browser | null = null;
  #page: Page | null = null;
  #prints = 0;

  constructor(settings: PrinterSettings) {
    this.#settings = settings;
  }

  async print(html: string): Promise<Uint8Array> {
    try {
      const page = await this.#readyPage();
      await page.setContent(html, { waitUntil: "load" });
      return await page.pdf({ preferCSSPageSize: true, printBackground: true, tagged: this.#settings.tagged_pdf });
    } catch (error) {
      // The next report starts with a new browser.
      await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    const browser = this.#browser;
    this.#browser = null;
    this.#page = null;
    await browser?.close();
  }

  async #readyPage(): Promise<Page> {
    this.#browser ??= await this.#launch();
    if (this.#page && ++this.#prints % PRINTS_PER_PAGE !== 0) return this.#page;
    await this.#page?.close();
    const page = await this.#browser.newPage();
    await page.setJavaScriptEnabled(false);
    await page.setOfflineMode(true);
    this.#page = page;
    return page;
  }

  async #launch(): Promise<Browser> {
    const executablePath = findBrowser(this.#settings.browser);
    const { launch } = await import("puppeteer-core");
    // Chromium will not start as root with its sandbox on.
    const args = [...QUIET, "--font-render-hinting=none", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
    return launch({
      executablePath,
      args,
      pipe: true,
      ...LEAVE_SIGNALS,
      headless: executablePath.includes("headless-shell") ? "shell" : true,
    }).catch((error: unknown) => {
      throw noBrowser(
        `${executablePath} would not start (${String(error instanceof Error ? error.message : error).split("\n")[0]})`,
      );
    });
  }
}

export async function withPrinter<Result>(
  settings: PrinterSettings,
  work: (printer: Printer) => Promise<Result>,
): Promise<Result> {
  const printer = new Printer(settings);
  try {
    return await work(printer);
  } finally {
    await printer.close();
  }
}
