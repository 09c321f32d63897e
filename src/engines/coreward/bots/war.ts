import { mightOf } from "../rules/combat/quarrels.ts";
import { defenceOf, prowessOf, strengthAt } from "../rules/conquest/ground.ts";
import type { ShipClass } from "../rules/empire/classes.ts";
import { classOf, likeStock } from "../rules/empire/classes.ts";
import type { KnownSystem } from "../rules/empire/knowledge.ts";
import type { Hex } from "../rules/galaxy/hex.ts";
import { nativesOn } from "../rules/natives/peoples.ts";
import type { ShipView } from "../rules/view.ts";
import type { Council } from "./council.ts";

const WARSHIPS: readonly ShipClass[] = ["frigate", "destroyer", "cruiser", "battleship", "transport"];
export const isWarship = (ship: ShipView): boolean => WARSHIPS.includes(likeStock(ship.class));

/** A warlike player's first ship is one, until it has a few worlds. */
export const isRaider = ({ view, strategy }: Council, ship: ShipView): boolean =>
  strategy.warlike && view.terms.start === "starship" && ship.firepower >= 2 && view.colonies.length < 3;

/** For companies of warriors. */
export const freeBerths = (navy: readonly ShipView[]): number =>
  sum(navy, (ship) => classOf(ship.class).troops - ship.warriors);
/** What a world that has not been seen from orbit is taken to have. */
const UNSEEN_DEFENCE = 4;
const HOME_GUARD = 6;

const sum = <Item>(items: readonly Item[], figure: (item: Item) => number): number =>
  items.reduce((total, item) => total + figure(item), 0);

function guardsAt({ view }: Council, { hex, colony, profile }: KnownSystem): number {
  const seen = view.sightings.filter((sighting) => sighting.hex === hex);
  // A homeworld that is out of sight still has its fortress.
  if (seen.length === 0 && colony && profile?.starport === "A") return mightOf(["fortress"]);
  return mightOf(seen.flatMap(({ what }) => (what === "colony" ? [] : what)));
}

/** Whether a world is one to take or blockade. */
type Quarry = (system: KnownSystem) => boolean;

/** The ships in each system fight as one fleet. */
export function wageWar(council: Council, fit: readonly ShipView[], isQuarry: Quarry): void {
  const ships = fit.filter(isWarship);
  const used = new Set<number>();
  for (const hex of new Set(ships.map((ship) => ship.hex))) {
    const squadron = ships.filter((ship) => ship.hex === hex);
    const isFree = (fleet: number | null): boolean =>
      fleet !== null &&
      !used.has(fleet) &&
      council.view.ships.every((ship) => ship.fleet !== fleet || ship.hex === hex);
    let fleet = squadron.map((ship) => ship.fleet).find(isFree) ?? 1;
    while (!isFree(fleet)) fleet++;
    used.add(fleet);
    for (const ship of squadron)
      if (ship.fleet !== fleet) council.order(ship, `JOIN ${fleet}`, ...drill(council, ship));
    const joined = squadron.map((ship) => ({ ...ship, fleet }));
    command(council, joined, hex, isQuarry);
  }
}

/** A new warship's tactics. */
function drill({ view, strategy }: Council, ship: ShipView): string[] {
  if (ship.fleet !== null) return [];
  if (ship.class === "transport") return ["STANCE DEFEND", "SURRENDER NEVER"];
  const model = view.ships.find((other) => other.class === ship.class && other.fleet !== null);
  if (model) return ["STANCE DEFEND", `TACTICS LIKE ${model.number}`];
  return strategy.warlike
    ? ["STANCE DEFEND", "RANGE MEDIUM", "MISSILES CLOSE", "PROGRAMS PREDICT", "MEND WEAPONS", "PRIZES TAKE"]
    : ["STANCE DEFEND", "TARGET WEAKEST", "RETREAT 25", "PRIZES STRIP"];
}

function command(council: Council, squadron: readonly ShipView[], hex: Hex, isQuarry: Quarry): void {
  const { view, sheet } = council;
  const [flagship] = squadron;
  if (!flagship) return;
  const heading = `FLEET ${flagship.fleet}`;
  const courses = council.courses(squadron, hex);
  const spareAt = (at: Hex): number => {
    const world = council.colonyAt(at);
    return world ? world.warriors - (world.homeworld ? HOME_GUARD : world.garrisonNeeded) : 0;
  };
  let spare = spareAt(hex);
  let companies = sum(squadron, ({ warriors }) => warriors);
  const room = sum(squadron, (ship) => classOf(ship.class).troops);
  for (const ship of squadron) {
    const loads = Math.min(spare, classOf(ship.class).troops - ship.warriors);
    if (loads <= 0) continue;
    council.order(ship, `LOAD ${loads} WARRIORS`);
    spare -= loads;
    companies += loads;
  }

  const might = mightOf(squadron.map((ship) => ship.class));
  const onFoot = companies * strengthAt(prowessOf(view));
  const strength = onFoot + Math.min(onFoot, sum(squadron, ({ firepower }) => firepower) / 4);
  const canReach = (system: KnownSystem, jumps: number): boolean =>
    jumps <= 4 && isQuarry(system) && 2 * guardsAt(council, system) <= might;
  const prize = council.best(courses, (system, jumps) => {
    if (!canReach(system, jumps) || nativesOn(system) === "elders") return null;
    const defence = defenceOf(system) ?? UNSEEN_DEFENCE;
    const worth = 8 + (system.surface?.minerals ?? 5) + (system.colony ? (system.colony.defences?.militia ?? 2) : 0);
    return strength >= 1.6 * defence ? worth - 4 * jumps - defence / 3 : null;
  });
  if (prize) {
    if (council.send(heading, flagship, prize, courses)) sheet.write(heading, "INVADE");
    return;
  }

  const restless = council.nearest(courses, 2, (system) => spareAt(system.hex) < 0 && companies > 0);
  if (restless) {
    const carrier = squadron.find(({ warriors }) => warriors > 0);
    if (council.send(heading, flagship, restless, courses) && carrier)
      council.order(carrier, `UNLOAD ${-spareAt(restless)} WARRIORS`);
    return;
  }
  const isEnemys = ({ colony }: KnownSystem): boolean =>
    view.contacts.some(({ player, relation }) => player === colony?.owner && relation === "enemy");
  const port = council.nearest(courses, 3, (system, jumps) => canReach(system, jumps) && isEnemys(system));
  if (port && (companies === room || view.turn % 2 === 0 || !council.strategy.warlike)) {
    if (council.send(heading, flagship, port, courses)) sheet.write(heading, "BLOCKADE");
    return;
  }
  const worthAsBase = (system: KnownSystem, jumps: number): number | null => {
    const world = council.colonyAt(system.hex);
    if (!world) return null;
    const relief = world.blockaded && guardsAt(council, system) < might ? 30 : 0;
    const watch = view.glory?.raid?.hexes.includes(world.hex) ? 14 : 0;
    return (
      relief + watch + (world.hex === view.home ? 8 : 0) + Math.min(room - companies, spareAt(world.hex)) - 2 * jumps
    );
  };
  const base = council.best(courses, worthAsBase, true);
  if (base) council.send(heading, flagship, base, courses);
}
