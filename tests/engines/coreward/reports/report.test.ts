import { once } from "node:events";
import { createServer } from "node:http";
import { getDocumentProxy } from "unpdf";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { composeReport, mailedReport, printedReport, textOfReport } from "../../../../scripts/coreward.ts";
import { MOST_HTML_BYTES } from "../../../../src/engines/coreward/reports/html.ts";
import { presentOutcomes } from "../../../../src/engines/coreward/reports/present/outcomes.ts";
import { presentSurveys } from "../../../../src/engines/coreward/reports/present/worlds.ts";
import { systemIn } from "../../../../src/engines/coreward/rules/empire/navigation.ts";
import { StarChart } from "../../../../src/engines/coreward/rules/empire/star-chart.ts";
import { Printer } from "../../../../src/press/printer.ts";
import { aBattlefield, aGame, aMeeting } from "../../../support/game.ts";
import { readPdf } from "../../../support/pdf.ts";

const printer = new Printer({ browser: process.env.TURNSHEET_BROWSER, tagged_pdf: false });
afterAll(() => printer.close());

const reportOf = (view) => composeReport(view, "alpha", { name: "Office", address: "gm@example.org" });

function eventfulReport() {
  const game = aMeeting();
  game.play({ 1: "SHIP 1 / SURVEY" });
  game.play({ 1: "SHIP 1 / COLONISE" });
  game.withNewShip(1, "scout", game.view(1).home).play({ 1: "SHIP 1 / STANCE ATTACK / SHIP 2 / SURVEY / LAND" });
  return reportOf(game.view(1));
}

test("the text leads with the news, keeps its sections in order and within 72 columns, and ends with the template", () => {
  const report = eventfulReport();
  const text = textOfReport(report);
  expect([...text.matchAll(/^(.+)\n-{3,}$/gm)].map(([, heading]) => heading)).toEqual([
    expect.stringMatching(/^(VICTORY|DEFEAT|BATTLE|ESCAPE) AT /),
    ...[
      "TO DECIDE",
      "STAR MAP",
      "SHIPS",
      "COLONIES",
      "YOUR EMPIRE",
      "OTHER PLAYERS",
      "SURVEYS",
      "KNOWN WORLDS",
      "BATTLES",
      "EXPEDITIONS",
    ],
    ...["WHAT BECAME OF YOUR ORDERS", "YOUR ORDERS FOR TURN 4"],
  ]);
  expect(text.split("\n").filter((line) => line.length > 72)).toEqual([]);
  expect(text.endsWith(`${report.template.join("\n")}\n`)).toBe(true);
});

test.each([
  ["a4", [595, 842]],
  ["letter", [612, 792]],
])("on %s, every page has the game, player, turn and its number, and the first has the map", async (paper, size) => {
  const pdf = await readPdf(await printer.print(printedReport(eventfulReport(), paper)));
  expect(pdf.size.map((points, index) => Math.abs(points - size[index]) <= 1)).toEqual([true, true]);
  expect(pdf.pages.length).toBeGreaterThan(2);
  for (const [index, page] of pdf.pages.entries()) {
    expect(page).toContain("Game alpha · Player 1, Captain 1 · Turn 3");
    expect(page).toContain(`Page ${index + 1} of ${pdf.pages.length}`);
  }
  expect(pdf.pages[0]).toContain("Unvisited star");
});

test("however long the news, no map's type is smaller than 5 points", async () => {
  const game = aGame({ players: 18 });
  game.withNewShip(1, "scout", game.view(9).home).withNewShip(1, "scout", game.view(14).home);
  const report = reportOf(game.view(1));
  const html = printedReport(report, "letter").replace("</h1>", "</h1><p style='height: 70mm'></p>");
  const pdf = await getDocumentProxy(await printer.print(html), { verbosity: 0 });
  const sizes = [];
  for (let page = 1; page <= pdf.numPages; page++) {
    const { items } = await (await pdf.getPage(page)).getTextContent();
    sizes.push(...items.filter(({ str }) => /^\d{4,6}$/.test(str)).map(({ height }) => height));
  }
  expect(sizes.length).toBeGreaterThan(20);
  expect(Math.min(...sizes)).toBeGreaterThan(5);
});

