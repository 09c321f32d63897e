import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { type Hull, works } from "../../combat/ship/hull.ts";
import { SYSTEM_NAMES, type System } from "../../combat/ship/systems.ts";
import type { Failure } from "../../events.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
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
