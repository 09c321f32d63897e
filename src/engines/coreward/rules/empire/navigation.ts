import { canSkim, type Hull } from "../combat/ship/condition.ts";
import { distance, forEachWithin, type Hex, hexOnMap } from "../galaxy/hex.ts";
import type { Gateway, KnownSystem } from "./knowledge.ts";
import { FUEL_PORT, FUEL_PORTS, GAS_GIANT, type StarChart } from "./star-chart.ts";

export const TONS_FOR_A_CREDIT = 5;

export type FuelSource = "colony" | "gas-giant" | "port";

/** A port on a world that somebody rules serves only them and their allies. */
const hasFreePort = ({ profile, colony }: KnownSystem, classes: string): boolean =>
  colony === null && profile !== null && classes.includes(profile.starport);

export const sellsFuel = (system: KnownSystem): boolean => hasFreePort(system, FUEL_PORTS);

/** The guns of a free class A port keep the peace in its system, and volunteers for colonies gather there. */
export const isFreeHaven = (system: KnownSystem): boolean => hasFreePort(system, "A");

export function fuelFor(skims: boolean, system: KnownSystem): FuelSource | null {
  if (system.colony?.friendly) return "colony";
  if (system.gasGiant && skims) return "gas-giant";
  return sellsFuel(system) ? "port" : null;
}

/** The cheapest place in a system where this ship can fill its tanks. */
export const fuelSource = (ship: Hull, system: KnownSystem): FuelSource | null => fuelFor(canSkim(ship), system);

/** Class A and B ports, and the worlds of the player and their allies, can put any damage right. */
export const hasYard = (system: KnownSystem): boolean => Boolean(system.colony?.friendly) || hasFreePort(system, "AB");

/** A class C port is no yard, but it can repair what need not be replaced, and it buys salvage. */
export const hasWorkshops = (system: KnownSystem): boolean => hasYard(system) || sellsFuel(system);

export const nearestYard = (chart: StarChart, from: Hex): KnownSystem | undefined =>
  chart
    .all()
    .filter(hasYard)
    .sort((a, b) => distance(from, a.hex) - distance(from, b.hex))[0];

export interface Charted {
  systems: StarChart;
  gateways: Gateway[];
}

export const findSystem = ({ systems }: Pick<Charted, "systems">, hex: Hex): KnownSystem | undefined => systems.at(hex);

export function systemIn(chart: Pick<Charted, "systems">, hex: Hex): KnownSystem {
  const system = findSystem(chart, hex);
  if (!system) throw new Error(`${hex} is not on the player's chart`);
  return system;
}

/** A place as players read it: "Kelmar (503498)", or the bare number where no star is charted. */
export function placeName(chart: Pick<Charted, "systems">, hex: Hex): string {
  const system = chart.systems.worldAt(hex);
  return system ? `${system.name} (${hex})` : hex;
}

/** An old empire knows of hundreds, and finding a way asks at every star. */
const exits = new WeakMap<Gateway[], Map<Hex, Hex[]>>();

function exitsFrom(gateways: Gateway[], hex: Hex): Hex[] {
  let known = exits.get(gateways);
  if (!known) {
    known = new Map();
    for (const { from, to, oneWay } of gateways) {
      known.set(from, [...(known.get(from) ?? []), to]);
      if (!oneWay) known.set(to, [...(known.get(to) ?? []), from]);
    }
    exits.set(gateways, known);
  }
  return known.get(hex) ?? [];
}

/** In hexes. A gateway that the player has the chart of counts as one. */
export const jumpLength = ({ gateways }: Pick<Charted, "gateways">, from: Hex, to: Hex): number =>
  exitsFrom(gateways, from).includes(to) ? 1 : distance(from, to);

/** The charted stars up to a jump of `range` hexes from a place, other than its own. */
export function hexesInReach({ systems, gateways }: Charted, from: Hex, range: number): Hex[] {
  if (range < 1) return [];
  const hexes: Hex[] = [];
  forEachWithin(from, range, (column, row) => {
    const hex = systems.hasAt(column, row) && hexOnMap(column, row);
    if (hex && hex !== from) hexes.push(hex);
  });
  const near = hexes.length;
  for (const to of exitsFrom(gateways, from)) if (systems.has(to) && !hexes.includes(to)) hexes.push(to);
  return hexes.length > near ? hexes.sort() : hexes;
}

