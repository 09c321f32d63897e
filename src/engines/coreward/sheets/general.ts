import type { Option, UnitChoices } from "../../../kit/index.ts";
import { offersTo } from "../reports/present/deals.ts";
import { worksInReach } from "../reports/present/economy.ts";
import type { Proposal } from "../rules/deals/state.ts";
import { wordOf } from "../rules/dilemmas/dilemma-view.ts";
import { openDoctrines, TURNS_FOR_A_WORK, WORKS } from "../rules/economy/institutions.ts";
import { isOfNoUse } from "../rules/exchange/wording.ts";
import type { View } from "../rules/view.ts";
import { given } from "../rules/words.ts";

// The choices that belong to no ship or world.

export const option = (order: string, note = "", group: string | null = null, label = order): Option => ({
  label,
  note,
  order,
  group,
});

const general = (title: string, options: Option[]): UnitChoices => ({ heading: "", title, options });

export const dilemmaChoices = ({ dilemmas = [], credits }: View): UnitChoices[] =>
  dilemmas.map(({ id, title, choices, default: usual }) =>
    general(
      `Dilemma ${id}: ${title}`,
      choices
        .filter(({ cost }) => cost === 0 || cost <= credits)
        .map(({ order, cost, chance }) => {
          const notes = given([
            cost > 0 && `for ${cost}`,
            chance !== null && `${chance}%`,
            order === usual && "the default",
          ]);
          return option(order, notes.join(", "), `dilemma ${id}`, wordOf({ order }));
        }),
    ),
  );

const canPay = ({ wants }: Proposal, credits: number): boolean =>
  wants.every((item) => item.kind !== "credits" || item.credits <= credits);

/** Any other sum can be written in. */
function bidChoices(view: View): Option[] {
  const { lot, credits } = view;
  if (!lot || isOfNoUse(view, lot)) return [];
  return [1, 1.5, 2, 2.5, 3]
    .map((times) => times * lot.reserve)
    .filter((sum) => sum <= credits)
    .map((sum) => option(`BID ${sum}`, "a sealed bid", "bid"));
}

export const stateChoices = (view: View): UnitChoices[] => [
  general("The Exchange", bidChoices(view)),
  general(
    "Offers made to you",
    offersTo(view).flatMap((offer) =>
      given([canPay(offer, view.credits) && "ACCEPT", "DECLINE"]).map((word) =>
        option(`${word} ${offer.from}`, "that player's offer", `offer ${offer.from}`),
      ),
    ),
  ),
  general("Research and great works", [
    ...openDoctrines(view.institutions ?? [], view.technology).map((name) =>
      option(`ADOPT ${name.toUpperCase()}`, "adopt it, for good", "doctrine", name.toUpperCase()),
    ),
    ...worksInReach(view)
      .filter((work) => !view.standing.some((line) => line.startsWith(`FUND ${work.toUpperCase()}`)))
      .map((work) =>
        option(
          `REPEAT FUND ${work.toUpperCase()}`,
          `fund, at ${WORKS[work].price / TURNS_FOR_A_WORK} a turn`,
          null,
          work.toUpperCase(),
        ),
      ),
  ]),
];
