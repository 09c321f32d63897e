import type { Dice } from "../../../../../kit/dice.ts";
import { isFit, type Person, type Role } from "../../crew/people.ts";
import type { ShipClass } from "../../empire/classes.ts";
import { classOf } from "../../empire/classes.ts";
import { type Built, figuresOf } from "../../empire/technology.ts";
import type { Bay, CraftKind, Turret } from "../../shipwright/figures.ts";
import type { Program } from "./programs.ts";
import { DAMAGE_STATES, type Damage, type System } from "./systems.ts";

/** A ship, as far as damage goes. */
export interface Hull extends Built {
  damage: Damage[];
  crew: Person[];
}

type Structure = Pick<Hull, "class" | "damage">;

/** As maps, since a battle asks more often than anything else, and looking up a changing key in an object is slow. */
const fittingsOfClasses = new Map<ShipClass, Map<string, number>>();

export function fitted(ship: Pick<Hull, "class">, system: System): number {
  let fittings = fittingsOfClasses.get(ship.class);
  if (!fittings) {
    fittings = new Map(Object.entries(classOf(ship.class).fittings));
    fittingsOfClasses.set(ship.class, fittings);
  }
  return fittings.get(system) ?? 0;
}

export function damageTo(ship: Structure, system: System, unit = 1): Damage | undefined {
  for (const damage of ship.damage) if (damage.system === system && damage.unit === unit) return damage;
  return undefined;
}

export const hitsOn = (ship: Structure, system: System, unit = 1): number => damageTo(ship, system, unit)?.hits ?? 0;

export const unitWorks = (ship: Structure, system: System, unit: number): boolean =>
  (damageTo(ship, system, unit)?.state ?? "damaged") === "damaged";

/** How many of a system are out of action. */
export function broken(ship: Structure, system: System): number {
  let count = 0;
  for (const damage of ship.damage) if (damage.system === system && damage.state !== "damaged") count++;
  return count;
}

export const working = (ship: Structure, system: System): number => fitted(ship, system) - broken(ship, system);
export const works = (ship: Structure, system: System): boolean => working(ship, system) > 0;

/** Those of a ship's turrets, bays, screens or programs that are in working order. */
const inOrder = <Item>(ship: Structure, system: System, items: readonly Item[]): readonly Item[] =>
  broken(ship, system) === 0 ? items : items.filter((_, index) => unitWorks(ship, system, index + 1));

/** Adds harm to a working copy of a ship. The answer is the system as it now is, or null if it is no worse. */
export function worsen(ship: Structure, harm: Damage): Damage | null {
  const before = damageTo(ship, harm.system, harm.unit);
  if (!before) {
    ship.damage.push(harm);
    return harm;
  }
  const worse = DAMAGE_STATES.indexOf(harm.state) > DAMAGE_STATES.indexOf(before.state);
  if (before.state === "destroyed" || (!worse && harm.hits === 0)) return null;
  const { system, unit } = harm;
  const after = { system, unit, state: worse ? harm.state : before.state, hits: before.hits + harm.hits };
  ship.damage[ship.damage.indexOf(before)] = after;
  return after;
}

/** A copy whose damage and crew may be changed in place. */
export const workingCopy = <Whole extends Hull>(ship: Whole): Whole => ({
  ...ship,
  damage: [...ship.damage],
  crew: [...ship.crew],
});

export const COMPUTER_DEAD_AT = 12;
export const TONS_IN_A_HOLD = 40;
const LAUNCHERS_IN_A_BAY = 3;

export function fitHands({ crew }: Pick<Hull, "crew">, role?: Role): number {
  let count = 0;
  for (const person of crew) if ((role === undefined || person.role === role) && isFit(person)) count++;
  return count;
}

const rating = (ship: Hull, system: System, built: number): number =>
  works(ship, system) ? Math.max(0, built - hitsOn(ship, system)) : 0;

export const powerOf = (ship: Hull): number => rating(ship, "power-plant", figuresOf(ship).power);

/** Either bridge can work a drive, and failing both, an engineer beside it. */
const hasControl = (ship: Hull, controls: System): boolean =>
  works(ship, "helm") && (works(ship, controls) ? ship.crew.some(isFit) : fitHands(ship, "engineer") > 0);

