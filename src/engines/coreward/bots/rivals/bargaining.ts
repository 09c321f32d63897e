import { sumOf } from "../../../../kit/table.ts";
import type { Cue, Temper } from "../../content/voices.ts";
import { WORTH_OF_A_VERSE } from "../../rules/deals/exchange.ts";
import { creditsAmong } from "../../rules/deals/pacts.ts";
import type { Bargain, Item, Proposal } from "../../rules/deals/state.ts";
import { asItStands, bargainLine, isAtTruce } from "../../rules/deals/wording.ts";
import { classOf } from "../../rules/empire/classes.ts";
import { isAllied } from "../../rules/empire/contacts.ts";
import { songIn } from "../../rules/house.ts";
import type { ContactView, View } from "../../rules/view.ts";
import { given } from "../../rules/words.ts";
import type { Council } from "../council.ts";
import { isWarship } from "../war.ts";
import { envies, isRunningAway, owesTribute } from "./envy.ts";
import { bearsGrudge, say, temperOf } from "./persona.ts";

/** What it must get, for each credit's worth that it gives. */
const MARGINS: Record<Temper, number> = { honourable: 1, grasping: 1.2, proud: 1.1, treacherous: 1 };
const WORTH_OF_A_CHART = 40;
const WORTH_OF_PEACE = 150;
const USUAL_TRUCE = 8;
/** It has an errand of this kind once in so many turns. */
const TURNS_BETWEEN_OFFERS = 2;

const TURNS_AFTER_A_FAILURE = 5;

const versesOf = ({ glory }: View): number[] => glory?.verses ?? [];
const wantsVerses = (view: View): boolean => versesOf(view).length < songIn(view.terms).toOpen;

/** A chart is worth something only from a stranger, and a world may be no more than an outpost. */
function worthToGet(item: Item, view: View, isStranger: boolean): number {
  if (item.kind === "credits") return item.credits;
  if (item.kind === "verse")
    return versesOf(view).includes(item.verse ?? 0) ? 0 : WORTH_OF_A_VERSE * (wantsVerses(view) ? 1.3 : 0.2);
  return item.kind === "chart"
    ? WORTH_OF_A_CHART * Number(isStranger)
    : item.kind === "ship"
      ? classOf(item.class).price / 4
      : 100;
}

/** It parts with no world, and promises nothing that it lacks. */
function worthToGive(item: Item, { view, credits }: Council): number {
  const NEVER = Number.POSITIVE_INFINITY;
  if (item.kind === "credits") return item.credits <= credits ? item.credits : NEVER;
  if (item.kind === "verse")
    return versesOf(view).some((verse) => verse === (item.verse ?? verse)) ? WORTH_OF_A_VERSE : NEVER;
  return item.kind === "chart" ? WORTH_OF_A_CHART : NEVER;
}

function worthOfTruce({ view, strategy }: Council, { player, relation }: ContactView): number {
  const temper = temperOf(view);
  if (isAtTruce(view, player) || relation === "ally") return 0;
  if (temper === "treacherous") return WORTH_OF_A_CHART;
  if (bearsGrudge(view, player) && temper === "proud") return -4 * WORTH_OF_PEACE;
  if (strategy.warlike) return -WORTH_OF_PEACE;
  return relation === "enemy" ? WORTH_OF_PEACE : WORTH_OF_A_CHART;
}

/** The same bargain from its own side, at a price that it would take. */
function counterTo({ gives, wants, truce }: Bargain, shortfall: number): Bargain | null {
  if (!Number.isFinite(shortfall) || gives.some(({ kind }) => kind === "ship")) return null;
  const price = creditsAmong(gives) - creditsAmong(wants) + 10 * Math.ceil(shortfall / 10);
  const withCredits = (items: Item[], credits: number): Item[] =>
    given([...items.filter(({ kind }) => kind !== "credits"), credits > 0 && { kind: "credits", credits }]);
  const counter = { gives: withCredits(wants, -price), wants: withCredits(gives, price), truce };
  return counter.gives.length + truce > 0 ? counter : null;
}

