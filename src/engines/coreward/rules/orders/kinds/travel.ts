import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { barToJump, jumpOf } from "../../combat/ship/condition.ts";
import { SYSTEM_NAMES } from "../../combat/ship/systems.ts";
import type { KnownSystem } from "../../empire/knowledge.ts";
import { jumpLength, placeName, systemIn } from "../../empire/navigation.ts";
import { type FuelSource, fuelSource, TONS_FOR_A_CREDIT } from "../../empire/ports.ts";
import { withoutAssaults } from "../../empire/ships.ts";
import { figuresOf } from "../../empire/technology.ts";
import type { Failure } from "../../events.ts";
import type { Hex } from "../../galaxy/hex.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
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

export const ALREADY_MOVING = refuse("already-moving", "A ship can jump or be towed in a turn, but not both.");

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

export const REFUEL = shipOrder({
  syntax: "REFUEL",
  help: `Fills the tanks before any jump: free at a gas giant, your world or an ally's, else 1 credit for ${TONS_FOR_A_CREDIT} tons at a class A, B or C port, on credit if nearly dry.`,
  phase: "transfers",
  stands: true,
  check({ argument }, ship, forecast) {
    const { view } = forecast;
    const place = placeName(view, ship.hex);
    const fill = fillAt(ship, view);
    if (!fill) {
      const advice = "A ship refuels before it jumps, so order REFUEL in the turn after it reaches fuel.";
      return refuse("no-fuel-here", `${place} has no fuel that this ship can take on. ${advice}`);
    }
    const { source, tons, cost } = fill;
    const refusal =
      noArgument("REFUEL", argument) ?? (isNearlyDry(ship) ? null : cannotAfford("The fuel", cost, forecast.credits));
    if (refusal) return refusal;
    ship.fuel = ship.tank;
    forecast.credits -= cost;
    const taking = `Take on ${tons} tons ${FUEL_FROM[source]} at ${place}${cost > 0 ? `, for ${cost} credits` : ""}.`;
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
    const ends = ship.route ? " This ends its route." : "";
    ship.route = null;
    ship.hex = star.hex;
    ship.fuel -= fuel;
    const meaning = `Jump ${counted(hexes, "hex", "hexes")} to ${placeName(view, star.hex)}, leaving ${ship.fuel} tons of fuel.${ends}${partyLeft(ship, view)}`;
    return { argument: star.hex, meaning, details: { to: star.hex, hexes, fuel } };
  },
  effect(run, ship, leg) {
    const failure = failureToJump(ship, leg);
    if (!failure) jump(run, { ...ship, route: null, standing: withoutAssaults(ship.standing) }, leg);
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
  if (figuresOf(ship).jump === 0) return refuse("cannot-jump", `A ${ship.class} has no jump drive.`);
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

function inReach({ reachable }: ShipView, view: View): string {
  if (reachable.length === 0) return "No star is in reach.";
  return `In reach: ${reachable.map((hex) => placeName(view, hex)).join(", ")}.`;
}
