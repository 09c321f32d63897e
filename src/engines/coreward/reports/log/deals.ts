import { capital, count } from "../../../../kit/index.ts";
import type { DealEvent } from "../../rules/deals/events.ts";
import type { Item } from "../../rules/deals/state.ts";
import { itemLine } from "../../rules/deals/wording.ts";
import type { Sentences } from "./words.ts";
import { inCredits, thePlayer } from "./words.ts";

const ENDS = {
  declined: "was declined",
  withdrawn: "was taken back",
  lapsed: "lapsed",
  unmet: "fell through, since its maker fell short",
  unpaid: "fell through, since its taker fell short",
};

const side = (items: readonly Item[]): string => items.map(itemLine).join(" and ").toLowerCase() || "nothing";

export const DEAL_SENTENCES: Sentences<DealEvent["type"]> = {
  "deal-struck": ({ from, to, gives, wants, truce }) =>
    `In a deal, ${thePlayer(from)} gave ${side(gives)} and ${thePlayer(to)} gave ${side(wants)}${truce > 0 ? `, with a truce of ${count(truce, "turn")}` : ""}.`,
  "offer-ended": ({ from, to, how }) => `The offer of ${thePlayer(from)} to ${thePlayer(to)} ${ENDS[how]}.`,
  "credits-set-aside": ({ credits }) =>
    `${capital(inCredits(Math.abs(credits)))} ${credits > 0 ? "went aside for" : "came back from"} an offer.`,
  "truce-ended": ({ players }) => `The truce of ${players.map(thePlayer).join(" and ")} ran out.`,
  "truce-broken": ({ by, victim, shame }) =>
    `${capital(thePlayer(by))} broke a truce with ${thePlayer(victim)}, and forfeited ${shame} glory.`,
};
