import { capital, several, times } from "../../../../kit/index.ts";
import type { DealEvent } from "../../rules/deals/events.ts";
import { creditsAmong } from "../../rules/deals/pacts.ts";
import type { Proposal } from "../../rules/deals/state.ts";
import { asItStands, bargainWords, offerWords } from "../../rules/deals/wording.ts";
import type { EventOf } from "../../rules/events.ts";
import type { View } from "../../rules/view.ts";
import { given } from "../../rules/words.ts";
import type { Wordings } from "./words.ts";
import { inTurn, playerName, toldIn } from "./words.ts";

const ENDS = {
  declined: "declined your offer",
  withdrawn: "took back their offer",
  lapsed: "let your offer lapse",
  unmet: "accepted your offer, but you did not have all of it, or no verse that was new to them",
  unpaid: "accepted your offer, but did not have all that you asked, or no verse that was new to you",
};

const otherThan = ({ player }: View, ...players: number[]): number => players.find((one) => one !== player) ?? player;

export const DEAL_WORDINGS: Wordings<DealEvent["type"]> = {
  "deal-struck"(deal, view) {
    const name = playerName(view, otherThan(view, deal.from, deal.to));
    return {
      weight: 7.35,
      headline: deal.truce > 0 ? "A truce is sworn" : "A deal is struck",
      text: `${inTurn(view, `You and ${name} struck a deal`, `Your deal with ${name} was struck`, `A deal was struck with ${name}`, `You have struck your deal with ${name}`)}: ${bargainWords(deal, deal.from === view.player, view, true)}.`,
    };
  },
  "offer-ended": ({ from, to, how }, view) => ({
    weight: 5,
    under: "Heard",
    text: `${playerName(view, otherThan(view, from, to))} ${ENDS[how]}`,
  }),
  ...toldIn("treasury", "credits-set-aside"),
  "truce-ended": ({ players }, view) => ({
    weight: 7.1,
    text: `Your truce with ${playerName(view, otherThan(view, ...players))} has run its course.`,
  }),
  "truce-broken"({ by, victim, shame }, view) {
    if (by === view.player)
      return {
        weight: 8,
        text: `You broke your truce with ${playerName(view, victim)}. Everybody knows it, and it costs you ${shame} glory.`,
      };
    const isOwn = victim === view.player;
    return {
      weight: isOwn ? 9 : 5,
      headline: isOwn ? "Betrayed" : undefined,
      text: `${capital(playerName(view, by))} has broken a sworn truce${isOwn ? " with you" : ""}.`,
    };
  },
};

export function creditsInDeal({ from, gives, wants }: EventOf<"deal-struck">, player: number): number {
  return (creditsAmong(wants) - creditsAmong(gives)) * (from === player ? 1 : -1);
}

export const offersTo = ({ pacts, player }: View): Proposal[] => pacts?.offers.filter(({ to }) => to === player) ?? [];

export const dealDecisions = (view: View) =>
  offersTo(view)
    .filter((offer) => !asItStands(offer, view).hitch)
    .map((offer) => ({
      text: `${capital(playerName(view, offer.from))} ${inTurn(view, "offers a deal", "proposes a deal", "has a deal for you", "would make a deal")}, until turn ${Math.min(offer.lastTurn, view.terms.lastTurn ?? offer.lastTurn)}: ${offerWords(offer, view)}.`,
      order: `ACCEPT ${offer.from}, DECLINE ${offer.from}`,
      urgent: false,
    }));

/** Whether anything is sworn, offered or unforgiven between them. */
export const hasDealingsWith = ({ pacts }: View, other: number): boolean =>
  pacts !== undefined &&
  (pacts.truces.some(({ player }) => player === other) ||
    pacts.offers.some(({ from, to }) => from === other || to === other) ||
    pacts.memories.some(({ player, attacks }) => player === other && attacks > 0));

/** What stands between the player and one of their contacts. */
export function dealingsWith(view: View, other: number): string[] {
  const { truces = [], memories = [], offers = [], oathbreakers = [] } = view.pacts ?? {};
  const truce = truces.find(({ player }) => player === other);
  const memory = memories.find(({ player }) => player === other);
  const offer = offers.find(({ to }) => to === other);
  const idle = offers.find((one) => one.from === other && asItStands(one, view).hitch);
  return given([
    truce && `truce until the end of turn ${truce.lastTurn}`,
    offer && `your offer waits (${bargainWords(offer, true, view)})`,
    idle && `their offer (${bargainWords(idle, false, view)}) would fail, since ${asItStands(idle, view).hitch}`,
    memory && memory.attacks > 0 && `fought you ${times(memory.attacks)}, last in turn ${memory.lastAttackedIn}`,
    memory && memory.deals > 0 && `${several(memory.deals, "deal")} struck`,
    oathbreakers.includes(other) && "has broken a truce",
  ]);
}
