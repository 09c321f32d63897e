import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { TurnsheetError } from "../../src/base/errors.ts";
import { filesUnder } from "../../src/base/files.ts";
import { packagePath } from "../../src/base/package.ts";
import { spreadsheetInText } from "../../src/base/spreadsheets.ts";
import { computerOrders } from "../../src/engines/coreward/bots/computer-player.ts";
import { strategyFor } from "../../src/engines/coreward/bots/strategies.ts";
import { COREWARD } from "../../src/engines/coreward/engine.ts";
import { placePlayers } from "../../src/engines/coreward/rules/empire/set-up.ts";
import { readSubmissions } from "../../src/engines/coreward/rules/orders/acting.ts";
import { orderReference } from "../../src/engines/coreward/rules/orders/catalogue.ts";
import { GRAMMAR } from "../../src/engines/coreward/rules/orders/grammar.ts";
import { checkOrders } from "../../src/engines/coreward/rules/orders/summary.ts";
import { OPEN_TERMS } from "../../src/engines/coreward/rules/run.ts";
import { playTurn, runTurn } from "../../src/engines/coreward/rules/turn.ts";
import { gathered } from "../../src/engines/coreward/rules/view.ts";
import { MemoryWorld } from "../../src/engines/coreward/rules/world.ts";
import { designChoices } from "../../src/engines/coreward/sheets/choices.ts";
import { seedFrom } from "../../src/kit/dice.ts";
import { splitLines } from "../../src/kit/orders/typography.ts";
import { PastLimit } from "../../src/mail/limits.ts";
import { parseMessage } from "../../src/mail/message.ts";
import { splitMime } from "../../src/mail/mime.ts";
import { findBlocks } from "../../src/office/orders/blocks.ts";
import { ROSTER, tableInText } from "../../src/office/players/roster-file.ts";
import { readRoster } from "../../src/office/players/roster-rows.ts";
import { writeCode } from "../../src/paper/code.ts";
import { PAPER_SIZES } from "../../src/paper/geometry.ts";
import { signUpForm } from "../../src/paper/layout.ts";
import { imageOf } from "../../src/paper/scanning/pictures.ts";
import { pagesIn } from "../../src/paper/scanning/reading.ts";
import { sheetHtml } from "../../src/paper/sheet.ts";
import { House } from "../../src/press/house.ts";
import { withPrinter } from "../../src/press/printer.ts";
import { composeReport, letterText, textOfReport } from "../coreward.ts";
import { type Random, randomFrom } from "../random.ts";
import { CAPTURES, capture, rendered } from "../scans/distorting.ts";
import { Hand } from "../scans/marking.ts";
import { anyOf, corrupted, mutated } from "./mutating.ts";

/** Makes an input, and answers with the reading of it. That may refuse the input by name, and must throw nothing else. */
export type Target = (random: Random) => Promise<{ input: string | Uint8Array; read(): unknown }>;

const OFFICE = { name: "Office", address: "gm@example.org" };
const EXAMPLES = orderReference().map(({ example }) => example);
const WORDS = [
  ...EXAMPLES,
  ...orderReference().flatMap(({ syntax }) => syntax.match(/[A-Z]+/g) ?? []),
  "SHIP 1",
  "COLONY 1",
  "END",
  "TURN 2",
  "ORDERS alpha 1 x",
];

function aPosition() {
  const occasion = (turn: number) => ({
    seed: seedFrom("fuzz"),
    terms: { ...OPEN_TERMS, start: "homeworld" as const },
    turn,
    revision: turn + 1,
  });
  const world = new MemoryWorld();
  let outcome = placePlayers(
    world,
    occasion(0),
    [1, 2, 3].map((player) => ({ player, name: `Captain ${player}` })),
  );
  for (let turn = 1; ; turn++) {
    for (const record of outcome.changes) world.put(record);
    const actors = outcome.views.map((view) => ({ view, orders: computerOrders(view, strategyFor(view.player)) }));
    if (turn === 9) return { world, actors, occasion: occasion(turn) };
    outcome = runTurn(world, occasion(turn), actors);
  }
}

/** What is taken must read the same again, and must be fit to run and to report. */
function orders(): Target {
  const { world, actors, occasion } = aPosition();
  return async (random) => {
    const { view, orders: sound } = anyOf(actors, random);
    const input = mutated(
      [...sound, anyOf(["SHIP 1", "COLONY 1"], random), anyOf(EXAMPLES, random)].join("\n"),
      WORDS,
      random,
    );
    const read = async () => {
      const check = checkOrders(splitLines(input), view);
      letterText(
        {
          kind: "receipt",
          game: "alpha",
          player: view.player,
          name: view.name,
          turn: occasion.turn,
          check,
          remarks: [],
        },
        OFFICE,
      );
      const again = checkOrders([], view, check.orders);
      assert.deepEqual([again.orders, again.problems], [check.orders, []]);
      const { acting } = readSubmissions(view, [splitLines(input)]);
      const outcome = gathered(playTurn(world, occasion, [acting]));
      assert.equal(
        JSON.stringify(outcome.events),
        JSON.stringify(runTurn(world, occasion, [{ view, orders: check.orders }]).events),
      );
      for (const after of outcome.views) textOfReport(composeReport(after, "alpha", OFFICE));
    };
    return { input, read };
  };
}

