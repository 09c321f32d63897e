import { afterAll, expect, test } from "vitest";
import { composeReport, mailedReport, printedReport, textOfReport } from "../../../../scripts/coreward.ts";
import { battlesIn } from "../../../../src/engines/coreward/reports/battle/record.ts";
import { drawTracks } from "../../../../src/engines/coreward/reports/battle/tracks.ts";
import { Printer } from "../../../../src/press/printer.ts";
import { aBattlefield, ofType } from "../../../support/game.ts";
import { readPdf } from "../../../support/pdf.ts";

const printer = new Printer({ browser: process.env.TURNSHEET_BROWSER, tagged_pdf: false });
afterAll(() => printer.close());

function reportsOf(fleets, orders = "") {
  const game = aBattlefield(fleets);
  game.play({ 1: `SHIP 2 / STANCE ATTACK / ${orders}` });
  return [1, 2].map((player) =>
    composeReport(game.view(player), "alpha", { name: "Office", address: "gm@example.org" }),
  );
}

const drawings = (report, label) =>
  printedReport(report, "a4").match(new RegExp(`<svg[^>]*aria-label="${label}.*?</svg>`, "gs")) ?? [];
const battleText = (report) =>
  /\nBATTLES\n-+\n(.*?)\n[A-Z ]+\n-{3}/s.exec(textOfReport(report))[1].replace(/\s+/g, " ");

test("a duel has its story, a diagram with missiles and a scale, and a chart of the reader's own ship alone", () => {
  const [ours, theirs] = reportsOf([["frigate"], ["frigate"]]);
  const [own] = ofType(ours, "after-action");
  const [taken, scored] = [
    ofType(ours, "hit").length,
    ofType(ours, "hit-seen").filter(({ from }) => from === own.tag).length,
  ];
  expect(battleText(ours)).toMatch(
    new RegExp(`450,000 miles.*${own.ship.name}, frigate \\(You\\): scored ${scored}, took ${taken} .*Why\\. `),
  );
  expect(drawings(ours, "The tracks")).toEqual([
    expect.stringMatching(/stroke-dasharray="1.2 2.4".*0,000 miles.*>Missiles</s),
  ]);
  expect(drawings(ours, "Damage chart")).toEqual([expect.stringContaining(`Hull: ${taken} of 40 hits`)]);
  for (const { name } of ofType(theirs, "after-action")[0].casualties) expect(textOfReport(ours)).not.toContain(name);
});

test("the mail carries the diagram and the chart as pictures", async () => {
  const { html, pictures } = await mailedReport(reportsOf([["frigate"], ["frigate"]])[0]);
  const shown = pictures.filter(({ filename }) => filename.startsWith("battle"));
  expect(shown.map(({ filename }) => filename)).toEqual(["battle-1.png", "battle-1-damage-1.png"]);
  for (const { cid } of shown) expect(html).toContain(`src="cid:${cid}"`);
});

test("an enemy's name for a ship stays words in the diagram", () => {
  const [, theirs] = reportsOf([["frigate"], ["frigate"]], 'NAME "</text><script>&"');
  const [diagram] = drawings(theirs, "The tracks");
  expect([diagram.includes("<script>"), diagram.includes("&lt;/text&gt;&lt;script&gt;&amp;")]).toEqual([false, true]);
});

test("a hundred ships against a hundred take two pages, with a chart for each of the reader's", async () => {
  const [report] = reportsOf([Array(100).fill("frigate"), Array(100).fill("frigate")]);
  const { pages } = await readPdf(await printer.print(printedReport(report, "letter")));
  const [first, last] = ["as the intruder", "Hits from bow to stern"].map((words) =>
    pages.findIndex((page) => page.includes(words)),
  );
  expect([first > 0, last - first <= 1, last >= first]).toEqual([true, true, true]);
  for (const { ship } of ofType(report, "after-action")) expect(pages[last]).toContain(`${ship.number} ${ship.name}`);
});

test.each([1, 2, 3, 6, 12])("with %i a side, no ship or label on the plot lies on another", (ships) => {
  const fleet = Array.from({ length: ships }, (_, index) => ["frigate", "cruiser", "scout"][index % 3]);
  const [report] = reportsOf([fleet, fleet]);
  const panels = drawTracks(battlesIn(report.events, 1)[0]);
  expect(panels[0].names.length).toBeGreaterThanOrEqual(2);
  for (const { ends, names, numbers } of panels) {
    const boxes = [
      ...ends.map(({ x, y, size }) => [x, y, 16 * size, 16 * size]),
      ...names.map(({ x, y, text }) => [x, y, 6.5 * text.length, 13]),
      ...numbers.flatMap(({ x, y, hits }) => [[x, y, 14, 14], ...(hits ? [[x + 19, y, 20, 22]] : [])]),
    ];
    const touch = (a, b) =>
      a !== b && [0, 1].every((axis) => 2 * Math.abs(a[axis] - b[axis]) < a[axis + 2] + b[axis + 2]);
    expect(boxes.filter((a) => boxes.some((b) => touch(a, b)))).toEqual([]);
    expect(numbers.length).toBeGreaterThan(0);
  }
});
