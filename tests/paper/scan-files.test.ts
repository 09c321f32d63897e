import { PDFDocument } from "@cantoo/pdf-lib";
import sharp from "sharp";
import { beforeAll, describe, expect, test } from "vitest";
import { randomFrom } from "../../scripts/random.ts";
import { capture, rendered } from "../../scripts/scans/distorting.ts";
import { Hand } from "../../scripts/scans/marking.ts";
import { designChoices } from "../../src/engines/coreward/sheets/choices.ts";
import { writeCode } from "../../src/paper/code.ts";
import { onPaper, PAPER_SIZES } from "../../src/paper/geometry.ts";
import { signUpForm } from "../../src/paper/layout.ts";
import { imageOf } from "../../src/paper/scanning/pictures.ts";
import type { Grey } from "../../src/paper/scanning/raster.ts";
import { pagesIn } from "../../src/paper/scanning/reading.ts";
import { sheetHtml } from "../../src/paper/sheet.ts";
import { House } from "../../src/press/house.ts";
import { withPrinter } from "../../src/press/printer.ts";

const [LAYOUT] = signUpForm(designChoices());
const PEN = { width: 0.6, darkness: 0.85, grain: 0 };
const PENCIL = { ...PEN, darkness: 0.3 };
const CLEAN = { orders: [LAYOUT.bubbles[0].order], doubts: [] };
const ERASED = { orders: [], doubts: [expect.stringMatching(/black-and-white, which may have erased pencil/)] };

let blank: Grey;
beforeAll(async () => {
  const code = { office: "abcdef", game: "alpha", player: 0, turn: 0, page: 1, pages: 1, layout: "01234567" };
  const html = sheetHtml(
    [LAYOUT],
    { title: "Form", lines: [], footer: "", codes: [writeCode(code, "key", 0)] },
    "a4",
    new House(),
  );
  [blank] = await rendered(await withPrinter({ tagged_pdf: false }, (printer) => printer.print(html)));
});

function marked(pen) {
  const page = { ...blank, data: Uint8Array.from(blank.data) };
  new Hand(page, PAPER_SIZES.a4.width, pen, randomFrom("hand")).mark(onPaper(LAYOUT.bubbles[0], "a4"), "cross");
  return imageOf(page);
}

async function read(file) {
  for await (const found of pagesIn(await file, 1)) {
    const page = "fault" in found ? null : await found.read(LAYOUT);
    return page ? { orders: page.orders.map(({ order }) => order), doubts: page.doubts } : "refused";
  }
}

const twoTone = (image) => image.threshold(140).png({ compressionLevel: 1 }).toBuffer();

const faxed = async (image) =>
  sharp(await twoTone(image.resize(1687, 1146, { fit: "fill" })))
    .toColourspace("b-w")
    .tiff({ compression: "ccittfax4", bitdepth: 1, xres: 204 / 25.4, yres: 98 / 25.4 })
    .toBuffer();

async function inPdf(file) {
  const [bytes, book] = [new Uint8Array(await file), await PDFDocument.create()];
  const image = await (bytes[0] === 0xff ? book.embedJpg(bytes) : book.embedPng(bytes));
  book.addPage([595, 842]).drawImage(image, { width: 595, height: 842 });
  return book.save();
}

async function imposed(pdf) {
  const book = await PDFDocument.create();
  const [page] = await book.embedPdf(await pdf);
  book.addPage([595, 842]).drawPage(page);
  return book.save();
}

describe("a JPEG", () => {
  const END = Buffer.from([0xff, 0xd9]);
  const withStrayBytes = (jpeg) => {
    const at = jpeg.indexOf(Buffer.from([0xff, 0xda]));
    return Buffer.concat([jpeg.subarray(0, at), Buffer.alloc(4), jpeg.subarray(at)]);
  };

  test("with a flaw that decoders only warn of is read", async () => {
    expect(await read(withStrayBytes(await marked(PEN).jpeg().toBuffer()))).toEqual(CLEAN);
  });

  test("that is cut short is refused or doubted, even if it has been given an end", async () => {
    const lost = { doubts: [expect.stringContaining("lost from its file")] };
    const [plain, progressive] = await Promise.all(
      [false, true].map((progressive) => marked(PEN).jpeg({ progressive, optimiseCoding: false }).toBuffer()),
    );
    const cut = (jpeg, part) => jpeg.subarray(0, Math.floor(part * jpeg.length));
    expect(await read(cut(plain, 0.99))).toBe("refused");
    expect(await read(Buffer.concat([cut(plain, 0.6), END]))).toBe("refused");
    expect(await read(Buffer.concat([withStrayBytes(cut(plain, 0.995)), END]))).toMatchObject(lost);
    expect(await read(Buffer.concat([cut(progressive, 0.7), END]))).toMatchObject(lost);
  });

  test.each([
    [2, 0, true],
    [3, 180, false],
    [4, 180, true],
    [5, 270, true],
    [6, 270, false],
    [7, 90, true],
    [8, 90, false],
  ])("with EXIF orientation %i is read", async (orientation, angle, isMirrored) => {
    const stored = marked(PEN).flop(isMirrored).rotate(angle).withMetadata({ orientation });
    expect(await read(stored.jpeg().toBuffer())).toEqual(CLEAN);
  });

  test("that is mirrored, with no tag to say so, is read", async () => {
    expect(await read(marked(PEN).flop().jpeg().toBuffer())).toEqual(CLEAN);
  });
});

test("a fax, with half as many dots down as across, is read whichever way it is turned", async () => {
  const fax = await faxed(marked(PEN));
  expect(await read(fax)).toEqual(CLEAN);
  expect(await read(sharp(fax).rotate(90).png().toBuffer())).toEqual(CLEAN);
});

describe("black-and-white", () => {
  test.each([
    ["a PNG", twoTone],
    ["a fax", faxed],
    ["a PNG of 300 dots an inch", (image) => twoTone(image.resize(2480))],
    [
      "a JPEG",
      async (image) =>
        sharp(await twoTone(image))
          .jpeg({ quality: 50 })
          .toBuffer(),
    ],
    ["a PDF", (image) => inPdf(twoTone(image))],
    [
      "a PDF within a PDF",
      async (image) =>
        imposed(
          inPdf(
            sharp(await twoTone(image))
              .jpeg()
              .toBuffer(),
          ),
        ),
    ],
  ])("that has erased pencil is a doubt, in %s", async (_form, saved) => {
    expect(await read(saved(marked(PENCIL)))).toEqual(ERASED);
  });

  test("is no doubt where the marks are in pen", async () => {
    expect(await read(twoTone(marked(PEN)))).toEqual(CLEAN);
  });

  test("is a doubt where a faint mark shows that others may be gone", async () => {
    const page = { ...blank, data: await marked(PEN).raw().toBuffer() };
    const trace = new Hand(page, PAPER_SIZES.a4.width, { ...PEN, width: 0.3 }, randomFrom("hand"));
    trace.stroke(onPaper(LAYOUT.bubbles[1], "a4"), [0, 0], [0.4, 0.4]);
    expect((await read(twoTone(imageOf(page)))).doubts).toEqual(expect.arrayContaining(ERASED.doubts));
  });

  test.each([
    ["sharp", () => imageOf(blank).png().toBuffer()],
    ["blurred", () => capture(blank, PAPER_SIZES.a4, "scanner", randomFrom("scanner"))],
    ["in a PDF", () => inPdf(imageOf(blank).jpeg().toBuffer())],
  ])("is not suspected of a grey scan of a blank sheet that is %s", async (_form, scanned) => {
    expect(await read(scanned())).toEqual({ orders: [], doubts: [] });
  });
});
