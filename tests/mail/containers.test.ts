import { PDFDocument } from "@cantoo/pdf-lib";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { aZip, numbers } from "../../scripts/zip.ts";
import { aCorewardOffice } from "../support/office.ts";

const LINES = ["ORDERS alpha 1 quartz-heron", "SHIP 1", "LAND", "END"];
const ORDERS = LINES.join("\r\n");

const PAGE = Buffer.from(`<pre>${ORDERS}</pre>`);
const signed = (text) =>
  `-----BEGIN PGP SIGNED MESSAGE-----\r\nHash: SHA256\r\n\r\n${text}\r\n-----BEGIN PGP SIGNATURE-----\r\n\r\niQEz\r\n-----END PGP SIGNATURE-----`;

function aTnef(properties) {
  const head = numbers([4, 0x223e9f78], [2, 1], [1, 1], [2, 0x9003], [2, 6], [4, properties.length + 16]);
  return Buffer.concat([head, Buffer.alloc(16), properties, Buffer.alloc(2)]);
}

/** Rich text as Outlook compresses it, here with every byte a literal. */
function aTnefBody(rtf) {
  const packed = Buffer.from(rtf.replace(/.{1,8}/gs, "\0$&"));
  return aTnef(Buffer.concat([numbers([4, packed.length + 12], [4, rtf.length]), Buffer.from("LZFu\0\0\0\0"), packed]));
}

async function aPdf(...pages) {
  const pdf = await PDFDocument.create();
  for (const lines of pages) pdf.addPage().drawText(lines.join("\n"), { x: 50, y: 700, size: 12 });
  return pdf.save();
}

const part = (content, type = "application/octet-stream; name=file") =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(content).toString("base64")}`;
const aMailOf = (parts, kind = "mixed") =>
  `From: player1@example.org\r\nContent-Type: multipart/${kind}; boundary=edge\r\n\r\n${parts.map((one) => `--edge\r\n${one}\r\n`).join("")}--edge--\r\n`;

const run = (text, marks = "") => `<w:r><w:rPr>${marks}</w:rPr><w:t>${text}</w:t></w:r>`;
const cell = (text) => `<w:tc><w:tcPr/><w:p>${run(text)}</w:p></w:tc>`;
const DOCX = `<w:document><w:body><w:p>${run("ORDERS alpha 1 quar")}${run("tz-heron", '<w:strike w:val="0"/>')}</w:p>
  <w:tbl><w:tr>${cell("SHIP")}${cell("1")}</w:tr></w:tbl>
  <w:p>${run("SURVEY", "<w:strike/>")}</w:p><w:p>${run("REFUEL", "<w:vanish/>")}</w:p>
  <w:p><w:del><w:r><w:delText>HOLD</w:delText></w:r></w:del>${run("LAND")}<w:r><w:br/></w:r>${run("END")}</w:p>
</w:body></w:document>`;
const ODT = `<office:document-content><style:style style:name="T1"><style:text-properties style:text-line-through-style="solid"/></style:style>
  <office:text><text:p>${LINES[0]}</text:p><text:p>SHIP<text:s/>1<text:line-break/><text:span text:style-name="T1">SURVEY</text:span></text:p>
  <text:p>LAND<office:annotation><text:p>HOLD</text:p></office:annotation></text:p><text:p>END</text:p></office:text></office:document-content>`;
const RTF = `{\\rtf1\\ansi{\\fonttbl\\f0\\fswiss Helvetica;}{\\*\\generator x;}\\f0 ${LINES[0]}\\\nSHIP\\tab 1\\par{\\strike SURVEY}\\par \\u76?AND\\line END}`;
const UUENCODED = 'begin 644 o.txt\r\nM3U)$15)3(&%L<&AA(#$@<75A<G1Z+6AE<F]N"E-(25`@,0I,04Y$"D5.1`H@\r\n`\r\nend';
const html = (middle, head = "") => part(`${head}<p>${LINES[0]}<p>SHIP 1</p>${middle}<p>LAND<p>END`, "text/html");

test.each([
  ["a Word file with a table, and words struck, hidden and deleted", () => [part(aZip({ "word/document.xml": DOCX }))]],
  [
    "a Word file that strikes out by a style",
    () => [
      part(
        aZip({
          "word/styles.xml": '<w:style w:styleId="Gone"><w:rPr><w:strike/></w:rPr></w:style>',
          "word/document.xml": DOCX.replace("<w:vanish/>", '<w:rStyle w:val="Gone"/>'),
        }),
      ),
    ],
  ],
  ["a zip with an editor's copy", () => [part(aZip({ "o.txt": ORDERS, "o.txt~": ORDERS.replace("LAND", "HOLD") }))]],
  [
    "HTML in winmail.dat",
    () => [part(aTnef(Buffer.concat([numbers([4, 0x10130102], [4, 1], [4, PAGE.length]), PAGE])))],
  ],
  ["uuencode's base64", () => [`\r\nbegin-base64 644 o.txt\r\n${btoa(ORDERS)}\r\n====`]],
  ["the second of two signed texts", () => [`\r\n${signed("Hello")}\r\n${signed(ORDERS)}`]],
  ["a LibreOffice file with a comment", () => [part(aZip({ mimetype: "odt", "content.xml": ODT }))]],
  ["TextEdit's rich text", () => [part(RTF)]],
  [
    "rich text in a zip in a zip from a Mac",
    () => [part(aZip({ "a.zip": aZip({ "o.rtf": RTF }), "__MACOSX/._a": "\0\0\0\0\0\0" }))],
  ],
  ["a mail that is all in winmail.dat", () => [part(aTnefBody(RTF))]],
  ["a PDF of two pages", async () => [part(await aPdf(LINES.slice(0, 2), LINES.slice(2)))]],
  ["uuencode as a transfer encoding", () => [`Content-Transfer-Encoding: x-uuencode\r\n\r\n${UUENCODED}`]],
  ["a body in two pieces", () => [`\r\n${LINES[0]}\r\nSHIP 1`, "\r\nLAND\r\nEND"]],
  ["an unknown charset", () => [part(ORDERS, "text/plain; charset=unknown-8bit")]],
  ["a hidden order", () => [html('<div style="DISPLAY : none"><p>SURVEY</p></div>')]],
  [
    "an order struck out by a class",
    () => [html('<p class="a b">SURVEY</p>', "<style><!-- p.b { text-decoration: line-through } --></style>")],
  ],
  [
    "a class that hides only on small screens",
    () => [part(`<style>@media (max-width:9px){.b{display:none}}</style><pre class=b>${ORDERS}`, "text/html")],
  ],
  [
    "two HTML documents",
    () => [part(`<html><body>Take care</body></html><html><body><pre>${ORDERS}</pre></body></html>`, "text/html")],
  ],
  ["a clear-signed list", () => [`\r\n${signed(`${LINES[0]}\r\n- - SHIP 1\r\n- - LAND\r\nEND`)}`]],
])("%s is as clean", async (_what, parts) => {
  const desk = await aCorewardOffice({ players: 1 });
  await desk.receive(aMailOf(await parts()));
  expect([await desk.orders(), await desk.queue()]).toEqual([["SHIP 1", "LAND"], []]);
});

