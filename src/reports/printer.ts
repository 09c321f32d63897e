import { availableParallelism } from "node:os";
import type { Browser, Page } from "puppeteer-core";
import { findBrowser, noBrowser } from "./browser.ts";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
/** The service finishes its work at a signal. The browser ends by itself when our end of the pipe closes. */
const LEAVE_SIGNALS = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
/** A page that is used again prints several times faster than a new one, but it grows. */
const PRINTS_PER_PAGE = 50;

export const PRINTS_AT_ONCE = Math.min(4, availableParallelism());

/** Its policy holds for whatever is put in the page later. */
const BLANK_PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:">`;
/** Laying it out for a screen would be wasted. */
const NOT_ON_SCREEN = "<style>@media screen { body { display: none } }</style>";

/** Runs in the browser. What the head has already is kept, so that the fonts are not loaded again. */
const SHOW = `async (html) => {
  const next = new DOMParser().parseFromString(html, "text/html");
  next.head.insertAdjacentHTML("beforeend", ${JSON.stringify(NOT_ON_SCREEN)});
  const [old, wanted] = [[...document.head.children], [...next.head.children]];
  old.slice(wanted.length).forEach((element) => element.remove());
  wanted.forEach((element, at) => (!old[at] ? document.head.append(element) : old[at].isEqualNode(element) || old[at].replaceWith(element)));
  document.documentElement.lang = next.documentElement.lang;
  document.body.replaceWith(next.body);
  await Promise.allSettled([...[...document.fonts].map((font) => font.load()), ...[...document.images].map((image) => image.decode())]);
}`;

interface Press {
  page: Page | null;
  prints: number;
  waiting: number;
  free: Promise<unknown>;
}

export interface PrinterSettings {
  browser?: string;
  tagged_pdf: boolean;
}

/** Makes PDFs with one browser, started at the first. The browser runs no script and fetches nothing. */
export class Printer {
  readonly #settings: PrinterSettings;
  readonly #presses = Array.from(
    { length: PRINTS_AT_ONCE },
    (): Press => ({ page: null, prints: 0, waiting: 0, free: Promise.resolve() }),
  );
  #browser: Promise<Browser> | null = null;

  constructor(settings: PrinterSettings) {
    this.#settings = settings;
  }

  /** Any number may be asked for at once. If the browser dies, a new one has one more try. */
  print(html: string): Promise<Uint8Array> {
    const press = this.#presses.reduce((best, other) => (other.waiting < best.waiting ? other : best));
    const printing = press.free.then(() => this.#printOn(press, html)).catch(() => this.#printOn(press, html));
    press.waiting++;
    press.free = printing.catch(() => undefined).then(() => press.waiting--);
    return printing;
  }

  async close(): Promise<void> {
    await Promise.all(this.#presses.map(({ free }) => free));
    const browser = await this.#browser?.catch(() => null);
    this.#browser = null;
    await browser?.close();
  }

  async #printOn(press: Press, html: string): Promise<Uint8Array> {
    const used = press.page;
    const isFit = used?.browser().connected && ++press.prints % PRINTS_PER_PAGE !== 0;
    press.page = null;
    if (!isFit) await used?.close().catch(() => undefined);
    const page = used && isFit ? used : await this.#newPage();
    try {
      await page.evaluate(`(${SHOW})(${JSON.stringify(html)})`);
      const pdf = await page.pdf({
        preferCSSPageSize: true,
        printBackground: true,
        waitForFonts: false,
        tagged: this.#settings.tagged_pdf,
      });
      press.page = page;
      return pdf;
    } catch (error) {
      await page.close().catch(() => undefined);
      throw error;
    }
  }

  async #newPage(): Promise<Page> {
    this.#browser =
      this.#browser?.then(
        (browser) => (browser.connected ? browser : this.#launch()),
        () => this.#launch(),
      ) ?? this.#launch();
    const page = await (await this.#browser).newPage();
    await page.setJavaScriptEnabled(false);
    await page.setOfflineMode(true);
    await page.setContent(BLANK_PAGE);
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
