import { oneLine } from "./text.ts";

/** What a command has to say, to a program and to a person. */
export interface Result {
  json: object;
  text(): Line[];
}

/** Styles are added only after a line is made printable, so no player's words can carry one. */
export type Line = string | { strong: string };

export type Cell = string | number | null;

export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): Line[] {
  const cells = [headings, ...rows].map((row) => row.map((cell) => oneLine(String(cell ?? ""))));
  const widths = headings.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const [top = "", ...rest] = cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  return [{ strong: top }, ...rest];
}
