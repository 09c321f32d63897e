import { Lexer } from "marked";
import { expect, test } from "vitest";
import { MADE_CHAPTERS, sampleGame } from "../../../../scripts/rulebook/chapters.ts";
import { CHAPTERS, chapterText } from "../../../../src/engines/coreward/reports/rulebook/book.ts";
import { CLASS_NAMES } from "../../../../src/engines/coreward/rules/empire/classes.ts";
import { ENCOUNTER_KINDS } from "../../../../src/engines/coreward/rules/expedition/plans.ts";
import { landOf } from "../../../../src/engines/coreward/rules/expedition/world/land.ts";
import { VANCE } from "../../../../src/engines/coreward/rules/expedition/world/vance.ts";
import { orderReference } from "../../../../src/engines/coreward/rules/orders/catalogue.ts";
import { checkOrders } from "../../../../src/engines/coreward/rules/orders/summary.ts";
import { Run } from "../../../../src/engines/coreward/rules/run.ts";
import { MemoryWorld } from "../../../../src/engines/coreward/rules/world.ts";
import { seedFrom } from "../../../../src/kit/dice.ts";
import { createGame } from "../../../../src/office/desk/games.ts";
import { makeRulebook } from "../../../../src/office/outbox/rulebooks.ts";
import { sendOutbox } from "../../../../src/office/outbox/sender.ts";
import { addPlayer } from "../../../../src/office/players/players.ts";
import { aGame, codes } from "../../../support/game.ts";
import { aCorewardOffice, aMail, NO_BROWSER, PASSWORDS } from "../../../support/office.ts";
import { readPdf } from "../../../support/pdf.ts";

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
    "ORDERS END TURN SHIP COLONY REPLACE HELP RULES CHECK REQUEST SHOW RESEND FORMAT TEXT HTML PDF JSON ZONE STATEMENT FORGOT ACCOUNT PASSWORD ADDRESS RESIGN SIGNUP STANDBY GAMES ZIP CLIENT AWAY COMPUTER DEPUTY EXTEND RATED";
  const animals = "AMPHIBIOUS FLYING NIGHT TONS JUMP THRUST COMPUTER";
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

test("the rulebook has the game's settings, page numbers, no broken link and a card of one page, and goes out with the welcome", async () => {
  const desk = await aCorewardOffice({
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
  for (const chapter of CHAPTERS) {
    const [, title] = /^# (.+)/m.exec(chapterText(chapter));
    const [, page] = new RegExp(`${title} (\\d+)`).exec(pages[0].split("Contents")[1]);
    expect(pages[page - 1], title).toContain(title);
  }
  expect(pages[0]).toContain(`Reference card ${pages.length}`);
  for (const keyword of ["Reference card", ...KEYWORDS]) expect(pages.at(-1)).toContain(keyword);
});

// Plain words that the rules use in their plain sense: two kinds of meeting, and the colours of coins.
const PLAIN = ["Nomads", "Marshmen", "clear", "milk", "blue", "emerald", "scarlet", "purple"];
const namesIn = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(namesIn));
const HIS = new RegExp(
  `\\b(${[...namesIn(VANCE), "Vance", "Chasch", "sequin"].filter((name) => !PLAIN.includes(name)).join("|")})s?\\b`,
  "gi",
);
const CREDIT = "is Jack Vance's Tschai, under other names";

const bookOf = async ({ office }, game) =>
  Buffer.from(await makeRulebook(office, game, null))
    .toString()
    .replaceAll("&#39;", "'");

async function rulesFor(desk, mail) {
  await desk.receive(aMail(mail));
  return (await desk.lettersTo(1)).findLast(({ subject }) => subject.startsWith("The rules"));
}

const REQUEST = `REQUEST alpha 1 ${PASSWORDS[1]} / RULES / END`;

test("a game with generated names has its own in the rulebook and the RULES letter, and none of Vance's anywhere", async () => {
  const desk = await aCorewardOffice({ players: 1, env: NO_BROWSER, game: { fees: "per-turn" } });
  const run = new Run(new MemoryWorld(), { seed: seedFrom("test"), turn: 0, revision: 1, generatedNames: true });
  const { name, hex, peoples, cells, lore, vanished } = landOf(run, run.galaxy.storiedHex);
  const preserve = [...cells.values()].find(({ region }) => region === "preserve");
  const letters = [await rulesFor(desk, "RULES"), await rulesFor(desk, REQUEST)];
  for (const text of [await bookOf(desk, "alpha"), ...letters.map(({ text }) => text)]) {
    expect(text.match(HIS)).toBeNull();
    expect(text).not.toContain(hex);
    for (const words of [
      `players start, is ${name}. Its ports`,
      `Only ${lore.money} buy`,
      `in the ${preserve.name}, where the ${peoples.hunters.name} hunt`,
      peoples.riders.name,
      vanished.gjee,
    ])
      expect(text).toContain(words);
  }
  // The welcome and the set-up report are among these.
  expect(JSON.stringify(await desk.lettersTo(1)).match(HIS)).toBeNull();
});

test("a game with Vance's names credits him, and a player of both kinds gets his only by naming that game", async () => {
  const desk = await aCorewardOffice({ players: 1, env: NO_BROWSER });
  expect(await bookOf(desk, "alpha")).toContain(CREDIT);
  expect((await rulesFor(desk, "RULES")).text).toContain(CREDIT);

  await createGame(desk.office, "beta", { seed: "other", names: "generated" });
  await addPlayer(desk.office, "beta", { name: "Captain 1", email: "player1@example.org" });
  const { subject, text } = await rulesFor(desk, "RULES");
  expect([subject, text.match(HIS)]).toEqual(["The rules of Coreward, for game beta", null]);
  expect((await rulesFor(desk, REQUEST)).text).toContain(CREDIT);
});