const named = (name) => `${LINES[0]}\nSHIP 1\nNAME "${name}"\nEND`;
const inCharset = (name, charset, label = charset) =>
  part(iconv.encode(named(name), charset), `text/plain; charset=${label}; name=o.txt`);

test.each([
  ["Звезда", inCharset("Звезда", "koi8-r")],
  ["Étoile", inCharset("Étoile", "macroman", "x-mac-roman")],
  [
    "Étoile",
    part(iconv.encode(`${"Hello.\n".repeat(40_000)}${named("Étoile")}`, "latin1"), "text/plain; charset=latin1"),
  ],
  [
    "Łódź",
    part(iconv.encode(`<meta charset=iso-8859-2><pre>${named("Łódź")}`, "iso-8859-2"), "text/html; name=o.html"),
  ],
  ["별", inCharset("별", "euc-kr", "ks_c_5601-1987")],
  ["Łódź", inCharset("Łódź", "utf-8", "iso-8859-2")],
  [
    "Łódź",
    part(iconv.encode(`<meta charset="utf-8"><pre>${named("Łódź")}`, "iso-8859-2"), "text/html; charset=iso-8859-2"),
  ],
  ["北", part(named("\x1b$BKL\x1b(B"), "text/plain; charset=iso-2022-jp")],
  [
    "Да北",
    part(
      `{\\rtf1{\\fonttbl{\\f1\\fcharset204 A;}{\\f2\\fcharset128 B;}}${named("{\\f1\\'c4\\'e0}\\f2\\'96\\'6b").replaceAll("\n", "\\par ")}}`,
    ),
  ],
])("the name %s is read beside a part in another charset", async (name, attached) => {
  const desk = await aCorewardOffice({ players: 1 });
  await desk.receive(aMailOf([part("Hello", "text/plain; charset=windows-1253"), attached]));
  expect(await desk.orders()).toEqual(["SHIP 1", `NAME "${name}"`]);
});

const inZips = (depth) => (depth === 0 ? ORDERS : aZip({ inner: inZips(depth - 1) }));
const BOMB = aZip({ "o.txt": "x".repeat(30_000_000) });

test.each([
  ["more than 10 MB once unpacked", "rejected", () => BOMB],
  ["more than 5 deep", "rejected", () => inZips(8)],
  [
    "more than 200 parts",
    "rejected",
    () => aZip(Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`f${at}`, "x"]))),
  ],
  ["damaged", "correspondence", () => aZip({ "o.txt": "x".repeat(30_000_000) }, { size: 10 })],
  ["damaged", "correspondence", () => aZip({ "o.txt": ORDERS }, { checksum: 1 })],
  ["damaged", "correspondence", () => aZip({ "o.txt": ORDERS }).subarray(0, 60)],
  ["damaged", "correspondence", () => UUENCODED.slice(0, 70)],
  ["empty", "correspondence", () => ""],
  ["encrypted", "correspondence", () => aZip({ "o.txt": ORDERS }, { flags: 1, size: 1 })],
  ["encrypted", "correspondence", () => "-----BEGIN PGP MESSAGE-----\n\nhQEM\n-----END PGP MESSAGE-----"],
])("of an attachment that is or holds %s, the player and the queue are told", async (cause, outcome, content) => {
  const desk = await aCorewardOffice({ players: 1 });
  expect((await desk.receive(aMailOf([part(content())]))).outcome).toBe(outcome);
  expect([(await desk.lettersTo(1)).at(-1).text, await desk.details("letter"), await desk.orders()]).toEqual([
    expect.stringContaining(cause),
    expect.stringContaining(cause),
    [],
  ]);
});

test("an archive past a limit does not cost the orders beside it", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  await desk.receive(aMailOf([`\r\n${ORDERS}`, part(BOMB)]));
  expect([await desk.orders(), (await desk.lettersTo(1)).at(-1).text]).toEqual([
    ["SHIP 1", "LAND"],
    expect.stringContaining("An attachment could not be read"),
  ]);
});

test("a block that is struck out whole is not taken from the plain form", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  await desk.receive(
    aMailOf([part(ORDERS, "text/plain"), part(`<s>${LINES.join("<br>")}</s>`, "text/html")], "alternative"),
  );
  expect(await desk.orders()).toEqual([]);
});
