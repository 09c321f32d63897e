import type { Road } from "../glory/roads.ts";
import type { Run } from "../run.ts";
import { chanceOf, type Result } from "./dilemma.ts";
import { filled, inCredits, namesIn, sagaOf } from "./saga.ts";
import type { Amounts, Size } from "./stakes.ts";
import { amountsIn, STAKES, type Stake, sizeOf } from "./stakes.ts";
import type { Posed } from "./state.ts";

export interface ChoiceView {
  /** The line to send. */
  order: string;
  text: string;
  cost: number;
  /** In per cent; null where nothing is thrown. */
  chance: number | null;
  /** What changes the odds, such as "science +2". */
  helps: string[];
  /** What it would bring and take if all went well, and what a failure would take. */
  gains: { stake: Stake; size: Size; glory?: number }[];
  losses: Stake[];
  risks: Stake[];
  /** How much of the losses, and of the risks, where that can be counted: settlers in per cent. */
  figures?: Record<"losses" | "risks", Amounts>;
}

/** All that a player is told before choosing. It holds no outcome. */
export interface DilemmaView {
  id: number;
  /** Names the piece of content. */
  kind: string;
  title: string;
  text: string;
  choices: ChoiceView[];
  /** The order that is taken as given, if none comes. */
  default: string;
}

export const choiceOrder = (id: number, word: string): string => `CHOOSE ${id} ${word}`;
export const wordOf = ({ order }: Pick<ChoiceView, "order">): string => order.slice(order.lastIndexOf(" ") + 1);

type Stakes = Pick<ChoiceView, "gains" | "losses">;

/** Many players meet each piece of content. */
const stakesKnown = new WeakMap<Result, Stakes>();

function stakesIn(result: Result): Stakes {
  const known = stakesKnown.get(result);
  if (known) return known;
  const amounts = amountsIn(result);
  const amountOf = (stake: Stake): number => amounts[stake] ?? 0;
  const gains = STAKES.filter((stake) => amountOf(stake) > 0).map((stake) => ({
    stake,
    size: sizeOf(amountOf(stake)),
    glory: result.glory?.[stake as Road],
  }));
  const stakes = { gains, losses: STAKES.filter((stake) => amountOf(stake) < 0) };
  stakesKnown.set(result, stakes);
  return stakes;
}

function countedLosses(result: Result | undefined, posed: Posed): Amounts {
  const { glory, settlers: people, factories, warriors, credits } = result ?? {};
  const all = Object.entries({ people, factories, warriors, credits: inCredits(credits, posed), ...glory });
  return Object.fromEntries(all.flatMap(([stake, change = 0]) => (change < 0 ? [[stake, -change]] : [])));
}

const figuresIn = (losses: Amounts, risks: Amounts): ChoiceView["figures"] =>
  Object.keys({ ...losses, ...risks }).length > 0 ? { losses, risks } : undefined;

export const dilemmasOf = (run: Run, player: number): DilemmaView[] =>
  sagaOf(run, player).open.flatMap((posed) => {
    const { id, kind, offers } = posed;
    const dilemma = run.deck.get(kind);
    if (!dilemma) return [];
    const names = namesIn(run, player, posed);
    const choices = dilemma.choices.flatMap(({ word, text, cost, result, failure }) => {
      const offer = offers.find((one) => one.word === word);
      if (!offer) return [];
      return {
        order: choiceOrder(id, word),
        text: filled(text, names),
        cost: inCredits(cost, posed),
        chance: offer.need === null ? null : chanceOf(offer.need),
        helps: offer.helps,
        gains: stakesIn(result).gains,
        losses: stakesIn(result).losses,
        risks: failure ? stakesIn(failure).losses : [],
        figures: figuresIn(countedLosses(result, posed), countedLosses(failure, posed)),
      };
    });
    const [title, text] = [filled(dilemma.title, names), filled(dilemma.text, names)];
    return { id, kind, title, text, choices, default: choiceOrder(id, dilemma.default) };
  });
