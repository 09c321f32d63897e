import { wholeNumber } from "../../../../../kit/orders/line.ts";
import { makesRadioContact, works } from "../../combat/ship/condition.ts";
import { jumpLength, placeName, systemIn } from "../../empire/navigation.ts";
import { fuelSource, nearestYard } from "../../empire/ports.ts";
import { DAYS_IN_TURN } from "../../empire/ships.ts";
import { figuresOf } from "../../empire/technology.ts";
import type { Failure } from "../../events.ts";
import type { Hex } from "../../galaxy/hex.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import { named } from "../../units.ts";
import { noArgument } from "../arguments.ts";
import { refuse, shipOrder } from "../declaration.ts";
import { ALREADY_MOVING, hasMoved, partyLeft } from "./travel.ts";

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
