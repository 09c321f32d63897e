import { type Axial, lengthOf } from "../../galaxy/hex.ts";
import { RANGES } from "../tactics.ts";
import type { Field } from "./field.ts";
import { nearest, quarryOf } from "./targeting.ts";
import { advance, type Body, minus, plus, STILL, stretched, within } from "./vectors.ts";
import { isActive, isThreat, type Vessel } from "./vessel.ts";

/** The thrust that brings a body to a range from another and keeps it there, no faster than it can brake. */
export function thrustToHold(body: Body, other: Body, hexes: number, thrust: number): Axial {
  const outward = minus(body.from, other.from);
  const gap = hexes - lengthOf(outward);
  const brakingSpeed = (Math.sqrt(thrust * thrust + 8 * thrust * Math.abs(gap)) - thrust) / 2;
  const speed = Math.sign(gap) * Math.min(Math.abs(gap), brakingSpeed);
  return within(minus(plus(other.velocity, stretched(outward, speed)), body.velocity), thrust);
}

/** Extreme range is held only while missiles last. Left to itself, a ship with more launchers than lasers holds long range till then. */
function rangeWanted({ ship, condition }: Vessel): number {
  const { range, missiles } = ship.tactics;
  const standsOff = ship.missiles > 0 && condition.launchers > 0 && missiles !== "none" && missiles !== "close";
  if (range === "auto") return standsOff && condition.launchers > condition.lasers.length ? RANGES.long : RANGES.medium;
  return range === "extreme" && !standsOff ? RANGES.medium : RANGES[range];
}

/** A ship that was only defending itself lets a beaten enemy go. */
const pursues = ({ side }: Vessel): boolean => side.aggressor;

function course(field: Field, vessel: Vessel): Axial {
  const { thrust } = vessel.condition;
  const threat = nearest(vessel, vessel.side.enemies, isThreat);
  if (vessel.flight) return threat ? within(stretched(minus(vessel.from, threat.from), thrust), thrust) : STILL;

  const wanted = rangeWanted(vessel);
  const mark = threat && field.range(vessel, threat) < wanted ? threat : quarryOf(field, vessel);
  if (!mark || (mark.flight && !pursues(vessel))) return STILL;
  return thrustToHold(vessel, mark, Math.floor(wanted / field.scale.miles), thrust);
}

/** A blind ship, or one steered from engineering, flies the course that it chose a move ago. */
export function steer(field: Field, vessel: Vessel): void {
  const { thrust, blind, steersFromEngineering } = vessel.condition;
  const chosen = isActive(vessel) && thrust > 0 ? course(field, vessel) : STILL;
  const flown = isActive(vessel) && (blind || steersFromEngineering) ? within(vessel.plotted, thrust) : chosen;
  vessel.plotted = chosen;
  vessel.burn = lengthOf(flown);
  advance(vessel, flown);
}
