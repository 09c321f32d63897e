import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { aZip } from "../zip.ts";
import { costOf, type Figure, inSeconds } from "./measuring.ts";

const MB = 2 ** 20;
const filled = (unit: string, bytes: number): string => unit.repeat(Math.floor(bytes / unit.length));

function aPdfOf(content: string): Buffer {
  const stream = deflateSync(content).toString("latin1");
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>>",
    `<</Filter/FlateDecode/Length ${stream.length}>>stream\n${stream}\nendstream`,
  ].map((object, index) => `${index + 1} 0 obj${object}\nendobj\n`);
  return Buffer.from(`%PDF-1.4\n${objects.join("")}trailer<</Root 1 0 R>>`, "latin1");
}

/** Each is the dearest of its kind: far past a limit, or just within it. */
const ATTACHMENTS: Record<string, () => Buffer | string> = {
  "A zip file of 500 MB": () => aZip({ "o.txt": Buffer.alloc(500 * MB, "x") }),
  "A .docx of 9 MB of paragraphs": () => aZip({ "word/document.xml": filled("<w:p><w:t>a</w:t></w:p>", 9 * MB) }),
  "Rich text of 9 MB of control words": () => `{\\rtf1 ${filled("{\\b a}", 9 * MB)}}`,
  "A PDF of 400 MB of text": () => aPdfOf(filled("BT (a) Tj ET\n", 400 * MB)),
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
      const { seconds, megabytes } = await imported(content());
      yield {
        work: `${work}, by \`mail import\``,
        figure: `${inSeconds(seconds)}, ${Math.round(megabytes)} MB`,
        baseline: `One word: ${inSeconds(plain.seconds)}, ${Math.round(plain.megabytes)} MB`,
        target: "10 s, 1 GB",
        holds: seconds <= 10 && megabytes <= 1024,
      };
    }
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
