import { hasTruce } from "../deals/pacts.ts";
import { knacksIn } from "../empire/advances.ts";
import { classOf, fuelPerHex, type ShipClass } from "../empire/classes.ts";
import { relationTo } from "../empire/contacts.ts";
import { hasYard, sellsFuel } from "../empire/navigation.ts";
import { figuresOf } from "../empire/technology.ts";
import { distance, type Hex, hexesWithin } from "../galaxy/hex.ts";
import { lawAt } from "../galaxy/realms.ts";
import type { Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { isArmed } from "./ship/condition.ts";
import { builtFirepower, type Force, type Refuge } from "./space/vessel.ts";

/** The guns of a class A port keep the peace, unless somebody rules it. */
const keepsTruce = (run: Run, hex: Hex): boolean =>
  lawAt(hex) === "stillness" || (run.galaxy.system(hex).profile.starport === "A" && !run.colonyAt(hex));

interface Gathering extends Force {
  foes: Set<number>;
  ships: Ship[];
}

/** Who fights whom in a hex, with the latest to arrive first. Empty where the peace holds. */
export function forcesIn(run: Run, hex: Hex, acting: ReadonlySet<number>): Force[] {
  const [first, ...others] = run.world.inHex("ship", hex);
  if (others.every(({ owner }) => owner === first?.owner)) return [];
  const forces = gather(run, hex);
  if (forces.length < 2 || keepsTruce(run, hex)) return [];

  const attacks = forces.flatMap((attacker) =>
    forces
      .filter((victim) => victim !== attacker && (acting.has(attacker.player) || acting.has(victim.player)))
      .filter((victim) => opensFire(run, attacker, victim) || assaults(run, attacker, victim, hex))
      .map((victim) => ({ attacker, victim })),
  );
  for (const { attacker, victim } of attacks) {
    attacker.aggressor = true;
    const friends = forces.filter((force) => force !== attacker && comesToAid(run, force, victim, attacker));
    for (const defender of [victim, ...friends]) {
      defender.foes.add(attacker.player);
      attacker.foes.add(defender.player);
    }
  }

  const arrival = ({ ships }: Force): number => Math.min(...ships.map((ship) => ship.arrived));
  return forces
    .filter(({ foes }) => foes.size > 0)
    .sort((a, b) => arrival(b) - arrival(a) || run.precedence(b.player).lot - run.precedence(a.player).lot);
}

/** A ship that has fled from one battle is not caught in another in the same turn. */
function gather(run: Run, hex: Hex): Gathering[] {
  const forces = new Map<number, Gathering>();
  for (const ship of run.world.inHex("ship", hex)) {
    if (run.drivenOff.has(ship.key)) continue;
    const force: Gathering = forces.get(ship.owner) ?? {
      player: ship.owner,
      name: run.empire(ship.owner).name,
      ships: [],
      foes: new Set(),
      aggressor: false,
      aim: knacksIn(run, ship.owner).aim,
      refuges: (runner) => refugesOf(run, runner),
    };
    force.ships.push(ship);
    forces.set(ship.owner, force);
  }
  return [...forces.values()];
}

const wouldFight = (ship: Ship): boolean => ship.stance !== "evade" && isArmed(ship);

/** Guns times hulls, by class alone, as a stranger would judge it. */
export function mightOf(classes: readonly ShipClass[]): number {
  const sum = (figure: (name: ShipClass) => number): number => classes.reduce((total, name) => total + figure(name), 0);
  return sum((name) => builtFirepower({ class: name })) * sum((name) => classOf(name).hull);
}

const strengthOf = ({ ships }: Force): number => mightOf(ships.map((ship) => ship.class));

function opensFire(run: Run, force: Force, on: Force): boolean {
  const relation = relationTo(run, force.player, on.player);
  const stances = force.ships.filter(wouldFight).map(({ stance }) => stance);
  if (relation === "ally" || stances.length === 0 || hasTruce(run, force.player, on.player)) return false;
  if (relation === "enemy" || stances.includes("attack")) return true;
  return stances.includes("raid") && strengthOf(on) < strengthOf(force);
}

/** To blockade or invade a world is to attack its ruler's ships there. */
const assaults = (run: Run, force: Force, on: Force, hex: Hex): boolean =>
  force.ships.some(({ key }) => run.assaults.has(key)) &&
  run.colonyAt(hex)?.owner === on.player &&
  relationTo(run, force.player, on.player) !== "ally";

const comesToAid = (run: Run, force: Force, victim: Force, attacker: Force): boolean =>
  relationTo(run, force.player, victim.player) === "ally" &&
  relationTo(run, force.player, attacker.player) !== "ally" &&
  !hasTruce(run, force.player, attacker.player) &&
  force.ships.some(wouldFight);

/** The charted stars in range: those with a yard first, then those with fuel, then the nearest. */
function refugesOf(run: Run, ship: Ship): Refuge[] {
  const { systems } = run.world.get("chart", ship.owner);
  return hexesWithin(ship.hex, figuresOf(ship).jump)
    .flatMap((hex) => (hex !== ship.hex && systems.at(hex)) || [])
    .map((system) => ({
      hex: system.hex,
      hexes: distance(ship.hex, system.hex),
      worth: hasYard(system) ? 2 : Number(system.gasGiant || sellsFuel(system)),
    }))
    .sort((a, b) => b.worth - a.worth || a.hexes - b.hexes)
    .map(({ hex, hexes }) => ({ hex, hexes, fuel: hexes * fuelPerHex(ship.class) }));
}
