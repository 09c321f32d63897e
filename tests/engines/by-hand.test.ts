import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { PDFDocument } from "@cantoo/pdf-lib";
import { expect, test } from "vitest";
import { aZip } from "../../scripts/zip.ts";
import { writeOut } from "../../src/base/files.ts";
import { backUp } from "../../src/office/backups/backup.ts";
import { resolveItem } from "../../src/office/desk/decisions.ts";
import { exportOrders, takeReports } from "../../src/office/desk/folders.ts";
import { explain } from "../../src/office/desk/inspection.ts";
import { showItem } from "../../src/office/desk/queue.ts";
import { showGazette } from "../../src/office/gazette/issues.ts";
import { takeOrderText } from "../../src/office/orders/keyboard.ts";
import { addStandBy, dropPlayer, editPlayer } from "../../src/office/players/players.ts";
import { printBatch } from "../../src/office/post/batches.ts";
import { scanFiles } from "../../src/office/post/scans.ts";
import { makeSheet } from "../../src/office/post/sheets.ts";
import { erasePerson } from "../../src/office/privacy/erasure.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { aFolder, allStoredIn, aMail, anOffice, NO_BROWSER, restoreTo, TIMED } from "../support/office.ts";
import { readPdf } from "../support/pdf.ts";

const byHand = ({ game, ...rest } = {}) => anOffice({ env: NO_BROWSER, ...rest, game: { engine: "by-hand", ...game } });
const HEADING = "ORDERS alpha 1 quartz-heron";
const BINARY = Buffer.from([0, 1, 2, 255, 13, 10, 0]);

const attached = (name, content) =>
  `Content-Type: application/octet-stream; name="${name}" / Content-Transfer-Encoding: base64 /  / ${Buffer.from(content).toString("base64")}`;
const withFiles = (body, ...files) =>
  aMail(`--x /  / ${body} / ${files.map((file) => `--x / ${attached(...file)} / `).join("")}--x--`, {
    "Content-Type": "multipart/mixed; boundary=x",
  });

async function exported(desk) {
  const [{ files }] = await exportOrders(desk.office, "alpha", aFolder());
  return Object.fromEntries(files.map((file) => [basename(file), readFileSync(file)]));
}

function writeReports(desk, files) {
  const folder = aFolder();
  for (const [name, content] of Object.entries(files)) writeOut(join(folder, name), content);
  return takeReports(desk.office, "alpha", folder);
}

test("words are kept as written down to END; later mail adds to them, and REPLACE ALL starts afresh", async () => {
  const desk = await byHand();
  const words = [
    "  - March north; then “wait”.",
    "",
    "To: the Duke",
    "From: me",
    "Date: 1203",
    "--",
    "> he said",
    "End the siege.",
  ];
  await desk.receive(aMail(`Hello / ${HEADING} / TURN 1 / ${words.join("\n")} / END / Regards`));
  expect([await desk.orders(), await desk.queue()]).toEqual([words, []]);
  expect((await desk.lettersTo(1)).at(-1).text).toContain("March north; then “wait”.");
  for (const again of ["Also pray.", "Also pray."]) await desk.send(1, again);
  expect(await desk.orders()).toEqual([...words, "", "Also pray."]);
  await desk.send(1, "\x1b[1mREPLACE ALL\x1b[0m / \x1b[32mStay home.\x1b[0m");
  expect(await desk.orders()).toEqual(["Stay home."]);
});

test("a word to the office counts only in capitals, and above the ORDERS line too; a PS is seen whatever the orders hold", async () => {
  const desk = await byHand();
  const words = ["Final", "  Turn 9", "    deep", "End", "--", "From: me", "Date: 1203", "replace all"];
  await desk.receive(aMail(`${HEADING} / ${words.join("\n")} / END / PS I am away in May.`));
  expect([await desk.orders(), (await desk.queue()).map(({ kind }) => kind)]).toEqual([words, ["letter"]]);
  expect((await desk.lastLetter()).text).toMatch(/^(?!.*marked these orders final).*\| {5}deep/s);
  await desk.receive(aMail(`REPLACE ALL /  / ${HEADING} / Stay. / END`));
  expect([await desk.orders(), (await desk.queue()).length]).toEqual([["Stay."], 1]);
  await desk.receive(aMail(`${HEADING} / Pray. / END / FINAL`));
  expect((await desk.queue()).length).toBe(2);
});

