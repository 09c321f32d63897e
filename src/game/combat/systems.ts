import { SHIP_CLASSES, type ShipClass } from "../empire/classes.ts";

export type System =
  | "air-lock"
  | "aux-bridge"
  | "bay"
  | "boat-deck"
  | "cargo-hold"
  | "cold-berth"
  | "communications"
  | "computer"
  | "fire-control"
  | "fuel-purification"
  | "galley"
  | "gravitics"
  | "helm"
  | "j-drive"
  | "j-drive-controls"
  | "lab"
  | "launch-tube"
  | "life-support"
  | "m-drive"
  | "m-drive-controls"
  | "magazine"
  | "power-plant"
  | "programs"
  | "screen-generator"
  | "sensors"
  | "servos"
  | "shop"
  | "sick-bay"
  | "stateroom"
  | "streamlining"
  | "turret"
  | "turret-drive";

/** From the least harm to the most. A damaged system still works, the worse for each hit. */
export const DAMAGE_STATES = ["damaged", "disabled", "crippled", "destroyed"] as const;
export type DamageState = (typeof DAMAGE_STATES)[number];

export interface Damage {
  system: System;
  /** Which one, from 1, where the ship has several. */
  unit: number;
  state: DamageState;
  /** Hits that wear it down; they stay when a disabled system is put right in space. */
  hits: number;
}

export interface Hull {
  class: ShipClass;
  damage: Damage[];
}

const COMPUTER_DEAD_AT = 12;

export const fitted = (ship: Hull, system: System): number => SHIP_CLASSES[ship.class].fittings[system] ?? 0;

export const hitsOn = (ship: Hull, system: System): number =>
  ship.damage.find((damage) => damage.system === system)?.hits ?? 0;

/** How many of a system are in working order. */
export const working = (ship: Hull, system: System): number =>
  fitted(ship, system) - ship.damage.filter((damage) => damage.system === system && damage.state !== "damaged").length;

export const works = (ship: Hull, system: System): boolean => working(ship, system) > 0;

const rating = (ship: Hull, system: System, built: number): number =>
  works(ship, system) ? Math.max(0, built - hitsOn(ship, system)) : 0;

/** The plant is built one rating above the larger drive, and limits both. */
function power(ship: Hull): number {
  const { jump, thrust } = SHIP_CLASSES[ship.class];
  return rating(ship, "power-plant", Math.max(jump, thrust) + 1);
}

const drive = (ship: Hull, system: System, built: number): number =>
  works(ship, "helm") ? Math.min(power(ship), rating(ship, system, built)) : 0;

export const thrustOf = (ship: Hull): number => drive(ship, "m-drive", SHIP_CLASSES[ship.class].thrust);
export const jumpOf = (ship: Hull): number => drive(ship, "j-drive", SHIP_CLASSES[ship.class].jump);

export const computerAlive = (ship: Hull): boolean =>
  works(ship, "programs") && hitsOn(ship, "computer") < COMPUTER_DEAD_AT;

/** Turrets that can fire. With their drives locked, only the one with a gunner inside can. */
export function turretsOf(ship: Hull): number {
  if (power(ship) === 0 || !works(ship, "sensors") || !works(ship, "fire-control")) return 0;
  return Math.min(working(ship, "turret"), works(ship, "turret-drive") ? Number.POSITIVE_INFINITY : 1);
}

export const canSkim = (ship: Hull): boolean =>
  works(ship, "streamlining") && works(ship, "fuel-purification") && thrustOf(ship) > 0;
