import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { sumOf } from "../../../../../kit/table.ts";
import { fitted, TONS_IN_A_HOLD } from "../../combat/ship/condition.ts";
import { exportOf, priceAt } from "../../economy/goods.ts";
import { HOLDS_FOR_TRADE } from "../../empire/classes.ts";
import {
  type Course,
  coursesFrom,
  fuelFor,
  fuelSource,
  jumpLength,
  placeName,
  systemIn,
} from "../../empire/navigation.ts";
import { priceOf } from "../../empire/prices.ts";
import { freightOn, freightPay, isMarket, PORT_FREIGHT, takeFreight } from "../../empire/trade.ts";
import type { Failure } from "../../events.ts";
import type { Hex } from "../../galaxy/hex.ts";
import type { Route, Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import type { ShipView, View } from "../../view.ts";
import { counted, given } from "../../words.ts";
import { findStar } from "../arguments.ts";
import { isRefusal, refuse, shipOrder, type Understanding, type Written } from "../declaration.ts";
import { type Forecast, travellerOf } from "../forecast.ts";
import {
  type Fill,
  failureToJump,
  fillAt,
  hasMoved,
  type Jump,
  jump,
  partyLeft,
  refusalToJump,
  sendOff,
  takeFuel,
  wardWarning,
  whenSent,
} from "./travel.ts";

const MOST_STOPS = 6;

const convoyOf = (ship: ShipView, { view, ships }: Forecast): ShipView[] =>
  view.ships.filter(
    ({ number, hex, jump }) =>
      number === ship.number ||
      (ship.fleet !== null && ships.get(number)?.fleet === ship.fleet && hex === ship.hex && jump > 0),
  );

function readStops(keyword: string, argument: string, view: View): Hex[] | Refusal {
  const words = argument
    .replace(/\p{L}+ ?\((\d{6})\)/gu, "$1")
    .replace(/(?<!\d)(\d{3})[ .\p{Pd}](\d{3})(?!\d)/gu, "$1$2")
    .replace(/(?<!\S|\bfrom )([^ ,]+),? via (?!.*\bto\b)(.+)$/i, "$2 $1")
    .split(/[ ,>\p{Pd}]+/u)
    .filter((word) => !/^(|to|via|then|and|from|between)$/i.test(word));
  if (words.length === 0) return refuse("missing-argument", `${keyword} needs the hexes or names of its stops.`);
  if (words.length > MOST_STOPS) return refuse("bad-argument", `${keyword} can have at most ${MOST_STOPS} stops.`);
  const stops: Hex[] = [];
  for (const word of words) {
    const star = findStar(keyword, word, view);
    if (isRefusal(star)) {
      const guess = star.fix?.slice(keyword.length + 1);
      const fix = guess && `${keyword} ${words.map((one) => (one === word ? guess : one)).join(" ")}`;
      return refuse(star.code, star.message, fix);
    }
    if (star.hex !== stops.at(-1)) stops.push(star.hex);
  }
  return stops;
}

/** The route once the ship is at `hex`. */
function onward({ stops, trades }: Route, hex: Hex): Route | null {
  const [next, ...rest] = stops;
  if (next !== hex) return { stops, trades };
  return trades ? { stops: [...rest, next], trades } : rest.length > 0 ? { stops: rest, trades } : null;
}

const noWay = (view: View, from: Hex, to: Hex): Refusal =>
  refuse(
    "no-way",
    `Your chart shows no way from ${placeName(view, from)} to ${placeName(view, to)}, with this jump and fuel.`,
  );

export interface Leg {
  fill: Fill;
  jump: Jump;
  loads: boolean;
  /** The route was given this turn. */
  fresh: boolean;
  after: Route | null;
}

/** Fuel that costs credits is bought only if the ship would be the worse for going without. */
export function courseTo(to: Hex, ship: ShipView, forecast: Forecast): { course: Course; fills: boolean } | null {
  const { view } = forecast;
  const convoy = convoyOf(ship, forecast);
  const traveller = travellerOf(view, convoy, ship.hex);
  const course = coursesFrom(view, traveller, { goal: to }).get(to);
  if (!course) return null;
  if (fuelFor(traveller.skims, systemIn(view, ship.hex)) !== "port")
    return { course, fills: fuelSource(ship, systemIn(view, ship.hex)) !== "port" };
  const fuel = Math.floor(Math.min(...convoy.map((mate) => mate.fuel / mate.fuelPerHex)));
  const thrifty = coursesFrom(view, { ...traveller, fuel }, { goal: to }).get(to);
  return thrifty?.safe && thrifty.jumps <= course.jumps ? { course: thrifty, fills: false } : { course, fills: true };
}

export function follow(
  ordered: Route,
  { standing }: Written,
  ship: ShipView,
  forecast: Forecast,
): Understanding<Leg | null> | Refusal {
  const { view } = forecast;
  const argument = ordered.stops.join(" ");
  if (hasMoved(ship, view)) return refuse("already-moving", "The ship is being moved already.");
  const route = onward(ordered, ship.hex);
  const [to] = route?.stops ?? [];
  if (!route || !to) {
    const there = `The ship is at ${placeName(view, ship.hex)} already.`;
    return standing ? { argument, meaning: there, details: null } : refuse("already-there", there);
  }
  if (standing && ship.party?.hex === ship.hex) return refuse("party-down", "The ship waits for its party.");
  const plan = ship.jump > 0 ? courseTo(to, ship, forecast) : null;
  if (!plan) return (ship.jump === 0 && refusalToJump(ship, view, to)) || noWay(view, ship.hex, to);
  const stops = standing ? [] : [...route.stops, ...(route.trades ? [to] : [])];
  const fresh = travellerOf(view, convoyOf(ship, forecast), ship.hex);
  let onwardJumps = 0;
  for (const [index, from] of stops.slice(0, -1).entries()) {
    const next = stops[index + 1] ?? from;
    const stage = coursesFrom(view, { ...fresh, hex: from, fuel: fresh.tank }, { goal: next }).get(next);
    if (!stage) return noWay(view, from, next);
    onwardJumps += stage.jumps;
  }

  const { course, fills } = plan;
  const fill = (fills && fillAt(ship, view)) || { tons: 0, cost: 0 };
  const hexes = jumpLength(view, ship.hex, course.next);
  const leg = { to: course.next, hexes, fuel: hexes * ship.fuelPerHex };
  const loads = route.trades && route.stops.includes(ship.hex);
  const ward = wardWarning(view, ship.hex, [leg.to, ...route.stops]);
  forecast.credits -= fill.cost;
  forecast.jumping.set(ship.number, ship.hex);
  Object.assign(ship, { hex: leg.to, fuel: ship.fuel + fill.tons - leg.fuel, route: onward(route, leg.to) });
  const steps = given([
    loads && ship.cargo === 0 && "take on freight",
    fill.tons > 0 && `refuel${fill.cost > 0 ? ` for ${counted(fill.cost, "credit")}` : ""}`,
    `jump to ${placeName(view, leg.to)}`,
  ]).join(", ");
  const rest = course.jumps > 1 ? `, on the way to ${placeName(view, to)}, which is ${course.jumps} turns off` : "";
  const whole = route.trades
    ? ` A round takes ${onwardJumps} turns.`
    : ` The whole route takes ${course.jumps + onwardJumps} turns.`;
  const risk = course.safe ? "" : " It will arrive without the fuel to reach more.";
  return {
    argument,
    meaning: `This turn, ${steps}${rest}.${onwardJumps > 0 ? whole : ""}${risk}${ward}${standing ? "" : sendOff(ship)}${partyLeft(ship, view)}`,
    details: { fill, jump: leg, loads, after: ship.route, fresh: !standing },
  };
}

export function takeLeg(run: Run, before: Ship, leg: Leg | null): Failure | null {
  const failure = leg && failureToJump({ ...before, fuel: before.fuel + leg.fill.tons }, leg.jump);
  if (failure) return failure;
  const ship = run.world.put({
    ...before,
    route: leg?.after ?? null,
    standing: leg?.fresh ? whenSent(before.standing) : before.standing,
  });
  if (leg) jump(run, takeFuel(run, leg.loads ? takeFreight(run, ship) : ship, leg.fill), leg.jump);
  return null;
}

function travel(run: Run, { owner, number }: Ship, leg: Leg | null): Failure | null {
  const failure = takeLeg(run, run.world.get("ship", owner, number), leg);
  const ship = run.world.get("ship", owner, number);
  if (!failure && !ship.route) run.emitFor(ship, { type: "route-ended", hex: ship.hex, why: "arrived" });
  return failure;
}

export const ROUTE = shipOrder({
  syntax: "ROUTE star [star ...]",
  help: `Goes to each of up to ${MOST_STOPS} charted stars, however far, a jump a turn. The ship finds its own way and fuel, and goes on until it arrives, is driven off, or gets a MOVE. Its other orders are for this turn's stop; REPEAT INVADE waits for the last.`,
  example: "ROUTE 503498 507495",
  phase: "movement",
  check(written, ship, forecast) {
    const stops = readStops("ROUTE", written.argument, forecast.view);
    return isRefusal(stops) ? stops : follow({ stops, trades: false }, written, ship, forecast);
  },
  effect: travel,
});

/** From the markets that the player has seen. */
const takingsOf = (stops: readonly Hex[], ship: ShipView, view: View): number =>
  sumOf([...stops.entries()], ([index, from]) => {
    const to = stops[(index + 1) % stops.length] ?? from;
    const [seller, buyer] = [from, to].map((hex) => view.systems.worldAt(hex)?.profile);
    if (!seller || !buyer) return 0;
    const own = view.colonies.find(({ hex }) => hex === from);
    const tons = Math.min(
      TONS_IN_A_HOLD * fitted(ship, "cargo-hold"),
      own ? freightOn(own) : (PORT_FREIGHT[seller.starport] ?? 0),
    );
    return freightPay((tons * priceAt(to, buyer, exportOf(seller))) / 100, from, to, view.knacks);
  });

export const TRADE = shipOrder({
  syntax: "TRADE star star [star ...]",
  help: "A ship with four holds or more goes round these markets until told otherwise, loading freight at each and selling it at the next. A market is anybody's world, or a class A, B or C port.",
  example: "TRADE 503498 505497",
  phase: "movement",
  check(written, ship, forecast) {
    const { view } = forecast;
    if (fitted(ship, "cargo-hold") < HOLDS_FOR_TRADE)
      return refuse(
        "unfit",
        `The ship has too few holds for a trade route. BUILD a MERCHANTMAN, for ${priceOf("merchantman", view.knacks)} credits.`,
      );
    const read = readStops("TRADE", written.argument, view);
    if (isRefusal(read)) return read;
    const stops = read.length > 1 && read[0] === read.at(-1) ? read.slice(0, -1) : read;
    if (stops.length < 2) return refuse("missing-argument", "TRADE needs two markets or more.");
    const barren = stops.find((hex) => !isMarket(systemIn(view, hex)));
    if (barren)
      return refuse(
        "no-market",
        `You know of no market at ${placeName(view, barren)}: it takes somebody's world, or a class A, B or C port.`,
      );
    const leg = follow({ stops, trades: true }, written, ship, forecast);
    if (isRefusal(leg) || written.standing) return leg;
    return {
      ...leg,
      meaning: `${leg.meaning} A round would earn about ${takingsOf(stops, ship, view)} credits, before any glut.`,
    };
  },
  effect: travel,
});
