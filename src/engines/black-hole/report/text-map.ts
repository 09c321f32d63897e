import { type Direction, wrap } from "turnsheet/kit";
import { COLUMNS, type Hex, hexAt, isInside, ROWS } from "../rules/ring.ts";
import type { View } from "../rules/view.ts";

const TRACK_MARKS: Record<Direction, string> = { N: "|", S: "|", NE: "/", SW: "/", SE: "\\", NW: "\\" };

const KEY =
  "Hex 1508 is column 15, row 08; even columns are half a row lower. Signs: . inside, ' outside, ^ mountain, o crater, # base, * salvo, | / \\ its track, x tracks that cross, A+A or B+B several vehicles of one side, A+B vehicles of both.";

/** Up to three characters, with the middle one under its column's number. */
function signOf(hex: Hex, { vehicles, enemies, salvos, bases, terrain }: View): string {
  const stack = [...vehicles, ...enemies].filter((one) => one.hex === hex);
  const sides = stack.map(({ side }) => side).sort();
  if (stack[0]) return stack.length > 1 ? `${sides[0]}+${sides.at(-1)}` : stack[0].id;
  const tracks = [
    ...new Set(salvos.filter(({ track }) => track.includes(hex)).map(({ heading }) => TRACK_MARKS[heading])),
  ];
  const flying = salvos.some((salvo) => salvo.hex === hex) ? "*" : tracks.length > 1 ? "x" : tracks[0];
  const feature = bases.some((base) => base.hex === hex)
    ? "#"
    : terrain.mountains.includes(hex)
      ? "^"
      : terrain.craters.includes(hex)
        ? "o"
        : null;
  return feature && flying ? `${flying}${feature}` : ` ${feature ?? flying ?? (isInside(hex) ? "." : "'")}`;
}

/** For a mail with no pictures. Odd and even columns have a line each. */
export function textMap(view: View): string {
  const two = (number: number): string => String(number).padStart(2, "0");
  const line = (first: 1 | 2, margin: string, cell: (column: number) => string): string =>
    margin.padEnd(2 + 2 * first) +
    Array.from({ length: COLUMNS / 2 }, (_, index) => cell(first + 2 * index).padEnd(4)).join("");
  const rows = Array.from({ length: ROWS }, (_, index) => index + 1).flatMap((row) => [
    line(1, two(row), (column) => signOf(hexAt(column, row), view)),
    line(2, "", (column) => signOf(hexAt(column, row), view)),
  ]);
  return [line(1, "", two), line(2, "", two), ...rows, "", wrap(KEY)].join("\n");
}
