import { capital } from "../../../../kit/index.ts";
import { CATALOGUE } from "../../content/lots.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import type { ExchangeEvent } from "../../rules/exchange/events.ts";
import { FIRST_SALE } from "../../rules/exchange/lots.ts";
import { hasAlready, isOfNoUse, lotWords } from "../../rules/exchange/wording.ts";
import type { View } from "../../rules/view.ts";
import { counted, sentences } from "../../rules/words.ts";
import { playerName, toldIn, type Wordings } from "./words.ts";

export const EXCHANGE_WORDINGS: Wordings<ExchangeEvent["type"]> = {
  ...toldIn("treasury", "bid-placed"),
  "lot-won": ({ lot, price, next, ship }, view) => {
    const hex = view.ships.find(({ number }) => number === ship?.number)?.hex;
    const rival =
      next === null
        ? "no other bid stood"
        : next === price
          ? "another bid the same, and the dice favoured you"
          : `the next bid was ${next}`;
    return {
      weight: 7.3,
      headline: "Sold, to you",
      text: sentences(
        `Your ${counted(price, "credit")} bought ${CATALOGUE[lot.kind][0]}, and so ${lotWords(lot)}; ${rival}.`,
        ship && hex && `She is ${ship.name}, ship ${ship.number}, and lies at ${placeName(view, hex)}.`,
      ),
    };
  },
  "lot-gone": ({ lot, to, price, credits }, view) => ({
    weight: credits > 0 ? 7.05 : 4.1,
    text: `${
      to === null
        ? `${capital(CATALOGUE[lot.kind][0])} found no buyer`
        : `${capital(playerName(view, to))} bought ${CATALOGUE[lot.kind][0]}, for ${counted(price, "credit")}`
    }${credits > 0 ? `, and you have your ${credits} back` : ""}${credits > price ? ", since it was by then of no use to you" : ""}.`,
  }),
};

export function exchangeDecisions(view: View) {
  const { lot, turn } = view;
  if (!lot || isOfNoUse(view, lot)) return [];
  const [name, story] = CATALOGUE[lot.kind];
  const text = sentences(
    `The Exchange offers ${name}, which brings ${lotWords(lot)}, for bids from ${lot.reserve}. ${story}`,
    hasAlready(view, lot.prize) && "Only the glory would be new to you.",
    turn + 1 === FIRST_SALE && "Your rivals bid too, in secret, and only the highest pays.",
  );
  return [{ text, order: "BID credits", urgent: false }];
}