test.each(["NOTICE / Hail. / Attack Bo.", "NOTICE: Hail."])(
  "the writer of a notice with no end is told: %s",
  async (text) => {
    const desk = await byHand();
    await desk.send(1, `NOTICE / Fair. / END NOTICE / ${text}`);
    expect((await desk.lettersTo(1)).at(-1).text).toMatch(
      /Line 5: This is kept with your orders, but not for the gazette/,
    );
    expect((await desk.queue()).map(({ kind }) => kind)).toEqual(["orders", "notice"]);
  },
);

test("two files of one name are both kept, and the receipt says which file a later one replaces", async () => {
  const desk = await byHand();
  await desk.receive(withFiles(`${HEADING} / March. / END`, ["map.txt", "North"], ["map.txt", "South"]));
  await desk.receive(withFiles(`${HEADING} / Pray. / END`, ["map.txt", "West"]));
  expect(Object.entries(await exported(desk)).join(" ")).toBe(
    "orders.txt,March.\n\nPray.\n map.txt,West 2-map.txt,South",
  );
  expect((await desk.lettersTo(1)).at(-1).text).toMatch(
    /with what you sent before.*map.txt Received, in place of the earlier/,
  );
});

test("a password is blotted out of a binary file, an archive and a document, and both sides are told", async () => {
  const desk = await byHand();
  const holding = (word) => Buffer.concat([BINARY, BINARY, Buffer.from(word), Buffer.from(word, "utf16le")]);
  const docx = aZip({ "word/document.xml": "<w:p><w:t>Mine is quartz-heron</w:t></w:p>" });
  const files = [
    ["a.bin", holding("Quartz-Heron")],
    ["b.zip", aZip({ "b.txt": "quartz-heron" })],
    ["c.docx", docx],
  ];
  await desk.receive(withFiles(HEADING, ...files));
  expect(await exported(desk)).toEqual({
    "a.bin": holding("************"),
    "b.txt": Buffer.from("[password]"),
    "c.docx.html": Buffer.from("<p>Mine is [password]</p>"),
  });
  expect((await desk.lettersTo(1)).at(-1).text).toContain("blotted out");
  expect(await desk.details("orders")).toMatch(/\d {2}File a.bin/);
});

test("a mail with no ORDERS line can be taken as orders, and a file entered from the keyboard", async () => {
  const desk = await byHand();
  await desk.receive(aMail("Also pray. /  / On 3 May 2027, gm@example.org wrote: / > Receipt"));
  await desk.resolve("letter", "take");
  await desk.receive(withFiles("", ["photo.jpg", Buffer.alloc(9000)]));
  expect((await desk.lettersTo(1)).at(-1).text).toMatch(
    /do not start with an ORDERS line. It goes above them, and not in the subject. In game/,
  );
  await desk.resolve("letter", "take");
  await takeOrderText(desk.office, "alpha", 1, { path: "post/letter.bin", bytes: BINARY }, true);
  expect(await exported(desk)).toEqual({
    "orders.txt": Buffer.from("Also pray.\n"),
    "photo.jpg": Buffer.alloc(9000),
    "letter.bin": BINARY,
  });
});

test("files are listed on the receipt and exported byte for byte, and no password is", async () => {
  const desk = await byHand();
  await desk.receive(
    withFiles(`${HEADING} / My password is quartz-heron. / END`, ["../../turn.x1", "old"], ["orders.txt", "Mine"]),
  );
  await desk.receive(withFiles(HEADING, ["turn.x1", BINARY], ["notes.txt", "#login quartz-heron"]));
  expect((await desk.lettersTo(1)).at(-1).text).toContain("File turn.x1");
  const files = await exported(desk);
  expect([Object.keys(files).length, files["turn.x1"], await desk.queue()]).toEqual([4, BINARY, []]);
  expect(Object.values(files).join()).not.toContain("heron");
});

