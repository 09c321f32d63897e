import { hash } from "node:crypto";
import type { Point } from "../../press/drawing.ts";
import { readCode } from "../code.ts";
import { CODE_CORNERS, FRAME, GRID } from "../geometry.ts";
import type { SheetPage } from "../layout.ts";
import { inkOf, MARGIN, PIXELS_A_MILLIMETRE, straighten } from "./alignment.ts";
import { nameStray, survey } from "./codes.ts";
import { judgePage, type MarkVerdict } from "./marks.ts";
import { imageOf, type PageFault, type Picture, picturesIn } from "./pictures.ts";
import type { Grey } from "./raster.ts";

export interface PageReading {
  /** Each under the line of its unit. */
  orders: { unit: string; order: string }[];
  doubts: string[];
  /** The parts that the moderator must look at: writing, and doubtful marks. */
  pictures: { name: string; image: Uint8Array }[];
  /** The boxes that have writing in them. */
  written: string[];
  /** To keep. It lacks the code, which stands for a password. */
  whole(): Promise<Uint8Array>;
}

export interface CodedPage {
  code: NonNullable<ReturnType<typeof readCode>>;
  /** The same for the same picture. */
  digest: string;
  /** Null if the page cannot be lined up with its marks. */
  read(layout: SheetPage): Promise<PageReading | null>;
}

const DOUBTS: Partial<Record<MarkVerdict, string>> = {
  faint: "is faint",
  "crossed-out": "may be crossed out",
  astray: "is beside the bubble, or round it",
  unclear: "cannot be made out",
};

function crop(page: Grey, top: number, bottom: number): Promise<Uint8Array> {
  const from = Math.max(0, Math.round((top + MARGIN) * PIXELS_A_MILLIMETRE));
  const height = Math.min(page.height, Math.round((bottom + MARGIN) * PIXELS_A_MILLIMETRE)) - from;
  return imageOf(page).extract({ left: 0, top: from, width: page.width, height }).png().toBuffer();
}

const asJpeg = (picture: Grey): Promise<Uint8Array> => imageOf(picture).jpeg({ quality: 70 }).toBuffer();

const onPage = ({ x, y }: Point): Point => ({
  x: (x + MARGIN) * PIXELS_A_MILLIMETRE,
  y: (y + MARGIN) * PIXELS_A_MILLIMETRE,
});

function blankedOver({ width, height, data: before }: Grey, corners: readonly Point[]): Grey {
  const span = (axis: "x" | "y"): number[] => corners.map((corner) => Math.max(0, Math.round(corner[axis])));
  const [data, xs, ys] = [new Uint8Array(before), span("x"), span("y")];
  for (let y = Math.min(...ys); y <= Math.max(...ys); y++)
    data.fill(255, y * width + Math.min(...xs), y * width + Math.min(width, Math.max(...xs) + 1));
  return { width, height, data };
}

/** What the picture may have lost. Black-and-white is trusted only where the marks show that a pen was used. */
async function lossesIn(source: Picture, verdicts: readonly MarkVerdict[], page: number): Promise<string[]> {
  const isInPen = verdicts.includes("marked") && !verdicts.includes("faint");
  return [
    ...(source.isPatched ? [`Part of the picture of page ${page} is lost from its file. Look at the paper.`] : []),
    ...(!isInPen && (await source.isBlackAndWhite())
      ? [
          `Page ${page} was scanned in black-and-white, which may have erased pencil. Look at the paper, or scan it in grey.`,
        ]
      : []),
  ];
}

/** `alone` is the picture as it came, unless that has another player's sheet in it too. */
async function readPage(
  source: Picture,
  flat: Grey,
  alone: Grey | null,
  { code, corners }: { code: CodedPage["code"]; corners: Point[] },
  layout: SheetPage,
): Promise<PageReading | null> {
  const page = straighten(flat, corners);
  if (!page) return null;
  const { verdicts, written, hasStrayInk } = judgePage(inkOf(page), layout);
  const touched = layout.bubbles
    .map((bubble, index) => ({ ...bubble, verdict: verdicts[index] ?? "unclear" }))
    .filter(({ verdict }) => verdict !== "empty");
  const judged = touched.map((bubble) => {
    const rivals = touched.filter(
      (other) => other !== bubble && other.unit === bubble.unit && other.group !== null && other.group === bubble.group,
    );
    const doubt =
      DOUBTS[bubble.verdict] ??
      (rivals.length > 0 ? `is doubled with ${rivals.map(({ order }) => order).join(" and ")}` : null);
    return { ...bubble, doubt };
  });
  const doubtful = judged.filter(({ doubt }) => doubt !== null);
  const rows = doubtful.map(({ y }) => y);
  const pictures = [
    ...(hasStrayInk ? [{ name: "Stray ink", image: await crop(page, -MARGIN, FRAME.height + MARGIN) }] : []),
    ...(rows.length > 0
      ? [{ name: "Doubtful marks", image: await crop(page, Math.min(...rows) - 11, Math.max(...rows) + 5) }]
      : []),
    ...(await Promise.all(
      written.map(async ({ name, top, lines }) => ({
        name,
        image: await crop(page, top - GRID.row, top + lines * GRID.row + 3),
      })),
    )),
  ];
  return {
    orders: judged.filter(({ doubt }) => doubt === null).map(({ unit, order }) => ({ unit, order })),
    doubts: [
      ...doubtful.map(({ unit, order, doubt }) => `${unit ? `${unit}: t` : "T"}he mark for ${order} ${doubt}.`),
      ...(hasStrayInk ? ["There is ink outside the bubbles and the ruled lines."] : []),
      ...(await lossesIn(source, verdicts, code.page)),
    ],
    pictures,
    written: written.map(({ name }) => name),
    whole: () => asJpeg(alone ? blankedOver(alone, corners) : blankedOver(page, CODE_CORNERS.map(onPage))),
  };
}

/** One answer for each page of a PDF or picture, in order; or for a page with several sheets on it, one for each. */
export async function* pagesIn(
  bytes: Uint8Array,
  mostPages: number,
): AsyncGenerator<{ page: number } & (CodedPage | { fault: PageFault; whole?(): Promise<Uint8Array> })> {
  let page = 0;
  for await (const source of picturesIn(bytes, mostPages)) {
    page++;
    if ("code" in source) {
      yield { page, fault: source };
      continue;
    }
    const { picture, flat, codes } = await survey(source);
    const sighted = codes.flatMap(({ text, corners }) => {
      const code = readCode(text);
      return code ? { code, corners } : [];
    });
    if (sighted.length === 0) yield { page, fault: nameStray(picture, flat), whole: () => asJpeg(picture) };
    for (const { code, corners } of sighted)
      yield {
        page,
        code,
        digest: hash("sha256", source.data, "hex"),
        read: (layout) => readPage(source, flat, sighted.length === 1 ? picture : null, { code, corners }, layout),
      };
  }
}
