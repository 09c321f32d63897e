import { barToJump, jumpOf } from "../../combat/ship/condition.ts";
import { SYSTEM_NAMES } from "../../combat/ship/systems.ts";
import type { KnownSystem } from "../../empire/chart.ts";
import { SHIP_CLASSES } from "../../empire/classes.ts";
import { type FuelSource, fuelSource, TONS_FOR_A_CREDIT } from "../../empire/ports.ts";
import { type Failure, named } from "../../events.ts";
import type { Hex } from "../../galaxy/hex.ts";
import type { Ship } from "../../records.ts";
import { jumpLength, placeName, type ShipView, systemIn, type View } from "../../view.ts";
import { cannotAfford, noArgument } from "../arguments.ts";
import { isRefusal, type Refusal, refuse, shipOrder } from "../declaration.ts";
import { either, excerpt, likeliest } from "../spelling.ts";
import { fold } from "../typography.ts";

const FUEL_FROM: Record<FuelSource, string> = {
  colony: "from your colony",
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
const isNearlyDry = (ship: ShipView): boolean => ship.fuel < ship.fuelPerHex * SHIP_CLASSES[ship.class].jump;

export const REFUEL = shipOrder({
  keyword: "REFUEL",
  syntax: "REFUEL",
  help: `Fills the tanks before any jump: free at a gas giant or your colony, else 1 credit for ${TONS_FOR_A_CREDIT} tons at a class A, B or C port, on credit if nearly dry.`,
  example: "REFUEL",
  phase: "transfers",
  check({ argument }, ship, forecast) {
    const { view } = forecast;
    const place = placeName(view, ship.hex);
    const source = fuelSource(ship, view.player, systemIn(view, ship.hex));
    if (!source) {
      const advice = "A ship refuels before it jumps, so order REFUEL in the turn after it reaches fuel.";
      return refuse("no-fuel-here", `${place} has no fuel that this ship can take on. ${advice}`);
    }
    const tons = ship.tank - ship.fuel;
    const cost = source === "port" ? Math.ceil(tons / TONS_FOR_A_CREDIT) : 0;
    const refusal =
      noArgument("REFUEL", argument) ?? (isNearlyDry(ship) ? null : cannotAfford("The fuel", cost, forecast.credits));
    if (refusal) return refusal;
    ship.fuel = ship.tank;
    forecast.credits -= cost;
    const taking = `Take on ${tons} tons ${FUEL_FROM[source]} at ${place}${cost > 0 ? `, for ${cost} credits` : ""}.`;
    return { meaning: tons > 0 ? taking : "Keep the tanks full, as they are.", details: { tons, cost } };
  },
  effect(run, ship, { tons, cost }) {
    if (tons === 0) return null;
    run.world.put({ ...ship, fuel: ship.fuel + tons });
    run.credit(ship.owner, -cost);
    run.emit(ship.owner, { type: "refuelled", ship: named(ship), hex: ship.hex, tons, cost });
    return null;
  },
});

export const MOVE = shipOrder({
  keyword: "MOVE",
  aliases: ["JUMP", "GO"],
  syntax: "MOVE hex|star",
  help: "Jumps to a charted star, by its number or name. The ship's other work is done on arrival.",
  example: "MOVE 503498",
  phase: "movement",
  check({ argument }, ship, { view, jumping }) {
    if (hasMoved(ship, view)) return ALREADY_MOVING;
    const star = findStar(argument.replace(/^to\b ?/i, ""), ship, view);
    if (isRefusal(star)) return star;
    const hexes = jumpLength(view, ship.hex, star.hex);
    const fuel = hexes * ship.fuelPerHex;
    const refusal = refusalToJump(ship, view, star.hex);
    if (refusal) return refusal;
    jumping.set(ship.number, ship.hex);
    ship.hex = star.hex;
    ship.fuel -= fuel;
    const meaning = `Jump ${hexes} ${hexes === 1 ? "hex" : "hexes"} to ${placeName(view, star.hex)}, leaving ${ship.fuel} tons of fuel.${partyLeft(ship, view)}`;
    return { argument: star.hex, meaning, details: { to: star.hex, hexes, fuel } };
  },
  effect(run, ship, { to, hexes, fuel }) {
    const failure = failureToJump(ship, hexes, fuel);
    if (failure) return failure;
    run.world.put({ ...ship, hex: to, arrived: run.revision, fuel: ship.fuel - fuel });
    run.emit(ship.owner, { type: "jumped", ship: named(ship), from: ship.hex, to, fuel });
    return null;
  },
});

/** What a battle since the player's last report may have done to a jump that was good. */
function failureToJump(ship: Ship, hexes: number, fuel: number): Failure | null {
  const bar = barToJump(ship) ?? (jumpOf(ship) < hexes ? "j-drive" : null);
  if (bar) return bar === "crew" ? { reason: "no-crew" } : { reason: "damaged", system: bar };
  return ship.fuel < fuel ? { reason: "no-fuel" } : null;
}

function findStar(written: string, ship: ShipView, view: View): KnownSystem | Refusal {
  if (written === "") return refuse("missing-argument", `MOVE needs a hex or a star's name. ${inReach(ship, view)}`);
  // Reports write a place as "Kelmar (503498)", and players copy that.
  const hex = /(?<!\d)(\d{3})[ ,.\p{Pd}]?(\d{3})(?!\d)/u.exec(written);
  const label = fold(hex ? written.replace(hex[0], "").replace(/[()]/g, "") : written);
  const matches = view.systems.filter(
    (system) =>
      (!hex || system.hex === `${hex[1]}${hex[2]}`) && (label === "" ? hex : system.name.toLowerCase() === label),
  );
  const near = matches.filter((system) => jumpLength(view, ship.hex, system.hex) <= ship.jump);
  if (near.length > 1) {
    const hexes = either(near.map((system) => system.hex));
    return refuse("ambiguous-star", `More than one star is called ${written}. Give its hex: ${hexes}.`);
  }
  const star = near[0] ?? matches[0];
  if (star) return star;

  const guess = hex
    ? null
    : likeliest(
        written,
        view.systems.map(({ name }) => name),
      );
  const advice = guess ? `Did you mean ${guess}?` : inReach(ship, view);
  return refuse(
    "unknown-star",
    `Your chart has no star "${excerpt(written)}". ${advice}`,
    guess ? `MOVE ${guess}` : undefined,
  );
}

function refusalToJump(ship: ShipView, view: View, to: Hex): Refusal | null {
  const hexes = jumpLength(view, ship.hex, to);
  const place = placeName(view, to);
  if (hexes === 0) return refuse("already-there", `The ship is at ${place} already.`);
  if (SHIP_CLASSES[ship.class].jump === 0) return refuse("cannot-jump", `A ${ship.class} has no jump drive.`);
  const bar = barToJump(ship);
  if (bar) {
    const want = bar === "crew" ? "anyone fit to stand" : `its ${SYSTEM_NAMES[bar]}`;
    return refuse("cannot-jump", `The ship cannot jump without ${want}. Order REPAIR at a yard, or MAYDAY for a tow.`);
  }
  if (hexes > ship.jump) {
    return refuse(
      "out-of-range",
      `${place} is ${hexes} hexes away, and the ship jumps ${ship.jump}. ${inReach(ship, view)}`,
    );
  }
  const fuel = hexes * ship.fuelPerHex;
  if (fuel <= ship.fuel) return null;
  const canRefuel = fuelSource(ship, view.player, systemIn(view, ship.hex)) !== null;
  const advice = canRefuel ? "Add REFUEL, which comes before the jump." : "There is no fuel here; MAYDAY calls a tow.";
  return refuse("not-enough-fuel", `The jump to ${place} takes ${fuel} tons, and the ship has ${ship.fuel}. ${advice}`);
}

function inReach({ reachable }: ShipView, view: View): string {
  if (reachable.length === 0) return "No star is in reach.";
  return `In reach: ${reachable.map((hex) => placeName(view, hex)).join(", ")}.`;
}
