import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readHtml } from "../../src/mail/html.ts";
import { importMail } from "../../src/office/intake/inbox.ts";
import { showOrders } from "../../src/office/orders/keyboard.ts";
import { aCorewardOffice, aFolder, aMail, anOffice, ordersMail } from "../support/office.ts";
import { CHARSETS, LAYOUTS, MARKUPS, PLACES, SURROUNDINGS, TRANSFERS, TYPOGRAPHY } from "./forms.ts";

const oneOf = (forms) => fc.constantFrom(...Object.keys(forms));
const words = (lines) => lines.join(" ").replace(/\s+/g, " ");

test("random orders in any combination of forms give the clean result", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  const { reachable } = (await desk.report()).ships[0];
  const orders = fc.tuple(
    fc.constantFrom("Étoile du Nord", "Hope's End", "A & B <2>", "Fünf; Sechs"),
    fc.shuffledSubarray(["SURVEY", "LAND", "REFUEL", "STANCE EVADE", `MOVE ${reachable[0]}`]),
    fc.subarray(["We hail the café; then we wait for an answer until the very end.", "Survey", "Is anybody there?"], {
      minLength: 1,
    }),
  );
  const forms = fc.record({
    typography: fc.subarray(Object.keys(TYPOGRAPHY)),
    layout: oneOf(LAYOUTS),
    surrounding: oneOf(SURROUNDINGS),
    markup: oneOf(MARKUPS),
    charset: oneOf(CHARSETS),
    transfer: oneOf(TRANSFERS),
    place: oneOf(PLACES),
  });

  await fc.assert(
    fc.asyncProperty(orders, forms, async ([name, shipOrders, freeText], form) => {
      await desk.office.database.write(async (tx) => [await tx.submission.deleteMany(), await tx.mail.deleteMany()]);
      const clean = ["SHIP 1", `NAME "${name}"`, ...shipOrders, "SPECIAL", ...freeText, "END SPECIAL"];
      const block = ["ORDERS alpha 1 quartz-heron", ...clean, "END"].map((text) => ({
        text,
        isOrder: !freeText.includes(text),
      }));
      const typed = LAYOUTS[form.layout](form.typography.reduce((lines, kind) => TYPOGRAPHY[kind](lines), block));
      const { type, text } = MARKUPS[form.markup](SURROUNDINGS[form.surrounding](typed.map((line) => line.text)));
      const [charset, bytes] = CHARSETS[form.charset](text);
      const part = `Content-Type: ${type}${charset ? `; charset=${charset}` : ""}\r\nContent-Transfer-Encoding: ${form.transfer}\r\n\r\n${TRANSFERS[form.transfer](bytes)}`;
      // No mail program flows a file that it attaches.
      const place = form.markup === "flowed" && form.place === "attachment" ? "body" : form.place;

      const { outcome } = await desk.receive(`From: player1@example.org\r\n${PLACES[place](part)}\r\n`);
      const { orders, problems } = await showOrders(desk.office, "alpha", 1);
      expect([outcome, words(orders), problems]).toEqual(["orders", words(clean), []]);
    }),
    { numRuns: 80 },
  );
});

test.each(Object.keys(PLACES))("ISO-8859-2 in the %s is read by its label", async (place) => {
  const desk = await aCorewardOffice();
  const part =
    'Content-Type: text/plain; charset=iso-8859-2\r\n\r\nORDERS alpha 1 quartz-heron\nSHIP 1\nNAME "\xa3\xf3d\xbc"\nEND';
  await desk.receive(Buffer.from(`From: player1@example.org\r\n${PLACES[place](part)}\r\n`, "latin1"));
  expect(await desk.orders()).toEqual(["SHIP 1", 'NAME "Łódź"']);
});

