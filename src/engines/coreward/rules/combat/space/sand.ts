import { builtBattery } from "../ship/condition.ts";
import type { Field } from "./field.ts";
import { LONG_RANGE, nearest } from "./targeting.ts";
import { isThreat, type Vessel } from "./vessel.ts";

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
  field.show(side, { type: "launch", segment: field.segment, from: vessel.tag, what: "sand", count: 1 });
}
