import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { barToLanding, type Hull, works } from "../../combat/ship/condition.ts";
import { SYSTEM_NAMES, type System } from "../../combat/ship/systems.ts";
import { systemIn } from "../../empire/navigation.ts";
import type { Failure } from "../../events.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import type { ShipView, View } from "../../view.ts";
import { refuse } from "../declaration.ts";

export function needs(ship: Hull, system: System, work: string): Refusal | null {
  if (works(ship, system)) return null;
  return refuse("damaged", `The ship cannot ${work} without its ${SYSTEM_NAMES[system]}. Order REPAIR at a yard.`);
}

/** What a battle earlier in the turn may have done to a ship's work in a system. */
export function hindrance(run: Run, ship: Ship, system: System): Failure | null {
  if (run.drivenOff.has(ship.key)) return { reason: "driven-off" };
  return works(ship, system) ? null : { reason: "damaged", system };
}

/** Another player may have come to rule the world first. */
export function failureToClaim(run: Run, { hex }: Ship): Failure | null {
  const rival = run.colonyAt(hex);
  if (!rival) return null;
  const thisTurn = run.acting.has(rival.owner) && rival.foundedInTurn === run.turn;
  return { reason: "world-taken", by: rival.owner, thisTurn };
}

/** What a battle or the world's air does to putting people down. */
export function failureToLand(run: Run, ship: Ship): Failure | null {
  const lacks = barToLanding(ship, run.galaxy.system(ship.hex).profile.atmosphere > 0);
  return hindrance(run, ship, "life-support") ?? (lacks && { reason: "cannot-land", lacks });
}

/** A world that nobody has seen yet is given the benefit of the doubt. */
export function refusalToLand(ship: ShipView, view: View): Refusal | null {
  const system = barToLanding(ship, (systemIn(view, ship.hex).profile?.atmosphere ?? 0) > 0);
  if (!system) return needs(ship, "life-support", "spare a party");
  const lack = system === "boat-deck" ? "no streamlining" : `lost its ${SYSTEM_NAMES[system]}`;
  return refuse("cannot-land", `The ship cannot land people here: it has ${lack}, and has no boat that can fly.`);
}
