import type { Hex } from "../../rules/galaxy/hex.ts";
import { hexOnMap, onMap } from "../../rules/galaxy/hex.ts";
import type { View } from "../../rules/view.ts";
import { framesFor, sightIn } from "./frames.ts";

const CELL_WIDTH = 6;
const INDENT = " ".repeat(5);
const BLANK = " ".repeat(CELL_WIDTH);

const centred = (mark: string): string => mark.padStart((CELL_WIDTH + mark.length) >> 1).padEnd(CELL_WIDTH);
const digits = (number: number): string => String(number).padStart(3, "0");
/** A mark has the room of the next column too, which is on the other line. */
const spaced = (mark: string): string => centred(mark) + BLANK;
const EMPTY = spaced(".");
const OUT_OF_SIGHT = spaced("");

/** Hex maps in characters. A row takes two lines, as even columns sit half a hex lower. */
export function plainMaps(view: View, headline: Hex | null): string[] {
  const { systems } = view;
  const [ships, colonies] = [view.ships, view.colonies].map((units) => new Set(units.map(({ hex }) => hex))) as [
    Set<Hex>,
    Set<Hex>,
  ];
  const strangers = new Set(view.sightings.filter(({ what }) => what !== "colony").map(({ hex }) => hex));
  const markAt = (hex: Hex): string => {
    const before = ships.has(hex) ? "@" : colonies.has(hex) ? "#" : "";
    const isForeign = strangers.has(hex) || (!colonies.has(hex) && systems.rulerAt(hex) !== null);
    return spaced(`${before}${systems.worldAt(hex)?.name.slice(0, 3)}${isForeign ? "!" : ""}`);
  };
  return framesFor(view, { fewestColumns: 9, mostColumns: 11, mostRows: 12 }, headline).map((frame) => {
    const { left, right, top, bottom } = onMap(frame);
    const isInSight = sightIn(view, frame);
    let map = INDENT;
    for (let column = left; column <= right; column++) map += centred(digits(column));
    map = map.trimEnd();
    const everyOther = (row: number, first: number): string => {
      let marks = first > left ? BLANK : "";
      for (let column = first; column <= right; column += 2)
        if (systems.hasAt(column, row)) marks += markAt(hexOnMap(column, row));
        else marks += isInSight(column, row) ? EMPTY : OUT_OF_SIGHT;
      return marks;
    };
    for (let row = top; row <= bottom; row++) {
      const upper = digits(row).padEnd(INDENT.length) + everyOther(row, left + 1 - (left % 2));
      const lower = INDENT + everyOther(row, left + (left % 2));
      map += `\n${upper.trimEnd()}\n${lower.trimEnd() || "   :"}`;
    }
    return map;
  });
}
