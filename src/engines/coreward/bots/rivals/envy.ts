import { clamp } from "../../../../kit/table.ts";
import type { Bargain } from "../../rules/deals/state.ts";
import { isAtTruce } from "../../rules/deals/wording.ts";
import { isAllied } from "../../rules/empire/contacts.ts";
import type { Standing } from "../../rules/events.ts";
import { teamOf } from "../../rules/house.ts";
import type { ContactView, View } from "../../rules/view.ts";
import type { Council } from "../council.ts";
import { say, temperOf } from "./persona.ts";

// A neighbour who leads the census is asked for tribute, and fought if it is not paid.

const FIRST_DEMAND = 10;
const PLACES_ENVIED = 2;
/** How far ahead they must be, and how near one of their worlds, in hexes. */
const LEAD = 1.15;
const REACH = 8;
const TRUCE_FOR_TRIBUTE = 6;

/** It goes by their wealth in the census, so that it is never small change. */
const tributeFrom = ({ ranking }: View, player: number): number =>
  clamp(10 * Math.round((ranking?.table.find((row) => row.player === player)?.wealth ?? 0) / 200), 60, 600);

export function isRunningAway({ player: self, ranking, terms }: View, player: number, own = self): boolean {
  if (!ranking || ranking.turn < FIRST_DEMAND) return false;
  const [ours, theirs] = [own, player].map((one) => ranking.table.find((row) => row.player === one));
  if (!ours || !theirs || theirs.rank > PLACES_ENVIED || theirs.out) return false;
  if (terms.teams && teamOf(player, terms.teams) === teamOf(own, terms.teams)) return false;
  const merit = ({ glory = 0, wealth }: Standing): number => (terms.victory === "glory" ? glory : wealth);
  return merit(theirs) >= LEAD * merit(ours);
}

export function envies(council: Council, player: number): boolean {
  const { view } = council;
  if (view.colonies.length === 0 || !isRunningAway(view, player)) return false;
  const isAlly = view.contacts.some((contact) => contact.player === player && isAllied(contact));
  return (
    !(temperOf(view) === "honourable" && isAlly) &&
    view.systems.hexesRuledBy(player).some((hex) => council.hexesFromHome(hex) <= REACH)
  );
}

export const isOutForTheLeader = (council: Council): boolean =>
  council.view.contacts.some(({ player, relation }) => relation === "enemy" && envies(council, player));

const awaitsAnswer = ({ pacts, player: own }: View, player: number): boolean =>
  pacts?.offers.some(({ from, to }) => from === own && to === player) ?? false;

export function demandTribute(council: Council, { player, relation }: ContactView): void {
  const { view, sheet } = council;
  if (view.ranking?.turn !== view.turn && (awaitsAnswer(view, player) || relation === "enemy")) return;
  const credits = tributeFrom(view, player);
  sheet.write(
    "",
    relation === "ally" && `DECLARE ${player} NEUTRAL`,
    `OFFER ${player} TRUCE ${TRUCE_FOR_TRIBUTE} FOR ${credits} CREDITS`,
  );
  say(council, player, "demanding");
}

/** It makes the envied no other offer, so one that has come to nothing since the census was its demand. */
export const wasDefied = ({ view }: Council, player: number): boolean =>
  view.ranking?.turn !== view.turn &&
  !awaitsAnswer(view, player) &&
  view.events.some((event) => event.type === "offer-ended" && event.from === view.player && event.to === player);

/** Anybody can copy a computer player's letter, so it pays only what another like it could have asked. */
export const owesTribute = (view: View, { player, relation }: ContactView, { wants, truce }: Bargain): boolean =>
  relation !== "ally" &&
  !isAtTruce(view, player) &&
  isRunningAway(view, view.player, player) &&
  truce >= TRUCE_FOR_TRIBUTE &&
  wants.every((item) => item.kind === "credits" && item.credits <= tributeFrom(view, view.player));
