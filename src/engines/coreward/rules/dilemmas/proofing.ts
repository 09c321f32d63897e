import { excerpt } from "../../../../kit/orders/spelling.ts";
import { given } from "../words.ts";
import {
  type About,
  BLANKS,
  type Choice,
  chanceOf,
  type Dilemma,
  gambleFor,
  type Result,
  resultsOf,
} from "./dilemma.ts";
import { type Amounts, amountsIn, TASTES, worthTo } from "./stakes.ts";
import { traitNamed } from "./traits.ts";

// What the shape of a dilemma cannot say: that its parts fit each other, and that it is a dilemma at all.

const ONLY_FOR: Partial<Record<keyof Result, About>> = {
  wounds: "ship",
  morale: "ship",
  skill: "ship",
  damage: "ship",
  mend: "ship",
  epithet: "ship",
  settlers: "colony",
  factories: "colony",
  warriors: "colony",
  rival: "rival",
};
const MOST_CHOICES = 4;

const traitsOf = ({ when = [], choices }: Dilemma): string[] => [
  ...when,
  ...choices.flatMap((choice) => [...(choice.needs ?? []), ...(choice.throw?.with ?? [])]),
];
const allResults = ({ choices }: Dilemma): Result[] => choices.flatMap(resultsOf);

function* faultsOfWords(dilemma: Dilemma): Generator<string> {
  const results = allResults(dilemma);
  const own = ["name", "people", ...BLANKS[dilemma.about]];
  const texts: [string | undefined, string[]][] = [
    ...[dilemma, ...dilemma.choices, ...results].map(({ text }): [string, string[]] => [text, own]),
    [dilemma.title, own],
    // Others read these, and must learn no ship, place or person from them.
    ...results.map(({ rival }): [string | undefined, string[]] => [rival?.text, ["name", "rival"]]),
    ...results.map(({ news }): [string | undefined, string[]] => [news, ["name", "people", "captain"]]),
  ];
  for (const [text = "", allowed] of texts)
    for (const [blank, word = ""] of text.matchAll(/\{([^}]*)\}/g))
      if (!allowed.includes(word) || !own.includes(word)) yield `${blank} cannot be used in "${excerpt(text)}"`;
}

function* faultsOfChoices({ choices, default: usual }: Dilemma): Generator<string> {
  const fallback = choices.find(({ word }) => word === usual);
  if (!fallback || fallback.needs || fallback.cost) yield "its default must be a choice with no needs and no cost";
  if (choices.length > MOST_CHOICES || choices.filter(({ needs }) => !needs).length < 2)
    yield "it takes two to four choices, at least two of them with no needs";
  if (new Set(choices.map(({ word }) => word)).size < choices.length) yield "two choices have one word";
  for (const choice of choices)
    if (!choice.throw !== !choice.failure) yield `${choice.word} must have both a throw and a failure, or neither`;
}

function* faultsOfLinks(dilemma: Dilemma, deck: readonly Dilemma[]): Generator<string> {
  const deeds = deck.flatMap(allResults).map(({ remember }) => remember);
  for (const name of traitsOf(dilemma)) {
    const trait = traitNamed(name);
    const deed = /deed:(.*)/.exec(name)?.[1];
    if (!trait) yield `there is no trait "${name}"`;
    else if (trait.about && trait.about !== dilemma.about) yield `"${name}" is a trait of a ${trait.about}`;
    else if (deed && !deeds.includes(deed)) yield `no result remembers "${deed}"`;
  }
  for (const result of allResults(dilemma)) {
    for (const [field, about] of Object.entries(ONLY_FOR))
      if (field in result && about !== dilemma.about) yield `"${field}" is for a dilemma about a ${about}`;
    for (const { kind } of given([result.next, result.rival?.next]))
      if (!deck.some((other) => other.kind === kind && other.follows)) yield `no dilemma "${kind}" follows`;
  }
}

/** What would keep a deck from being played. */
export const faultsIn = (deck: readonly Dilemma[]): string[] =>
  deck.flatMap((dilemma, index) =>
    [
      ...(deck.findIndex(({ kind }) => kind === dilemma.kind) < index ? ["another has the same kind"] : []),
      ...faultsOfChoices(dilemma),
      ...faultsOfWords(dilemma),
      ...faultsOfLinks(dilemma, deck),
    ].map((fault) => `${dilemma.kind}: ${fault}`),
  );

/** What the traits of a poor, a fair and a good crew might add to a throw. */
const HELP = [0, 1, 3];

/** A choice's worth to one taste, counting the best that can be made of its sequels. */
function worthOf(choice: Choice, taste: Amounts, help: number, deck: readonly Dilemma[], path: string[]): number {
  const worth = (result: Result): number => {
    const sequel = deck.find(({ kind }) => kind === result.next?.kind && !path.includes(kind));
    const later = sequel?.choices.filter(({ needs }) => !needs) ?? [];
    const best = later.map((one) => worthOf(one, taste, help, deck, [...path, sequel?.kind ?? ""]));
    return worthTo(taste, amountsIn(result)) + (best.length > 0 ? Math.max(...best) : 0);
  };
  const chance = choice.throw ? chanceOf(gambleFor(choice.throw.need - help)) / 100 : 1;
  const price = worthTo(taste, { credits: choice.cost ?? 0 });
  return chance * worth(choice.result) + (1 - chance) * worth(choice.failure ?? choice.result) - price;
}

/** The choice that is best for every taste and crew, if one is: among all of them, or among those that are always open. */
export function obviousChoice(dilemma: Dilemma, deck: readonly Dilemma[]): string | null {
  for (const offered of [dilemma.choices.filter(({ needs }) => !needs), dilemma.choices]) {
    const best = Object.values(TASTES).flatMap((taste) =>
      HELP.map((help) => {
        const worths = offered.map((choice) => worthOf(choice, taste, help, deck, [dilemma.kind]));
        return offered[worths.indexOf(Math.max(...worths))]?.word;
      }),
    );
    if (new Set(best).size === 1) return best[0] ?? null;
  }
  return null;
}
