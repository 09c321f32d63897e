import type { Dice } from "../../../../kit/dice.ts";
import { batteryOf, hitsOn, programsOf, workingCopy } from "../combat/ship/condition.ts";
import { applyHit, type Circumstances } from "../combat/ship/damage.ts";
import { placeHit } from "../combat/ship/placement.ts";
import { laserHits } from "../combat/space/gunnery.ts";
import { HITS_FROM_A_MISSILE_ABOARD } from "../combat/space/hits.ts";
import { missileArrives } from "../combat/space/missiles.ts";
import { isAlive } from "../crew/people.ts";
import { classOf } from "../empire/classes.ts";
import { figuresOf } from "../empire/technology.ts";
import type { Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { loadOf, named } from "../units.ts";
import { loseShip, lostWithAllHands } from "./captives.ts";

const FIRED_ON = 8;

function atAnchor(run: Run, ship: Ship, purpose: string): Circumstances {
  let hits = 0;
  const decide: Circumstances["decide"] = (room, rolled) => {
    const id = `${ship.hex}/${ship.owner}.${ship.number}/${room}/${purpose}-${++hits}`;
    const extent = run.rulings[id] ?? rolled;
    run.emit([], { type: "extent", id, player: ship.owner, ship: named(ship), room, rolled, extent });
    return extent;
  };
  return { burn: 0, running: [], loaded: 0, craftOut: [], decide };
}

/** The hits of each missile that gets past a ship's lasers, countermeasures and screens. */
function blastsOf(ship: Ship, missiles: number, dice: Dice): number[] {
  const runs = (purpose: string): boolean => programsOf(ship).some((program) => program.purpose === purpose);
  let left = missiles;
  for (const laser of batteryOf(ship).lasers)
    if (left > 0 && laserHits(dice, laser, runs("intercept") ? 0 : -2)) left--;
  return Array.from({ length: left }, () => missileArrives(dice, { ship, figures: classOf(ship.class) }, runs("ecm")))
    .filter(({ fate }) => fate === "struck")
    .map(({ hits }) => hits);
}

/** Each day that a ship is in orbit of the storied world, on 8+, someone fires a die of nuclear missiles at it. Null if it is lost. */
export function runTheGauntlet(
  run: Run,
  before: Ship,
  days: number,
  purpose: string,
  dice = run.dice(`orbit-${purpose}`, before.key),
): Ship | null {
  if (!run.galaxy.system(before.hex).storied) return before;
  const ship = workingCopy(before);
  const figures = figuresOf(ship);
  const circumstances = atAnchor(run, ship, purpose);
  const { hex } = ship;
  const isWhole = (): boolean => hitsOn(ship, "hull") < figures.hull;
  for (let day = 0; day < days && isWhole(); day++) {
    if (!dice.succeeds("fired-on", FIRED_ON)) continue;
    const missiles = dice.total("missiles", 1);
    const blasts = blastsOf(ship, missiles, dice);
    const struck = blasts.length;
    let hits = blasts.reduce((sum, blast) => sum + blast, 0);
    const aboard = loadOf(ship);
    const harms = [];
    for (; hits > 0 && isWhole(); hits--) {
      const harm = applyHit(ship, placeHit(figures, dice), circumstances, dice);
      hits += HITS_FROM_A_MISSILE_ABOARD * harm.exploded;
      harms.push(harm);
    }
    const [damage, casualties] = [harms.flatMap((harm) => harm.damage), harms.flatMap((harm) => harm.casualties)];
    const lost = { sleepers: aboard.sleepers - ship.sleepers, cargo: aboard.cargo - ship.cargo };
    run.emitFor(ship, { type: "fired-on-in-orbit", hex, missiles, struck, damage, casualties, lost }, dice.take());
  }
  if (isWhole()) return run.world.put({ ...ship, crew: ship.crew.filter(isAlive) });
  lostWithAllHands(run, ship, "destroyed");
  loseShip(run, ship);
  return null;
}
