import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import * as maps from "../../src/engines/coreward/reports/map/drawing.ts";
import * as presenting from "../../src/engines/coreward/reports/present/report.ts";
import { editPlayer } from "../../src/office/players/players.ts";
import { printBatch } from "../../src/office/post/batches.ts";
import * as pictures from "../../src/press/picture.ts";
import { Printer } from "../../src/press/printer.ts";
import { aCorewardOffice, aFolder, NO_BROWSER } from "../support/office.ts";
import { readPdf } from "../support/pdf.ts";

function breakIt(owner, name, when = () => true) {
  const usual = owner[name];
  const spy = vi.spyOn(owner, name).mockImplementation(function broken(...given) {
    if (when(...given)) throw new Error("It broke");
    return usual.apply(this, given);
  });
  onTestFinished(() => spy.mockRestore());
}

const isReport = (html) => html.includes("Star map");

test.each([
  ["a picture", () => breakIt(pictures, "svgToPng"), true, ["pdf"]],
  ["the drawing of a map", () => breakIt(maps, "drawMaps"), true, ["pdf"]],
  ["the PDF", () => breakIt(Printer.prototype, "print", isReport), true, ["png"]],
  ["all its wording", () => breakIt(presenting, "presentReport"), false, ["json"]],
])("when %s fails the rest of a report goes, and the moderator is told", async (_part, spoil, hasHtml, endings) => {
  const desk = await aCorewardOffice({ players: 2 });
  await desk.office.database.write((tx) => tx.outboxItem.deleteMany({ where: { kind: "welcome" } }));
  spoil();
  const { messages, warnings } = await desk.deliver();
  const [{ text, html, attachments }] = await desk.written();
  expect([messages.map(({ status }) => status), text]).toEqual([
    ["sent", "sent"],
    expect.stringContaining("ORDERS alpha 1 your-password"),
  ]);
  expect([Boolean(html), attachments.map(({ filename }) => filename.split(".").at(-1))]).toEqual([hasHtml, endings]);
  expect([warnings[0], await desk.details("fault")]).toEqual(
    Array(2).fill(expect.stringMatching(/left out of the report.*It broke/)),
  );
  expect(await desk.queue()).toHaveLength(warnings.length);
});

test("a packet whose report cannot be printed has its text, and its order sheet", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  await editPlayer(desk.office, "alpha", 1, { postal: "4 Quay Lane, Whitby", delivery: "post" });
  await desk.play();
  breakIt(Printer.prototype, "print", isReport);
  const { files, warnings } = await printBatch(desk.office, "alpha", { out: aFolder() });
  expect((await readPdf(readFileSync(files[0]))).text).toMatch(/ORDERS alpha 1 your-password.*orders for turn 2/);
  expect(warnings).toEqual([expect.stringContaining("It broke")]);
});

test("status shows a missing browser", async () => {
  const [without, withOne] = [await aCorewardOffice({ env: NO_BROWSER }), await aCorewardOffice()];
  expect([(await without.command("status")).browser, (await withOne.command("status")).browser]).toEqual([
    expect.stringContaining("/no/browser"),
    null,
  ]);
});
