import type { View } from "../../rules/view.ts";
import { type Cell, cellsOf, framesFor } from "./frames.ts";

const [MARGIN, CELL_WIDTH] = [5, 6];
const BLANK = " ".repeat(CELL_WIDTH);

function markOf({ charted, system, ships, colony, strangers }: Cell): string {
  if (!system) return charted ? "." : "";
  const before = ships.length > 0 ? "@" : colony === "own" ? "#" : "";
  return `${before}${system.name.slice(0, 3)}${strangers.length > 0 || colony === "foreign" ? "!" : ""}`;
}

/** Hex maps in characters. A row takes two lines, as even columns sit half a hex lower. */
export function plainMaps(view: View): string[] {
  return framesFor(view, { fewestColumns: 9, mostColumns: 11, mostRows: 12 }).map((frame) => {
    const centred = (mark: string): string => mark.padStart((CELL_WIDTH + mark.length) >> 1).padEnd(CELL_WIDTH);
    const digits = (number: number): string => String(number).padStart(3, "0");
    const lines = [" ".repeat(MARGIN)];
    let lastColumn: number | undefined;
    let line = 0;
    for (const cell of cellsOf(view, frame)) {
      if (cell.column !== lastColumn) {
        lines[0] += centred(digits(cell.column));
        [lastColumn, line] = [cell.column, 1];
      }
      const mark = centred(markOf(cell));
      lines[line] = (lines[line] ?? digits(cell.row).padEnd(MARGIN)) + (cell.column % 2 === 1 ? mark : BLANK);
      lines[line + 1] = (lines[line + 1] ?? " ".repeat(MARGIN)) + (cell.column % 2 === 1 ? BLANK : mark);
      line += 2;
    }
    return lines.map((text) => text.trimEnd() || "   :").join("\n");
  });
}
