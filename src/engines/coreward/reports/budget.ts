import { wrap } from "../../../kit/index.ts";
import type { Budget } from "../rules/rehearsal/budget.ts";
import { given } from "../rules/words.ts";

/** The forecast of a turn's credits, as lines of a fixed width. */
export function budgetLines(budget: Budget): string[] {
  const { credits, spending, left, income, upkeep, proceeds = [], unaffordable } = budget;
  const next = proceeds.reduce((sum, sale) => sum + sale.credits, left + income - upkeep);
  const row = (what: string, amount: number): string =>
    `  ${what.padEnd(44)}${String(amount).replace("-", "−").padStart(7)}`;
  return [
    row("You have", credits),
    ...spending.map(({ what, cost }) => row(`  ${what}`, -cost)),
    ...given([
      spending.length > 0 && row("Left after these orders", left),
      income > 0 && row("  Your worlds earn, at the end of the turn", income),
      upkeep > 0 && row("  Upkeep of ships, warriors and outposts", -upkeep),
      ...proceeds.map((sale) => row(`  ${sale.what}`, sale.credits)),
      income + upkeep + proceeds.length > 0 && row("Next turn, before trade and exploring", next),
    ]),
    ...(unaffordable.length > 0
      ? ["", "You cannot afford:", ...unaffordable.map((text) => wrap(text, "  ", "      "))]
      : []),
  ];
}
