import type { Refusal } from "../../../../kit/orders/problems.ts";
import { jumpLength, placeName } from "../empire/navigation.ts";
import { findStar } from "./arguments.ts";
import type { Candidate, Order } from "./declaration.ts";
import { isRefusal, lineOf, PHASES } from "./declaration.ts";
import type { Forecast } from "./forecast.ts";
import { hasMoved } from "./kinds/travel.ts";

// "SURVEY AT Kelmar" is SURVEY, for a ship that will be there.

const AT_A_STAR = "REFUEL SURVEY LAND COLONISE LOAD UNLOAD REPAIR REFIT BARTER CONVERT PETITION BLOCKADE INVADE".split(
  " ",
);

export const isDoneAtAStar = ({ keyword }: Order): boolean => AT_A_STAR.includes(keyword);

export const isAfterTheJump = ({ phase }: Order): boolean => PHASES.indexOf(phase) > PHASES.indexOf("movement");

/** The argument without the star that it ends in. A ship with no other way to go is sent there, if it is a jump off. */
export function withoutStar(
  { order, argument, repeat, line }: Candidate,
  number: number,
  { view, ships }: Forecast,
  others: readonly Candidate[],
): { argument: string } | Refusal {
  const [, rest = "", written] = (isDoneAtAStar(order) && /^(.*?) ?\bAT (\S+)$/.exec(argument)) || [];
  const ship = ships.get(number);
  if (!written || !ship) return { argument };
  const star = findStar(
    order.keyword,
    written,
    view,
    undefined,
    ({ hex }) => jumpLength(view, ship.hex, hex) <= ship.jump,
  );
  if (isRefusal(star)) return { argument };
  if (star.hex === ship.hex) return { argument: rest };
  const message = `For its ${order.keyword} the ship will be at ${placeName(view, ship.hex)}, not ${placeName(view, star.hex)}.`;
  // That may have been meant for where the ship is now.
  const hasWork = others.some(
    (other) =>
      other.line < line &&
      other.unit.scope === "ship" &&
      other.unit.number === number &&
      isDoneAtAStar(other.order) &&
      isAfterTheJump(other.order),
  );
  const isFree =
    isAfterTheJump(order) && !hasWork && !hasMoved(ship, view) && !ship.route && ship.reachable.includes(star.hex);
  const meant = [`MOVE ${star.hex}`, `${repeat ? "REPEAT " : ""}${lineOf(order, rest)}`];
  return { code: "elsewhere", message, ...(isFree && { meant }) };
}
