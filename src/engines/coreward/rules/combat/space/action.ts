import { works } from "../ship/condition.ts";
import { damageControl } from "../ship/damage-control.ts";
import { jumpIfReady, takeDecisions } from "./captains.ts";
import { reprogram } from "./computer.ts";
import { fendOffFighters, fireFighters, launchFighters } from "./craft.ts";
import type { Field } from "./field.ts";
import { castSand, fireLasers, fireMesons } from "./gunnery.ts";
import { launchMissiles, settleSalvos, shootDownMissiles } from "./missiles.ts";
import { quarryOf } from "./targeting.ts";
import { isActive, isInAction, type Side, standsAndFights, type Vessel } from "./vessel.ts";

/** The printed sequence. With more than two sides, each takes its four steps in the order of arrival, latest first. */
export function actionSegment(field: Field): void {
  field.segment++;
  for (const vessel of field.vessels) vessel.fired = 0;
  for (const side of field.sides) {
    const shotAt = fireWeapons(field, side);
    for (const [vessel, attacker] of shotAt) returnFire(field, vessel, attacker);
    for (const vessel of side.vessels) if (isActive(vessel)) launchOrdnance(field, vessel);
    for (const vessel of side.vessels) if (isActive(vessel)) controlDamage(field, vessel);
  }
  settleSalvos(field);
  for (const vessel of field.vessels) if (isActive(vessel)) jumpIfReady(field, vessel);
  prepare(field);
}

/** The last step of a segment, and what comes before the first. */
export function prepare(field: Field): void {
  takeDecisions(field);
  for (const vessel of field.vessels) if (isActive(vessel)) reprogram(field, vessel);
}

function defend(field: Field, vessel: Vessel): void {
  shootDownMissiles(field, vessel);
  fendOffFighters(field, vessel);
}

/** The answer is who was fired on, and by whom. A ship that is running starts no exchange. */
function fireWeapons(field: Field, side: Side): Map<Vessel, Vessel> {
  const shotAt = new Map<Vessel, Vessel>();
  for (const vessel of side.vessels) {
    if (!isActive(vessel)) continue;
    defend(field, vessel);
    const quarry = standsAndFights(vessel) && quarryOf(field, vessel);
    if (!quarry) continue;
    const fired = [fireLasers(field, vessel, quarry, false), fireMesons(field, vessel, quarry)];
    fireFighters(field, vessel);
    if (fired.includes(true) && shotAt.get(quarry) !== quarry.quarry) shotAt.set(quarry, vessel);
  }
  return shotAt;
}

/** A ship that is fighting another keeps its turrets for its own phase. */
function returnFire(field: Field, vessel: Vessel, attacker: Vessel): void {
  if (!isActive(vessel) || !isInAction(attacker) || (!vessel.flight && quarryOf(field, vessel) !== attacker)) return;
  defend(field, vessel);
  fireLasers(field, vessel, attacker, true);
}

function launchOrdnance(field: Field, vessel: Vessel): void {
  launchMissiles(field, vessel);
  castSand(field, vessel);
  launchFighters(field, vessel);
}

/** Under thrust without gravitics, nobody can leave their straps. */
function controlDamage(field: Field, vessel: Vessel): void {
  const { ship, side, tag } = vessel;
  if (ship.damage.length === 0 || (vessel.burn > 0 && !works(ship, "gravitics"))) return;
  const attempt = damageControl(ship, ship.tactics.mend, field.dice, field.oddJobs);
  if (!attempt) return;
  const { system, unit, repaired } = attempt;
  field.confide(side, { type: "damage-control", segment: field.segment, ship: tag, system, unit, repaired });
  if (repaired) field.reassess(vessel);
}
