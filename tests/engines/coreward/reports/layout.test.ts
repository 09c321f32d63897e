import { launch } from "puppeteer-core";
import { getDocumentProxy } from "unpdf";
import { expect, onTestFinished, test } from "vitest";
import { computerGame } from "../../../../scripts/computer-game.ts";
import { composeReport, mailedReport, printedReport } from "../../../../scripts/coreward.ts";
import { OPEN_TERMS } from "../../../../src/engines/coreward/rules/run.ts";
import { startBrowser } from "../../../../src/press/browser.ts";
import { withPrinter } from "../../../../src/press/printer.ts";
import { aBattlefield } from "../../../support/game.ts";

const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff";
const browser = process.env.TURNSHEET_BROWSER;

function viewsFrom(start) {
  const contestants = [1, 2].map((player) => ({ player, name: `${LONG_NAME}${player}` }));
  const turns = [...computerGame("layout", contestants, 16, { ...OPEN_TERMS, start, lastTurn: 16 })];
  return [1, 10, 16].map((turn) => turns[turn - 1].views[0]);
}

const battlefield = aBattlefield([Array(2).fill("frigate"), ["cruiser"]]);
battlefield.play({ 1: `SHIP 2 / STANCE ATTACK / NAME "${"W".repeat(24)}"` });
const reports = [...viewsFrom("starship"), ...viewsFrom("homeworld"), battlefield.view(1)].map((view) =>
  composeReport(view),
);

test("no table is cut off on a phone 360 pixels wide", async () => {
  const phone = await startBrowser(browser, (executablePath) =>
    launch({
      executablePath,
      pipe: true,
      headless: executablePath.includes("headless-shell") ? "shell" : true,
      args: ["--disable-background-networking", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      defaultViewport: { width: 360, height: 640 },
    }),
  );
  onTestFinished(() => phone.close());
  const page = await phone.newPage();
  const headings = new Set();
  for (const report of reports) {
    await page.setContent((await mailedReport(report)).html);
    const tooWide = await page.$$eval("table", (tables) =>
      tables.filter((table) => table.getBoundingClientRect().right > 347).map(({ textContent }) => textContent),
    );
    expect([tooWide, await page.$eval("html", (root) => root.scrollWidth)]).toEqual([[], 360]);
    for (const heading of await page.$$eval("h2", (all) => all.map((h2) => h2.textContent))) headings.add(heading);
  }
  expect([...headings]).toEqual(
    expect.arrayContaining(["Battles", "Census", "Colonies", "Expeditions", "Final standings", "Other players"]),
  );
});

/** How far down each sheet the words go, above the footer. */
async function depthsOf(bytes) {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 });
  const depths = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const all = (await page.getTextContent()).items.map(({ transform }) => 1 - transform[5] / page.view[3]);
    depths.push(Math.max(...all.filter((depth) => depth < 0.945)));
  }
  return depths;
}

test.each([
  ["a4", false],
  ["letter", true],
])("on %s, the first page is full and the last is not nearly empty", (paper, byPost) =>
  withPrinter({ browser, tagged_pdf: false }, async (printer) => {
    for (const report of reports) {
      const depths = await depthsOf(await printer.print(printedReport(report, paper, byPost)));
      expect(depths[0], `turn ${report.turn}`).toBeGreaterThan(0.75);
      expect(depths.at(-1), `turn ${report.turn}`).toBeGreaterThan(0.25);
    }
  }),
);

test("a few lines too many are taken in, and a page that has not asked for it is left alone", () =>
  withPrinter({ browser, tagged_pdf: false }, async (printer) => {
    const lines = `<style>@page { size: a4; margin: 20mm }</style><body style="margin: 0">${'<div style="height: 10mm">Line</div>'.repeat(53)}`;
    const pagesOf = async (html) => (await depthsOf(await printer.print(html))).length;
    expect([await pagesOf(lines), await pagesOf(`${lines}<a id="the-end" href="#the-end"></a>`)]).toEqual([3, 2]);
  }));
