import { damageControl } from "../combat/damage.ts";
import { canSkim, type Damage, type Hull, type System, works } from "../combat/systems.ts";
import { named } from "../events.ts";
import type { Hex } from "../galaxy/hex.ts";
import { shipName } from "../galaxy/names.ts";
import { keyOf, type Ship } from "../records.ts";
import type { Run } from "../run.ts";
import type { KnownSystem } from "./chart.ts";
import { SHIP_CLASSES, type ShipClass } from "./classes.ts";

export const DAYS_IN_TURN = 7;
export const TONS_FOR_A_CREDIT = 5;

export function launchShip(run: Run, owner: number, shipClass: ShipClass, hex: Hex): Ship {
  const empire = run.world.get("empire", owner);
  const number = empire.shipsBuilt + 1;
  const key = keyOf("ship", owner, number);
  const taken = run.world.ownedBy("ship", owner).map(({ name }) => name);
  const { tank, sleepers } = SHIP_CLASSES[shipClass];
  run.world.put({ ...empire, shipsBuilt: number });
  return run.world.put<Ship>({
    kind: "ship",
    key,
    owner,
    number,
    name: shipName(run.dice("name", key), taken),
    class: shipClass,
    hex,
    arrived: run.revision,
    fuel: tank,
    stance: "defend",
    wounded: 0,
    sleepers,
    damage: [],
  });
}

export type FuelSource = "colony" | "gas-giant" | "port";

export const sellsFuel = ({ profile }: KnownSystem): boolean => profile !== null && "ABC".includes(profile.starport);

/** The cheapest place in a system where this ship can fill its tanks. */
export function fuelSource(ship: Hull, player: number, system: KnownSystem): FuelSource | null {
  if (system.colony?.owner === player) return "colony";
  if (system.gasGiant && canSkim(ship)) return "gas-giant";
  return sellsFuel(system) ? "port" : null;
}

/** Class A and B ports and the player's own colonies can put any damage right. */
export const hasYard = (player: number, system: KnownSystem): boolean =>
  system.colony?.owner === player || (system.profile !== null && "AB".includes(system.profile.starport));

const REPAIR_PRICES = { damaged: 0, disabled: 5, crippled: 20, destroyed: 40 };
const PRICE_OF_A_HIT = 4;

export const repairPrice = ({ state, hits }: Damage): number =>
  REPAIR_PRICES[state] + (state === "destroyed" ? 0 : hits * PRICE_OF_A_HIT);

/** Between turns the crew throws once a day at what is disabled, and the wounded mend. */
export function recover(run: Run, player: number): void {
  for (const ship of run.world.ownedBy("ship", player)) healCrew(run, patchUp(run, ship));
}

function patchUp(run: Run, before: Ship): Ship {
  if (!before.damage.some(({ state }) => state === "disabled")) return before;
  const dice = run.dice("crew-repairs", before.key);
  const systems: System[] = [];
  let ship = before;
  for (let day = 0; day < DAYS_IN_TURN; day++) {
    const attempt = damageControl(ship, dice);
    if (!attempt?.repaired) continue;
    ship = attempt.ship;
    systems.push(attempt.system);
  }
  run.emit(ship.owner, { type: "crew-repairs", ship: named(ship), systems }, dice.take());
  return run.world.put(ship);
}

function healCrew(run: Run, ship: Ship): void {
  const healed = Math.min(ship.wounded, works(ship, "sick-bay") ? 2 : 1);
  if (healed === 0) return;
  run.world.put({ ...ship, wounded: ship.wounded - healed });
  run.emit(ship.owner, { type: "crew-healed", ship: named(ship), healed });
}
