import { capital, count } from "../../../../kit/index.ts";
import type { DealEvent } from "../../rules/deals/events.ts";
import type { Item } from "../../rules/deals/state.ts";
import { itemLine } from "../../rules/deals/wording.ts";
import type { EconomyEvent } from "../../rules/economy/events.ts";
import type { Sentences } from "./words.ts";
import { costing, inCredits, theColony, thePlayer } from "./words.ts";

const ENDS = {
  declined: "was declined",
  withdrawn: "was taken back",
  lapsed: "lapsed",
  unmet: "fell through, since its maker fell short",
  unpaid: "fell through, since its taker fell short",
};

const side = (items: readonly Item[]): string => items.map(itemLine).join(" and ").toLowerCase() || "nothing";

export const DEAL_SENTENCES: Sentences<(DealEvent | EconomyEvent)["type"]> = {
  "deal-struck": ({ from, to, gives, wants, truce }) =>
    `In a deal, ${thePlayer(from)} gave ${side(gives)} and ${thePlayer(to)} gave ${side(wants)}${truce > 0 ? `, with a truce of ${count(truce, "turn")}` : ""}.`,
  "offer-ended": ({ from, to, how }) => `The offer of ${thePlayer(from)} to ${thePlayer(to)} ${ENDS[how]}.`,
  "credits-set-aside": ({ credits }) =>
    `${capital(inCredits(Math.abs(credits)))} ${credits > 0 ? "went aside for" : "came back from"} an offer.`,
  "truce-ended": ({ players }) => `The truce of ${players.map(thePlayer).join(" and ")} ran out.`,
  "truce-broken": ({ by, victim, shame }) =>
    `${capital(thePlayer(by))} broke a truce with ${thePlayer(victim)}, and forfeited ${shame} glory.`,
  specialised: ({ colony, specialty, cost }) => `${theColony(colony)} specialised in ${specialty}${costing(cost)}.`,
  "doctrine-adopted": ({ doctrine }) => `The doctrine of ${doctrine} was adopted.`,
  "work-funded": ({ work, cost }) => `The ${work} was given ${inCredits(cost)}.`,
  "work-finished": ({ work, glory, road }) => `The ${work} was finished, for ${glory} glory in ${road}.`,
  "contract-met": ({ good, hex, credits }) => `The contract for ${good} at ${hex} was met${costing(credits)}.`,
  "contract-lapsed": ({ good, hex }) => `The contract for ${good} at ${hex} lapsed.`,
  "instalment-paid": ({ cost, left }) => `An instalment of ${inCredits(cost)} was paid, which left ${left} owing.`,
  outlawed: ({ victim, fine, shame }) =>
    `Piracy against ${thePlayer(victim)} brought a fine of ${inCredits(fine)}, and cost ${shame} glory.`,
};
