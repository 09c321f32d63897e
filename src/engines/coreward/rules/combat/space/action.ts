import { damageControl, works } from "../ship/condition.ts";
import { load, type Purpose } from "../ship/programs.ts";
import { JUMP_CHARGE, jumpIfReady, takeDecisions } from "./captains.ts";
import { fendOffFighters, fireFighters, launchFighters } from "./craft.ts";
import type { Field } from "./field.ts";
import { castSand, fireLasers, fireMesons } from "./gunnery.ts";
import { launchMissiles, missileTarget, settleSalvos, shootDownMissiles } from "./missiles.ts";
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

const WHEN_FIGHTING: readonly Purpose[] = ["ecm", "predict", "launch", "intercept", "evade"];
const WHEN_RUNNING: readonly Purpose[] = ["ecm", "evade", "intercept", "predict", "launch"];

/** No room is given to a program that has nothing to do. */
function isUseful(field: Field, vessel: Vessel, purpose: Purpose): boolean {
  const { condition } = vessel;
  // Missiles arrive only as they move, so the defences are wanted only for the segment after that.
  const missilesDue = vessel.inbound > 0 && field.segment === field.moveEnds;
  switch (purpose) {
    case "jump":
      return (
        vessel.flight !== null && condition.refuge !== null && field.segment + 1 - vessel.flight.since >= JUMP_CHARGE
      );
    case "predict":
      return condition.lasers.length + condition.mesons > 0;
    case "evade":
      return condition.dodges;
    case "ecm":
      return missilesDue;
    case "intercept":
      return condition.lasers.length > 0 && (missilesDue || field.craft.some(({ owner }) => owner.quarry === vessel));
    case "launch":
      return vessel.loaded > 0 && missileTarget(field, vessel) !== null;
  }
}

/** Loads the programs for the next segment, if the computer makes its throw. A ship that is about to jump loads Jump first. */
export function reprogram(field: Field, vessel: Vessel): void {
  const { ship, figures } = vessel;
  const { programs: library, computerHits: hits } = vessel.condition;
  // With fewer than two hits, no throw of 2d6 can fail.
  const thrown = hits >= 2 && library.length > 0;
  const failed = thrown && !field.dice.succeeds("computer", 1, -hits);

  const purposes: Purpose[] = [];
  for (const list of [["jump"] as const, ship.tactics.programs, vessel.flight ? WHEN_RUNNING : WHEN_FIGHTING]) {
    for (const purpose of list)
      if (!purposes.includes(purpose) && isUseful(field, vessel, purpose)) purposes.push(purpose);
  }
  const before = vessel.running;
  const running = failed ? [] : load(figures.computer, library, purposes);
  vessel.running = running;
  if (!thrown && running.length === before.length && running.every((program) => before.includes(program))) return;
  field.confide(vessel.side, {
    type: "programs",
    segment: field.segment,
    ship: vessel.tag,
    running: running.map(({ purpose, mark }) => ({ purpose, mark })),
    failed,
  });
}
