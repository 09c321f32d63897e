import { clamp } from "../../../../kit/table.ts";
import { isAtTruce } from "../../rules/deals/wording.ts";
import { isAllied } from "../../rules/empire/contacts.ts";
import type { Standing } from "../../rules/events.ts";
import { teamOf } from "../../rules/house.ts";
import type { ContactView } from "../../rules/view.ts";
import type { Council } from "../council.ts";
import { say, temperOf } from "./persona.ts";

// A neighbour who leads the census is asked for tribute, and fought if it is not paid.

const FIRST_DEMAND = 10;
const PLACES_ENVIED = 2;
/** How far ahead they must be, and how near one of their worlds, in hexes. */
const LEAD = 1.15;
const REACH = 6;
const TRIBUTE = { least: 60, most: 150, truce: 9 };

export function envies(council: Council, player: number): boolean {
  const { view, strategy } = council;
  const { ranking, terms } = view;
  if (!ranking || ranking.turn < FIRST_DEMAND || view.colonies.length === 0 || isAtTruce(view, player)) return false;
  const [own, theirs] = [view.player, player].map((one) => ranking.table.find((row) => row.player === one));
  if (!own || !theirs || theirs.rank > PLACES_ENVIED || theirs.out) return false;
  if (terms.teams && teamOf(player, terms.teams) === teamOf(view.player, terms.teams)) return false;
  const merit = ({ glory = 0, wealth }: Standing): number => (terms.victory === "glory" ? glory : wealth);
  const isAlly = view.contacts.some((contact) => contact.player === player && isAllied(contact));
  return (
    merit(theirs) >= LEAD * merit(own) &&
    (temperOf(view) !== "honourable" || (strategy.warlike && !isAlly)) &&
    view.systems.hexesRuledBy(player).some((hex) => council.hexesFromHome(hex) <= REACH)
  );
}

export const isOutForTheLeader = (council: Council): boolean =>
  council.view.contacts.some(({ player, relation }) => relation === "enemy" && envies(council, player));

export function demandTribute(council: Council, { player, relation }: ContactView): void {
  const { view, sheet } = council;
  if (view.ranking?.turn !== view.turn) return;
  const credits = clamp(10 * Math.round(council.income / 20), TRIBUTE.least, TRIBUTE.most);
  sheet.write(
    "",
    relation === "ally" && `DECLARE ${player} NEUTRAL`,
    `OFFER ${player} TRUCE ${TRIBUTE.truce} FOR ${credits} CREDITS`,
  );
  say(council, player, "demanding");
}

/** It makes the envied no other offer, so one that has come to nothing since the census was its demand. */
export const wasDefied = ({ view }: Council, player: number): boolean =>
  view.ranking?.turn !== view.turn &&
  view.events.some((event) => event.type === "offer-ended" && event.from === view.player && event.to === player);
