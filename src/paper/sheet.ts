import type { Paper } from "../base/settings.ts";
import { shorten } from "../base/text.ts";
import { fontFacesFor } from "../press/fonts.ts";
import type { House } from "../press/house.ts";
import { wrap } from "../press/words.ts";
import { BUBBLE, CODE, CORNERS, DOT, DOTS, FRAME, GRID, onPaper, PAPER_SIZES } from "./geometry.ts";
import type { SheetPage } from "./layout.ts";
import { qrDrawing } from "./qr.ts";

export interface SheetFace {
  title: string;
  /** The lines under it. */
  lines: string[];
  footer: string;
  /** One for each page. */
  codes: string[];
}

function codeDrawing(text: string): { path: string; scale: number } {
  const { path, size } = qrDrawing(text);
  return { path, scale: CODE.size / size };
}

/** The room for a bubble's words, and about how wide a letter is for each millimetre of its size. */
const LABEL = { width: 20.6, letter: 0.56 };

const fitted = (text: string, size: number) => ({
  text,
  size: Math.min(size, Math.round((100 * LABEL.width) / (LABEL.letter * text.length)) / 100),
});

/** The room between the title and the grid, at the full size of type. */
const HEAD = { top: 19.5, depth: 17.2, leading: 4.3, size: 3.1, letters: 96 };

/** Terms must be whole, so long lines are broken, and the type shrinks until they fit. */
function headLines(given: readonly string[], scale = 1): { text: string; y: number; size: number }[] {
  const lines = given.flatMap((line) => wrap(line, "", "", Math.floor(HEAD.letters / scale)).split("\n"));
  if ((lines.length - 1) * HEAD.leading * scale > HEAD.depth + 0.01) return headLines(given, scale * 0.95);
  return lines.map((text, index) => ({ text, y: HEAD.top + HEAD.leading * scale * index, size: HEAD.size * scale }));
}

export function sheetHtml(pages: readonly SheetPage[], face: SheetFace, paper: Paper, house: House): string {
  const drawn = pages.map(({ headings, bubbles, boxes }, index) => ({
    number: index + 1,
    code: { ...CODE, ...codeDrawing(face.codes[index] ?? "") },
    headings: headings.map(({ y, unit, title }) => ({ y: y + 5, unit, title: shorten(title, 112) })),
    bubbles: bubbles.map(({ x, y, label, note }) => ({
      x,
      y,
      label: fitted(shorten(label, 18), 2.9),
      note: note && fitted(shorten(note, 20), 2.2),
    })),
    boxes: boxes.map(({ name, help, top, lines }) => ({
      name,
      help,
      y: top - 2,
      rules: Array.from({ length: lines }, (_, line) => top + (line + 1) * GRID.row),
    })),
  }));
  return house.html("turnsheets/sheet", {
    ...face,
    lines: headLines(face.lines),
    paper,
    size: PAPER_SIZES[paper],
    origin: onPaper({ x: 0, y: 0 }, paper),
    frame: FRAME,
    radius: BUBBLE.radius,
    marks: [...CORNERS.map((at) => ({ at, size: FRAME.corner })), ...DOTS.flat().map((at) => ({ at, size: DOT }))].map(
      ({ at, size }) => ({ x: at.x - size / 2, y: at.y - size / 2, size }),
    ),
    pages: drawn,
    count: pages.length,
    fonts: fontFacesFor(JSON.stringify([pages, face])),
    style: house.source("turnsheets/sheet.css"),
  });
}
