import sharp, { type Sharp } from "sharp";
import { sumOf } from "../../base/batches.ts";
import { errorField } from "../../base/errors.ts";
import { OpenPdf } from "../../base/pdf.ts";
import type { Grey } from "./raster.ts";

/** Enough for the code and the bubbles when the page fills half the picture. */
const LONGEST_SIDE = 2400;
const MOST_PIXELS = 120_000_000;

/** One row in this many is enough to tell a picture's tones. */
const ROW_STEP = 3;

export interface Picture extends Grey {
  /** The decoder made up a part that the file has lost. */
  isPatched: boolean;
  /** It decodes the picture again, so ask only when it matters. */
  isBlackAndWhite(): Promise<boolean>;
}

export interface PageFault {
  code:
    | "heic"
    | "too-large"
    | "not-a-picture"
    | "damaged"
    | "too-many-pages"
    | "blank"
    | "unreadable-code"
    | "not-a-sheet";
  message: string;
}

const startsWith = (bytes: Uint8Array, pattern: RegExp, length = 32): boolean =>
  pattern.test(Buffer.from(bytes.subarray(0, length)).toString("latin1"));

const isPdf = (bytes: Uint8Array): boolean => startsWith(bytes, /%PDF-/, 1024);

/** The pages of a PDF, or the one of a picture. */
export async function* picturesIn(bytes: Uint8Array, mostPages: number): AsyncGenerator<Picture | PageFault> {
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

const tooMany = (most: number): PageFault => ({
  code: "too-many-pages",
  message: `It has more than ${most} pages, and the rest were not read.`,
});

/** A scanner's TIFF may have several. */
async function* framesOf(bytes: Uint8Array, mostPages: number): AsyncGenerator<Picture | PageFault> {
  try {
    const { width, height, pages = 1 } = await sharp(bytes, { limitInputPixels: false, failOn: "error" }).metadata();
    if (width * height > MOST_PIXELS || Math.max(width, height) > 30_000) {
      yield {
        code: "too-large",
        message: `The picture is ${width} by ${height} pixels, which is too large. Scan at 300 dots an inch or less.`,
      };
      return;
    }
    for (let page = 0; page < Math.min(pages, mostPages); page++)
      yield await frameOf(bytes, page).catch(() => damaged("picture"));
    if (pages > mostPages) yield tooMany(mostPages);
  } catch {
    yield damaged("picture");
  }
}

const damaged = (what: string): PageFault => ({ code: "damaged", message: `The ${what} is damaged, or cut short.` });

async function frameOf(bytes: Uint8Array, page: number): Promise<Picture> {
  const open = (failOn: "warning" | "error"): Sharp => sharp(bytes, { page, limitInputPixels: MOST_PIXELS, failOn });
  const decode = (failOn: "warning" | "error"): Promise<Grey> => greyOf(fitted(open(failOn).autoOrient()));
  const isBlackAndWhite = async (): Promise<boolean> => {
    const { width, height } = await open("error").metadata();
    const rows = open("error").resize(width, Math.ceil(height / ROW_STEP), { fit: "fill", kernel: "nearest" });
    return areBlackAndWhite([await greyOf(rows)]);
  };
  try {
    return { ...(await decode("warning")), isPatched: false, isBlackAndWhite };
  } catch (warning) {
    if (!startsWith(bytes, /^\xff\xd8/)) throw warning;
    // Many scanners write JPEGs with stray bytes. The decoder names only its first warning, which may hide a worse one.
    const grey = await decode("error");
    return { ...grey, isPatched: /premature end/i.test(String(warning)) || hasFiller(grey), isBlackAndWhite };
  }
}

const fitted = (image: Sharp): Sharp =>
  image.resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true });

async function greyOf(image: Sharp): Promise<Grey> {
  const { data, info } = await image
    .flatten({ background: "white" })
    .toColourspace("b-w")
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** Opened afresh, since it may be asked when the pages have all been drawn. */
async function imagesOnPage(bytes: Uint8Array, index: number): Promise<Grey[]> {
  const pdf = new OpenPdf(bytes);
  try {
    await pdf.countPages();
    return await pdf.imagesOn(index, ROW_STEP);
  } finally {
    await pdf.close();
  }
}

const MOST_BAD_PAGES = 3;

async function* pagesOfPdf(bytes: Uint8Array, mostPages: number): AsyncGenerator<Picture | PageFault> {
  let [pdf, failures] = [new OpenPdf(bytes, LONGEST_SIDE), 0];
  try {
    const pages = await pdf.countPages();
    if (pages === 0) yield damaged("PDF");
    for (let index = 0; index < Math.min(pages, mostPages); index++) {
      try {
        const { width, height, data } = await pdf.render(index);
        yield {
          ...(await greyOf(fitted(sharp(data, { raw: { width, height, channels: 4 } })))),
          isPatched: false,
          // What cannot be told is taken for the worse, which costs only a doubt.
          isBlackAndWhite: () => imagesOnPage(bytes, index).then(areBlackAndWhite, () => true),
        };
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
    const message =
      errorField(error, "code") === "locked"
        ? "The PDF is locked with a password."
        : "The PDF is damaged or cut short, and was read no further.";
    yield { code: "damaged", message };
  } finally {
    await pdf.close();
  }
}

export const imageOf = ({ width, height, data }: Grey) =>
  sharp(data, { raw: { width, height, channels: 1 } }).toColourspace("b-w");

// What a picture's greys tell of how much it has lost.

/** The sharpest grey scan has a middling pixel at one edge in four; a coarse JPEG of a 1-bit scan, at one in twenty. */
const MOST_GREYS_AN_EDGE = 0.12;

function hasGreys({ data }: Grey): boolean {
  let [greys, edges, wasDark] = [0, 0, false];
  for (const value of data) {
    if (value >= 96 && value < 160) greys++;
    if (value < 128 !== wasDark) edges++;
    wasDark = value < 128;
  }
  return greys > MOST_GREYS_AN_EDGE * edges;
}

/** Of the images that make up a page, whose rows must not have been resized. A small one is a stamp or a logo. */
export function areBlackAndWhite(images: readonly Grey[]): boolean {
  const area = (some: readonly Grey[]): number => sumOf(some, ({ data }) => data.length);
  return area(images.filter(hasGreys)) < area(images) / 10;
}

/** A JPEG's decoder puts an even middle grey where the data has run out. No scan has a run of it. */
export const hasFiller = ({ data }: Grey): boolean => Buffer.from(data).includes(Buffer.alloc(48, 128));
