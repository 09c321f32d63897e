// Prints the table of docs/paper.md, from synthetic scans of real sheets. It fails on a silent misread.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { sumOf } from "../../src/base/batches.ts";
import type { Paper } from "../../src/base/settings.ts";
import { PAPERS } from "../../src/base/settings.ts";
import { seedFrom } from "../../src/game/dice.ts";
import { OPEN_TERMS } from "../../src/game/ending/terms.ts";
import { writeCode } from "../../src/paper/code.ts";
import { GRID, onPaper, PAPER_SIZES } from "../../src/paper/geometry.ts";
import type { Bubble, SheetPage } from "../../src/paper/layout.ts";
import { orderSheetFor } from "../../src/paper/layout.ts";
import { inkOf, straighten } from "../../src/paper/scanning/aligning.ts";
import { findCodes } from "../../src/paper/scanning/finding.ts";
import type { Grey } from "../../src/paper/scanning/raster.ts";
import { flatten } from "../../src/paper/scanning/raster.ts";
import type { PageReading } from "../../src/paper/scanning/reading.ts";
import { pagesIn } from "../../src/paper/scanning/reading.ts";
import { sheetHtml } from "../../src/paper/sheet.ts";
import { withPrinter } from "../../src/reports/printer.ts";
import { computerGame } from "../computer-game.ts";
import { CAPTURES, capture, rendered } from "../scans/distorting.ts";
import type { Pen, Random } from "../scans/marking.ts";
import { aPen, aPencil, Hand, randomFrom } from "../scans/marking.ts";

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
    written: written.map(({ name }) => name),
  };
}

/** Whether nothing at all is left in the picture where a mark was: looked at apart from the reader's own judgement. */
async function erasedIn(bytes: Uint8Array, bubbles: readonly Bubble[]): Promise<boolean[]> {
  const [picture] = await rendered(bytes);
  const flat = picture && flatten(picture);
  const page = flat && straighten(flat, (await findCodes(flat))[0]?.corners ?? []);
  const offsets = [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1];
  return bubbles.map(
    ({ x, y }) =>
      page !== null &&
      page !== undefined &&
      offsets.every((dx) => offsets.every((dy) => inkOf(page)(x + dx, y + dy) < 0.08)),
  );
}

const all = await sheets();
const tallies = new Map<
  string,
  { pages: number; clear: number; unread: number; misread: number; erased: number; marks: number }
>();
const times: number[] = [];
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
  const bytes = await capture(page, PAPER_SIZES[sheet.paper], how, random);

  const started = performance.now();
  let read: PageReading | null = null;
  for await (const found of pagesIn(bytes, 1)) read = "fault" in found ? null : await found.read(sheet.layout);
  times.push(performance.now() - started);

  const taken = new Set(read?.orders.map(nameOf));
  const isDoubted = ({ unit, order }: Bubble): boolean =>
    read?.doubts.some((doubt) => doubt.startsWith(unit) && doubt.includes(`for ${order} `)) ?? true;
  const lost = meant.filter((bubble) => !taken.has(nameOf(bubble)) && !isDoubted(bubble));
  const invented = sheet.layout.bubbles.filter((bubble) => taken.has(nameOf(bubble)) && !meant.includes(bubble));
  const erased =
    how === "black-and-white" && lost.length > 0 ? (await erasedIn(bytes, lost)).filter(Boolean).length : 0;
  const overlooked = read ? written.filter((box) => !read.written.includes(box)).length : 0;
  const writingErased = how === "black-and-white" && kind === "pencil" && erased > 0 ? overlooked : 0;
  const misread = invented.length + lost.length - erased + overlooked - writingErased;
  const clear =
    read !== null && read.doubts.length === 0 && read.written.length === written.length && lost.length === 0;
  const tally = tallies.get(`${kind} | ${how}`) ?? { pages: 0, clear: 0, unread: 0, misread: 0, erased: 0, marks: 0 };
  tallies.set(`${kind} | ${how}`, {
    pages: tally.pages + 1,
    marks: tally.marks + touched.length,
    clear: tally.clear + Number(clear),
    unread: tally.unread + Number(!read),
    misread: tally.misread + misread,
    erased: tally.erased + erased + writingErased,
  });
  if (values.keep && (misread > 0 || (kind === "pen" && !clear))) {
    writeFileSync(`${values.keep}/${number}.${how === "black-and-white" ? "png" : "jpg"}`, bytes);
    console.error(
      number,
      kind,
      how,
      JSON.stringify({
        lost: lost.map(nameOf),
        invented: invented.map(nameOf),
        overlooked,
        doubts: read?.doubts,
        written: [written, read?.written],
      }),
    );
  }
}

console.log(
  "| Marked in | By | Pages | Marks | Read with no doubt | Not read | Silent misreads | Erased by the scan |\n|---|---|---|---|---|---|---|---|",
);
for (const [key, { pages, marks, clear, unread, misread, erased }] of [...tallies].sort())
  console.log(`| ${key} | ${[pages, marks, clear, unread, misread, erased].join(" | ")} |`);
const pens = [...tallies].filter(([key]) => key.startsWith("pen |")).map(([, tally]) => tally);
const share = sumOf(pens, ({ clear }) => clear) / sumOf(pens, ({ pages }) => pages);
console.log(
  `\nPen pages with no doubt: ${(100 * share).toFixed(1)}%. A page took ${(sumOf(times, Number) / times.length / 1000).toFixed(2)} s on average, and ${(Math.max(...times) / 1000).toFixed(2)} s at most.`,
);
if (share < 0.95 || [...tallies.values()].some(({ misread }) => misread > 0)) process.exitCode = 1;