function blocks(): Target {
  const mails = filesUnder(packagePath("tests/fixtures/mail"))
    .filter((file) => file.endsWith(".eml"))
    .sort()
    .map((file) => readFileSync(file, "utf8"));
  return async (random) => {
    const input = Buffer.from(mutated(anyOf(mails, random), WORDS, random));
    const read = async (): Promise<void> => {
      const { parts } = await parseMessage({ raw: input, size: input.length });
      for (const lines of parts.flatMap(({ forms }) => forms))
        for (const { text } of findBlocks(lines, new Map([["alpha", COREWARD.grammar]]))) GRAMMAR.gist(text);
    };
    return { input, read };
  };
}

/** Spoils the bytes of an attachment, which the mail's own encoding would keep from its reader. */
async function containers(): Promise<Target> {
  const files: Buffer[] = [];
  for (const file of filesUnder(packagePath("tests/fixtures/ordinary-mail")).sort())
    for (const { name, bytes } of (await splitMime(readFileSync(file))).leaves) if (name) files.push(bytes);
  return async (random) => {
    const input = corrupted(anyOf(files, random), random);
    const head = "From: a@example.org\nContent-Type: application/pkcs7-mime\nContent-Transfer-Encoding: base64";
    const raw = Buffer.from(`${head}\n\n${Buffer.from(input).toString("base64")}`);
    return { input, read: () => parseMessage({ raw, size: raw.length }) };
  };
}

function roster(): Target {
  const rows = [
    "Our players",
    "",
    "Name,Email,Postal,Zone,Format,Password,City,Postcode,Home Street,E-mail 2 - Value",
    'Zoë,zoe@example.org,,Europe/Paris,"text pdf",red-kite',
    'René,,"1 Rue Haute\nLyon",,,',
    "Sam,,,,,,Boston,02134,3 Model Road ::: 4 Quay Lane,sam@example.org ::: sam@example.net",
  ];
  return async (random) => {
    const input = mutated(
      rows.join("\r\n").replaceAll(",", anyOf([",", ";", "\t"], random)),
      ["Name", "Delivery", "Paper", "Alias", "a@b.org", "Surname", "Address 1 - Street", "Country", ":::"],
      random,
    );
    return { input, read: () => readRoster(tableInText(spreadsheetInText(input, ROSTER))) };
  };
}

/** Half are spoilt as files, and half as pages. */
async function scanner(): Promise<Target> {
  const pages = signUpForm(designChoices());
  const code = writeCode(
    { office: "abcdef", game: "alpha", player: 0, turn: 0, page: 1, pages: 1, layout: "01234567" },
    "key",
    0,
  );
  const pdf = await withPrinter({ tagged_pdf: false }, (printer) =>
    printer.print(sheetHtml(pages, { title: "Form", lines: [], footer: "", codes: [code] }, "a4", new House())),
  );
  const [[layout], [page]] = [pages, await rendered(pdf)];
  assert(layout && page);
  const files = [
    pdf,
    ...(await Promise.all(CAPTURES.map((how) => capture(page, PAPER_SIZES.a4, how, randomFrom(how))))),
  ];
  const defaced = (random: Random): Promise<Uint8Array> => {
    const copy = { ...page, data: Uint8Array.from(page.data) };
    for (let strokes = random(0, 8); strokes > 0; strokes--)
      new Hand(copy, PAPER_SIZES.a4.width, { width: random(0.5, 9), darkness: 1, grain: 0 }, random).stroke(
        { x: random(10, 200), y: random(10, 287) },
        [0, 0],
        [random(-9, 9), random(-9, 9)],
      );
    const side = (): number =>
      Math.ceil(anyOf([random(1, 9), random(9, 600), random(900, 2200), random(900, 2200)], random));
    return imageOf(copy)
      .resize(side(), side(), { fit: anyOf(["fill", "cover", "contain"] as const, random) })
      .png({ compressionLevel: 1 })
      .toBuffer();
  };
  return async (random) => {
    const input = random() < 0.5 ? corrupted(anyOf(files, random), random) : await defaced(random);
    const read = async (): Promise<void> => {
      for await (const found of pagesIn(input, 4)) if ("read" in found) await found.read(layout);
    };
    return { input, read };
  };
}

export const TARGETS: Record<string, () => Target | Promise<Target>> = { orders, blocks, containers, roster, scanner };

export async function survives({ read }: Awaited<ReturnType<Target>>): Promise<void> {
  try {
    await read();
  } catch (error) {
    if (!(error instanceof TurnsheetError || error instanceof PastLimit)) throw error;
  }
}
