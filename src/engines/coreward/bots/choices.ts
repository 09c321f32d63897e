import { sumOf } from "../../../kit/table.ts";
import type { ChoiceView } from "../rules/dilemmas/dilemma-view.ts";
import { LEAST_PURSE } from "../rules/dilemmas/posing.ts";
import type { Amounts, Stake } from "../rules/dilemmas/stakes.ts";
import { PURSES_FOR_ONE, SIZES, TASTES } from "../rules/dilemmas/stakes.ts";
import { isCloseFor } from "../rules/glory/laurels.ts";
import { ROADS } from "../rules/glory/roads.ts";
import type { Council } from "./council.ts";

/** What a loss without a figure is taken to be, in purses. */
const USUAL_LOSS = 0.6;

/** By the odds and stakes that any player is shown, with a whim of its own. */
export function answerDilemmas(council: Council): void {
  const { view, strategy, sheet } = council;
  const taste: Amounts = { ...TASTES[strategy.road] };
  for (const road of ROADS) if (isCloseFor(view.glory?.laurels, road, 5)) taste[road] = (taste[road] ?? 1) + 1;
  const care = (stakes: readonly Stake[]): number => sumOf(stakes, (stake) => taste[stake] ?? 1);
  const purse = Math.max(LEAST_PURSE, 0.4 * council.income, view.credits / 4);
  const inPurses: Amounts = { ...PURSES_FOR_ONE, credits: 1 / purse };
  const harm = (stakes: readonly Stake[], figures: Amounts = {}): number =>
    sumOf(stakes, (stake) => care([stake]) * ((figures[stake] ?? 0) * (inPurses[stake] ?? 0) || USUAL_LOSS));
  for (const { id, choices } of view.dilemmas ?? []) {
    const worth = ({ chance, gains, losses, risks, cost, figures }: ChoiceView, index: number): number => {
      const odds = (chance ?? 100) / 100;
      const whim = ((view.player * 7 + id * 13 + index * 5) % 4) / 10;
      const gain = sumOf(gains, ({ stake, size }) => SIZES[size] * care([stake]));
      return (
        odds * (gain - harm(losses, figures?.losses)) - (1 - odds) * harm(risks, figures?.risks) - cost / purse + whim
      );
    };
    const [best] = choices
      .map((choice, index) => ({ choice, worth: worth(choice, index) }))
      .filter(({ choice }) => choice.cost === 0 || choice.cost <= council.credits)
      .sort((a, b) => b.worth - a.worth);
    council.credits -= best?.choice.cost ?? 0;
    sheet.write("", best?.choice.order ?? false);
  }
}