test("an archive that has the ORDERS line in it gives its other files", async () => {
  const desk = await byHand();
  await desk.receive(
    withFiles("Attached", ["all.zip", aZip({ "o.txt": `${HEADING}\nSee the file.\nEND`, "a.bin": BINARY })]),
  );
  expect(await exported(desk)).toEqual({ "orders.txt": Buffer.from("See the file.\n"), "a.bin": BINARY });
});

test("a player cannot get at another's file by naming it", async () => {
  const desk = await byHand();
  await desk.receive(withFiles(HEADING, ["secret.bin", BINARY]));
  await desk.send(2, (await desk.orders())[0]);
  expect((await exportOrders(desk.office, "alpha", aFolder()))[1].files).toEqual([]);
});

test("a folder of reports names who has none and what is nobody's, and each gets their own", async () => {
  const desk = await byHand({ players: 3 });
  await desk.deliver();
  const strays = await writeReports(desk, {
    "1.md": "# The siege\nYou **hold** <b>out</b>.",
    "01-map.bin": BINARY,
    "2 report.txt": "  A  B\r\n  1  2",
    "all.md": "Winter comes.",
    "3rd-fleet.txt": "x",
    "allies.txt": "x",
    "9.md": "x",
  });
  expect([strays, (await desk.run()).unwritten]).toEqual([["3rd-fleet.txt", "9.md", "allies.txt"], [3]]);
  await expect(desk.release()).rejects.toMatchObject({ code: "reports-unwritten" });
  await desk.resolve("report", "write", { text: "All is quiet." });
  await desk.release();
  await desk.deliver();
  const [first, second, third] = (await desk.written()).slice(-3);
  expect(first.html).toMatch(/<strong>hold<\/strong> &(#60|lt);b/);
  expect([first.text, second.text, third.text]).toEqual([
    expect.stringMatching(/THE SIEGE.*You hold <b>out<\/b>.*Winter comes.*ORDERS alpha 1 your-password/s),
    expect.stringContaining("  A  B\n  1  2"),
    expect.stringContaining("All is quiet."),
  ]);
  const files = [first, second].map(({ attachments }) =>
    attachments.map(({ filename, content }) => [filename, Buffer.from(content)]),
  );
  expect(files).toEqual([[["01-map.bin", BINARY]], []]);
  expect((await verifyGame(desk.office, "alpha")).result).toBe("match");
});

test("orders that came after the export hold the release until the moderator has seen them", async () => {
  const desk = await byHand({ players: 1 });
  await desk.send(1, "March.");
  await exported(desk);
  await desk.send(1, "No, stay.");
  await writeReports(desk, { "1.md": "You march." });
  expect((await desk.run()).highlights).toEqual([expect.stringContaining("have changed since")]);
  await expect(desk.release()).rejects.toMatchObject({ code: "reports-unwritten" });
  expect(await desk.details("report")).toContain("No, stay.");
  await desk.resolve("report", "keep");
  expect((await desk.release()).turn).toBe(1);
});

test("a deadline drafts the turn, which goes out by itself once its reports are written", async () => {
  const desk = await byHand({ at: TIMED.at, game: { ...TIMED.game, review: "none" } });
  await desk.send(1, "NOTICE / Hail, all. / END NOTICE");
  await desk.resolve("notice", "approve");
  desk.setClock("2027-03-07T12:00Z");
  expect(await desk.tick()).toEqual(["reminded"]);
  expect((await desk.lettersTo(2)).at(-1).text).toContain("the turn is run without you");
  desk.setClock("2027-03-07T19:00Z");
  expect([await desk.tick(), await desk.tick()]).toEqual([["drafted"], []]);
  await desk.resolve("report", "note", { text: "A secret plot." });
  for (const text of ["One.", "Two."]) await desk.resolve("report", "write", { text });
  expect(await desk.tick()).toEqual(["released"]);
  expect((await showGazette(desk.office, "alpha", 1)).text).toContain("Hail, all.");
  expect(JSON.stringify(await desk.lettersTo(1))).not.toContain("secret plot");
});

test("rolling turns are charged by the units that the moderator enters, and a missing report is free", async () => {
  const desk = await byHand({ game: { pace: "rolling", fees: "per-unit", entryFee: "0", turnFee: "1" } });
  const balances = [];
  for (const turn of [1, 2, 3]) {
    await desk.send(1, `Turn ${turn} is mine.`);
    await desk.run();
    if (turn === 1) await desk.resolve("report", "units", { text: "4" });
    if (turn < 3) await desk.resolve("report", "write", { text: "Done." });
    await desk.release({ force: true });
    balances.push(await desk.balance());
  }
  expect([balances, (await desk.report(2)).turn]).toEqual([[0, -400, -400], 0]);
});

test("a rerun sends a corrected report to the one whose report was written again", async () => {
  const desk = await byHand();
  await writeReports(desk, { "1.md": "One.", "2.md": "Two." });
  await desk.play();
  await desk.deliver();
  await desk.rerun();
  await writeReports(desk, { "2.md": "Two, corrected." });
  await desk.run();
  expect(await desk.release()).toMatchObject({ corrected: [2], reports: { email: 1 } });
});

test("what is for everybody stays with a corrected report, and goes to a player who has none", async () => {
  const desk = await byHand({ players: 3 });
  await writeReports(desk, { "1.md": "One.", "2.txt": "A  B", "all.md": "Winter." });
  await desk.run();
  await desk.release({ force: true });
  await desk.rerun();
  await writeReports(desk, { "1.md": "One, corrected." });
  await desk.run();
  const texts = async (player) => (await desk.report(player, { draft: true })).pages.map(({ text }) => text);
  const { id } = (await desk.queue()).find(({ kind, player }) => kind === "written" && player === 2);
  const text = (await showItem(desk.office, id)).orderText.join("\n").replace("B", "C");
  await resolveItem(desk.office, id, "write", { text });
  expect([await texts(1), await texts(2), await texts(3)]).toEqual([
    ["One, corrected.", "Winter."],
    ["~~~~\nA  C\n~~~~", "Winter."],
    ["The moderator has no report for you this turn.", "Winter."],
  ]);
  await desk.release({ force: true });
  expect(await desk.queue()).toEqual([]);
});

test("a report that is rewritten after the warning answers the orders that it warned of", async () => {
  const desk = await byHand({ players: 1 });
  const warnings = async (text) => (await writeReports(desk, { "1.md": text })) && (await desk.run()).highlights.length;
  expect(await warnings("Quiet.")).toBe(0);
  await desk.send(1, "March.");
  expect([await warnings("Quiet!"), await warnings("Quiet!"), await warnings("You march.")]).toEqual([1, 1, 0]);
});

test("a stand-by's reports bear their own name, and erasure takes the leaver's out of the old ones", async () => {
  const desk = await byHand({ players: 1 });
  await writeReports(desk, { "1.md": "Captain 1 meets Captain 12." });
  await desk.play();
  await dropPlayer(desk.office, "alpha", 1, "Gone", { name: "Next", email: "player3@example.org" });
  await writeReports(desk, { "1.md": "Welcome." });
  await desk.play();
  await erasePerson(desk.office, "player1@example.org");
  expect([(await desk.report()).name, await desk.report(1, { turn: 1 })]).toMatchObject([
    "Next",
    { name: "Player 1", pages: [{ text: "Player 1 meets Captain 12." }] },
  ]);
  expect((await verifyGame(desk.office, "alpha")).result).toBe("match");
});

test.each([true, false])(
  "a restore keeps the orders of a stand-by, or says that it has not (leaver erased: %s)",
  async (isErased) => {
    const desk = await byHand();
    await addStandBy(desk.office, "alpha", { name: "Next", email: "player3@example.org" });
    const file = join(aFolder(), "backup.db");
    await backUp(desk.office, file);
    await dropPlayer(desk.office, "alpha", 1);
    await editPlayer(desk.office, "alpha", 1, { password: "copper-finch" });
    await desk.receive(aMail("ORDERS alpha 1 copper-finch / March. / END", { From: "player3@example.org" }));
    if (isErased) await erasePerson(desk.office, "player1@example.org");
    const { losses } = await restoreTo(desk.home, file, async () => undefined);
    expect([await desk.orders(), /orders: alpha player 1/.test(losses.join())]).toEqual(
      isErased ? [["March."], false] : [[], true],
    );
  },
);

test("letters and commands speak of no dice, species or rules", async () => {
  const desk = await byHand({ game: { title: "The Wars", lastTurn: 1 } });
  expect((await showGazette(desk.office, "alpha")).text).toMatch(/^The Wars Gazette(?!.*joined)/s);
  await writeReports(desk, { "1.md": "One.", "2.md": "Two." });
  await desk.play();
  const letters = (await desk.lettersTo(1)).map(({ text }) => text).join();
  expect(letters).toMatch(/FINAL.*NOTICE/);
  expect(letters).not.toMatch(/dice|seed|species/i);
  await expect(explain(desk.office, "alpha", 1, "")).rejects.toMatchObject({ code: "unsupported" });
});

test("a stand-by gets the past reports, a vacant position needs none, and erasure takes words and files", async () => {
  const desk = await byHand();
  await desk.receive(withFiles(`${HEADING} / END`, ["mine.bin", "\0a private file"]));
  await writeReports(desk, { "1.md": "The first report.", "2.md": "Two." });
  await desk.play();
  await addStandBy(desk.office, "alpha", { name: "Next", email: "player3@example.org" });
  await desk.send(1, "My private words.");
  await erasePerson(desk.office, "player1@example.org");
  await dropPlayer(desk.office, "alpha", 2);
  expect((await desk.lettersTo(3)).at(-1).text).toContain("The first report.");
  expect(allStoredIn(desk.home)).not.toMatch(/private (file|words)/);
  expect((await desk.run()).unwritten).toEqual([1]);
});

test("a postal player's packet has the report, the moderator's PDF and a ruled sheet, whose scan is their orders", async () => {
  const desk = await byHand({ players: 1, env: {} });
  await editPlayer(desk.office, "alpha", 1, { postal: "4 Quay Lane\nWhitby", delivery: "post" });
  const map = await PDFDocument.create();
  map.addPage().drawText("A map of the marches");
  const table = ["Northumberland", "-", "1,234,567"].map((cell) => `|${cell}`.repeat(12)).join("\n");
  await writeReports(desk, { "1.md": `You hold out.\n\n${table}`, "1-map.pdf": await map.save(), "1.dat": BINARY });
  expect((await desk.run()).highlights).toEqual([expect.stringContaining("will not get 1.dat")]);
  await desk.release();
  const { files, warnings } = await printBatch(desk.office, "alpha", { out: aFolder() });
  expect((await readPdf(readFileSync(files[0]))).text).toMatch(
    /You hold out.*(Northumberland\s*){12}(1,234,567\s*){12}.*A map of the marches.*Your orders/s,
  );
  expect(warnings).toEqual([expect.stringContaining("1.dat was left out")]);

  const sheet = await PDFDocument.load((await makeSheet(desk.office, "alpha", 1)).pdf);
  sheet.addPage().drawText("And more, on a page of my own.\n".repeat(20), { y: 600 });
  const { sheets } = await scanFiles(desk.office, [{ name: "post.pdf", bytes: await sheet.save() }]);
  expect(sheets[0].doubts).toEqual([
    "Nothing seems to be written on page 1.",
    expect.stringMatching(/^Page 2 of post.pdf has no code/),
  ]);
  await desk.resolve("scan", "confirm");
  const pictures = Object.entries(await exported(desk)).map(([name, bytes]) => ({ name, bytes }));
  const again = await scanFiles(desk.office, pictures);
  expect(again.problems.map(({ code }) => code)).toEqual(["unreadable-code", "not-a-sheet"]);
});
