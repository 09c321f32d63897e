import { isFit, type Person, type Role } from "../../crew/people.ts";
import { SHIP_CLASSES } from "../../empire/classes.ts";
import { underNewFlag } from "../../empire/ships.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import { loadOf, named } from "../../units.ts";
import { cargoRoom, damageTo, salvageRoom, works } from "../ship/condition.ts";
import type { AftermathEvent } from "./events.ts";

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
export function takePrize(run: Run, boarder: Ship, prize: Ship): void {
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

const salvageIn = (ship: Ship, rate: number): number => (SHIP_CLASSES[ship.class].tons * rate) / 100;

function stow(run: Run, ship: Ship, wreck: Ship, scuttled: Scuttling, cargo: number, fuel = 0, missiles = 0): void {
  const stores = { cargo: ship.cargo + cargo, fuel: ship.fuel + fuel, missiles: ship.missiles + missiles };
  run.world.put({ ...ship, ...stores, freightFrom: cargo > 0 ? null : ship.freightFrom });
  run.emit(ship.owner, { type: "salvaged", by: named(ship), wreck: wreck.name, scuttled, cargo, fuel, missiles });
}

function strip(run: Run, captor: Ship, prize: Ship, scuttled: Scuttling): void {
  const figures = SHIP_CLASSES[captor.class];
  const salvage = (prize.freightFrom ? 0 : prize.cargo) + salvageIn(prize, SALVAGE.stripped);
  const fuel = Math.min(prize.fuel, figures.tank - captor.fuel);
  const missiles = works(captor, "magazine") ? Math.min(prize.missiles, figures.missiles - captor.missiles) : 0;
  stow(run, captor, prize, scuttled, Math.min(salvageRoom(captor), salvage), fuel, missiles);
}

/** The first of the victors with room in her hold picks over a wreck. */
export function salvageWreck(run: Run, victors: readonly Ship[], wreck: Ship): void {
  const ship = victors.map((victor) => asNow(run, victor)).find((victor) => salvageRoom(victor) > 0);
  if (ship) stow(run, ship, wreck, null, Math.min(cargoRoom(ship), salvageIn(wreck, SALVAGE.wrecked)));
}
