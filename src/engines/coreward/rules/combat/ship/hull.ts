import type { Person } from "../../crew/people.ts";
import { SHIP_CLASSES } from "../../empire/classes.ts";
import type { Built } from "../../empire/technology.ts";
import { DAMAGE_STATES, type Damage, type System } from "./systems.ts";

/** A ship, as far as damage goes. */
export interface Hull extends Built {
  damage: Damage[];
  crew: Person[];
}

type Structure = Pick<Hull, "class" | "damage">;

/** As maps, since a battle asks more often than anything else, and looking up a changing key in an object is slow. */
const FITTINGS = new Map(
  Object.entries(SHIP_CLASSES).map(([name, { fittings }]) => [name, new Map(Object.entries(fittings))]),
);

export const fitted = (ship: Pick<Hull, "class">, system: System): number => FITTINGS.get(ship.class)?.get(system) ?? 0;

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
export const inOrder = <Item>(ship: Structure, system: System, items: readonly Item[]): readonly Item[] =>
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
