import type { Paper } from "../base/settings.ts";
import type { Point } from "../press/drawing.ts";

// The printed sheet, in millimetres from the middle of its top left corner mark. It is the same on A4 and Letter.

export const FRAME = { width: 186, height: 252, corner: 7 };

export const CORNERS: Point[] = [
  { x: 0, y: 0 },
  { x: FRAME.width, y: 0 },
  { x: FRAME.width, y: FRAME.height },
  { x: 0, y: FRAME.height },
];

export const CODE = { x: 148, y: 7, size: 29 };

export const CODE_CORNERS: Point[] = CORNERS.map(({ x, y }) => ({
  x: CODE.x + (x ? CODE.size : 0),
  y: CODE.y + (y ? CODE.size : 0),
}));

export const GRID = { top: 42, row: 7, rows: 29, column: 31, columns: 6 };

export const BUBBLE = { radius: 2.2, inset: 5.5 };

export const DOT = 1.6;

/** Small marks all over the page, by which a scan of a curled one is straightened. They are in rows, from the top. */
export const DOTS: Point[][] = Array.from(
  { length: FRAME.height / (2 * GRID.row) + 1 },
  (_, row) => 2 * GRID.row * row,
).map((y) =>
  Array.from({ length: GRID.columns + 1 }, (_, column) => ({ x: column * GRID.column, y })).filter(({ x }) => {
    const isEdge = x === 0 || x === FRAME.width;
    return y === 0 || y === FRAME.height ? !isEdge : isEdge || y >= GRID.top;
  }),
);

export const PAPER_SIZES: Record<Paper, { width: number; height: number }> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

/** From the top left of the paper. */
export const onPaper = ({ x, y }: Point, paper: Paper): Point => ({
  x: Math.round(100 * (x + (PAPER_SIZES[paper].width - FRAME.width) / 2)) / 100,
  y: Math.round(100 * (y + (PAPER_SIZES[paper].height - FRAME.height) / 2)) / 100,
});
