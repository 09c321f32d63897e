import type { Dice } from "../../../../../kit/dice.ts";
import { aimFrom } from "../../empire/technology.ts";
import type { Weapon } from "../events.ts";
import { builtBattery, hitsOn, type Laser } from "../ship/condition.ts";
import type { Field } from "./field.ts";
import { screenHolds, strike } from "./hits.ts";
import { LONG_RANGE, nearest, rangeModifier } from "./targeting.ts";
import { type Body, liesBetween } from "./vectors.ts";
import { isActive, isThreat, runningFor, type Vessel } from "./vessel.ts";

const TO_HIT = 8;
const SAND = -3;
const HITS_FROM_A_MESON_GUN = 3;

export const laserHits = (dice: Dice, laser: Laser, modifier: number): boolean =>
  dice.succeeds("to-hit", TO_HIT, modifier - (laser === "pulse" ? 1 : 0));

/** What a ship's computer, gunners, weapons and fire control add to its throws to hit. */
const aimOf = (vessel: Vessel): number =>
  (runningFor(vessel, "predict")?.bonus ?? 0) +
  (vessel.side.aim ?? 0) +
  aimFrom(vessel.ship.marks) -
  hitsOn(vessel.ship, "fire-control");

const dodgeOf = (vessel: Vessel): number => (vessel.condition.dodges ? (runningFor(vessel, "evade")?.bonus ?? 0) : 0);

function cloudsBetween(field: Field, a: Body, b: Body): number {
  let clouds = 0;
  for (const cloud of field.clouds) if (liesBetween(cloud.at, a.at, b.at)) clouds++;
  return clouds;
}

interface Volley {
  from: Vessel;
  /** Where it is fired from: the ship, or one of its fighters. */
  origin: Body;
  target: Vessel;
  weapon: Exclude<Weapon, "missile" | "magazine">;
  guns: readonly Laser[];
  aim: number;
  returnFire?: boolean;
}

/** Fires some guns at a ship, unless no throw could hit. The answer is whether they fired. */
export function fireVolley(field: Field, { from, origin, target, weapon, guns, aim, returnFire }: Volley): boolean {
  const range = field.range(origin, target);
  const clear = aim + rangeModifier(range) - dodgeOf(target);
  const canHit = (modifier: number): boolean => 12 + modifier >= TO_HIT;
  if (guns.length === 0 || !canHit(clear)) return false;
  const clouds = weapon === "meson" ? 0 : cloudsBetween(field, origin, target);
  const modifier = clear + SAND * clouds;
  if (!canHit(modifier)) return false;

  let hits = 0;
  let screened = 0;
  for (const gun of guns) {
    if (!laserHits(field.dice, gun, modifier)) continue;
    if (screenHolds(field, target, weapon === "meson" ? "meson-screen" : "black-globe")) screened++;
    else hits++;
  }
  const fire = { weapon, returnFire: returnFire ?? false, range, clouds, shots: guns.length, hits, screened };
  field.show(from.side, { type: "volley", segment: field.segment, from: from.tag, target: target.tag, ...fire });
  strike(field, from, target, weapon, hits * (weapon === "meson" ? HITS_FROM_A_MESON_GUN : 1));
  return true;
}

/** Each turret fires once a segment. */
export const lasersReady = (vessel: Vessel): readonly Laser[] =>
  isActive(vessel) ? vessel.condition.lasers.slice(vessel.fired) : [];

export function fireLasers(field: Field, from: Vessel, target: Vessel, returnFire: boolean): boolean {
  const guns = lasersReady(from);
  const fired = fireVolley(field, { from, origin: from, target, weapon: "laser", guns, aim: aimOf(from), returnFire });
  if (fired) from.fired += guns.length;
  return fired;
}

/** A meson gun aims as a beam laser does, but sand is nothing to it. It is too slow for return fire. */
export function fireMesons(field: Field, from: Vessel, target: Vessel): boolean {
  if (from.condition.mesons === 0) return false;
  const guns = Array<Laser>(from.condition.mesons).fill("beam");
  return fireVolley(field, { from, origin: from, target, weapon: "meson", guns, aim: aimOf(from) });
}

/** Turns lasers on something small, one after another until `most` have hit. The answer is how many did. */
export function fireInDefence(
  field: Field,
  vessel: Vessel,
  mark: { owner: Vessel; at: "missiles" | "fighter"; guns: readonly Laser[]; most: number },
): number {
  const modifier = (runningFor(vessel, "intercept") ? 0 : -2) - hitsOn(vessel.ship, "fire-control");
  let shots = 0;
  let hits = 0;
  for (const gun of mark.guns) {
    if (hits === mark.most) break;
    shots++;
    if (laserHits(field.dice, gun, modifier)) hits++;
  }
  if (shots === 0) return 0;
  vessel.fired += shots;
  const { segment } = field;
  const target = mark.owner.tag;
  field.show(vessel.side, { type: "defensive-fire", segment, from: vessel.tag, target, at: mark.at, shots, hits });
  return hits;
}

/** Segments until a cloud is too thin to matter. */
const CLOUD_LASTS = 10;

/**
 * Sand spoils the aim of both ships, so only one that is running or has the fewer lasers casts it:
 * one cloud a move, which drifts on as the ship was going.
 */
export function castSand(field: Field, vessel: Vessel): void {
  const { ship, condition, side } = vessel;
  if (ship.sand === 0 || condition.casters === 0) return;
  if (field.clouds.some(({ owner, castIn }) => owner === vessel && castIn === field.move)) return;
  const threat = nearest(vessel, side.enemies, isThreat);
  if (!threat || field.range(vessel, threat) > LONG_RANGE) return;
  const theirLasers = builtBattery(threat.ship).lasers.length;
  if (!vessel.flight && condition.lasers.length >= theirLasers) return;

  ship.sand--;
  field.clouds.push(
    Object.assign(field.launchedFrom(vessel), { castIn: field.move, until: field.segment + CLOUD_LASTS }),
  );
  field.launched(vessel, "sand", 1);
}