export const thrustOf = (ship: Hull): number =>
  hasControl(ship, "m-drive-controls") ? Math.min(powerOf(ship), rating(ship, "m-drive", figuresOf(ship).thrust)) : 0;

/** The stored programs that the computer can still run. */
export const programsOf = (ship: Hull): readonly Program[] =>
  hitsOn(ship, "computer") < COMPUTER_DEAD_AT ? inOrder(ship, "program", classOf(ship.class).programs) : [];

/** What keeps a ship from jumping, fuel aside. A jump lasts a week, so it needs air. */
export function barToJump(ship: Hull): System | "crew" | null {
  if (rating(ship, "j-drive", figuresOf(ship).jump) === 0) return "j-drive";
  if (powerOf(ship) === 0) return "power-plant";
  if (!works(ship, "helm")) return "helm";
  if (!works(ship, "life-support")) return "life-support";
  if (!ship.crew.some(isFit)) return "crew";
  if (!hasControl(ship, "j-drive-controls")) return "j-drive-controls";
  if (hitsOn(ship, "computer") >= COMPUTER_DEAD_AT) return "computer";
  return programsOf(ship).some(({ purpose }) => purpose === "jump") ? null : "program";
}

export const jumpOf = (ship: Hull): number =>
  barToJump(ship) ? 0 : Math.min(powerOf(ship), rating(ship, "j-drive", figuresOf(ship).jump));

export type Laser = Extract<Turret, "beam" | "pulse">;

interface Battery {
  lasers: readonly Laser[];
  mesons: number;
  launchers: number;
  casters: number;
}

const NO_WEAPONS: Battery = { lasers: [], mesons: 0, launchers: 0, casters: 0 };

function battery(turrets: readonly Turret[], bays: readonly Bay[], powered: boolean): Battery {
  const count = <Kind>(mounts: readonly Kind[], kind: Kind): number => mounts.filter((mount) => mount === kind).length;
  return {
    lasers: powered ? turrets.filter((turret) => turret === "beam" || turret === "pulse") : [],
    mesons: powered ? count(bays, "meson") : 0,
    launchers: count(turrets, "missile") + LAUNCHERS_IN_A_BAY * count(bays, "missile"),
    casters: count(turrets, "sand"),
  };
}

export const builtBattery = ({ class: shipClass }: Pick<Hull, "class">): Battery =>
  battery(classOf(shipClass).turrets, classOf(shipClass).bays, true);

/** The gunners sit in the first turrets that work. The rest are laid from the bridge. */
const mannedTurrets = (ship: Hull): readonly Turret[] =>
  inOrder(ship, "turret", classOf(ship.class).turrets).slice(0, fitHands(ship, "gunner"));

/** The weapons that can fire at another ship. */
export function batteryOf(ship: Hull): Battery {
  if (!works(ship, "sensors") || !works(ship, "fire-control") || !ship.crew.some(isFit)) return NO_WEAPONS;
  const { turrets, bays } = classOf(ship.class);
  const trainable = works(ship, "turret-drive") ? inOrder(ship, "turret", turrets) : mannedTurrets(ship);
  return battery(trainable, inOrder(ship, "bay", bays), powerOf(ship) > 0);
}

/** A gunner can aim at boarders by eye, even in a blind ship. */
export const lasersAgainstBoarders = (ship: Hull): readonly Laser[] =>
  works(ship, "fire-control") ? battery(mannedTurrets(ship), [], powerOf(ship) > 0).lasers : [];

/** Launchers count only while there are missiles, and a program to guide them. */
export function firepowerOf(ship: Hull & { missiles: number }, { lasers, mesons, launchers }: Battery): number {
  const launches = ship.missiles > 0 && programsOf(ship).some(({ purpose }) => purpose === "launch");
  return lasers.length + 3 * mesons + (launches ? launchers : 0);
}

export const isArmed = (ship: Hull & { missiles: number }): boolean => firepowerOf(ship, batteryOf(ship)) > 0;

/** The units of the craft of one kind that could leave the deck and fly. */
export function craftReady(ship: Hull, kind: CraftKind): number[] {
  if (!works(ship, "boat-deck")) return [];
  return classOf(ship.class).craft.flatMap((carried, index) =>
    carried === kind && unitWorks(ship, "craft-drive", index + 1) && unitWorks(ship, "craft-cabin", index + 1)
      ? index + 1
      : [],
  );
}

