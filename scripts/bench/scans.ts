// Prints the table of docs/paper.md, from synthetic scans of real sheets. It fails on a silent misread.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { sumOf } from "../../src/base/batches.ts";
import { PAPERS, type Paper } from "../../src/base/settings.ts";
import { OPEN_TERMS } from "../../src/engines/coreward/rules/run.ts";
import { seedFrom } from "../../src/kit/dice.ts";
import { writeCode } from "../../src/paper/code.ts";
import { FRAME, GRID, onPaper, PAPER_SIZES } from "../../src/paper/geometry.ts";
import type { Bubble, SheetPage } from "../../src/paper/layout.ts";
import type { Grey } from "../../src/paper/scanning/raster.ts";
import { type PageReading, pagesIn } from "../../src/paper/scanning/reading.ts";
import { sheetHtml } from "../../src/paper/sheet.ts";
import { apart, type Point } from "../../src/press/drawing.ts";
import { House } from "../../src/press/house.ts";
import { withPrinter } from "../../src/press/printer.ts";
import { computerGame } from "../computer-game.ts";
import { orderSheetFor } from "../coreward.ts";
import { type Random, randomFrom } from "../random.ts";
import { CAPTURES, captureExactly, rendered } from "../scans/distorting.ts";
import { aPen, aPencil, Hand, type Pen } from "../scans/marking.ts";

const { values } = parseArgs({
  options: {
    pages: { type: "string", default: "540" },
    seed: { type: "string", default: "measured" },
    keep: { type: "string" },
  },
});

async function sheets(): Promise<{ layout: SheetPage; image: Grey; paper: Paper }[]> {
  const contestants = [1, 2, 3, 4].map((player) => ({ player, name: `Computer ${player}` }));
  const views = (["starship", "homeworld"] as const).flatMap((start) =>
    [...computerGame(seedFrom(values.seed), contestants, 12, { ...OPEN_TERMS, start })].flatMap(({ views }, turn) =>
      turn % 5 === 1 ? views.slice(0, 2) : [],
    ),
  );
  return withPrinter({ tagged_pdf: false }, async (printer) => {
    const all = [];
    for (const [index, view] of views.entries()) {
      const [pages, paper] = [orderSheetFor(view), PAPERS[index % 2] ?? "a4"];
      const codes = pages.map((_, page) =>
        writeCode(
          {
            office: "abcdef",
            game: "benchmark",
            player: view.player,
            turn: view.turn + 1,
            page: page + 1,
            pages: pages.length,
            layout: "01234567",
          },
          "key",
          1,
        ),
      );
      const images = await rendered(
        await printer.print(
          sheetHtml(
            pages,
            {
              title: "Coreward: orders",
              lines: Array(5).fill("Fill in, tick or cross each bubble that you want, with a dark pen."),
              footer: "Post it to the moderator",
              codes,
            },
            paper,
            new House(),
          ),
        ),
      );
      all.push(...images.flatMap((image, page) => (pages[page] ? { layout: pages[page], image, paper } : [])));
    }
    return all;
  });
}

const nameOf = ({ unit, order }: { unit: string; order: string }): string => `${unit} ${order}`;

function fillIn(
  { layout, image, paper }: Awaited<ReturnType<typeof sheets>>[number],
  pen: Pen,
  hasSlips: boolean,
  random: Random,
) {
  const page = { ...image, data: Uint8Array.from(image.data) };
  const hand = new Hand(page, PAPER_SIZES[paper].width, pen, random);
  const style = (["tick", "cross", "fill"] as const)[Math.floor(random(0, 3))] ?? "tick";
  const touched: Bubble[] = [];
  for (const bubble of layout.bubbles)
    if (
      random() < 0.2 &&
      !touched.some((other) => other.unit === bubble.unit && other.group !== null && other.group === bubble.group)
    )
      touched.push(bubble);
  const cancelled = hasSlips ? touched.slice(0, 2) : [];
  const rival =
    hasSlips &&
    layout.bubbles.find(
      (bubble) =>
        !touched.includes(bubble) &&
        bubble.group &&
        touched.slice(2).some((other) => other.unit === bubble.unit && other.group === bubble.group),
    );
  const doubled = rival
    ? [rival, ...touched.filter((other) => other.unit === rival.unit && other.group === rival.group)]
    : [];
  for (const bubble of new Set([...touched, ...doubled])) hand.mark(onPaper(bubble, paper), style);
  for (const [index, bubble] of cancelled.entries())
    hand.cancel(onPaper(bubble, paper), index === 0 ? "strike" : "cross");
  const written = layout.boxes.filter(() => random() < 0.3);
  for (const { top } of written)
    hand.scrawl(onPaper({ x: random(3, 60), y: top + GRID.row }, paper), Math.round(random(4, 20)));
  return {
    page,
    meant: touched.filter((bubble) => !cancelled.includes(bubble) && !doubled.includes(bubble)),
    touched: [...touched, ...doubled],
    written,
  };
}

/** Where a black-and-white picture has ink, from how it was made and with no help from the reader. */
async function inkIn({ bytes, placeOf }: Awaited<ReturnType<typeof captureExactly>>, paper: Paper): Promise<Point[]> {
  const { data, info } = await sharp(bytes).toColourspace("b-w").raw().toBuffer({ resolveWithObject: true });
  const [origin, points]: [Point, Point[]] = [onPaper({ x: 0, y: 0 }, paper), []];
  for (let at = 0; at < data.length; at++) {
    const place = data[at] === 0 && placeOf(at % info.width, Math.floor(at / info.width));
    if (place) points.push({ x: place.x - origin.x, y: place.y - origin.y });
  }
  return points;
}

