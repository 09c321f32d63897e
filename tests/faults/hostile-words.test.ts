import { readdirSync, readFileSync } from "node:fs";
import { parse as parseCsv } from "csv-parse/sync";
import { Parser } from "htmlparser2";
import { expect, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { printedReport } from "../../scripts/coreward.ts";
import { ledgerCsv } from "../../src/office/accounts/accounts.ts";
import { sendOutbox } from "../../src/office/outbox/sender.ts";
import { editPlayer } from "../../src/office/players/players.ts";
import { printBatch } from "../../src/office/post/batches.ts";
import { aCorewardOffice, aFolder, aMail } from "../support/office.ts";
import { readPdf } from "../support/pdf.ts";

// Each is short enough for a name: a formula, markup, template syntax, a header, and codes for a terminal and for XML to choke on.
const SHOWN = "=1<zz y='{{z}}'>&lt;</style>{{";
const WORDS = `${SHOWN}\x1b[2J\x9b\uffff`;
const HEADER = "\r\nBcc: x@example.net";
const encoded = (text) => `=?utf-8?B?${Buffer.from(text).toString("base64")}?=`;
const TEXT = `${WORDS}\n}} JUICE_CODE_BLOCK_0_ {{> report/map.html}} "><script>1</script>${HEADER}`;

/** The elements and attributes that a browser would make of it, and its text. */
function parsed(markup) {
  const found = { names: new Set(), text: "" };
  new Parser({
    onopentag(name, attributes) {
      for (const each of [name, ...Object.keys(attributes)]) found.names.add(each);
    },
    ontext(text) {
      found.text += text;
    },
  }).end(markup);
  return found;
}

function expectInert(markup) {
  const { names, text } = parsed(markup);
  expect([names.has("zz"), names.has("script")]).toEqual([false, false]);
  expectPlain(text);
}

function expectPlain(text) {
  expect(text.replace(/\s+/g, "")).toContain(SHOWN.replace(" ", ""));
  expect(text).not.toMatch(/[^\P{Cc}\n\r\t]|\uffff/u);
}

test("hostile words in every field that a player controls stay words in every output", async () => {
  const desk = await aCorewardOffice({ players: 1, game: { start: "homeworld", fees: "per-turn" } });
  const from = { From: `${encoded(WORDS + HEADER)} <player2@example.org>`, Subject: encoded(WORDS + HEADER) };
  await desk.receive(aMail(`SIGNUP alpha / NAME "${WORDS}" / ALIAS "${WORDS}" / POSTAL "${WORDS}" / END`, from));
  await desk.receive(aMail("Yes", { ...from, Subject: `Re: ${(await desk.lastLetter()).subject}` }));
  await desk.resolve("sign-up", "approve");
  await editPlayer(desk.office, "alpha", 2, { password: "basalt-otter", delivery: "both" });
  await desk.office.database.write((tx) => tx.outboxItem.deleteMany());

  const hex = (await desk.report(1)).home;
  await desk.edit([`move ship 2.1 to ${hex}`], { tell: true });
  await desk.send(2, `SPECIES "${WORDS}" / SHIP 1 / NAME "${WORDS}" / COLONY 1 / NAME "${WORDS}"`, from);
  await desk.play();
  await desk.office.database.write((tx) => tx.outboxItem.deleteMany());
  const blocks = ["MESSAGE 1", "SPECIAL", "NOTICE"].map(
    (opening) => `${opening} / ${TEXT} / END ${opening.split(" ")[0]}`,
  );
  await desk.send(2, `SHIP 1 / STANCE ATTACK / ANSWER ${WORDS} / ${WORDS} / ${blocks.join(" / ")}`, from);
  const attached = `--b / Content-Type: application/zip / Content-Disposition: attachment; filename="${encoded(`../${WORDS}`)}" /  / PK\x03\x04 / --b--`;
  await desk.receive(
    aMail(`--b /  / ${TEXT} / ${attached}`, { ...from, "Content-Type": "multipart/mixed; boundary=b" }),
  );

  const items = await desk.queue();
  expect(items.map(({ kind }) => kind).sort()).toEqual(["letter", "notice", "orders", "special-action"]);
  const commands = [
    "queue",
    ...items.map(({ id }) => `queue show ${id}`),
    "player list alpha",
    "account list",
    "orders show alpha 2",
    "show alpha player 2 --json",
  ];
  for (const { stdout } of await Promise.all(commands.map((words) => turnsheet(desk.home, words.split(" ")))))
    expectPlain(stdout);

  await desk.resolve("letter", "reply", { text: "Thank you." });
  await desk.resolve("notice", "approve");
  await desk.resolve("special-action", "answer", { text: "No." });
  await desk.play();
  expect((await desk.report(1)).events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(["battle-began", "message"]),
  );
  await sendOutbox(desk.office);
  const mails = await desk.written();
  expect((await desk.outbox()).filter(({ status }) => status === "failed")).toEqual([]);
  expect(mails.length).toBeGreaterThanOrEqual(6);
  for (const { headers, to, subject, text, html, attachments } of mails) {
    expect([headers.filter(({ key }) => key === "bcc"), to.length, /\p{Cc}/u.test(subject)]).toEqual([[], 1, false]);
    expectPlain(`${subject} ${text}`);
    if (html) expectInert(html);
    for (const { filename, mimeType, content } of attachments) {
      expect(filename).toMatch(/^[a-z\d-]+\.(pdf|png)$/);
      if (mimeType === "application/pdf") expectPlain((await readPdf(content)).text);
    }
  }
  for (const player of [1, 2]) expectInert(printedReport(await desk.report(player), "a4"));
  expect(await desk.map()).not.toContain("<zz");

  const out = aFolder();
  const { files } = await printBatch(desk.office, "alpha", { out });
  expect(readdirSync(out)).toEqual(["alpha-batch-1-packing-list.pdf", "alpha-batch-1.pdf"]);
  for (const file of files) expectPlain((await readPdf(readFileSync(file))).text);
  const names = parseCsv(await ledgerCsv(desk.office), { bom: true, columns: true }).map(({ name }) => name);
  expect(names).toEqual(["Captain 1", expect.stringMatching(/^'=1<zz/)]);
});
