import { wholeNumber } from "../../../../../kit/orders/line.ts";
import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { barToJump, jumpOf, makesRadioContact, works } from "../../combat/ship/condition.ts";
import { SYSTEM_NAMES } from "../../combat/ship/systems.ts";
import { className } from "../../empire/classes.ts";
import type { KnownSystem } from "../../empire/knowledge.ts";
import {
  type FuelSource,
  fuelSource,
  hexesInReach,
  jumpLength,
  nearestYard,
  placeName,
  systemIn,
  TONS_FOR_A_CREDIT,
} from "../../empire/navigation.ts";
import { DAYS_IN_TURN, withoutAssaults } from "../../empire/ships.ts";
import { figuresOf } from "../../empire/technology.ts";
import type { Failure } from "../../events.ts";
import type { Hex } from "../../galaxy/hex.ts";
import { isInWard } from "../../galaxy/realms.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import { named } from "../../units.ts";
import type { ShipView, View } from "../../view.ts";
import { counted } from "../../words.ts";
import { cannotAfford, findStar, noArgument } from "../arguments.ts";
import { isRefusal, refuse, shipOrder } from "../declaration.ts";

const FUEL_FROM: Record<FuelSource, string> = {
  colony: "from the colony",
  "gas-giant": "at the gas giant",
  port: "at the starport",
};

export const hasMoved = ({ number, hex }: ShipView, { ships }: View): boolean =>
  ships.some((ship) => ship.number === number && ship.hex !== hex);
/** For the receipt of a ship that the forecast has just moved. */
export const partyLeft = ({ party, hex }: ShipView, view: View): string =>
  party && party.hex !== hex ? ` Its party stays on ${placeName(view, party.hex)}.` : "";

const ALREADY_MOVING = refuse("already-moving", "A ship can jump or be towed in a turn, but not both.");

/** Such a ship gets fuel on credit, so that a debt strands nobody. */
const isNearlyDry = (ship: ShipView): boolean => ship.fuel < ship.fuelPerHex * figuresOf(ship).jump;

export interface Fill {
  tons: number;
  cost: number;
}

/** What it takes to fill a ship's tanks where it is; null where it cannot. */
export function fillAt(ship: ShipView, view: View): (Fill & { source: FuelSource }) | null {
  const source = fuelSource(ship, systemIn(view, ship.hex));
  const tons = ship.tank - ship.fuel;
  return source && { source, tons, cost: source === "port" ? Math.ceil(tons / TONS_FOR_A_CREDIT) : 0 };
}

export function takeFuel(run: Run, ship: Ship, { tons, cost }: Fill): Ship {
  if (tons === 0) return ship;
  run.credit(ship.owner, -cost);
  run.emitFor(ship, { type: "refuelled", hex: ship.hex, tons, cost });
  return run.world.put({ ...ship, fuel: ship.fuel + tons });
}

export interface Jump {
  to: Hex;
  hexes: number;
  fuel: number;
}

export function jump(run: Run, ship: Ship, { to, fuel }: Jump): Ship {
  run.emitFor(ship, { type: "jumped", from: ship.hex, to, fuel });
  return run.world.put({ ...ship, hex: to, arrived: run.revision, fuel: ship.fuel - fuel });
}

/** The standing orders that outlast being sent somewhere. */
export const whenSent = (standing: readonly string[]): string[] =>
  withoutAssaults(standing).filter((order) => order !== "ROAM");

/** Ends those that do not, in the forecast, and says so. */
export function sendOff(ship: ShipView): string {
  const { standing } = ship;
  if (standing.length === 0) return "";
  const ended = standing.filter((order) => !withoutAssaults(standing).includes(order));
  ship.standing = whenSent(standing);
  const attack =
    ended.length > 0
      ? ` This ends its standing ${ended.join(" and ")}; to attack where it goes, order that again.`
      : "";
  return attack + (standing.includes("ROAM") ? " This ends its ROAM." : "");
}

export function wardWarning(view: View, from: Hex, stops: readonly Hex[]): string {
  const stop = stops.find(isInWard);
  return stop && !isInWard(from)
    ? ` ${placeName(view, stop)} is INSIDE THE WARDENS' WARD, where a ship may wake them and be attacked.`
    : "";
}

