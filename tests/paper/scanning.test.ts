import { crc32 } from "node:zlib";
import { PDFDocument } from "@cantoo/pdf-lib";
import MailComposer from "nodemailer/lib/mail-composer/index.js";
import sharp from "sharp";
import { expect, test } from "vitest";
import { speckle } from "../../scripts/scans/marking.ts";
import { showItem } from "../../src/office/desk/queue.ts";
import { scanFiles } from "../../src/office/post/scans.ts";
import { makeSheet } from "../../src/office/post/sheets.ts";
import { endGame } from "../../src/office/turns/game-end.ts";
import { CODE, onPaper } from "../../src/paper/geometry.ts";
import { aCorewardOffice } from "../support/office.ts";
import { aFilledSheet } from "../support/paper.ts";

const sheetOf = async (desk, player) => aFilledSheet(await makeSheet(desk.office, "alpha", player));
const scan = (desk, pictures, received = undefined) =>
  scanFiles(
    desk.office,
    Object.entries(pictures).map(([name, bytes]) => ({ name, bytes })),
    received,
  );
const plain = (width, height) => sharp({ create: { width, height, channels: 3, background: "white" } });

async function bound(jpegs) {
  const book = await PDFDocument.create();
  for (const jpeg of jpegs) {
    const image = await book.embedJpg(new Uint8Array(jpeg));
    const size = image.scaleToFit(842, 842);
    book.addPage([size.width, size.height]).drawImage(image, size);
  }
  return book.save();
}

test("a faint, struck or double mark is a doubt and no order, and writing is shown to be typed in", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  const { pdf, marks } = await makeSheet(desk.office, "alpha", 1);
  const sheet = await aFilledSheet({ pdf, marks });
  for (const bubble of marks.filter(({ order }) => order.startsWith("MOVE")).slice(0, 2)) sheet.mark(bubble);
  sheet.mark(sheet.bubble("SURVEY"), "tick", { width: 0.5, darkness: 0.22, grain: 0.5 });
  sheet.mark(sheet.bubble("LAND"), "fill");
  sheet.handOn(1).cancel(sheet.bubble("LAND"), "strike");
  sheet.mark(sheet.bubble("STANCE EVADE"));
  sheet.handOn(1).scrawl({ x: 40, y: marks.at(-1).y + 24.5 }, 12);

  const [{ orders, doubts, item }] = (await scan(desk, { "sheet.jpg": await sheet.captured() })).sheets;
  expect(orders).toEqual(["SHIP 1", "STANCE EVADE"]);
  expect(doubts.join("\n")).toMatch(
    /MOVE \d+ is doubled.*is doubled.*SURVEY is faint.*LAND may be crossed out.*writing under "Other orders"/s,
  );
  expect((await showItem(desk.office, item)).details.flatMap(({ pictures = [] }) => pictures)).toHaveLength(3);
  await desk.resolve("scan", "correct", { text: "SHIP 1\nSURVEY\nSTANCE EVADE" });
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY", "STANCE EVADE"]);
});

test("each bad page is named for what it is, and the others are read", async () => {
  const desk = await aCorewardOffice({ game: { start: "homeworld" } });
  const old = await (await sheetOf(desk, 1)).captured();
  await desk.edit("give 900 credits to player 1", { tell: true });
  await desk.send(1, "COLONY 1 / BUILD 4 SCOUT");
  await desk.play();
  const [first, second, foreign] = [
    await sheetOf(desk, 1),
    await sheetOf(desk, 2),
    await sheetOf(await aCorewardOffice(), 1),
  ];
  const order = second.mark(second.bubble("BUILD INDUSTRY"));
  const page = second.bubble("BUILD INDUSTRY").page;
  const [good, again] = [await second.captured(page), await second.captured(page, "photo")];
  const incomplete = await first.captured(1);
  for (let down = 0; down < 16; down += 2)
    first.handOn(1, { width: 2.5, darkness: 1, grain: 0 }).stroke(onPaper(CODE, "a4"), [0, down], [CODE.size, down]);
  const view = Uint8Array.from({ length: 120 * 90 * 3 }, (_, at) => 255 * speckle(at, 1));
  const huge = await plain(8, 8).png().toBuffer();
  for (const at of [16, 20]) huge.writeUInt32BE(60_000, at);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);

  const { sheets, problems } = await scan(desk, {
    "batch.pdf": await bound([
      old,
      await plain(1240, 1754).jpeg().toBuffer(),
      good,
      await foreign.captured(),
      again,
      incomplete,
    ]),
    "inked.jpg": await first.captured(1),
    "holiday.jpg": await sharp(view, { raw: { width: 120, height: 90, channels: 3 } })
      .resize(1200)
      .jpeg()
      .toBuffer(),
    "phone.heic": Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
    "huge.png": huge,
    "cut.jpg": good.subarray(0, 300),
    "letter.txt": Buffer.from("Dear moderator"),
  });
  expect(problems.map(({ file, page, code }) => `${file} ${page} ${code}`)).toEqual([
    "batch.pdf 1 old-sheet",
    "batch.pdf 2 blank",
    "batch.pdf 4 other-office",
    "batch.pdf 5 duplicate",
    "inked.jpg 1 unreadable-code",
    "holiday.jpg 1 not-a-sheet",
    "phone.heic 1 heic",
    "huge.png 1 too-large",
    "cut.jpg 1 damaged",
    "letter.txt 1 not-a-picture",
  ]);
  expect(sheets).toMatchObject([
    { player: 1, turn: 2, orders: [], doubts: [expect.stringMatching(/Page 2 is missing/)] },
    { player: 2, turn: 2, orders: ["COLONY 1", order] },
  ]);
});

