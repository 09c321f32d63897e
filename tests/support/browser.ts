import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { launch } from "puppeteer-core";
import { expect, onTestFinished } from "vitest";
import { browsersToTry } from "../../src/press/browser.ts";
import { PASSWORDS } from "./office.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const MOST_TABS = 150;

export const WIDTHS = [360, 1280];

/** A player at a real browser. All but `tap` goes by the keyboard. It fails the test if a page throws, or asks another host. */
export async function aBrowser(width) {
  const [executablePath] = browsersToTry(process.env.TURNSHEET_BROWSER);
  const browser = await launch({ executablePath, args: ["--no-sandbox"], headless: "shell" });
  const [page, faults] = [await browser.newPage(), []];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  await page.setViewport({ width, height: 760 });
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  page.on("request", (sent) => /^https?:(?!\/\/127\.0\.0\.1:)/.test(sent.url()) && faults.push(sent.url()));

  const player = {
    page,
    /** Tabs to the control whose words match. */
    async reach(words) {
      for (let tabs = 0; tabs < MOST_TABS; tabs++) {
        const label = await page.evaluate(() => {
          const one = document.activeElement;
          return one.matches("body, section") ? "" : (one.ariaLabel ?? (one.labels?.[0] ?? one).textContent).trim();
        });
        if (words instanceof RegExp ? words.test(label) : label.startsWith(words)) return;
        await page.keyboard.press("Tab");
      }
      throw new Error(`The keyboard does not reach ${words}.`);
    },
    async press(words, key = "Enter") {
      await player.reach(words);
      await page.keyboard.press(key);
    },
    follow: (words) => Promise.all([page.waitForNavigation(), player.press(words)]),
    async type(words, text) {
      await player.reach(words);
      await page.keyboard.down("Control");
      await page.keyboard.press("End");
      await page.keyboard.up("Control");
      await page.keyboard.type(text);
    },
    async tap(selector) {
      const { x, y, width, height } = await (await page.waitForSelector(selector)).boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
    },
    sees: (text) =>
      expect
        .poll(() => page.evaluate(() => document.querySelector("#desk, main").textContent), { timeout: 20_000 })
        .toMatch(text),
    orderText: () => page.$eval("#order-text", ({ value }) => value),
    async signIn({ url }, number = 1) {
      await page.goto(`${url}/play/alpha/${number}`);
      await player.type("Password", PASSWORDS[number]);
      await player.follow(/^Sign in$/);
    },
    /** Of the screen as it stands. */
    async findsNoFault() {
      await page.evaluate(AXE);
      const found = await page.evaluate(async () => {
        const { violations } = await globalThis.axe.run({ iframes: false });
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        const isTooWide = document.documentElement.scrollWidth > innerWidth;
        return [...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...(isTooWide ? ["too wide"] : [])];
      });
      expect(found, page.url()).toEqual([]);
    },
  };
  return player;
}
