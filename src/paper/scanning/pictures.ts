import sharp, { type Sharp } from "sharp";
import { messageOf } from "../../base/errors.ts";
import { OpenPdf } from "../../base/pdf.ts";
import type { Grey } from "./raster.ts";

/** Enough for the code and the bubbles when the page fills half the picture. */
const LONGEST_SIDE = 2400;
const MOST_PIXELS = 120_000_000;

export interface Unreadable {
  code: "heic" | "too-large" | "not-a-picture" | "damaged" | "too-many-pages";
  message: string;
}

const startsWith = (bytes: Uint8Array, pattern: RegExp, length = 32): boolean =>
  pattern.test(Buffer.from(bytes.subarray(0, length)).toString("latin1"));

const isPdf = (bytes: Uint8Array): boolean => startsWith(bytes, /%PDF-/, 1024);

/** The pages of a PDF, or the one of a picture. */
export async function* picturesIn(bytes: Uint8Array, mostPages: number): AsyncGenerator<Grey | Unreadable> {
  if (startsWith(bytes, /^.{4}ftyp(hei|hev|mif1|msf1)/s))
    yield {
      code: "heic",
      message:
        "It is a HEIC picture, which cannot be read. Export it as a JPEG, or set the phone's camera to Most Compatible.",
    };
  else if (isPdf(bytes)) yield* pagesOfPdf(bytes, mostPages);
  else if (startsWith(bytes, /^(\xff\xd8|\x89PNG|II\*|MM.\*|RIFF....WEBP)/s)) yield* framesOf(bytes, mostPages);
  else
    yield {
      code: "not-a-picture",
      message: bytes.length === 0 ? "The file is empty." : "It is not a PDF, JPEG, PNG, TIFF or WebP.",
    };
}

const tooMany = (most: number): Unreadable => ({
  code: "too-many-pages",
  message: `It has more than ${most} pages, and the rest were not read.`,
});

/** A scanner's TIFF may have several. */
async function* framesOf(bytes: Uint8Array, mostPages: number): AsyncGenerator<Grey | Unreadable> {
  try {
    const { width, height, pages = 1 } = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (width * height > MOST_PIXELS || Math.max(width, height) > 30_000) {
      yield {
        code: "too-large",
        message: `The picture is ${width} by ${height} pixels, which is too large. Scan at 300 dots an inch or less.`,
      };
      return;
    }
    for (let page = 0; page < Math.min(pages, mostPages); page++)
      yield await greyOf(sharp(bytes, { page, limitInputPixels: MOST_PIXELS })).catch(() => damaged("picture"));
    if (pages > mostPages) yield tooMany(mostPages);
  } catch {
    yield damaged("picture");
  }
}

const damaged = (what: string): Unreadable => ({ code: "damaged", message: `The ${what} is damaged, or cut short.` });

async function greyOf(image: Sharp): Promise<Grey> {
  const { data, info } = await image
    .flatten({ background: "white" })
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
    .toColourspace("b-w")
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

const MOST_BAD_PAGES = 3;

async function* pagesOfPdf(bytes: Uint8Array, mostPages: number): AsyncGenerator<Grey | Unreadable> {
  let [pdf, failures] = [new OpenPdf(bytes, LONGEST_SIDE), 0];
  try {
    const pages = await pdf.countPages();
    if (pages === 0) yield damaged("PDF");
    for (let index = 0; index < Math.min(pages, mostPages); index++) {
      try {
        const { width, height, data } = await pdf.render(index);
        yield await greyOf(sharp(data, { raw: { width, height, channels: 4 } }));
      } catch (error) {
        if (++failures === MOST_BAD_PAGES) throw error;
        yield damaged("page");
        await pdf.close();
        pdf = new OpenPdf(bytes, LONGEST_SIDE);
        await pdf.countPages();
      }
    }
    if (pages > mostPages) yield tooMany(mostPages);
  } catch (error) {
    const message = /password/i.test(messageOf(error))
      ? "The PDF is locked with a password."
      : "The PDF is damaged or cut short, and was read no further.";
    yield { code: "damaged", message };
  } finally {
    await pdf.close();
  }
}

export const imageOf = ({ width, height, data }: Grey) =>
  sharp(data, { raw: { width, height, channels: 1 } }).toColourspace("b-w");
