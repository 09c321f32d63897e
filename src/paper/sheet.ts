import type { Paper } from "../base/settings.ts";
import { shorten } from "../base/text.ts";
import { fontFacesFor } from "../press/fonts.ts";
import type { House } from "../press/house.ts";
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
    lines: face.lines.map((text, index) => ({ text: shorten(text, 96), y: 19.5 + 4.3 * index })),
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
