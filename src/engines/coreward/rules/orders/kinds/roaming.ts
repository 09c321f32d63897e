import { coursesFrom, fuelFor, jumpLength, placeName, systemIn, type Traveller } from "../../empire/navigation.ts";
import { withoutAssaults } from "../../empire/ships.ts";
import { SURVEYED } from "../../empire/star-chart.ts";
import { distance, type Hex } from "../../galaxy/hex.ts";
import { isInWard } from "../../galaxy/realms.ts";
import type { ShipView, View } from "../../view.ts";
import { noArgument } from "../arguments.ts";
import { isRefusal, refuse, shipOrder } from "../declaration.ts";
import { amendStanding, type Forecast, travellerOf } from "../forecast.ts";
import { needs } from "./fitness.ts";
import { courseTo, follow, type Leg, takeLeg } from "./routes.ts";
import { hasMoved, whenSent } from "./travel.ts";

/** In jumps. Most searches end in the first, which is cheap. */
const HORIZONS = [1, 3, 10];

/** Where the player's other ships will be this turn, or are bound. */
function claimed(ship: ShipView, { view, ships, roaming }: Forecast): Set<Hex> {
  const movers = [...ships.values()].filter((other) => other !== ship && hasMoved(other, view));
  return new Set([...roaming.values(), ...movers.flatMap(({ hex, route }) => [hex, ...(route?.stops ?? [])])]);
}

/** As far as the player knows, nothing there fires on a ship. */
function isQuiet(view: View, hex: Hex): boolean {
  const isHostile = (owner: number | null | undefined): boolean =>
    view.contacts.some(({ player, relation }) => player === owner && relation === "enemy");
  return (
    !isInWard(hex) &&
    systemIn(view, hex).rumour !== "storied" &&
    !isHostile(view.systems.rulerAt(hex)) &&
    !view.sightings.some((seen) => seen.hex === hex && isHostile(seen.owner))
  );
}

function keepsOutOfWard(view: View, traveller: Traveller, goal: Hex, jumps: number): boolean {
  if (traveller.hex === goal) return true;
  const next = jumps > 0 && coursesFrom(view, traveller, { goal }).get(goal)?.next;
  if (!next || isInWard(next)) return false;
  const fuel = fuelFor(traveller.skims, systemIn(view, next))
    ? traveller.tank
    : traveller.fuel - jumpLength(view, traveller.hex, next);
  return keepsOutOfWard(view, { ...traveller, hex: next, fuel }, goal, jumps - 1);
}

function nextStar(ship: ShipView, forecast: Forecast): Hex | undefined {
  const [{ view }, taken] = [forecast, claimed(ship, forecast)];
  const isWanted = (hex: Hex): boolean => !view.systems.is(SURVEYED, hex) && !taken.has(hex) && isQuiet(view, hex);
  if (isWanted(ship.hex)) return ship.hex;
  const traveller = travellerOf(view, [ship], ship.hex);
  const isSafeWay = (goal: Hex, jumps: number): boolean => {
    const course = courseTo(goal, ship, forecast)?.course;
    return Boolean(course?.safe && !isInWard(course.next)) && keepsOutOfWard(view, traveller, goal, jumps);
  };
  for (const mostJumps of HORIZONS) {
    const [goal] =
      [...coursesFrom(view, traveller, { mostJumps })]
        .filter(([hex, { safe }]) => safe && isWanted(hex))
        .sort(([a, one], [b, other]) => one.jumps - other.jumps || distance(ship.hex, a) - distance(ship.hex, b))
        .find(([hex, { jumps }]) => isSafeWay(hex, jumps)) ?? [];
    if (goal) return goal;
  }
  return undefined;
}

/** Whether a ship roams, and will end the turn's jumps at a star that she should survey. */
export function isToSurvey(number: number, { view, ships, roaming }: Forecast): boolean {
  const hex = roaming.has(number) && ships.get(number)?.hex;
  if (!hex || view.systems.is(SURVEYED, hex) || !isQuiet(view, hex)) return false;
  return [...roaming].every(([other, goal]) => other === number || goal !== hex);
}

const STANDS = " It goes on until it gets a MOVE or ROUTE, or you CANCEL it.";

export const ROAM = shipOrder<Leg | null>({
  syntax: "ROAM",
  help: "Every turn, makes for the nearest unsurveyed star that none of your other ships is bound for, and surveys it. The ship refuels as on a ROUTE, and shuns stars that would strand it, known enemies and the Wardens' ward. A MOVE, ROUTE or CANCEL ends it.",
  phase: "following",
  stands: true,
  check(written, ship, forecast) {
    const { view } = forecast;
    if (ship.class === "fortress") return refuse("unfit", "A fortress cannot leave its world.");
    const refusal = noArgument("ROAM", written.argument) ?? needs(ship, "sensors", "survey");
    if (refusal) return refusal;
    if (hasMoved(ship, view)) return refuse("already-moving", "The ship has a way of its own to go this turn.");
    if (ship.party) return refuse("party-down", "The ship waits for its party. RECALL brings it up.");
    const goal = nextStar(ship, forecast);
    if (!goal) return refuse("nothing-to-survey", "Your chart has no unsurveyed star that the ship can safely reach.");
    const stands = written.repeats ? "" : STANDS;
    if (goal === ship.hex) {
      forecast.roaming.set(ship.number, goal);
      ship.route = null;
      ship.standing = withoutAssaults(ship.standing);
      return { meaning: `Stay to survey ${placeName(view, goal)}, and then move on.${stands}`, details: null };
    }
    // A ship that roams already is not told that this ends it.
    ship.standing = ship.standing.filter((order) => order !== "ROAM");
    const leg = follow({ stops: [goal], trades: false }, written, ship, forecast);
    if (isRefusal(leg)) return leg;
    forecast.roaming.set(ship.number, goal);
    ship.route = null;
    const details = leg.details && { ...leg.details, after: null };
    return { meaning: `Go to survey ${placeName(view, goal)}. ${leg.meaning}${stands}`, details };
  },
  effect(run, ship, leg) {
    const failure = takeLeg(run, ship, leg);
    const unit = { scope: "ship", number: ship.number } as const;
    amendStanding(run, ship.owner, unit, (lines) => [...whenSent(lines), "ROAM"]);
    return failure;
  },
});
