import type { Dice } from "../dice.ts";
import type { Ship } from "../records.ts";
import { DAMAGE_STATES, type Damage, type DamageState, fitted, type Hull, type System } from "./systems.ts";
import type { Struck } from "./tables.ts";

interface Harm {
  system: System;
  state: DamageState;
  hits: number;
}

const worn = (system: System, hits = 1): Harm => ({ system, state: "damaged", hits });
const disabled = (system: System): Harm => ({ system, state: "disabled", hits: 0 });
const crippled = (system: System): Harm => ({ system, state: "crippled", hits: 0 });
const destroyed = (system: System): Harm => ({ system, state: "destroyed", hits: 0 });

/** What each row does, and so which system a ship must have for the row to take a hit. */
export const HARM: Record<Exclude<Struck, "fuel" | "no-effect">, Harm> = {
  bay: disabled("bay"),
  "bay-crippled": crippled("bay"),
  "boat-deck": worn("boat-deck"),
  "boat-deck-crippled": crippled("boat-deck"),
  "cargo-destroyed": destroyed("cargo-hold"),
  "cargo-hold": worn("cargo-hold"),
  "cold-berth": worn("cold-berth"),
  communications: worn("communications"),
  "communications-disabled": disabled("communications"),
  computer: worn("computer"),
  "computer-3": worn("computer", 3),
  "computer-6": worn("computer", 6),
  "computer-10": worn("computer", 10),
  "fire-control": worn("fire-control"),
  "fire-control-crippled": crippled("fire-control"),
  "fire-control-destroyed": destroyed("fire-control"),
  "frozen-watch-destroyed": crippled("cold-berth"),
  "fuel-purification": disabled("fuel-purification"),
  galley: disabled("galley"),
  gravitics: disabled("gravitics"),
  "gravitics-destroyed": destroyed("gravitics"),
  "helm-disabled": disabled("helm"),
  "j-drive": worn("j-drive"),
  "j-drive-controls": disabled("j-drive-controls"),
  "j-drive-crippled": crippled("j-drive"),
  lab: disabled("lab"),
  "launch-tube": disabled("launch-tube"),
  "life-support": disabled("life-support"),
  "life-support-destroyed": destroyed("life-support"),
  "m-drive": worn("m-drive"),
  "m-drive-controls": disabled("m-drive-controls"),
  "m-drive-crippled": crippled("m-drive"),
  magazine: disabled("magazine"),
  "magazine-explodes": destroyed("magazine"),
  "power-plant": worn("power-plant"),
  "power-plant-crippled": crippled("power-plant"),
  "programs-wiped": destroyed("programs"),
  "screen-generator": worn("screen-generator"),
  "screen-generator-destroyed": destroyed("screen-generator"),
  sensors: disabled("sensors"),
  "sensors-destroyed": destroyed("sensors"),
  servos: disabled("servos"),
  shop: disabled("shop"),
  "sick-bay": disabled("sick-bay"),
  stateroom: disabled("stateroom"),
  "streamlining-shattered": crippled("streamlining"),
  turret: disabled("turret"),
  "turret-destroyed": destroyed("turret"),
  "turrets-lock": disabled("turret-drive"),
};

export interface HitEffect {
  /** The system as the hit left it; null where the hit did it no further harm. */
  damage: Damage | null;
  fuelLost: number;
  sleepersLost: number;
}

const NO_EFFECT: HitEffect = { damage: null, fuelLost: 0, sleepersLost: 0 };

export function applyHit(ship: Ship, struck: Struck, dice: Dice): { ship: Ship; effect: HitEffect } {
  if (struck === "no-effect") return { ship, effect: NO_EFFECT };
  if (struck === "fuel") {
    const fuelLost = Math.min(ship.fuel, dice.total("fuel-lost", 6, 6, -1));
    return { ship: { ...ship, fuel: ship.fuel - fuelLost }, effect: { ...NO_EFFECT, fuelLost } };
  }

  const harm = struck === "lab" && fitted(ship, "lab") === 0 ? crippled("air-lock") : HARM[struck];
  const units = fitted(ship, harm.system);
  const unit = units > 1 ? dice.total(`which-${harm.system}`, 1, units) : 1;
  const before = ship.damage.find((damage) => damage.system === harm.system && damage.unit === unit);
  const damage = worsen(before, harm, unit);
  if (!damage) return { ship, effect: NO_EFFECT };

  const sleepersLost = sleepersKilled(ship, struck);
  return {
    ship: {
      ...ship,
      sleepers: ship.sleepers - sleepersLost,
      damage: [...ship.damage.filter((other) => other !== before), damage],
    },
    effect: { damage, fuelLost: 0, sleepersLost },
  };
}

function worsen(before: Damage | undefined, harm: Harm, unit: number): Damage | null {
  if (!before) return { ...harm, unit };
  const worse = DAMAGE_STATES.indexOf(harm.state) > DAMAGE_STATES.indexOf(before.state);
  if (before.state === "destroyed" || (!worse && harm.hits === 0)) return null;
  return { ...before, state: worse ? harm.state : before.state, hits: before.hits + harm.hits };
}

function sleepersKilled(ship: Ship, struck: Struck): number {
  if (struck === "cold-berth") return Math.min(1, ship.sleepers);
  return struck === "frozen-watch-destroyed" ? Math.ceil(ship.sleepers / fitted(ship, "cold-berth")) : 0;
}

const URGENT_FIRST: readonly System[] = [
  "life-support",
  "helm",
  "sensors",
  "turret-drive",
  "turret",
  "fuel-purification",
];

export function byUrgency(a: Damage, b: Damage): number {
  const rank = ({ system }: Damage): number =>
    URGENT_FIRST.includes(system) ? URGENT_FIRST.indexOf(system) : URGENT_FIRST.length;
  return rank(a) - rank(b);
}

/** One throw at the most urgent disabled system; null when nothing is disabled. */
export function damageControl<Repaired extends Hull>(
  ship: Repaired,
  dice: Dice,
): { ship: Repaired; system: System; repaired: boolean } | null {
  const [job] = ship.damage.filter(({ state }) => state === "disabled").sort(byUrgency);
  if (!job) return null;
  if (!dice.succeeds("damage-control", 9)) return { ship, system: job.system, repaired: false };
  const rest = ship.damage.filter((damage) => damage !== job);
  const damage: Damage[] = job.hits > 0 ? [...rest, { ...job, state: "damaged" }] : rest;
  return { ship: { ...ship, damage }, system: job.system, repaired: true };
}