export const REFUEL = shipOrder({
  syntax: "REFUEL",
  help: `Fills the tanks before any jump: free at a gas giant, your world or an ally's, else 1 credit for ${TONS_FOR_A_CREDIT} tons at a class A, B or C port, on credit if nearly dry.`,
  phase: "transfers",
  stands: true,
  check({ argument, repeats }, ship, forecast) {
    const { view } = forecast;
    const place = placeName(view, ship.hex);
    const fill = fillAt(ship, view);
    if (!fill) {
      const advice = repeats
        ? ""
        : " A ship refuels before it jumps, so order REFUEL in the turn after it reaches fuel.";
      return refuse("no-fuel-here", `${place} has no fuel that this ship can take on.${advice}`);
    }
    const { source, tons, cost } = fill;
    const refusal =
      noArgument("REFUEL", argument) ?? (isNearlyDry(ship) ? null : cannotAfford("The fuel", cost, forecast.credits));
    if (refusal) return refusal;
    ship.fuel = ship.tank;
    forecast.credits -= cost;
    const taking = `Take on ${tons} tons ${FUEL_FROM[source]} at ${place}${cost > 0 ? `, for ${counted(cost, "credit")}` : ""}.`;
    return { meaning: tons > 0 ? taking : "Keep the tanks full, as they are.", details: { tons, cost } };
  },
  effect: (run, ship, fill) => void takeFuel(run, ship, fill),
});

export const MOVE = shipOrder({
  aliases: ["JUMP", "GO"],
  syntax: "MOVE hex|star",
  help: "Jumps to a charted star, by its number or name. The ship's other work is done on arrival.",
  example: "MOVE 503498",
  phase: "movement",
  check({ argument }, ship, { view, jumping }) {
    if (hasMoved(ship, view)) return ALREADY_MOVING;
    const written = argument.replace(/^to\b ?/i, "");
    if (written === "") return refuse("missing-argument", `MOVE needs a hex or a star's name. ${inReach(ship, view)}`);
    const isNear = ({ hex }: KnownSystem): boolean => jumpLength(view, ship.hex, hex) <= ship.jump;
    const star = findStar("MOVE", written, view, () => inReach(ship, view), isNear);
    if (isRefusal(star)) return star;
    const hexes = jumpLength(view, ship.hex, star.hex);
    const fuel = hexes * ship.fuelPerHex;
    const refusal = refusalToJump(ship, view, star.hex);
    if (refusal) return refusal;
    jumping.set(ship.number, ship.hex);
    const ends = (ship.route ? " This ends its route." : "") + sendOff(ship) + wardWarning(view, ship.hex, [star.hex]);
    ship.route = null;
    ship.hex = star.hex;
    ship.fuel -= fuel;
    const meaning = `Jump ${counted(hexes, "hex", "hexes")} to ${placeName(view, star.hex)}, leaving ${ship.fuel} tons of fuel.${ends}${partyLeft(ship, view)}`;
    return { argument: star.hex, meaning, details: { to: star.hex, hexes, fuel } };
  },
  effect(run, ship, leg) {
    const failure = failureToJump(ship, leg);
    if (!failure) jump(run, { ...ship, route: null, standing: whenSent(ship.standing) }, leg);
    return failure;
  },
});

/** What a battle since the player's last report may have done to a jump that was good. */
export function failureToJump(ship: Ship, { hexes, fuel }: Jump): Failure | null {
  const bar = barToJump(ship) ?? (jumpOf(ship) < hexes ? "j-drive" : null);
  if (bar) return bar === "crew" ? { reason: "no-crew" } : { reason: "damaged", system: bar };
  return ship.fuel < fuel ? { reason: "no-fuel" } : null;
}

export function refusalToJump(ship: ShipView, view: View, to: Hex): Refusal | null {
  const hexes = jumpLength(view, ship.hex, to);
  const place = placeName(view, to);
  if (hexes === 0) return refuse("already-there", `The ship is at ${place} already.`);
  if (figuresOf(ship).jump === 0) return refuse("cannot-jump", `A ${className(ship.class)} has no jump drive.`);
  const bar = barToJump(ship);
  if (bar) {
    const want = bar === "crew" ? "anyone fit to stand" : `its ${SYSTEM_NAMES[bar]}`;
    return refuse("cannot-jump", `The ship cannot jump without ${want}. Order REPAIR at a yard, or MAYDAY for a tow.`);
  }
  if (hexes > ship.jump) {
    return refuse(
      "out-of-range",
      `${place} is ${hexes} hexes away, and the ship jumps ${ship.jump}. ROUTE goes further. ${inReach(ship, view)}`,
    );
  }
  const fuel = hexes * ship.fuelPerHex;
  if (fuel <= ship.fuel) return null;
  const canRefuel = fuelSource(ship, systemIn(view, ship.hex)) !== null;
  const advice = canRefuel ? "Add REFUEL, which comes before the jump." : "There is no fuel here; MAYDAY calls a tow.";
  return refuse("not-enough-fuel", `The jump to ${place} takes ${fuel} tons, and the ship has ${ship.fuel}. ${advice}`);
}

/** With the fuel that her orders so far leave her. */
function inReach({ hex, jump, fuel, fuelPerHex }: ShipView, view: View): string {
  const reachable = hexesInReach(view, hex, Math.min(jump, Math.floor(fuel / fuelPerHex)));
  if (reachable.length === 0) return "No star is in reach.";
  return `In reach: ${reachable.map((hex) => placeName(view, hex)).join(", ")}.`;
}

