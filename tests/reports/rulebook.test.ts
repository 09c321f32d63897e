import { Lexer } from "marked";
import { expect, test } from "vitest";
import { CLASS_NAMES } from "../../src/game/empire/classes.ts";
import { ENCOUNTER_KINDS } from "../../src/game/expedition/plans.ts";
import { checkOrders, orderReference } from "../../src/game/index.ts";
import { sendOutbox } from "../../src/office/outbox/sending.ts";
import { makeRulebook } from "../../src/office/paper/rulebook.ts";
import { MADE_CHAPTERS, sampleGame } from "../../src/reports/rulebook/chapters.ts";
import { CHAPTERS, chapterText } from "../../src/reports/rulebook/pages.ts";
import { aGame, codes } from "../support/game.ts";
import { anOffice } from "../support/office.ts";
import { readPdf } from "../support/pdf.ts";

test.each(Object.keys(MADE_CHAPTERS))('docs/%s.md is what "npm run rulebook" would write', (name) => {
  expect(chapterText(name)).toBe(`${MADE_CHAPTERS[name]()}\n`);
});

const blocks = CHAPTERS.flatMap((chapter) =>
  Lexer.lex(chapterText(chapter))
    .filter(({ type, lang }) => type === "code" && lang !== "text")
    .map(({ text, lang }) => ({ chapter, text, expected: lang === "slip" ? ["7 unknown-order"] : [] })),
);

test.each(blocks)("the block of orders in $chapter reads as the rulebook says", ({ chapter, text, expected }) => {
  const view = chapter === "empires" ? aGame({ terms: { start: "homeworld" } }).view(1) : sampleGame().setUp;
  const check = checkOrders(text.split("\n"), view);
  expect([check.usable, codes(check)]).toEqual([true, expected]);
});

// An order that is quoted in a sentence may not suit the position, but it must be one that the reader knows how to read.
const KEYWORDS = new Set(orderReference().map(({ syntax }) => syntax.split(" ")[0]));
const SYNTAXES = new Set(orderReference().map(({ syntax }) => syntax));
const spans = CHAPTERS.flatMap((chapter) => [
  ...chapterText(chapter)
    .replace(/```.*?```/gs, "")
    .matchAll(/`([A-Z]{2,}\b[^`]*)`/g),
]).map(([, text]) => text);
const quoted = new Set(
  spans.filter((text) => text.includes(" ") && KEYWORDS.has(text.split(" ")[0]) && !SYNTAXES.has(text)),
);

test("every word that the rulebook gives in capitals is an order, one of its choices, or a request by mail", () => {
  const requests =
    "ORDERS END TURN SHIP COLONY REPLACE HELP RULES CHECK REQUEST SHOW RESEND FORMAT TEXT HTML PDF JSON ZONE STATEMENT FORGOT ACCOUNT PASSWORD ADDRESS RESIGN SIGNUP STANDBY";
  const animals = "AMPHIBIOUS FLYING NIGHT";
  const known = new Set([
    ...`${orderReference().map(({ syntax, help }) => `${syntax} ${help}`)} ${requests} ${animals}`.match(/[A-Z]+/g),
    ...[...CLASS_NAMES, ...ENCOUNTER_KINDS].map((word) => word.toUpperCase()),
  ]);
  expect(spans.map((text) => /^[A-Z]+/.exec(text)[0]).filter((word) => !known.has(word))).toEqual([]);
});

test("every order that the rulebook quotes is well formed", () => {
  const game = aGame({ terms: { start: "homeworld" } });
  const isMisread = ({ code }) =>
    /^(unknown-order|bad-|missing-|unexpected-|unclosed-|wrong-unit|cannot-repeat|stray-)/.test(code);
  const misread = [...quoted].filter((text) =>
    ["SHIP 1", "COLONY 1"].every((unit) => game.check(1, `${unit} / ${text}`).problems.some(isMisread)),
  );
  expect(quoted.size).toBeGreaterThan(60);
  expect(misread).toEqual([]);
});

test("the rulebook has the game's settings, no broken link and a card of one page, and goes out with the welcome", async () => {
  const desk = await anOffice({
    players: 1,
    started: false,
    paper: "letter",
    game: { start: "homeworld", fees: "per-turn", lastTurn: 30 },
  });
  const html = Buffer.from(await makeRulebook(desk.office, "alpha", null)).toString();
  expect(
    [...html.matchAll(/href="([^"]+)"/g)]
      .filter(([, link]) => !html.includes(`id="${link.slice(1)}"`))
      .map(([link]) => link),
  ).toEqual([]);

  await sendOutbox(desk.office);
  const [{ attachments }] = await desk.written();
  const { pages, size } = await readPdf(attachments[0].content);
  expect([attachments[0].filename, size]).toEqual(["rulebook.pdf", [612, 792]]);
  expect(pages[0]).toMatch(/ends after turn 30.*\$2.50 a turn/);
  for (const keyword of ["Reference card", ...KEYWORDS]) expect(pages.at(-1)).toContain(keyword);
});