test("one mail can carry several players' blocks, and is orders if any is taken", async () => {
  const desk = await anOffice();
  const { outcome } = await desk.receive(
    aMail(
      "ORDERS beta 1 x / SHIP 1 / LAND / END / ORDERS alpha 1 quartz-heron / SHIP 1 / LAND / ORDERS alpha 2 basalt-otter / SHIP 1 / SURVEY / END",
    ),
  );
  expect([outcome, await desk.orders(1), await desk.orders(2)]).toEqual([
    "orders",
    ["SHIP 1", "LAND"],
    ["SHIP 1", "SURVEY"],
  ]);
});

test("an mbox and a Maildir are read a mail at a time, in order", async () => {
  const desk = await aCorewardOffice();
  const folder = aFolder();
  const inMbox = (mail) =>
    `From player1@example.org Mon Dec 21 18:00:00 2026\n${mail.replaceAll("\r\n", "\n").replace(/^From /gm, ">From ")}\n`;
  writeFileSync(
    join(folder, "mbox"),
    [aMail("Hello"), ordersMail(1, "SPECIAL / From here we wave. / END SPECIAL")].map(inMbox).join(""),
  );
  for (const [part, name, order] of [
    ["new", "200.b", "SURVEY"],
    ["cur", "100.a:2,S", "LAND"],
    ["tmp", "300.c", "HOLD"],
  ]) {
    mkdirSync(join(folder, "Maildir", part), { recursive: true });
    writeFileSync(join(folder, "Maildir", part, name), ordersMail(2, `SHIP 1 / ${order}`));
  }
  const read = await importMail(desk.office, [join(folder, "mbox"), join(folder, "Maildir")]);
  expect(read.map(({ outcome }) => outcome)).toEqual(["correspondence", "orders", "orders", "orders"]);
  expect([await desk.orders(1), await desk.orders(2)]).toEqual([
    ["SPECIAL", "From here we wave.", "END SPECIAL"],
    ["SHIP 1", "SURVEY"],
  ]);
});

const multipart = (parts, edge = "edge") =>
  `Content-Type: multipart/mixed; boundary=${edge}\r\n\r\n${parts.map((part) => `--${edge}\r\n${part}\r\n`).join("")}--${edge}--\r\n`;
const nested = (depth, wrap) =>
  Array.from({ length: depth }).reduce((inner, _, level) => wrap(inner, level), "\r\nHello");
const fromPlayer = (rest) => `From: player1@example.org\r\n${rest}`;

test.each([
  ["25 MB", () => aMail(`${"x".repeat(999)}\n`.repeat(27_000))],
  ["200 parts", () => fromPlayer(multipart(Array(300).fill("\r\nx")))],
  ["20 deep", () => fromPlayer(nested(30, (inner, level) => multipart([inner], `e${level}x`)))],
  [
    "5 deep",
    () => fromPlayer(nested(7, (inner) => `Content-Type: message/rfc822\r\n\r\nFrom: a@example.org\r\n${inner}`)),
  ],
  ["400 deep", () => aMail("<div>".repeat(100_000), { "Content-Type": "text/html" })],
  ["500,000 lines", () => aMail("x\n".repeat(500_001))],
])("a mail past the limit of %s is refused in those words", async (limit, mail) => {
  const desk = await anOffice({ players: 1 });
  expect(await desk.receive(mail())).toMatchObject({ outcome: "rejected", detail: expect.stringContaining(limit) });
  expect(words([(await desk.lastLetter()).text])).toContain(limit);
  expect(await desk.queue()).toMatchObject([{ kind: "unreadable" }]);
});

test("an attachment that cannot be read goes to the queue, and the player is told", async () => {
  const desk = await anOffice();
  await desk.receive(
    fromPlayer(multipart(["\r\nAttached", "Content-Type: application/ms-tnef; name=winmail.dat\r\n\r\nxyz"])),
  );
  expect((await desk.lastLetter()).text).toContain("Your attachment could not be read");
  expect(await desk.queue()).toMatchObject([{ kind: "letter" }]);
});

const HTML = { "Content-Type": "text/html" };
const HEADING = "ORDERS alpha 1 quartz-heron";

