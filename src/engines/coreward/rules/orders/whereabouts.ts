import type { Refusal } from "../../../../kit/orders/problems.ts";
import { jumpLength, placeName } from "../empire/navigation.ts";
import { findStar } from "./arguments.ts";
import type { Candidate, Order } from "./declaration.ts";
import { isRefusal, lineOf, PHASES, unitKey } from "./declaration.ts";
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

/** Marks a MOVE from "go to Kelmar", which is a ROUTE for a ship that is more than a jump off. */
export const HOWEVER_FAR = "[HOWEVER FAR]";

function voyage(
  { argument: marked, unit }: Candidate,
  number: number,
  { view, ships }: Forecast,
  others: readonly Candidate[],
): { argument: string } | Refusal {
  const argument = marked.slice(0, -HOWEVER_FAR.length).trim();
  const [ship, star] = [ships.get(number), findStar("MOVE", argument, view)];
  if (!ship || unit.scope !== "ship" || isRefusal(star) || jumpLength(view, ship.hex, star.hex) <= ship.jump)
    return { argument };
  // Work that was meant for the end of the route would be done at its first stop.
  const keys = [unitKey(unit), `fleet ${ship.fleet}`, "all ships"];
  const isWork = (order: Order): boolean => order.keyword === "AIM" || (isDoneAtAStar(order) && isAfterTheJump(order));
  const hasWork = others.some((other) => keys.includes(unitKey(other.unit)) && isWork(other.order));
  const meant = [`ROUTE ${star.hex}`];
  return hasWork ? { argument } : { code: "out-of-range", message: `Write ${meant[0]} for that.`, meant };
}

/** ANSWER takes any words, and would say these to the door too. */
const TO_THE_DOOR = /^(?:the (?:riddle door|door|riddle) )?with (?=\S)/;

/** The argument without the star that it names. A ship with no other way to go is sent there, if it is a jump off. */
export function withoutStar(
  candidate: Candidate,
  number: number,
  forecast: Forecast,
  others: readonly Candidate[],
): { argument: string } | Refusal {
  const { order, argument, repeat, line } = candidate;
  const { view, ships } = forecast;
  if (order.keyword === "MOVE" && argument.endsWith(HOWEVER_FAR)) return voyage(candidate, number, forecast, others);
  if (order.keyword === "ANSWER") return { argument: argument.replace(TO_THE_DOOR, "") };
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
  if (isFree) return { code: "elsewhere", message, meant };
  // Her player may have mistaken where the route leads, or may mean to end it.
  const own = view.ships.find((one) => one.number === number);
  const canLeave = own?.route && ship.route && isAfterTheJump(order) && !hasWork && !refusalToJump(own, view, star.hex);
  return canLeave
    ? { code: "elsewhere", message: `${message} To end her route and go there, write ${meant.join(", then ")}.` }
    : { code: "elsewhere", message };
}
