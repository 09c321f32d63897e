import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeText } from "../../src/base/decoding.ts";
import { loadSettings } from "../../src/base/settings.ts";
import { aFolder } from "../support/office.ts";

const TEXT = "NAME “Étoile”\r\n";

test.each([
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16 without a mark", Buffer.from(TEXT, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["windows-1252", Buffer.from("NAME \x93\xc9toile\x94\r\n", "latin1")],
])("a file in %s is the same text", (_encoding, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test.each([
  "%PDF-1.7",
  "{\\rtf1 SHIP 1}",
  "PK\x03\x04word",
  "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15\xc4\x89",
])("%j is not text", (start) => {
  expect(decodeText(Buffer.from(start, "latin1"))).toBeNull();
});

test.each([
  ['address = "gm@example.org"\n[reports]\npapre = "a4"', /reports.*papre/],
  ['address = "gm@example.org"\n[reports]\npostal = "PO Box 1"', /postal is under \[reports\], and belongs at the top/],
  ['address = "nobody"', /address: must be an e-mail address/],
  ["\naddress = gm@example.org", /Line 2 .* not valid TOML/],
])("faulty settings name the fault: %j", (toml, message) => {
  const home = aFolder();
  writeFileSync(join(home, "turnsheet.toml"), toml);
  expect(() => loadSettings(home, {})).toThrow(message);
});
