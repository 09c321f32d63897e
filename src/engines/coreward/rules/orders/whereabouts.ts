import type { Refusal } from "../../../../kit/orders/problems.ts";
import { jumpLength, placeName } from "../empire/navigation.ts";
import { findStar } from "./arguments.ts";
import type { Candidate, Order } from "./declaration.ts";
import { isRefusal, lineOf, PHASES } from "./declaration.ts";
import type { Forecast } from "./forecast.ts";
import { hasMoved, refusalToJump } from "./kinds/travel.ts";

// "SURVEY AT Kelmar" is SURVEY, for a ship that will be there.

const AT_A_STAR = "REFUEL SURVEY LAND COLONISE LOAD UNLOAD REPAIR REFIT BARTER CONVERT PETITION BLOCKADE INVADE".split(
  " ",
);

export const isDoneAtAStar = ({ keyword }: Order): boolean => AT_A_STAR.includes(keyword);

export const isAfterTheJump = ({ phase }: Order): boolean => PHASES.indexOf(phase) > PHASES.indexOf("movement");

/** It ends the argument, unless a name does. */
function starIn(argument: string, { syntax }: Order): [rest?: string, star?: string] {
  if (!argument.includes("AT ")) return [];
  const [, first, name] = (syntax.includes('"') && /^AT (\S+) (.+)$/.exec(argument)) || [];
  const [, rest, last] = /^(.*?) ?\bAT (\S+)$/.exec(argument) ?? [];
  return first ? [name, first] : [rest, last];
}

/** The argument without the star that it names. A ship with no other way to go is sent there, if it is a jump off. */
export function withoutStar(
  { order, argument, repeat, line }: Candidate,
  number: number,
  { view, ships }: Forecast,
  others: readonly Candidate[],
): { argument: string } | Refusal {
  const [rest, written] = isDoneAtAStar(order) ? starIn(argument, order) : [];
  const ship = ships.get(number);
  if (rest === undefined || !written || !ship) return { argument };
  const range = hasMoved(ship, view) ? 0 : ship.jump;
  const star = findStar(order.keyword, written, view, undefined, ({ hex }) => jumpLength(view, ship.hex, hex) <= range);
  if (isRefusal(star)) return star.code === "ambiguous-star" ? star : { argument };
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
  const isFree = isAfterTheJump(order) && !hasWork && !hasMoved(ship, view) && !ship.route;
  const bar = isFree ? refusalToJump(ship, view, star.hex) : null;
  if (bar) return { code: "elsewhere", message: `${message} ${bar.message}` };
  const kept = rest && order.syntax.includes('"') ? `"${rest}"` : rest;
  const meant = [`MOVE ${star.hex}`, `${repeat ? "REPEAT " : ""}${lineOf(order, kept)}`];
  return { code: "elsewhere", message, ...(isFree && { meant }) };
}