const hasBoat = (ship: Hull): boolean => craftReady(ship, "boat").length > 0;
const fliesInAir = (ship: Hull): boolean => works(ship, "streamlining") && thrustOf(ship) > 0;

export const canSkim = (ship: Hull): boolean => fliesInAir(ship) && works(ship, "fuel-purification");
export const canDisembark = (ship: Hull): boolean => works(ship, "air-lock") || hasBoat(ship);

/** What keeps a ship from putting people on a world. A boat gets round all of it. */
export function barToLanding(ship: Hull, hasAir: boolean): System | null {
  if (hasBoat(ship)) return null;
  if (!works(ship, "air-lock")) return "air-lock";
  if (thrustOf(ship) === 0) return "m-drive";
  if (!hasAir || fliesInAir(ship)) return null;
  return fitted(ship, "streamlining") > 0 ? "streamlining" : "boat-deck";
}

export const cargoRoom = (ship: Hull & { cargo: number }): number =>
  Math.max(0, working(ship, "cargo-hold") * TONS_IN_A_HOLD - ship.cargo);

export const makesRadioContact = (ship: Hull, dice: Dice): boolean =>
  works(ship, "communications") && dice.succeeds("radio", 3, 0 - hitsOn(ship, "communications"));

/** Freight and salvage sell differently, so they do not share a ship. */
export const salvageRoom = (ship: Hull & { cargo: number; freightFrom: string | null }): number =>
  ship.cargo > 0 && ship.freightFrom ? 0 : cargoRoom(ship);

/** What a player may tell damage control to see to first, in the order that it takes them unasked. */
export const JOBS = ["sensors", "helm", "weapons", "air", "radio"] as const;
export type Mending = (typeof JOBS)[number];

const SYSTEMS_OF: Record<Mending, readonly System[]> = {
  sensors: ["sensors"],
  helm: ["helm", "m-drive-controls", "j-drive-controls", "gravitics"],
  weapons: ["turret-drive", "bay", "turret", "hoist-servos", "launch-tube"],
  air: ["life-support"],
  radio: ["communications"],
};

const ELECTRONIC: readonly System[] = ["sensors", "communications", "helm", "m-drive-controls", "j-drive-controls"];

const JOB_OF = new Map(JOBS.flatMap((job) => SYSTEMS_OF[job].map((system) => [system, job] as const)));
const USUAL_ORDER = [...JOB_OF.keys()];

/** Lowest for the given jobs, then the other jobs, then the rest. */
function rankOf({ system }: Damage, first: readonly Mending[]): number {
  const job = JOB_OF.get(system);
  if (!job) return USUAL_ORDER.length;
  return (
    USUAL_ORDER.indexOf(system) - (first.includes(job) ? (first.length - first.indexOf(job)) * USUAL_ORDER.length : 0)
  );
}

export const byUrgency = (a: Damage, b: Damage): number => rankOf(a, []) - rankOf(b, []);

export interface Attempt {
  system: System;
  unit: number;
  repaired: boolean;
}

/** One throw at the most urgent disabled system of a working copy. Null when there is no such job, or nobody to do it. */
export function damageControl(ship: Hull, first: readonly Mending[], dice: Dice, oddJobs = dice): Attempt | null {
  let job: Damage | undefined;
  for (const damage of ship.damage)
    if (damage.state === "disabled" && (!job || rankOf(damage, first) < rankOf(job, first))) job = damage;
  if (!job || fitHands(ship) === 0) return null;

  const { system, unit } = job;
  const shopsLost = broken(ship, ELECTRONIC.includes(system) ? "electronics-shop" : "machine-shop");
  const repaired = (JOB_OF.has(system) ? dice : oddJobs).succeeds(
    "damage-control",
    9,
    (fitHands(ship, "engineer") > 0 ? 0 : -2) - shopsLost,
  );
  if (repaired) {
    const worn: Damage[] = job.hits > 0 ? [{ ...job, state: "damaged" }] : [];
    ship.damage.splice(ship.damage.indexOf(job), 1, ...worn);
  }
  return { system, unit, repaired };
}
