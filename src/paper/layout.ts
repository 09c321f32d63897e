import { groupBy, sumOf } from "../base/batches.ts";
import type { Point } from "../press/drawing.ts";
import { BUBBLE, GRID } from "./geometry.ts";

export interface Bubble extends Point, Option {
  /** The line that its order goes under, or none. */
  unit: string;
}

/** Ruled lines, from `top` down. */
export interface Box {
  name: string;
  help: string;
  top: number;
  lines: number;
}

export interface SheetPage {
  headings: { y: number; unit: string; title: string }[];
  bubbles: Bubble[];
  boxes: Box[];
}

/** A box that a sheet should have, which grows into any room that is left. */
export interface SheetBox extends Omit<Box, "top"> {
  most: number;
  /** The lines between which the moderator types in what is written there. */
  frame?: string[];
}

const SIGN_UP_BOXES: SheetBox[] = [
  {
    name: "Your name",
    help: "in capitals; and under it, if you like, another for the players to know you by",
    lines: 2,
    most: 2,
  },
  { name: "Your address", help: "and an e-mail address, if you have one", lines: 5, most: 6 },
  { name: "Anything else", help: "that the moderator should know", lines: 2, most: 4 },
];

const topOf = (row: number): number => GRID.top + row * GRID.row;

/** A unit is never split between pages, so that each page can be taken by itself. */
export function layOut(units: readonly UnitChoices[], boxes: readonly SheetBox[]): SheetPage[] {
  let page: SheetPage = { headings: [], bubbles: [], boxes: [] };
  const pages = [page];
  let row = 0;
  const makeRoom = (rows: number): void => {
    if (row + rows <= GRID.rows) return;
    page = { headings: [], bubbles: [], boxes: [] };
    pages.push(page);
    row = 0;
  };
  const general = units.filter(({ heading }) => heading === "");
  const rowsFor = ({ options }: UnitChoices): number => 1 + Math.ceil(options.length / GRID.columns);
  const leastForBoxes = sumOf(boxes, ({ lines }) => 1 + lines);
  for (const unit of units) {
    // The player's own orders count as one unit, and what is written in the boxes is part of it.
    makeRoom(unit === general[0] ? sumOf(general, rowsFor) + leastForBoxes : rowsFor(unit));
    page.headings.push({ y: topOf(row), unit: unit.heading, title: unit.title });
    const bubbles = unit.options.map((option, index) => ({
      ...option,
      unit: unit.heading,
      x: (index % GRID.columns) * GRID.column + BUBBLE.inset,
      y: topOf(row + 1 + Math.floor(index / GRID.columns)) + GRID.row / 2,
    }));
    page.bubbles.push(...bubbles);
    row += rowsFor(unit);
  }
  makeRoom(leastForBoxes);
  let spare = GRID.rows - row - leastForBoxes;
  for (const [index, { most, frame: _frame, ...box }] of boxes.entries()) {
    const extra = Math.min(most - box.lines, Math.ceil(spare / (boxes.length - index)));
    page.boxes.push({ ...box, top: topOf(row + 1), lines: box.lines + extra });
    row += 1 + box.lines + extra;
    spare -= extra;
  }
  return pages;
}

const STAND_BY = { label: "STAND BY", note: "for a vacant place", order: "STANDBY", group: null };

const WAITING: UnitChoices = {
  heading: "",
  title: "Mark this to wait for a position that somebody leaves, in place of a new one",
  options: [STAND_BY],
};

export const signUpForm = (designs: readonly UnitChoices[], offersStandBy = true): SheetPage[] =>
  layOut([...(offersStandBy ? [WAITING] : []), ...designs], SIGN_UP_BOXES);

/** Marks as ordinary order text. */
export function orderLines(orders: readonly { unit: string; order: string }[]): string[] {
  const byUnit = [...groupBy(orders, ({ unit }) => unit)].sort(([a], [b]) => Number(a === "") - Number(b === ""));
  return byUnit.flatMap(([unit, own]) => [...(unit ? [unit] : []), ...own.map(({ order }) => order)]);
}

export interface Option {
  /** A few words, and smaller ones under them. */
  label: string;
  note: string;
  order: string;
  /** Of one unit's options with the same group, only one can be taken. */
  group: string | null;
}

export interface UnitChoices {
  /** The line that its orders go under; empty for the player's own. */
  heading: string;
  title: string;
  options: Option[];
}