test("every ship of a scattered fleet is on a map", () => {
  const game = aGame({ players: 18 });
  game.withNewShip(1, "scout", game.view(9).home).withNewShip(1, "scout", game.view(14).home);
  const maps = printedReport(reportOf(game.view(1)), "a4")
    .match(/<svg.*?<\/svg>/gs)
    .join("");
  for (const { hex } of game.view(1).ships) expect(maps).toContain(`>${hex}</tspan>`);
});

test("players' words stay words in the mail and the PDF", async () => {
  const markup = "</style><img src=x>{{title}}&amp;";
  const game = aMeeting();
  game.play({ 1: `SHIP 1 / NAME "${markup}"`, 2: `MESSAGE 1 / <script>${markup}</script> / END MESSAGE` });
  const report = { ...reportOf(game.view(1)), name: `"; } ${markup}` };
  expect((await mailedReport(report)).html).not.toMatch(/<img src=x|<script|<style/);
  const { text, pages } = await readPdf(await printer.print(printedReport(report, "a4")));
  expect(text).toContain(`Ship 1: ${markup}`);
  expect(text).toContain(`<script>${markup}</script>`);
  expect(pages[1]).toContain(`Player 1, "; } ${markup}`);
});

test("the browser runs no script and fetches nothing", async () => {
  const requests = [];
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const html = `<p>still</p><img src="http://127.0.0.1:${server.address().port}/x"><script>document.write("ran")</script>`;
  expect((await readPdf(await printer.print(html))).text.trim()).toBe("still");
  expect(requests).toEqual([]);
});

test("the mail of a vast empire with endless messages stays under the clipping size, and keeps its template", async () => {
  const small = eventfulReport();
  expect((await mailedReport(small)).abridged).toBe(false);
  const game = aMeeting();
  for (let ships = 0; ships < 60; ships++) game.withNewShip(1, "frigate").withNewShip(2, "frigate");
  game.play({
    1: ["SHIP 1", "STANCE ATTACK"],
    2: Array(40)
      .fill(["MESSAGE 1", "<&>".repeat(3000), "END MESSAGE"])
      .flat(),
  });
  const { html, abridged } = await mailedReport(reportOf(game.view(1)));
  expect([abridged, Buffer.byteLength(html) <= MOST_HTML_BYTES]).toEqual([true, true]);
  expect(html).toContain("ORDERS alpha 1 your-password");
  expect(html).not.toMatch(/<style|<svg|src="data:/);
});

test("the mail is made although jumps and missiles lie far off its pictures", async () => {
  const game = aGame({ players: 18 });
  game.withNewShip(1, "scout", game.view(9).home).withNewShip(1, "scout", game.view(14).home);
  game.play({ 1: game.view(1).ships.flatMap(({ number, reachable }) => [`SHIP ${number}`, `MOVE ${reachable[0]}`]) });
  expect((await mailedReport(reportOf(game.view(1)))).pictures).toHaveLength(4);

  const fleet = ["cruiser", "destroyer", "destroyer", "scout", "frigate"];
  for (const seed of ["a", "b", "c"]) {
    const battle = aBattlefield([fleet, fleet], { seed });
    battle.play({ 1: "SHIP 2 / STANCE ATTACK" });
    expect((await mailedReport(reportOf(battle.view(1)))).html).toContain("cid:battle-1.");
  }
});

test("a world with no air has no sea", () => {
  const game = aGame();
  game.play({ 1: "SHIP 1 / SURVEY" });
  const report = { ...reportOf(game.view(1)), systems: StarChart.of(structuredClone(game.view(1).systems.all())) };
  const { profile, surface } = systemIn(report, game.ship(1).hex);
  Object.assign(profile, { atmosphere: 0, water: 5, population: 6 });
  Object.assign(surface, { life: false, kelvin: 340 });
  const facts = Object.fromEntries(presentSurveys(report)[0].facts.map(({ label, value }) => [label, value]));
  expect(facts).toMatchObject({ Air: "none", Water: "50% dry sea beds", People: expect.stringMatching(/^millions/) });
});

test("research that fell short of its order is not told as simply done", () => {
  const game = aGame({ terms: { start: "homeworld" } }).withCredits(1, 4);
  game.play({ 1: "COLONY 1 / RESEARCH DRIVES 50" });
  expect(presentOutcomes(game.view(1))).toMatchObject([{ result: "Done, but with only 4 credits" }]);
});
