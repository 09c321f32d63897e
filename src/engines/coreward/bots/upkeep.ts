import { fuelSource, hasYard, starsWithin, systemIn } from "../rules/empire/navigation.ts";
import { figuresOf, refitPrice } from "../rules/empire/technology.ts";
import type { ShipView } from "../rules/view.ts";
import { type Council, HORIZON } from "./council.ts";

const isBadlyHurt = (ship: ShipView): boolean =>
  ship.jump < figuresOf(ship).jump ||
  ship.damage.filter(({ state }) => state === "crippled" || state === "destroyed").length > 1;

/** Sees to debt, damage and want of fuel. True if that takes the ship's whole turn. */
export function lookAfter(council: Council, ship: ShipView): boolean {
  const { view } = council;
  const here = systemIn(view, ship.hex);
  const isBankrupt = view.credits < 0 && council.income < 0;
  if (isBankrupt && hasYard(here) && ship === view.ships.at(-1)) {
    council.order(ship, "SCRAP");
    return true;
  }
  const isFixed = figuresOf(ship).jump === 0;
  const refuels = fuelSource(ship, here) !== null && ship.fuel < ship.tank;
  const isStranded =
    !isFixed && ship.reachable.length === 0 && !(refuels && starsWithin(view, ship.hex, ship.jump).length > 0);
  if (!isFixed && !isStranded && !isBadlyHurt(ship)) {
    if (hasYard(here) && ship.damage.length > 0 && !ship.standing.includes("REPAIR"))
      council.order(ship, "REPEAT REPAIR");
    return false;
  }

  if (ship.fleet !== null) council.order(ship, "LEAVE");
  else if (ship.route) council.order(ship, "CANCEL");
  if (hasYard(here)) {
    const price = refitPrice(ship, view.technology);
    const refits = price > 0 && price < council.credits / 6;
    if (refits) council.credits -= price;
    council.order(ship, refits && "REFIT", ship.damage.length > 0 && "REPAIR");
  } else if (!isStranded) {
    const courses = council.courses([ship], ship.hex);
    const yard = council.nearest(courses, HORIZON, hasYard, true);
    const hulk = view.ships.find((other) => other.hex === ship.hex && other.jump === 0 && other.class !== "fortress");
    if (yard) council.sendShip({ ...ship, fleet: null, route: null }, yard, courses);
    if (hulk) council.order(ship, `TOW ${hulk.number}`);
    council.order(ship, "REPAIR");
  } else {
    const wasUnheard = view.events.some(
      (event) => event.type === "order" && event.unit.number === ship.number && event.failure?.reason === "unheard",
    );
    const hasTug = view.ships.some(
      (other) => other.hex === ship.hex && other.jump > 0 && isBadlyHurt(other) && other.reachable.length > 0,
    );
    if (wasUnheard && view.ships.length > 1) council.order(ship, "SCRAP");
    else if (!hasTug) council.order(ship, "MAYDAY", "REPAIR");
  }
  return true;
}