test("a photograph by mail waits in the queue like any scan, and needs no password", async () => {
  const desk = await aCorewardOffice();
  const sheet = await sheetOf(desk, 1);
  sheet.mark(sheet.bubble("SURVEY"));
  const attachments = [{ filename: "IMG_0042.JPG", content: await sheet.captured(1, "photo") }];
  const mail = await new MailComposer({ from: "grandchild@example.org", text: "Gran's turn", attachments })
    .compile()
    .build();
  expect([(await desk.receive(mail)).outcome, await desk.orders()]).toEqual(["orders", []]);
  expect(JSON.stringify(await showItem(desk.office, (await desk.item("scan")).id))).toContain("Gran's turn");
  await desk.resolve("scan", "confirm");
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY"]);
  expect((await desk.lettersTo(1)).at(-1).text).toContain("read from your order sheet");
});

test("a sheet counts as of the day that it came, so orders mailed since then stand", async () => {
  const desk = await aCorewardOffice({ at: "2027-03-06T12:00Z" });
  const sheet = await sheetOf(desk, 1);
  sheet.mark(sheet.bubble("SURVEY"));
  await desk.send(1, "SHIP 1 / HOLD");
  await scan(desk, { "sheet.jpg": await sheet.captured() }, "2027-03-04");
  await desk.resolve("scan", "confirm");
  expect(await desk.orders()).toEqual(["SHIP 1", "HOLD"]);
});

test("a sign-up form brings its design to the queue, and its writer into the game", async () => {
  const desk = await aCorewardOffice({ game: { start: "homeworld" } });
  const form = await sheetOf(desk, undefined);
  form.mark(form.bubble("DESIGN SAURIAN"));
  const [{ orders }] = (await scan(desk, { "form.jpg": await form.captured() })).sheets;
  await desk.resolve("scan", "correct", { text: ["NAME Edith Marsh", "POSTAL 4 Quay Lane", ...orders].join("\n") });
  await desk.resolve("sign-up", "approve");
  expect(await desk.report(3)).toMatchObject({ name: "Edith Marsh", species: { name: "Saurian" } });
});

test("pages that come apart are joined, and a turn is not released over a sheet that waits", async () => {
  const desk = await aCorewardOffice({ game: { start: "homeworld" } });
  await desk.edit("give 900 credits to player 1", { tell: true });
  await desk.edit("give 900 credits to player 1", { tell: true });
  for (const _turn of [1, 2]) {
    await desk.send(1, "COLONY 1 / BUILD 3 SCOUT");
    await desk.play();
  }
  const sheet = await sheetOf(desk, 1);
  const marked = [sheet.marks[0], sheet.marks.at(-1)].map((bubble) => sheet.mark(bubble));
  expect([sheet.pages.length, sheet.marks.at(-1).page]).toEqual([2, 2]);
  await scan(desk, { "second.jpg": await sheet.captured(2) });
  expect((await scan(desk, { "first.jpg": await sheet.captured(1) })).sheets).toMatchObject([
    { orders: expect.arrayContaining(marked), doubts: [] },
  ]);
  expect((await desk.queue()).map(({ kind }) => kind)).toEqual(["scan"]);

  await desk.run();
  await expect(desk.release()).rejects.toThrow("1 scanned sheet waits");
  await desk.release({ force: true });
  await expect(desk.resolve("scan", "confirm")).rejects.toThrow("Turn 3 is over");
  await desk.resolve("scan", "carry-over");
  expect(await desk.orders(1, 4)).toContain(marked[1]);
});

test("the final report lists a sheet that was taken after the draft", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  const sheet = await sheetOf(desk, 1);
  sheet.mark(sheet.bubble("SURVEY"));
  await desk.run();
  await scan(desk, { "sheet.jpg": await sheet.captured() });
  await desk.resolve("scan", "confirm");
  await desk.play();
  await endGame(desk.office, "alpha");
  expect((await desk.report()).disclosure.interventions).toContainEqual(
    expect.stringContaining("for turn 1 were taken from a scanned sheet after the turn had been drafted"),
  );
});

test("a word in the margin is a doubt", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  const sheet = await sheetOf(desk, 1);
  sheet.handOn(1).scrawl({ x: 60, y: 18 }, 3);
  expect((await scan(desk, { "sheet.jpg": await sheet.captured() })).sheets).toMatchObject([
    { doubts: [expect.stringContaining("ink outside")] },
  ]);
});
