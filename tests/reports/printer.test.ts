import { afterAll, expect, test } from "vitest";
import { Printer } from "../../src/reports/printer.ts";
import { readPdf } from "../support/pdf.ts";

const printer = new Printer({ browser: process.env.TURNSHEET_BROWSER, tagged_pdf: false });
afterAll(() => printer.close());

const saying = (side, words) => `<style>p::${side} { content: "${words} " }</style>`;
const textOf = async (html) => (await readPdf(await printer.print(html))).text.trim();

test("each document has its own style sheets and none of the last one's, whichever of them it repeats", async () => {
  const [shared, mine, yours] = [saying("before", "shared"), saying("after", "mine"), saying("after", "yours")];
  const documents = [
    [shared + mine, "shared text mine"],
    [shared + yours, "shared text yours"],
    [`<title>Moved down</title>${shared}${yours}`, "shared text yours"],
    [shared, "shared text"],
    [mine + shared, "shared text mine"],
    [`stray ${mine}${shared}`, "stray shared text mine"],
    [`<!-- ${yours} -->${shared}`, "shared text"],
    [yours + shared, "shared text yours"],
    [saying("after", "a < b"), "text a < b"],
    ["", "text"],
    [shared + mine, "shared text mine"],
  ];
  for (const [head, text] of documents) expect(await textOf(`${head}<body><p>text </p>`), head).toBe(text);
});

test("documents asked for at once each come back as themselves, even if the printer is closed meanwhile", async () => {
  const players = Array.from({ length: 12 }, (_, at) => `player${at}`);
  const texts = Promise.all(players.map((player) => textOf(`${saying("before", player)}<body><p>${player}</p>`)));
  await printer.close();
  expect(await texts).toEqual(players.map((player) => `${player} ${player}`));
});