test.each([
  [
    "HTML that keeps its line breaks by style",
    `<div style="white-space: pre-wrap">${HEADING} / SHIP 1 / LAND / END</div>`,
    HTML,
  ],
  [
    "HTML with words struck out and Word's bullets",
    `${HEADING}<br>SHIP 1<br><s>SURVEY</s><br><span style="mso-list:Ignore">Ø </span>LAND<br>END`,
    HTML,
  ],
  ["flowed text with stray spaces", `${HEADING} \nSHIP 1 \nLAND\nEND`, { "Content-Type": "text/plain; format=flowed" }],
  ["line separators", `${HEADING}\u2028SHIP 1\u2028LAND\u2028END`, {}],
  [
    "a history with no date",
    `${HEADING} / SHIP 1 / LAND / END / From: Ada / Sent: Friday / To: gm / ${HEADING} / SHIP 1 / HOLD / END`,
    {},
  ],
])("%s", async (_form, body, headers) => {
  const desk = await anOffice({ players: 1 });
  await desk.receive(aMail(body, headers));
  expect([await desk.orders(), await desk.queue()]).toEqual([["SHIP 1", "LAND"], []]);
});

test("orders written with colons are not taken for the headers of an old mail", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  const [hex] = (await desk.report()).ships[0].reachable;
  await desk.send(1, `Ship: 1 / Stance: evade / Move: ${hex} / Name: Tern`);
  expect(await desk.orders()).toEqual(["SHIP 1", "STANCE EVADE", `MOVE ${hex}`, 'NAME "Tern"']);
});

test("quotes within quotes do not multiply a mail's text", () => {
  expect(readHtml(`${"<blockquote>".repeat(300)}<pre>a\nb</pre>`).text.trim()).toBe("> a\n> b");
});

test.each([
  ["its turn on the heading's line", `${HEADING} TURN 1 / SHIP 1 / LAND / END`],
  ["a password wrapped at its hyphen", "ORDERS alpha 1 quartz- / heron / SHIP 1 / LAND / END"],
])("a block with %s is taken, and no part of the password is shown", async (_what, body) => {
  const desk = await anOffice({ players: 1 });
  await desk.receive(aMail(`Is this right? / ${body}`));
  expect(await desk.orders()).toEqual(["SHIP 1", "LAND"]);
  expect(await desk.details("letter")).not.toMatch(/quartz|heron/);
});

const RUN_TOGETHER = [HEADING, "SHIP 1", "LAND", "END"];

test.each([
  ...["", "; ", "=0D=0A", "\\n", "<br>"].map((gap) => RUN_TOGETHER.join(gap)),
  RUN_TOGETHER.map((line) => `<p>${line}</p>`).join("\n"),
])("the player is told that the line breaks of %j are lost", async (body) => {
  const desk = await anOffice({ players: 1 });
  expect((await desk.receive(aMail(body))).detail).toContain("line breaks are lost");
  expect(await desk.details("rejected")).not.toContain("heron");
});

test("no password is shown from a line of several headings, whoever sent it", async () => {
  const desk = await anOffice();
  const body = `Hello ${HEADING} SHIP 1 LAND END ORDERS alpha 2 basalt-otter SHIP 1 LAND END`;
  await desk.receive(aMail(body, { From: "other@example.org", Subject: `Fwd: ${HEADING}` }));
  expect(await desk.details("rejected")).not.toMatch(/heron|otter/);
});

test("a question that names orders and a ship is a letter", async () => {
  const desk = await anOffice({ players: 1 });
  const { outcome } = await desk.receive(aMail(`I sent ${HEADING} for ship 1 on Monday. Tell me if it came.`));
  expect(outcome).toBe("correspondence");
});

test.each(["Example.org <http://example.org/>", "Example.org [https://Example.org]"])(
  "the name %s loses its link in a mail with no HTML",
  async (name) => {
    const desk = await aCorewardOffice({ players: 1 });
    await desk.send(1, `SHIP 1 / NAME ${name}`);
    expect(await desk.orders()).toEqual(["SHIP 1", 'NAME "Example.org"']);
  },
);
