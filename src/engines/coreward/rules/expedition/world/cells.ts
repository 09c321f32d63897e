/** A hex of a surface map, about 1,000 km across: a column's letter and a row's number, such as C3. */
export type Cell = string;

const COLUMNS = 7;
const ROWS = 5;
export const CELL_KM = 1000;

const cellAt = (column: number, row: number): Cell => `${String.fromCharCode(65 + column)}${row + 1}`;
export const placeOfCell = (cell: Cell) => ({ column: cell.charCodeAt(0) - 65, row: Number(cell.slice(1)) - 1 });

export const CELLS: readonly Cell[] = Array.from({ length: COLUMNS * ROWS }, (_, index) =>
  cellAt(index % COLUMNS, Math.floor(index / COLUMNS)),
);

/** Columns B, D and F sit half a hex lower. */
export function cellsApart(a: Cell, b: Cell): number {
  const [from, to] = [a.charCodeAt(0) - 65, b.charCodeAt(0) - 65];
  const across = to - from;
  const down = b.charCodeAt(1) - (to >> 1) - (a.charCodeAt(1) - (from >> 1));
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

export const cellsAround = (cell: Cell): Cell[] => CELLS.filter((other) => cellsApart(cell, other) === 1);

export const nearestCell = (to: Cell, among: readonly Cell[]): Cell | null =>
  among.toSorted((a, b) => cellsApart(to, a) - cellsApart(to, b))[0] ?? null;

export const stepToward = (from: Cell, to: Cell): Cell => nearestCell(to, cellsAround(from)) ?? to;