export const starsWithin = (chart: Charted, from: Hex, range: number): KnownSystem[] =>
  hexesInReach(chart, from, range).map((hex) => systemIn(chart, hex));

/** As `fuelFor`, without reading the star. */
function hasFuelAt({ systems }: Charted, skims: boolean, hex: Hex): boolean {
  if (skims && systems.is(GAS_GIANT, hex)) return true;
  return systems.colonyAt(hex)?.friendly ?? systems.is(FUEL_PORT, hex);
}

/** A ship, or ships that keep together. Fuel is in hexes. */
export interface Traveller {
  hex: Hex;
  jump: number;
  fuel: number;
  tank: number;
  skims: boolean;
  /** Players whose worlds it does not stop at on the way. */
  shuns: readonly number[];
}

export interface Course {
  /** The first jump. */
  next: Hex;
  jumps: number;
  /** It arrives with the fuel to reach more. */
  safe: boolean;
}

/**
 * The way in the fewest jumps to each star that can be reached, refuelling wherever there is fuel. A longer way
 * is taken if the shorter would leave the ship stranded. With a `goal`, it is only the way there.
 */
export function coursesFrom(
  chart: Charted,
  traveller: Traveller,
  { goal, mostJumps = Number.POSITIVE_INFINITY }: { goal?: Hex; mostJumps?: number },
): Map<Hex, Course> {
  const everywhere = () => search(chart, traveller, goal, mostJumps, () => true);
  if (!goal) return everywhere();
  // Most ways are nearly straight, and then the stars that lie off the line need not be tried.
  for (const most of new Set([Math.ceil(distance(traveller.hex, goal) / traveller.jump) + 1, mostJumps])) {
    if (most > mostJumps) continue;
    const isNear = (hex: Hex): boolean => distance(traveller.hex, hex) < most * traveller.jump;
    if (!Number.isFinite(most) || chart.gateways.some(({ from, to }) => isNear(from) || isNear(to))) break;
    const isOnTheWay = (hex: Hex, jumps: number) => distance(hex, goal) <= (most - jumps) * traveller.jump;
    const courses = search(chart, traveller, goal, most, isOnTheWay);
    if (most === mostJumps || courses.get(goal)?.safe) return courses;
  }
  return everywhere();
}

function search(
  chart: Charted,
  traveller: Traveller,
  goal: Hex | undefined,
  mostJumps: number,
  isWorthTrying: (hex: Hex, jumps: number) => boolean,
): Map<Hex, Course> {
  const { jump, tank, skims, shuns } = traveller;
  const canRefuelFrom = (hex: Hex, fuel: number): boolean =>
    hexesInReach(chart, hex, Math.min(jump, fuel)).some((near) => hasFuelAt(chart, skims, near));
  const courses = new Map<Hex, Course>();
  const mostFuel = new Map([[traveller.hex, traveller.fuel]]);
  let front: { hex: Hex; fuel: number; next: Hex | null }[] = [
    { hex: traveller.hex, fuel: traveller.fuel, next: null },
  ];
  const isSettled = (): boolean => Boolean(goal && courses.get(goal)?.safe);
  for (let jumps = 1; front.length > 0 && jumps <= mostJumps; jumps++) {
    const reached: typeof front = [];
    for (const from of front) {
      for (const hex of hexesInReach(chart, from.hex, Math.min(jump, from.fuel))) {
        const most = mostFuel.get(hex) ?? -1;
        if (most >= Math.max(tank, from.fuel) || !isWorthTrying(hex, jumps)) continue;
        const refuels = hasFuelAt(chart, skims, hex);
        const fuel = refuels ? tank : from.fuel - jumpLength(chart, from.hex, hex);
        if (fuel <= most) continue;
        mostFuel.set(hex, fuel);
        const next = from.next ?? hex;
        const known = courses.get(hex);
        if (!known?.safe && hex !== traveller.hex && (!goal || hex === goal)) {
          const safe = refuels || canRefuelFrom(hex, fuel);
          if (safe || !known) courses.set(hex, { next, jumps, safe });
          if (isSettled()) return courses;
        }
        if (!shuns.includes(chart.systems.rulerAt(hex) ?? -1)) reached.push({ hex, fuel, next });
      }
    }
    front = reached;
  }
  return courses;
}
