import type { View } from "../../rules/view.ts";
import { type Cell, cellsOf, framesFor } from "./frames.ts";

const CELL_WIDTH = 6;
const INDENT = " ".repeat(5);
const BLANK = " ".repeat(CELL_WIDTH);

const centred = (mark: string): string => mark.padStart((CELL_WIDTH + mark.length) >> 1).padEnd(CELL_WIDTH);
const digits = (number: number): string => String(number).padStart(3, "0");
const EMPTY = centred(".");

function markOf({ charted, system, ships, colony, strangers }: Cell): string {
  if (!system) return charted ? EMPTY : BLANK;
  const before = ships.length > 0 ? "@" : colony === "own" ? "#" : "";
  return centred(`${before}${system.name.slice(0, 3)}${strangers.length > 0 || colony === "foreign" ? "!" : ""}`);
}

/** Hex maps in characters. A row takes two lines, as even columns sit half a hex lower. */
export function plainMaps(view: View): string[] {
  return framesFor(view, { fewestColumns: 9, mostColumns: 11, mostRows: 12 }).map((frame) => {
    const cells = cellsOf(view, frame);
    const rows = cells.filter(({ column }) => column === cells[0]?.column).map(({ row }) => row);
    let heading = INDENT;
    for (let at = 0; at < cells.length; at += rows.length) heading += centred(digits(cells[at]?.column ?? 0));
    const lines = [heading.trimEnd()];
    rows.forEach((row, place) => {
      let upper = digits(row).padEnd(INDENT.length);
      let lower = INDENT;
      for (let at = place; at < cells.length; at += rows.length) {
        const cell = cells[at] as Cell;
        upper += cell.column % 2 === 1 ? markOf(cell) : BLANK;
        lower += cell.column % 2 === 1 ? BLANK : markOf(cell);
      }
      lines.push(upper.trimEnd(), lower.trimEnd() || "   :");
    });
    return lines.join("\n");
  });
}
