import { isAlive, isFit, type Person, type Role } from "../../crew/people.ts";
import { goAshore, takePrisoner } from "../../crew/prisoners.ts";
import { classOf } from "../../empire/classes.ts";
import { underNewFlag, withoutAssaults } from "../../empire/ships.ts";
import type { AftermathEvent } from "../../events.ts";
import { loseShip } from "../../expedition/captives.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import { loadOf, named } from "../../units.ts";
import { cargoRoom, damageTo, salvageRoom, works } from "../ship/condition.ts";
import { fateOf, verdictOf } from "../space/ending.ts";
import type { Field } from "../space/field.ts";
import type { Vessel } from "../space/vessel.ts";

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

const PRIZE_CREW = 2;
/** Tons of salvage for each hundred tons of ship. */
const SALVAGE = { stripped: 10, wrecked: 5 };
/** Who is sent into a prize, the first choice first. A ship keeps her captain, and one of each of these. */
const SPARED: readonly Role[] = ["engineer", "pilot", "marine", "ranger", "gunner", "scientist", "medic"];

const asNow = (run: Run, { owner, number }: Ship): Ship => run.world.get("ship", owner, number);

function prizeCrewFrom({ crew }: Ship): Person[] {
  const spare = SPARED.map((role) => crew.filter((person) => person.role === role && isFit(person)).slice(1));
  const inTurn = [...spare.flatMap((hands) => hands.slice(0, 1)), ...spare.flatMap((hands) => hands.slice(1))];
  return inTurn.slice(0, PRIZE_CREW);
}

type Scuttling = Extract<AftermathEvent, { type: "salvaged" }>["scuttled"];

function barToKeeping(captor: Ship, prize: Ship): Scuttling {
  if (captor.tactics.prizes === "strip") return "orders";
  if (prize.class === "fortress") return "fortress";
  if (damageTo(prize, "life-support")?.state === "destroyed") return "no-air";
  return prizeCrewFrom(captor).length < PRIZE_CREW ? "no-crew" : null;
}

/** Puts a prize crew aboard a captured ship, or else strips and scuttles her. */
function takePrize(run: Run, boarder: Ship, prize: Ship): void {
  const captor = asNow(run, boarder);
  const scuttled = barToKeeping(captor, prize);
  if (scuttled) {
    strip(run, captor, prize, scuttled);
    return;
  }
  const crew = prizeCrewFrom(captor);
  run.world.put({ ...captor, crew: captor.crew.filter((person) => !crew.includes(person)) });
  // Her warriors are disarmed.
  const ship = underNewFlag(run, { ...prize, warriors: 0 }, captor.owner, crew);
  run.emitFor(ship, {
    type: "prize-taken",
    class: ship.class,
    hex: ship.hex,
    by: named(captor),
    prizeCrew: crew.length,
    aboard: loadOf(ship),
  });
}

const salvageIn = (ship: Ship, rate: number): number => (classOf(ship.class).tons * rate) / 100;

function stow(run: Run, ship: Ship, wreck: Ship, scuttled: Scuttling, cargo: number, fuel = 0, missiles = 0): void {
  const stores = { cargo: ship.cargo + cargo, fuel: ship.fuel + fuel, missiles: ship.missiles + missiles };
  run.world.put({ ...ship, ...stores, freightFrom: cargo > 0 ? null : ship.freightFrom });
  run.emit(ship.owner, { type: "salvaged", by: named(ship), wreck: wreck.name, scuttled, cargo, fuel, missiles });
}

function strip(run: Run, captor: Ship, prize: Ship, scuttled: Scuttling): void {
  const figures = classOf(captor.class);
  const salvage = (prize.freightFrom ? 0 : prize.cargo) + salvageIn(prize, SALVAGE.stripped);
  const fuel = Math.min(prize.fuel, figures.tank - captor.fuel);
  const missiles = works(captor, "magazine") ? Math.min(prize.missiles, figures.missiles - captor.missiles) : 0;
  stow(run, captor, prize, scuttled, Math.min(salvageRoom(captor), salvage), fuel, missiles);
}

/** The first of the victors with room in her hold picks over a wreck. */
function salvageWreck(run: Run, victors: readonly Ship[], wreck: Ship): void {
  const ship = victors.map((victor) => asNow(run, victor)).find((victor) => salvageRoom(victor) > 0);
  if (ship) stow(run, ship, wreck, null, Math.min(cargoRoom(ship), salvageIn(wreck, SALVAGE.wrecked)));
}