const TOWING_FEE = 60;

function tug(run: Run, ship: Ship, to: Hex, heard: boolean): Failure | null {
  if (!heard) return { reason: "unheard" };
  run.world.put({ ...ship, hex: to, arrived: run.revision });
  run.credit(ship.owner, -TOWING_FEE);
  run.emitFor(ship, { type: "towed", from: ship.hex, to, cost: TOWING_FEE });
  return null;
}

export const MAYDAY = shipOrder({
  syntax: "MAYDAY",
  help: `Radios for a tug, which tows a stranded ship to the nearest yard that you know, for ${TOWING_FEE} credits, on credit if need be.`,
  phase: "movement",
  check({ argument }, ship, forecast) {
    const { view } = forecast;
    if (hasMoved(ship, view)) return ALREADY_MOVING;
    if (ship.class === "fortress") return refuse("unfit", "A fortress cannot leave its world.");
    if (ship.jump === figuresOf(ship).jump) {
      const canRefuel = ship.fuel < ship.tank && fuelSource(ship, systemIn(view, ship.hex)) !== null;
      const advice = "Tugs come only for a ship that is out of fuel or has lost some of its jump. This one can jump";
      if (ship.reachable.length > 0) return refuse("not-stranded", `${advice}.`);
      if (canRefuel && ship.jump > 0) return refuse("not-stranded", `${advice}, after REFUEL.`);
    }
    const yard = nearestYard(view.systems, ship.hex);
    if (!yard) return refuse("no-yard", "You know of no yard that a tug could come from.");
    if (yard.hex === ship.hex) return refuse("not-stranded", "The ship is at a yard already. Order REPAIR.");
    const refusal = noArgument("MAYDAY", argument);
    if (refusal) return refusal;
    ship.hex = yard.hex;
    forecast.credits -= TOWING_FEE;
    return {
      meaning: `Be towed to ${placeName(view, yard.hex)}, for ${TOWING_FEE} credits.${partyLeft(ship, view)}`,
      details: yard.hex,
    };
  },
  effect(run, ship, to) {
    const dice = run.dice("mayday", ship.key);
    const heard = Array.from({ length: DAYS_IN_TURN }).some(() => makesRadioContact(ship, dice));
    run.emit([], { type: "mayday", ship: named(ship), heard }, dice.take());
    return tug(run, ship, to, heard);
  },
  foreseen: (run, ship, to) => tug(run, ship, to, works(ship, "communications")),
});

export const TOW = shipOrder({
  syntax: "TOW ship",
  help: "With MOVE, takes along another of your ships from the same system. The towing ship burns the fuel for both.",
  example: "TOW 2",
  phase: "towing",
  check({ argument }, ship, { view, ships, jumping }) {
    const number = wholeNumber(argument.replace(/^ship /i, ""));
    if (number === null) return refuse("missing-argument", "TOW needs the number of one of your ships, as in TOW 2.");
    const towed = ships.get(number);
    if (!towed) return refuse("no-such-ship", `You have no ship ${number}.`);
    if (towed.class === "fortress") return refuse("unfit", "A fortress cannot leave its world.");
    if (towed === ship) return refuse("bad-argument", "A ship cannot tow itself. MAYDAY calls a tug.");
    const from = jumping.get(ship.number);
    if (!from) return refuse("not-jumping", "TOW goes with a MOVE of this ship's own, and it has none.");
    if (hasMoved(towed, view)) return refuse("already-moving", `${towed.name} has a MOVE, MAYDAY or tow already.`);
    if (towed.hex !== from)
      return refuse("not-here", `${towed.name} is not at ${placeName(view, from)}, where this ship starts.`);
    const fuel = jumpLength(view, from, ship.hex) * towed.fuelPerHex;
    if (fuel > ship.fuel)
      return refuse(
        "not-enough-fuel",
        `Towing ${towed.name} takes ${fuel} tons more, and the ship will have ${ship.fuel}.`,
      );
    ship.fuel -= fuel;
    towed.hex = ship.hex;
    const meaning = `Take ${towed.name} along, leaving ${ship.fuel} tons of fuel.${partyLeft(towed, view)}`;
    return { argument: `${number}`, meaning, details: { number, from, fuel } };
  },
  effect(run, ship, { number, from, fuel }) {
    const towed = run.world.find("ship", ship.owner, number);
    if (towed?.hex !== from) return { reason: "nothing-to-tow" };
    if (ship.fuel < fuel) return { reason: "no-fuel" };
    run.world.put({ ...ship, fuel: ship.fuel - fuel });
    run.world.put({ ...towed, hex: ship.hex, arrived: run.revision });
    run.emitFor(ship, { type: "took-in-tow", towed: named(towed), from, to: ship.hex, fuel });
    return null;
  },
});
