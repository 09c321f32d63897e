import type { View } from "../../rules/view.ts";
import { type Cell, cellsOf, framesFor } from "./frames.ts";

const CELL_WIDTH = 6;

function markOf({ charted, system, ships, colony, strangers }: Cell): string {
  if (!system) return charted ? "." : "";
  const before = ships.length > 0 ? "@" : colony === "own" ? "#" : "";
  return `${before}${system.name.slice(0, 3)}${strangers.length > 0 || colony === "foreign" ? "!" : ""}`;
}

/** Hex maps in characters. A row takes two lines, as even columns sit half a hex lower. */
export function plainMaps(view: View): string[] {
  return framesFor(view, { fewestColumns: 9, mostColumns: 11, mostRows: 12 }).map((frame) => {
    const cells = cellsOf(view, frame);
    const columns = [...new Set(cells.map(({ column }) => column))];
    const line = (label: string, marks: string[]): string =>
      label.padEnd(5) + marks.map((mark) => mark.padStart((CELL_WIDTH + mark.length) >> 1).padEnd(CELL_WIDTH)).join("");
    const digits = (number: number): string => String(number).padStart(3, "0");
    const rows = [...new Set(cells.map(({ row }) => row))].flatMap((row) =>
      [1, 0].map((parity) =>
        line(
          parity === 1 ? digits(row) : "",
          cells.filter((cell) => cell.row === row).map((cell) => (cell.column % 2 === parity ? markOf(cell) : "")),
        ),
      ),
    );
    return [line("", columns.map(digits)), ...rows].map((text) => text.trimEnd() || "   :").join("\n");
  });
}
