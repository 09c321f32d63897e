import { damageControl, fitHands, workingCopy, works } from "../combat/ship/condition.ts";
import type { System } from "../combat/ship/systems.ts";
import { DEFAULT_TACTICS } from "../combat/tactics.ts";
import { healed, type Person, recruit, rolesIn, woundedIn } from "../crew/people.ts";
import { DEFAULT_PLAN } from "../expedition/plans.ts";
import type { Hex } from "../galaxy/hex.ts";
import { shipName, unlike } from "../galaxy/names.ts";
import { keyOf, type Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { hasAdvance } from "./advances.ts";
import type { ShipClass } from "./classes.ts";
import { classOf } from "./classes.ts";
import { FIRST_MARKS, levelsOf } from "./technology.ts";

export const DAYS_IN_TURN = 7;
/** Between battles, damage control throws once a watch. */
const WATCHES_IN_TURN = 3 * DAYS_IN_TURN;

type ShipId = Pick<Ship, "key" | "owner" | "number">;

/** Adds a ship to a player's fleet, under the next number. */
function commission(run: Run, owner: number, make: (id: ShipId) => Ship): Ship {
  const number = run.empire(owner).shipsBuilt + 1;
  run.amendEmpire(owner, { shipsBuilt: number });
  return run.world.put(make({ key: keyOf("ship", owner, number), owner, number }));
}

export function newShip(id: ShipId, shipClass: ShipClass, hex: Hex, name: string, crew: Person[]): Ship {
  const { tank, sleepers, missiles, sand } = classOf(shipClass);
  return {
    kind: "ship",
    ...id,
    name,
    class: shipClass,
    marks: FIRST_MARKS,
    fleet: null,
    route: null,
    standing: [],
    hex,
    arrived: 0,
    fuel: tank,
    stance: "defend",
    tactics: DEFAULT_TACTICS,
    plan: DEFAULT_PLAN,
    crew,
    party: null,
    samples: [],
    sleepers,
    warriors: 0,
    missiles,
    sand,
    cargo: 0,
    freightFrom: null,
    damage: [],
  };
}

export function launchShip(run: Run, owner: number, shipClass: ShipClass, hex: Hex): Ship {
  const taken = run.world.ownedBy("ship", owner).map(({ name }) => name);
  return commission(run, owner, (id) => {
    const name = shipName(run.dice("name", id.key), owner, taken);
    const crew = recruit(run.dice("crew", id.key), rolesIn(classOf(shipClass).crew));
    const marks = levelsOf(run.empire(owner).research);
    // A fortress is never the intruder.
    return { ...newShip(id, shipClass, hex, name, crew), marks, arrived: shipClass === "fortress" ? 0 : run.revision };
  });
}

/** A prize or a gift, as one of its new owner's ships. It keeps none of its orders. */
export function underNewFlag(run: Run, ship: Ship, owner: number, crew: Person[]): Ship {
  return commission(run, owner, (id) => ({
    ...ship,
    ...id,
    name: unlike(ship.name, run.world.ownedBy("ship", owner)),
    crew,
    stance: "evade",
    tactics: DEFAULT_TACTICS,
    plan: DEFAULT_PLAN,
    party: null,
    fleet: null,
    route: null,
    standing: [],
  }));
}

/** The wounded mend, and the crew works at what is disabled. */
export function recover(run: Run, player: number): void {
  for (const ship of run.world.ownedBy("ship", player)) patchUp(run, healCrew(run, ship));
}

function patchUp(run: Run, before: Ship): void {
  if (!before.damage.some(({ state }) => state === "disabled")) return;
  const dice = run.dice("crew-repairs", before.key);
  const ship = workingCopy(before);
  const systems: System[] = [];
  for (let watch = 0; watch < WATCHES_IN_TURN; watch++) {
    const attempt = damageControl(ship, ["air", ...ship.tactics.mend], dice);
    if (attempt?.repaired) systems.push(attempt.system);
  }
  run.world.put(ship);
  run.emitFor(ship, { type: "crew-repairs", systems }, dice.take());
}

/** Those who can stand go on working, unless there is a sick bay and a medic to keep them in it. */
function healCrew(run: Run, ship: Ship): Ship {
  if (woundedIn(ship.crew) === 0) return ship;
  const nursed = (works(ship, "sick-bay") && fitHands(ship, "medic") > 0) || hasAdvance(run, ship.owner, "medicine");
  const crew = ship.crew.map((person) => healed(person, DAYS_IN_TURN, nursed));
  const well = woundedIn(ship.crew) - woundedIn(crew);
  if (well > 0) run.emitFor(ship, { type: "crew-healed", healed: well });
  return run.world.put({ ...ship, crew });
}

/** A fortress does not count, as it goes nowhere. */
export const isLastShip = (
  ship: Pick<Ship, "class" | "number">,
  fleet: Iterable<Pick<Ship, "class" | "number">>,
): boolean =>
  ship.class !== "fortress" && [...fleet].every((other) => other.number === ship.number || other.class === "fortress");

/** A standing attack is on one world, so it ends when the ship is sent or driven elsewhere. */
export const withoutAssaults = (standing: readonly string[]): string[] =>
  standing.filter((order) => order !== "INVADE" && order !== "BLOCKADE");
