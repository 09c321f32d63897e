import { isAlive, type Person } from "../../crew/people.ts";
import { goAshore, takePrisoner } from "../../crew/prisoners.ts";
import { withoutAssaults } from "../../empire/ships.ts";
import { loseShip } from "../../expedition/captives.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import { loadOf } from "../../units.ts";
import { fateOf, verdictOf } from "../space/ending.ts";
import type { Field } from "../space/field.ts";
import type { Vessel } from "../space/vessel.ts";
import { salvageWreck, takePrize } from "./prizes.ts";

/** Morale that a captain gains with each victory, up to this. */
const HIGHEST_MORALE = 20;

const stayed = (vessel: Vessel): boolean => fateOf(vessel) === "held" || fateOf(vessel) === "adrift";
const isLost = ({ status }: Vessel): boolean => status === "destroyed" || status === "captured";

/** Writes a battle's results into the world: the ships that are left first, since they take the prizes. */
export function settleBattle(run: Run, field: Field): void {
  for (const side of field.sides) {
    const verdict = verdictOf(side);
    for (const vessel of side.vessels) {
      if (isLost(vessel)) continue;
      keep(run, vessel, verdict === "won");
      if (verdict === "lost" || !stayed(vessel)) driveOff(run, run.world.get("ship", side.player, vessel.ship.number));
    }
  }
  for (const vessel of field.vessels) {
    for (const { owner, person } of vessel.captives) {
      if (isLost(vessel)) goAshore(run, owner, [person].filter(isAlive));
      else takePrisoner(run, vessel.ship.owner, owner, [person].filter(isAlive));
    }
    if (isLost(vessel)) lose(run, field, vessel);
  }
}

/** No standing order sends a beaten ship back into the same fight. */
function driveOff(run: Run, ship: Ship): void {
  run.drivenOff.add(ship.key);
  const standing = withoutAssaults(ship.standing);
  if (!ship.route && standing.length === ship.standing.length) return;
  run.world.put({ ...ship, route: null, standing });
  run.emitFor(ship, { type: "route-ended", hex: ship.hex, why: "driven-off" });
}

const heartened = (person: Person): Person =>
  person.role === "captain" ? { ...person, morale: Math.min(HIGHEST_MORALE, person.morale + 1) } : person;

function keep(run: Run, { ship, status, condition }: Vessel, won: boolean): void {
  const living = ship.crew.filter(isAlive);
  const after: Ship = { ...ship, crew: won ? living.map(heartened) : living };
  const refuge = status === "jumped" && condition.refuge;
  run.world.put(refuge ? { ...after, hex: refuge.hex, arrived: run.revision, fuel: ship.fuel - refuge.fuel } : after);
  if (refuge) run.emitFor(ship, { type: "fled", from: ship.hex, to: refuge.hex });
}

/** Survivors of a wreck are picked up by a friend if one is left, else by an enemy, else by nobody. */
function lose(run: Run, field: Field, vessel: Vessel): void {
  const { ship, side, captor } = vessel;
  const onField = field.vessels.filter((other) => fateOf(other) === "held");
  const enemies = onField.filter((other) => side.foes.has(other.side.player));
  const friendLeft = !captor && (onField.length > enemies.length || side.vessels.some(stayed));
  const jailer = captor ?? (friendLeft ? undefined : enemies[0]);
  const survivors = jailer || friendLeft ? ship.crew.filter(isAlive) : [];

  loseShip(run, ship);
  run.emitFor(ship, {
    type: "ship-lost",
    hex: ship.hex,
    cause: captor ? "captured" : "destroyed",
    survivors: survivors.length,
    aboard: loadOf(ship),
    heldBy: jailer?.ship.owner ?? null,
  });
  if (jailer) takePrisoner(run, jailer.ship.owner, ship.owner, survivors);
  else goAshore(run, ship.owner, survivors);

  const victors = enemies.filter((enemy) => verdictOf(enemy.side) === "won").map((enemy) => enemy.ship);
  if (captor) takePrize(run, captor.ship, ship);
  else salvageWreck(run, victors, ship);
}
