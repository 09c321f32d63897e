import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Browser } from "puppeteer-core";
import { complaintOf, startBrowser } from "./browser.ts";
import { Tab, WINDOW } from "./tab.ts";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
/** Letters keep their true widths, and since every core has a tab at work, helper threads would only get in the way. */
const FOR_PRINTING = ["--font-render-hinting=none", "--js-flags=--single-threaded"];
/** The service finishes its work at a signal. The browser ends by itself when our end of the pipe closes. */
const LEAVE_SIGNALS = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
/** A tab that is used again prints several times faster than a new one, but grows by some 10 MB in 100 prints. */
const PRINTS_PER_TAB = 400;
const LONGEST_SILENCE_MS = 60_000;
const LAST_WORDS_MS = 1000;

export const PRINTS_AT_ONCE = Math.min(4, availableParallelism());

interface PrinterSettings {
  browser?: string;
  tagged_pdf: boolean;
}

/** Makes PDFs with one browser, started at the first. The browser runs no script and fetches nothing. */
export class Printer {
  readonly #inTurn = pLimit(PRINTS_AT_ONCE);
  readonly #unfinished = new Set<Promise<unknown>>();
  readonly #idle: Tab[] = [];
  #browser: Promise<Browser> | null = null;

  constructor(private readonly settings: PrinterSettings) {}

  /** Any number may be asked for at once. If the browser dies, a new one has one more try. */
  print(html: string): Promise<Uint8Array> {
    const printing = this.#inTurn(() =>
      this.#printOn(this.#idle.pop(), html).catch(() => this.#printOn(undefined, html)),
    );
    const ended: Promise<unknown> = printing.catch(() => undefined).then(() => this.#unfinished.delete(ended));
    this.#unfinished.add(ended);
    return printing;
  }

  async close(): Promise<void> {
    while (this.#unfinished.size > 0) await Promise.all(this.#unfinished);
    const ending = this.#browser;
    this.#browser = null;
    this.#idle.length = 0;
    await (await ending?.catch(() => null))?.close();
  }

  async #printOn(used: Tab | undefined, html: string): Promise<Uint8Array> {
    const isFit = used?.isAlive && used.prints < PRINTS_PER_TAB;
    if (!isFit) await used?.close();
    const tab = used && isFit ? used : await Tab.open(await this.#liveBrowser());
    try {
      const pdf = await tab.print(html, this.settings.tagged_pdf);
      this.#idle.push(tab);
      return pdf;
    } catch (error) {
      await tab.close();
      throw error;
    }
  }

  #liveBrowser(): Promise<Browser> {
    this.#browser =
      this.#browser?.then(
        (browser) => (browser.connected ? browser : this.#launch()),
        () => this.#launch(),
      ) ?? this.#launch();
    return this.#browser;
  }

  #launch(): Promise<Browser> {
    return startBrowser(this.settings.browser, (path) => overhearing(path, () => launchAt(path)));
  }
}

async function launchAt(executablePath: string): Promise<Browser> {
  const { launch } = await import("puppeteer-core");
  // Chromium will not start as root with its sandbox on.
  const args = [...QUIET, ...FOR_PRINTING, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return launch({
    executablePath,
    args,
    pipe: true,
    protocolTimeout: LONGEST_SILENCE_MS,
    defaultViewport: WINDOW,
    ...LEAVE_SIGNALS,
    headless: executablePath.includes("headless-shell") ? "shell" : true,
  });
}

/**
 * Makes a launch fail with the browser's own words. Over a pipe, Puppeteer says only "Target closed" and keeps the
 * process to itself, so that is had from Node, which announces each one that it makes.
 */
async function overhearing(path: string, launch: () => Promise<Browser>): Promise<Browser> {
  let complaint: Promise<string | null> | undefined;
  const listen = (message: unknown): void => {
    const { process: child } = message as { process: ChildProcess };
    // It is announced before it has a file or streams.
    process.nextTick(() => {
      if (child.spawnfile === path) complaint ??= complaintOf(child);
    });
  };
  subscribe("child_process", listen);
  try {
    return await launch();
  } catch (error) {
    const words = await Promise.race([complaint, sleep(LAST_WORDS_MS, null, { ref: false })]);
    throw new Error(words ?? String(error instanceof Error ? error.message : error).split("\n")[0]);
  } finally {
    unsubscribe("child_process", listen);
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
