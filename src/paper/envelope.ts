import type { Paper } from "../base/settings.ts";
import { oneLine } from "../base/text.ts";
import { wrap } from "../press/words.ts";

/** In millimetres from the top left of the sheet. */
interface Stationery {
  /** Each with the most sheets that fold into it; and the last for any more, flat. */
  envelopes: [[string, number], ...[string, number][]];
  /** What shows in the window, however the folded sheet slides about. */
  address: { x: number; y: number; width: number; height: number };
  folds: { y: number; label: string }[];
}

export const STATIONERY: Record<Paper, Stationery> = {
  a4: {
    envelopes: [
      ["DL or C5", 6],
      ["C5", 12],
      ["C4, flat", Number.POSITIVE_INFINITY],
    ],
    address: { x: 22, y: 58.5, width: 67, height: 29 },
    folds: [
      { y: 105, label: "DL" },
      { y: 148.5, label: "C5" },
      { y: 210, label: "DL" },
    ],
  },
  letter: {
    envelopes: [
      ["No. 10", 7],
      ["9 by 12, flat", Number.POSITIVE_INFINITY],
    ],
    address: { x: 24, y: 64.5, width: 85, height: 21 },
    folds: [
      { y: 99, label: "" },
      { y: 198, label: "" },
    ],
  },
};

export function envelopeFor(paper: Paper, sheets: number): string {
  const { envelopes } = STATIONERY[paper];
  return (envelopes.find(([, most]) => sheets <= most) ?? envelopes[0])[0];
}

const POINT = 25.4 / 72;
const SIZES = { most: 10.5, least: 7 };
const LEADING = 1.12;
/** Of the widest run of letters likely in an address, for each point of its size. */
const LETTER_WIDTH = 0.62;

const LINE_BREAK = /\n|\\n/;
/** Not the one in "4, Quay Lane", or in "Dayton, OH 45402". */
const COMMA_BETWEEN_LINES = /(?<!(?:^|,) ?\d{1,5}[A-Za-z]?),(?! ?[A-Z]{2} \d{5})/;

/** The lines of an address at the largest size that fits the window. Short lines are joined before the type gets too small. */
export function fitAddress(
  name: string,
  postal: string,
  paper: Paper,
): { lines: string[]; points: number; fits: boolean } {
  const { width, height } = STATIONERY[paper].address;
  const given = postal
    .split(LINE_BREAK.test(postal) ? LINE_BREAK : COMMA_BETWEEN_LINES)
    .map(oneLine)
    .filter(Boolean);
  const widest = Math.floor(width / (LETTER_WIDTH * SIZES.least * POINT));
  const lines = (given[0] === name ? given : [name, ...given]).flatMap((line) =>
    wrap(line, "", "", widest).split("\n"),
  );
  const sizeFor = (): number =>
    Math.min(
      SIZES.most,
      height / (lines.length * LEADING * POINT),
      width / (Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH * POINT),
    );
  for (let at = 1; sizeFor() < SIZES.least && at < lines.length - 2; ) {
    const joined = `${lines[at]}, ${lines[at + 1]}`;
    if (joined.length <= widest) lines.splice(at, 2, joined);
    else at++;
  }
  return { lines, points: Math.floor(10 * sizeFor()) / 10, fits: sizeFor() >= SIZES.least };
}
