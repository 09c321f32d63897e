import iconv from "iconv-lite";

// What mail programs do to orders. A block is a list of { text, isOrder }; free text is left as written.

const toOrders = (change) => (block) =>
  block.map((line) => (line.isOrder ? { ...line, text: change(line.text) } : line));
const toKeyword = (change) => toOrders((text) => text.replace(/^\S+/, change));
const toAll = (change) => (block) => block.map((line, index) => ({ ...line, text: change(line.text, index) }));
const wide = (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

/** In the order in which they can be laid on top of one another. */
export const TYPOGRAPHY = {
  "automatic capitals": toKeyword((word) => word[0] + word.slice(1).toLowerCase()),
  "full-width keywords": toKeyword(wide),
  "zero-width spaces": toKeyword((word) => `${word[0]}\u200b${word.slice(1)}`),
  "bold keywords": toKeyword((word) => `*${word}*`),
  "curly quotes": toOrders((text) => text.replace(/"(.*)"/, "“$1”").replaceAll("'", "’")),
  "low quotes": toOrders((text) => text.replace(/"(.*)"/, "„$1“")),
  "long dashes": toOrders((text) => text.replace("quartz-heron", "quartz—heron")),
  "full stops": toOrders((text) => `${text}.`),
  "no-break spaces": toAll((text) => text.replaceAll(" ", "\u00a0")),
  "direction marks": toAll((text) => `\u200e${text}\u202c`),
  "byte-order marks": toAll((text) => `\ufeff${text}`),
};

export const LAYOUTS = {
  plain: (block) => block,
  bullets: toAll((text) => `• ${text}`),
  dashes: toAll((text) => `- ${text}`),
  numbering: toAll((text, index) => `${index + 1}. ${text}`),
  indented: toAll((text) => `    ${text}`),
};

const TEMPLATE = ["Coreward: game alpha", "ORDERS alpha 1 your-password", "TURN 1", "SHIP 1", "END"];
const OLD_ORDERS = ["ORDERS alpha 1 quartz-heron", "SHIP 1", 'NAME "Old"', "END"];
const quote = (lines, marks = "> ") => lines.map((line) => marks + line);

export const SURROUNDINGS = {
  none: (lines) => lines,
  "banner and footer": (lines) => [
    "[EXTERNAL] Take care with links.",
    "Hi,",
    ...lines,
    "Regards",
    "-- ",
    "This mail is confidential.",
  ],
  "above the quoted report": (lines) => [...lines, "On 21 Dec 2026, gm@example.org wrote:", ...quote(TEMPLATE)],
  "below the quoted report": (lines) => [...quote(TEMPLATE), ...lines],
  "inside a deep quote": (lines) => ["See below", ...quote(lines, ">> > ")],
  "above Outlook's German history": (lines) => [
    ...lines,
    "Von: Ada",
    "Gesendet: Montag, 21. Dezember 2026 18:00",
    "An: Turnsheet",
    "Betreff: Zug",
    ...OLD_ORDERS,
  ],
  "above a titled rule": (lines) => [
    ...lines,
    "-----Message d'origine-----",
    "De : Ada",
    "Objet : Tour",
    ...OLD_ORDERS,
  ],
  forwarded: (lines) => [
    "---------- Forwarded message ---------",
    "From: <player1@example.org>",
    "Date: 21 Dec 2026",
    ...lines,
  ],
};

const escaped = (line) => line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const html = (render) => (lines) => ({ type: "text/html", text: render(lines.map(escaped)) });
const plain = (ending) => (lines) => ({ type: "text/plain", text: lines.join(ending) });
const cells = (line) =>
  line
    .split(" ")
    .map((word) => `<td>\n<p class=x>${word}</p></td>`)
    .join("");

export const MARKUPS = {
  LF: plain("\n"),
  CRLF: plain("\r\n"),
  CR: plain("\r"),
  "doubled spacing": plain("\r\n\r\n"),
  flowed: (lines) => ({
    type: "text/plain; format=flowed",
    text: lines.map((line) => line.replace(/^([^>]{25,}? )(?=\S)/, "$1\r\n").replace(/^ /, "  ")).join("\r\n"),
  }),
  "divs after a bare line": html(
    ([first, ...rest]) => `<div>${first}${rest.map((line) => `<div>${line}</div>`).join("")}</div>`,
  ),
  "Word paragraphs": html(
    (lines) =>
      `<style>p{margin:0}</style>${lines.map((line) => `<p>${line.replace(" ", "\n")}</p><p>&nbsp;</p>`).join("\n")}`,
  ),
  breaks: html((lines) => lines.join("<br>\n")),
  pre: html((lines) => `<pre>${lines.join("\n")}</pre>`),
  blockquote: html((lines) => `<p>Filled in:</p><blockquote>${lines.join("<br>")}</blockquote>`),
  spreadsheet: html((lines) => `<table>${lines.map((line) => `<tr>${cells(line)}</tr>`).join("")}</table>`),
};

const utf8 = (text) => Buffer.from(text);
const legacy = (declared) => (text) =>
  iconv.decode(iconv.encode(text, "cp1252"), "cp1252") === text
    ? [declared, iconv.encode(text, "cp1252")]
    : ["utf-8", utf8(text)];

/** The charset that is declared, and the bytes. */
export const CHARSETS = {
  "UTF-8": (text) => ["utf-8", utf8(text)],
  "UTF-8, undeclared": (text) => [null, utf8(text)],
  "UTF-8 called Latin-1": (text) => ["iso-8859-1", utf8(text)],
  "UTF-8 called ASCII": (text) => ["us-ascii", utf8(text)],
  "windows-1252": legacy("windows-1252"),
  "windows-1252, undeclared": legacy(null),
  "windows-1252 called UTF-8": legacy("utf-8"),
  "UTF-16": (text) => ["utf-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  "big-endian UTF-16 without a mark": (text) => ["utf-16", Buffer.from(`\n\n${text}`, "utf16le").swap16()],
  "UTF-16 called UTF-8": (text) => ["utf-8", Buffer.from(`\ufeff${text}`, "utf16le")],
};

export const TRANSFERS = {
  base64: (bytes) => bytes.toString("base64").replace(/.{76}/g, "$&\r\n"),
  "quoted-printable": (bytes) =>
    bytes
      .toString("latin1")
      .replace(/[^!-<>-~]/g, (byte) => `=${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`)
      .replace(/(=..|[^=]){24}/g, "$&=\r\n")
      .concat("="),
};

const beside = (part) =>
  `Content-Type: multipart/mixed; boundary=edge\r\n\r\n--edge\r\n\r\nAttached.\r\n--edge\r\n${part}\r\n--edge--`;

export const PLACES = {
  body: (part) => part,
  attachment: (part) => beside(`Content-Disposition: attachment; filename=turn.dat\r\n${part}`),
  "attached mail": (part) => beside(`Content-Type: message/rfc822\r\n\r\nFrom: player1@example.org\r\n${part}`),
};