/** Specks of less than a tenth of a square millimetre are not a mark, and those of less than one are not writing. */
const LEAST_PIXELS = { mark: 5, writing: 50 };

const all = await sheets();
const tallies = new Map<
  string,
  { pages: number; clear: number; unread: number; misread: number; erased: number; unsaid: number; marks: number }
>();
const times: number[] = [];
/** Whether each page in pen was clear. An unmarked one in black-and-white is left out, since it must be a doubt. */
const pens: boolean[] = [];
for (let number = 0; number < Number(values.pages); number++) {
  const random = randomFrom(`${values.seed} ${number}`);
  const sheet = all[Math.floor(random(0, all.length))];
  if (!sheet) continue;
  const [how = "scanner", kind = "pen"] = [
    CAPTURES[number % 3],
    ["pen", "pen", "pen", "pen", "pencil", "pen, with slips"][Math.floor(number / 3) % 6],
  ];
  const { page, meant, touched, written } = fillIn(
    sheet,
    kind === "pencil" ? aPencil(random) : aPen(random),
    kind.endsWith("slips"),
    random,
  );
  const captured = await captureExactly(page, PAPER_SIZES[sheet.paper], how, random);
  const { bytes } = captured;

  const started = performance.now();
  let read: PageReading | null = null;
  for await (const found of pagesIn(bytes, 1)) read = "fault" in found ? null : await found.read(sheet.layout);
  times.push(performance.now() - started);

  const taken = new Set(read?.orders.map(nameOf));
  const isDoubted = ({ unit, order }: Bubble): boolean =>
    read?.doubts.some((doubt) => doubt.startsWith(unit ? `${unit}:` : "The") && doubt.includes(`for ${order} `)) ??
    true;
  const lost = meant.filter((bubble) => !taken.has(nameOf(bubble)) && !isDoubted(bubble));
  const invented = sheet.layout.bubbles.filter((bubble) => taken.has(nameOf(bubble)) && !meant.includes(bubble));
  const overlooked = written.filter(({ name }) => read && !read.written.includes(name));
  const ink =
    how === "black-and-white" && lost.length + overlooked.length > 0 ? await inkIn(captured, sheet.paper) : null;
  const erased = !ink
    ? 0
    : [
        ...lost.filter((bubble) => ink.filter((point) => apart(point, bubble) < 1.5).length < LEAST_PIXELS.mark),
        ...overlooked.filter(
          ({ top }) =>
            ink.filter(({ x, y }) => x > 2 && x < FRAME.width - 2 && y > top + 1.5 && y < top + GRID.row - 1.5).length <
            LEAST_PIXELS.writing,
        ),
      ].length;
  const misread = invented.length + lost.length + overlooked.length - erased;
  // A doubt about something else would not send the moderator to the paper.
  const unsaid = read?.doubts.some((doubt) => doubt.includes("erased pencil")) ? 0 : erased;
  const clear =
    read !== null && read.doubts.length === 0 && read.written.length === written.length && lost.length === 0;
  const countsAsPen = kind === "pen" && (touched.length > 0 || how !== "black-and-white");
  if (countsAsPen) pens.push(clear);
  const tally = tallies.get(`${kind} | ${how}`) ?? {
    pages: 0,
    clear: 0,
    unread: 0,
    misread: 0,
    erased: 0,
    unsaid: 0,
    marks: 0,
  };
  tallies.set(`${kind} | ${how}`, {
    pages: tally.pages + 1,
    marks: tally.marks + touched.length,
    clear: tally.clear + Number(clear),
    unread: tally.unread + Number(!read),
    misread: tally.misread + misread,
    erased: tally.erased + erased,
    unsaid: tally.unsaid + unsaid,
  });
  if (values.keep && (misread + unsaid > 0 || (countsAsPen && !clear))) {
    writeFileSync(`${values.keep}/${number}.${how === "black-and-white" ? "png" : "jpg"}`, bytes);
    console.error(
      number,
      kind,
      how,
      JSON.stringify({
        lost: lost.map(nameOf),
        invented: invented.map(nameOf),
        overlooked,
        erased,
        doubts: read?.doubts,
      }),
    );
  }
}

console.log(
  "| Marked in | By | Pages | Marks | Read with no doubt | Not read | Silent misreads | Erased by the scan | Erased with no doubt |\n|---|---|---|---|---|---|---|---|---|",
);
for (const [key, { pages, marks, clear, unread, misread, erased, unsaid }] of [...tallies].sort())
  console.log(`| ${key} | ${[pages, marks, clear, unread, misread, erased, unsaid].join(" | ")} |`);
const share = sumOf(pens, Number) / pens.length;
console.log(
  `\nPen pages with no doubt: ${(100 * share).toFixed(1)}%. A page took ${(sumOf(times, Number) / times.length / 1000).toFixed(2)} s on average, and ${(Math.max(...times) / 1000).toFixed(2)} s at most.`,
);
if (
  share < 0.95 ||
  sumOf(times, Number) > 1000 * times.length ||
  [...tallies.values()].some(({ misread }) => misread > 0)
)
  process.exitCode = 1;
