import type { Browser, CDPSession, Page } from "puppeteer-core";
import { asksForPageNumbers, printFitted, withPageNumbers } from "./fitting.ts";

/** Its policy holds for whatever is put in the page later. */
const BLANK_PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:">`;

/** The browser lays a page out at its window's size before it does so for paper. A window of one pixel lets a media query skip that work. */
export const WINDOW = { width: 1, height: 1 };
const ONLY_ON_PAPER = `<style>@media (max-width: ${WINDOW.width}px) { body { display: none } }</style>`;

const NO_MARGINS = { marginTop: 0, marginRight: 0, marginBottom: 0, marginLeft: 0 };

/** Runs in the browser. A style sheet that is null is as it was last time, and is left alone so that its fonts stay loaded. */
const SHOW = `async (html, sheets) => {
  window.sheets = sheets.map((css, at) => css ?? window.sheets[at]);
  const next = new DOMParser().parseFromString(html, "text/html");
  next.head.insertAdjacentHTML("beforeend", ${JSON.stringify(ONLY_ON_PAPER)});
  const [old, wanted] = [[...document.head.children], [...next.head.children]];
  const isSame = (one, other) => (one.dataset.sheet ? one.dataset.sheet === other.dataset.sheet : one.isEqualNode(other));
  old.slice(wanted.length).forEach((element) => element.remove());
  wanted.forEach((element, at) => (!old[at] ? document.head.append(element) : isSame(old[at], element) || old[at].replaceWith(element)));
  document.documentElement.lang = next.documentElement.lang;
  document.body.replaceWith(next.body);
  for (const style of document.querySelectorAll("style[data-sheet]"))
    if (sheets[style.dataset.sheet] !== null || !style.firstChild) style.textContent = window.sheets[style.dataset.sheet];
  await Promise.allSettled([...[...document.fonts].map((font) => font.load()), ...[...document.images].map((image) => image.decode())]);
}`;

/** Leaves a numbered, empty element for each style sheet before the body. */
function takeOutSheets(html: string): { markup: string; sheets: string[] } {
  const sheets: string[] = [];
  const body = Math.max(0, html.indexOf("<body"));
  const head = html
    .slice(0, body)
    .replace(/<style>([^<]*)<\/style>/g, (_, css: string) => `<style data-sheet="${sheets.push(css) - 1}"></style>`);
  return { markup: head + html.slice(body), sheets };
}

const closeQuietly = (page: Page): Promise<void> => page.close().catch(() => undefined);

/** Spares the browser drawing frames that nobody sees. One that cannot do it is only slower. */
const hideWindow = (session: CDPSession): Promise<void> =>
  session
    .send("Browser.getWindowForTarget")
    .then(({ windowId }) => session.send("Browser.setWindowBounds", { windowId, bounds: { windowState: "minimized" } }))
    .catch(() => undefined);

/** A page of the browser that prints one document after another. It runs none of their scripts and fetches nothing. */
export class Tab {
  /** With their fonts they are most of a report's bytes, so only those that differ are sent again. */
  #sheets: string[] = [];
  prints = 0;

  private constructor(
    private readonly page: Page,
    private readonly session: CDPSession,
  ) {}

  static async open(browser: Browser): Promise<Tab> {
    const page = await browser.newPage();
    // A crashed page answers nothing, so it is closed to fail whatever waits on it.
    page.once("error", () => void closeQuietly(page));
    try {
      await page.setJavaScriptEnabled(false);
      await page.setOfflineMode(true);
      await page.setContent(BLANK_PAGE);
      const session = await page.createCDPSession();
      await hideWindow(session);
      return new Tab(page, session);
    } catch (error) {
      await closeQuietly(page);
      throw error;
    }
  }

  get isAlive(): boolean {
    return this.page.browser().connected && !this.page.isClosed();
  }

  async print(html: string, tagged: boolean): Promise<Uint8Array> {
    await this.#show(html);
    if (asksForPageNumbers(html)) await this.#show(withPageNumbers(html, await this.#pdf(1, false)));
    return printFitted(html, (scale) => this.#pdf(scale, tagged));
  }

  async #show(html: string): Promise<void> {
    const { markup, sheets } = takeOutSheets(html);
    const changed = sheets.map((css, at) => (css === this.#sheets[at] ? null : css));
    await this.page.evaluate(`(${SHOW})(${JSON.stringify(markup)}, ${JSON.stringify(changed)})`);
    this.#sheets = sheets;
  }

  async #pdf(scale: number, tagged: boolean): Promise<Uint8Array> {
    this.prints++;
    // Not page.pdf, which streams the result in several more calls and decodes it slowly.
    const { data } = await this.session.send("Page.printToPDF", {
      ...NO_MARGINS,
      scale,
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: tagged,
    });
    return new Uint8Array(Buffer.from(data, "base64"));
  }

  async close(): Promise<void> {
    await closeQuietly(this.page);
  }
}
