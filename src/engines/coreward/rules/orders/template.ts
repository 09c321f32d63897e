import { comment, WIDEST_COMMENT } from "../../../../kit/orders/comments.ts";
import { parseLine } from "../../../../kit/orders/line.ts";
import { either } from "../../../../kit/orders/spelling.ts";
import { wordOf } from "../dilemmas/dilemma-view.ts";
import { isOfNoUse } from "../exchange/wording.ts";
import type { View } from "../view.ts";
import { ordersCalled } from "./catalogue.ts";
import { mayPass } from "./checking.ts";
import { isRefusal } from "./declaration.ts";
import { forecastOf, standingLines } from "./forecast.ts";

/** With more units than this, each has one line and no space round it. */
const MOST_WITH_ROOM = 10;

const standing = (lines: readonly string[]): string[] =>
  [...new Set(lines)].flatMap((line) => comment(`standing: ${line}`));

/**
 * The lines between ORDERS and END for the next turn. It holds no order, so sending it back
 * unchanged does nothing. A ship in a fleet, and a sound fortress, get no heading of their own.
 */
export function orderTemplate(view: View): string[] {
  const { turn, ships, colonies, mayDesign, standing: general, dilemmas = [], lot } = view;
  const fleets = [...new Set(ships.flatMap(({ fleet }) => fleet ?? []))].sort((a, b) => a - b);
  const alone = ships.filter((ship) => ship.fleet === null && (ship.class !== "fortress" || ship.damage.length > 0));
  const isLarge = alone.length + fleets.length + colonies.length > MOST_WITH_ROOM;
  const entry = (heading: string, about: string, lines: readonly string[]): string[] =>
    isLarge && `${heading} ; ${about}`.length <= WIDEST_COMMENT
      ? [`${heading} ; ${about}`, ...standing(lines)]
      : ["", heading, ...comment(about), ...standing(lines)];
  return [
    `TURN ${turn + 1}`,
    ...(mayDesign ? comment("Your species can be designed in this turn only.") : []),
    ...dilemmas.flatMap(({ id, choices }) => comment(`to answer: CHOOSE ${id} and ${either(choices.map(wordOf))}`)),
    ...(lot && !isOfNoUse(view, lot) ? comment(`to bid at the Exchange: BID and ${lot.reserve} or more`) : []),
    ...standing(general),
    ...alone.flatMap((ship) => entry(`SHIP ${ship.number}`, `${ship.name}, at ${ship.hex}`, standingLines(ship))),
    ...fleets.flatMap((fleet) => {
      const members = ships.filter((ship) => ship.fleet === fleet);
      const places = [...new Set(members.map(({ hex }) => hex))].join(", ");
      const about = `${members.length === 1 ? "ship" : "ships"} ${members.map(({ number }) => number).join(", ")}, at ${places}`;
      return entry(`FLEET ${fleet}`, about, members.flatMap(standingLines));
    }),
    ...colonies.flatMap((colony) =>
      entry(`COLONY ${colony.number}`, `${colony.name}, at ${colony.hex}`, colony.standing),
    ),
    "",
  ];
}

/** The checker's word on single orders, so that advice never disagrees with it. */
export function unitCould(view: View, scope: "SHIP" | "COLONY", number: number, line: string): boolean {
  const repeats = line.startsWith("REPEAT ");
  const { keyword = "", argument = "" } = parseLine(repeats ? line.slice("REPEAT ".length) : line) ?? {};
  const order = ordersCalled(keyword).find((one) => one.scope === scope.toLowerCase());
  if (!order || view.over) return false;
  // What the other units will do does not come into it, and in a large empire takes long to work out.
  const ship = view.ships.find((one) => scope === "SHIP" && one.number === number);
  const forecast = ship
    ? forecastOf(
        view,
        [ship],
        view.colonies.filter(({ hex }) => hex === ship.hex),
      )
    : forecastOf(view, []);
  const checked = order.check({ argument, body: [], standing: false, repeats }, number, forecast);
  return !isRefusal(checked) || (repeats && mayPass(checked, order, argument));
}

export const shipCould = (view: View, ship: number, order: string): boolean => unitCould(view, "SHIP", ship, order);
