import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createDeflate } from "node:zlib";
import { aZip } from "../zip.ts";
import { costOf, type Figure } from "./measuring.ts";

const MB = 2 ** 20;
const filled = (unit: string, bytes: number): string => unit.repeat(Math.floor(bytes / unit.length));

/** In a stream, since a child's peak of memory starts from its parent's. */
async function aPdfOf(megabyte: string, times: number): Promise<Buffer> {
  const stream = (await buffer(Readable.from(Array(times).fill(Buffer.from(megabyte))).pipe(createDeflate()))).toString(
    "latin1",
  );
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>>",
    `<</Filter/FlateDecode/Length ${stream.length}>>stream\n${stream}\nendstream`,
  ].map((object, index) => `${index + 1} 0 obj${object}\nendobj\n`);
  return Buffer.from(`%PDF-1.4\n${objects.join("")}trailer<</Root 1 0 R>>`, "latin1");
}

/** Each is the dearest of its kind: far past a limit, or just within it. */
const ATTACHMENTS: Record<string, () => Buffer | string | Promise<Buffer>> = {
  "A zip file that lists 500 MB": () => aZip({ "o.txt": "x" }, { size: 500 * MB }),
  "A .docx of 99,000 paragraphs": () => aZip({ "word/document.xml": "<w:p><w:t>a</w:t></w:p>".repeat(99_000) }),
  "Rich text of 9 MB of control words": () => `{\\rtf1 ${filled("{\\b a}", 9 * MB)}}`,
  "A PDF of 400 MB of text": () => aPdfOf(filled("BT (a) Tj ET\n", MB), 400),
  "Text of 18 MB": () => filled(`${"word ".repeat(15)}é\n`, 18 * MB),
};

export async function* dearMails(): AsyncGenerator<Figure> {
  const home = mkdtempSync(join(tmpdir(), "turnsheet-bench-"));
  const imported = (content: Buffer | string) => {
    const [file, head] = [join(home, "mail.eml"), "From: a@example.org\nContent-Type: application/octet-stream"];
    const encoded = Buffer.from(content).toString("base64").replace(/.{76}/g, "$&\n");
    writeFileSync(file, `${head}\nContent-Transfer-Encoding: base64\n\n${encoded}`);
    return costOf(home, `mail import ${file}`);
  };
  try {
    await costOf(home, "init --address gm@example.org");
    const plain = await imported("Hello");
    for (const [work, content] of Object.entries(ATTACHMENTS)) {
      const { cpuSeconds, megabytes } = await imported(await content());
      yield {
        work: `${work}, by \`mail import\``,
        figure: `${cpuSeconds.toFixed(1)} CPU s, ${Math.round(megabytes)} MB`,
        baseline: `One word: ${plain.cpuSeconds.toFixed(1)} CPU s, ${Math.round(plain.megabytes)} MB`,
        target: "10 CPU s, 1 GB",
        holds: cpuSeconds <= 10 && megabytes <= 1024,
      };
    }
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
