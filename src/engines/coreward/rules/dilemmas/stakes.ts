import { sumOf } from "../../../../kit/table.ts";
import { ROADS } from "../glory/roads.ts";
import type { Result } from "./dilemma.ts";

/** The kinds of thing that a choice can win or lose. A player is told these, and roughly how much. */
export const STAKES = [
  "credits",
  "research",
  "discovery",
  "trade",
  "building",
  "war",
  "lore",
  "crew",
  "ship",
  "people",
  "factories",
  "warriors",
] as const;
export type Stake = (typeof STAKES)[number];
export type Amounts = Partial<Record<Stake, number>>;

const GLORY_IN_A_PURSE = 3;

export const PURSES_FOR_ONE = {
  ...Object.fromEntries(ROADS.map((road) => [road, 1 / GLORY_IN_A_PURSE])),
  people: 1 / 12,
  factories: 0.6,
  warriors: 0.2,
};

/** How much of each a result gives or takes, roughly in purses. */
export function amountsIn(result: Result): Amounts {
  const { credits = 0, research = {}, glory = {}, wounds = 0, morale = 0 } = result;
  const { settlers = 0, factories = 0, warriors = 0 } = result;
  const has = (...things: unknown[]): number => things.filter(Boolean).length;
  return {
    credits,
    research: sumOf(Object.values(research), (purses) => purses) + 3 * has(result.advance),
    ...Object.fromEntries(ROADS.map((road) => [road, (glory[road] ?? 0) / GLORY_IN_A_PURSE])),
    lore: 3 * has(result.verse) + 0.5 * has(result.rumour),
    crew: 0.5 * morale - 0.25 * wounds + 0.7 * has(result.skill, result.epithet),
    ship: has(result.mend) - has(result.damage),
    people: PURSES_FOR_ONE.people * settlers,
    factories: PURSES_FOR_ONE.factories * factories,
    warriors: PURSES_FOR_ONE.warriors * warriors,
  };
}

/** Four ways to value them: each player of one road cares for it twice as much, and for the others half. */
export const TASTES = {
  discovery: { discovery: 2, trade: 0.5, building: 0.5, war: 0.5, lore: 1.5, research: 1.3, crew: 1.3 },
  trade: { discovery: 0.5, trade: 2, building: 0.5, war: 0.5, credits: 1.3, lore: 0.7 },
  building: { discovery: 0.5, trade: 0.5, building: 2, war: 0.5, people: 1.5, factories: 1.5, lore: 0.7 },
  war: { discovery: 0.5, trade: 0.5, building: 0.5, war: 2, warriors: 2, ship: 1.3, lore: 0.7 },
} satisfies Record<string, Amounts>;

export const worthTo = (taste: Amounts, amounts: Amounts): number =>
  sumOf(STAKES, (stake) => (taste[stake] ?? 1) * (amounts[stake] ?? 0));

/** About what each comes to, in purses. */
export const SIZES = { little: 0.5, some: 1.2, much: 2.5 };
export type Size = keyof typeof SIZES;

export const sizeOf = (purses: number): Size => (purses < 0.8 ? "little" : purses < 1.8 ? "some" : "much");