/** `cue` is that of the letter which came with it, if a computer player wrote one. Two of them would haggle for ever. */
export function answerOffer(council: Council, contact: ContactView, offer: Proposal, cue?: string): void {
  const { view, sheet, strategy } = council;
  const { player } = contact;
  const { bargain, hitch } = asItStands(offer, view);
  const isStranger =
    !isAllied(contact) && !view.pacts?.memories.some((memory) => memory.player === player && memory.deals > 0);
  const distrusts = offer.truce > 0 && view.pacts?.oathbreakers.includes(player);
  const isEnvied = envies(council, player);
  const isCowed =
    cue === "demanding" && !strategy.warlike && temperOf(view) !== "proud" && owesTribute(view, contact, offer);
  const peace = isCowed ? 3 * WORTH_OF_PEACE : isEnvied ? -WORTH_OF_PEACE : worthOfTruce(council, contact);
  const gets =
    sumOf(bargain.gives, (item) => worthToGet(item, view, isStranger)) + Math.min(1, offer.truce / USUAL_TRUCE) * peace;
  const spite = contact.relation === "enemy" && offer.truce === 0 ? 2 : isRunningAway(view, player) ? 1.5 : 1;
  const shortfall = sumOf(bargain.wants, (item) => worthToGive(item, council)) * spite * MARGINS[temperOf(view)] - gets;
  const accepts = !distrusts && !hitch && shortfall <= 0;
  const counter = accepts || distrusts || hitch || cue || isEnvied ? null : counterTo(bargain, shortfall);
  if (accepts) council.credits -= creditsAmong(offer.wants);
  sheet.write(
    "",
    `${accepts ? "ACCEPT" : "DECLINE"} ${player}`,
    counter !== null && `OFFER ${player} ${bargainLine(counter)}`,
  );
  // Its own offer may be struck in the same turn, and a refusal would then read as nonsense.
  const awaits = view.pacts?.offers.some(({ from, to }) => from === view.player && to === player);
  if (!cue && (accepts || !awaits))
    say(
      council,
      player,
      accepts ? "accepting" : counter ? "haggling" : distrusts ? "distrusting" : hitch ? "lacking" : "declining",
    );
}

function offerFor(council: Council, contact: ContactView): [terms: string, cue: Cue] | null {
  const { view, strategy } = council;
  const { player, relation } = contact;
  const canSwear = !isAtTruce(view, player) && !view.pacts?.oathbreakers.includes(player);
  const failedIn = view.pacts?.memories.find((memory) => memory.player === player)?.failedIn;
  if (bearsGrudge(view, player) || (failedIn !== undefined && view.turn - failedIn < TURNS_AFTER_A_FAILURE))
    return null;
  if (relation === "enemy") return canSwear && !strategy.warlike ? [`TRUCE ${USUAL_TRUCE}`, "suing"] : null;
  if (canSwear && relation === "neutral" && strategy.warlike && temperOf(view) === "treacherous")
    return [`TRUCE ${USUAL_TRUCE}`, "proposing"];
  if (!wantsVerses(view) || view.turn < FIRST_TRADE_IN_VERSES) return null;
  const price = 10 * Math.ceil((WORTH_OF_A_VERSE * MARGINS.grasping) / 10);
  if (council.credits >= 2 * price && view.turn % 4 < 2) {
    council.credits -= price;
    return [`${price} CREDITS FOR VERSE`, "proposing"];
  }
  return versesOf(view).length > 0 ? ["VERSE FOR VERSE", "proposing"] : null;
}

const FIRST_TRADE_IN_VERSES = 6;

/** To each of its contacts in turn. */
export function propose(council: Council, contacts: readonly ContactView[]): void {
  const { view, sheet } = council;
  const round = (view.turn + view.player) / TURNS_BETWEEN_OFFERS;
  const contact = Number.isInteger(round) ? contacts[round % contacts.length] : undefined;
  if (!contact || view.pacts?.offers.some(({ from, to }) => from === contact.player || to === contact.player)) return;
  const offer = offerFor(council, contact);
  if (!offer) return;
  sheet.write("", `OFFER ${contact.player} ${offer[0]}`);
  say(council, contact.player, offer[1]);
}

/** One that is attacked, and has no navy and no means to build one, asks for peace at once, unless it is proud. */
export function sueIfWeak(council: Council, { player }: ContactView): void {
  const { view, sheet } = council;
  const isWeak = !view.ships.some(isWarship) && view.credits + 2 * council.income < classOf("frigate").price;
  if (!isWeak || temperOf(view) === "proud" || isAtTruce(view, player)) return;
  sheet.write("", `OFFER ${player} TRUCE ${USUAL_TRUCE}`);
  say(council, player, "suing");
}
