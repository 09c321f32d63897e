import { SHIP_CLASSES, type ShipClass } from "../rules/empire/classes.ts";
import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { fuelFor, starsWithin, systemIn } from "../rules/empire/navigation.ts";
import { type Buildable, GATEWAY_PRICE, levyOf, priceOf, slipsOf } from "../rules/empire/prices.ts";
import { SURVEYED } from "../rules/empire/star-chart.ts";
import { GATEWAY_DRIVES, HIGHEST_LEVEL } from "../rules/empire/technology.ts";
import { freightOn, freightPay, isMarket, PORT_FREIGHT } from "../rules/empire/trade.ts";
import { distance, type Hex } from "../rules/galaxy/hex.ts";
import { isInWard } from "../rules/galaxy/realms.ts";
import type { ColonyView, ShipView } from "../rules/view.ts";
import { given } from "../rules/words.ts";
import type { Council } from "./council.ts";
import { siteWorth } from "./voyages.ts";
import { freeBerths, isWarship } from "./war.ts";

const heading = ({ number }: ColonyView): string => `COLONY ${number}`;

function build(council: Council, world: ColonyView, item: Buildable, most = 1): void {
  const price = priceOf(item, council.view.knacks);
  const count = Math.min(most, Math.floor(council.credits / price));
  if (count < 1) return;
  council.credits -= count * price;
  council.sheet.write(heading(world), `BUILD ${count > 1 ? `${count} ` : ""}${item.toUpperCase()}`);
}

function nextWarship({ view, strategy }: Council, yard: ColonyView): ShipClass {
  const has = (name: ShipClass): number => view.ships.filter((ship) => ship.class === name).length;
  const { hulls } = view.technology;
  if (strategy.warlike && hulls >= 1 && has("transport") < 1 + Math.floor(view.turn / 22)) return "transport";
  const canBuild = (name: ShipClass): boolean =>
    SHIP_CLASSES[name].needs <= hulls &&
    SHIP_CLASSES[name].tons <= slipsOf(yard) &&
    priceOf(name, view.knacks) <= view.credits;
  return (["battleship", "cruiser", "destroyer"] as const).find(canBuild) ?? "frigate";
}

/** The ships that it lacks, the most wanted first. */
function wantedShips(council: Council, yard: ColonyView, markets: Markets | null): ShipClass[] {
  const { view, strategy } = council;
  const has = (name: ShipClass): number => view.ships.filter((ship) => ship.class === name).length;
  const sites = view.systems
    .all(SURVEYED)
    .filter((system) => siteWorth(council, system) !== null && council.hexesFromHome(system.hex) <= 6).length;
  const navy = view.ships.filter(isWarship).reduce((sum, ship) => sum + SHIP_CLASSES[ship.class].price, 0);
  const isAtWar = view.contacts.some(({ relation, out }) => relation === "enemy" && !out);
  const warship = nextWarship(council, yard);
  return given<ShipClass>([
    yard.settlers >= 120 && has("colony-ship") < Math.min(strategy.colonyShips, sites / 3 + 0.5) && "colony-ship",
    has("scout") < Math.min(strategy.scouts, 1 + view.turn / 4) && "scout",
    (strategy.warlike || isAtWar) && navy + SHIP_CLASSES[warship].price / 2 < strategy.navy * council.income && warship,
    (markets?.best()?.pay ?? 0) >= strategy.leastTrade &&
      (view.technology.hulls >= 3 && yard.settlers > 600 && has("freighter") === 0 ? "freighter" : "merchantman"),
    strategy.entrenches &&
      isAtWar &&
      has("fortress") + has("monitor") < 3 &&
      (view.technology.hulls >= 2 && has("fortress") > 1 ? "monitor" : "fortress"),
  ]);
}

function raiseWarriors(council: Council, yard: ColonyView): void {
  const { view, strategy } = council;
  const berths = freeBerths(view.ships.filter(isWarship));
  build(council, yard, "warriors", Math.min(levyOf(yard), (yard.homeworld ? 6 : 0) + berths - yard.warriors));
  if (strategy.warlike || !view.contacts.some(({ relation }) => relation === "enemy")) return;
  for (const world of view.colonies)
    if (world !== yard && !world.subjects)
      build(council, world, "warriors", Math.min(levyOf(world), Math.ceil(world.output / 12) - world.warriors));
}

function research(council: Council, yard: ColonyView): void {
  const { view, strategy } = council;
  const levels = view.technology.drives + view.technology.hulls + view.technology.weapons;
  const field = strategy.fields[levels % strategy.fields.length];
  // Credits that nothing else wants are better spent than kept.
  const idle = Math.max(0, council.credits - 3 * council.income) / 2;
  let budget = Math.min(council.credits, Math.round(strategy.research * council.income + idle));
  if (!field || view.technology[field] === HIGHEST_LEVEL) return;
  for (const world of [yard, ...view.colonies.filter((other) => other !== yard)]) {
    const credits = Math.min(budget, world.output);
    if (credits < 5) return;
    budget -= credits;
    council.credits -= credits;
    council.sheet.write(heading(world), `RESEARCH ${field.toUpperCase()} ${credits}`);
  }
}

/** Spends what the ships have left: on ships, warriors, factories and research, in that order. */
export function govern(council: Council, markets: Markets | null): void {
  const { view, strategy, sheet } = council;
  const [yard] = view.colonies
    .filter(({ subjects, blockaded }) => !subjects && !blockaded)
    .sort((a, b) => b.settlers - a.settlers);
  if (!yard) return;
  raiseWarriors(council, yard);
  for (const name of wantedShips(council, yard, markets)) {
    const price = priceOf(name, view.knacks);
    if (price > council.credits) {
      // Saved for, if it is within reach.
      if (price <= council.credits + 4 * council.income)
        council.credits = Math.max(0, Math.min(council.credits, council.credits + council.income - price));
      break;
    }
    build(council, yard, name);
  }
  for (const world of view.colonies) {
    const isFull = world.mostIndustry * 20 >= world.room - 20 && world.industry === world.mostIndustry;
    if (world.blockaded && world.standing.length > 0) sheet.write(heading(world), "HOLD");
    else if (strategy.entrenches && world.land === "good" && world.industry >= 5 && world.standing.length === 0)
      sheet.write(heading(world), "REPEAT BUILD INDUSTRY");
    else if (isFull && world.standing.length > 0) sheet.write(heading(world), "CANCEL BUILD");
    if (!world.subjects && !world.blockaded) build(council, world, "industry", world.mostIndustry - world.industry);
  }
  const canOpen = view.technology.drives >= GATEWAY_DRIVES && council.credits >= 2 * GATEWAY_PRICE;
  if (strategy.roams && canOpen && !view.gateways.some(({ from }) => from === yard.hex)) {
    council.credits -= GATEWAY_PRICE;
    sheet.write(heading(yard), "GATEWAY BEYOND");
  }
  research(council, yard);
}

const HOLD = 160;

/** Pairs of markets one jump apart, and what another merchantman would earn between them. */
export class Markets {
  /** Tons that each market has left for it in two turns, which is how often a ship calls. */
  readonly #supply = new Map<Hex, number>();

  constructor(private readonly council: Council) {
    const { view } = council;
    for (const system of view.systems.all())
      if (this.#isOpen(system)) this.#supply.set(system.hex, this.#freightAt(system));
    for (const { route } of view.ships) if (route?.trades) this.take(route.stops);
  }

  #isOpen(system: KnownSystem): boolean {
    const { view } = this.council;
    const owner = system.colony?.owner;
    const isShut = view.contacts.some(({ player, relation }) => player === owner && relation !== "ally");
    return isMarket(system) && !isShut && !isInWard(system.hex) && this.council.hexesFromHome(system.hex) <= 4;
  }

  #freightAt({ hex, colony, profile }: KnownSystem): number {
    const own = this.council.colonyAt(hex);
    return own ? freightOn(own) : colony ? 60 : (PORT_FREIGHT[profile?.starport ?? ""] ?? 0);
  }

  take(stops: readonly Hex[]): void {
    for (const hex of stops)
      if (this.#supply.has(hex)) this.#supply.set(hex, Math.max(0, (this.#supply.get(hex) ?? 0) - 0.6 * HOLD));
  }

  best(): { stops: Hex[]; pay: number } | null {
    const { view } = this.council;
    const tons = (hex: Hex): number => Math.min(HOLD, this.#supply.get(hex) ?? 0);
    const hasFreeFuel = (system: KnownSystem): boolean => ![null, "port"].includes(fuelFor(true, system));
    let best: { stops: Hex[]; pay: number } | null = null;
    for (const from of [...this.#supply.keys()].map((hex) => systemIn(view, hex)).filter(hasFreeFuel)) {
      for (const { hex: to } of starsWithin(view, from.hex, 2)) {
        const pay = this.#supply.has(to) ? freightPay((tons(from.hex) + tons(to)) / 2, from.hex, to, view.knacks) : 0;
        if (pay > (best?.pay ?? 0)) best = { stops: [from.hex, to], pay };
      }
    }
    return best;
  }
}

/** A merchantman keeps its route until a market shuts against it. */
export function trade(council: Council, ship: ShipView, markets: Markets): void {
  const isShut = council.view.events.some((event) => event.type === "market-shut" && event.ship.number === ship.number);
  const isStuck = council.view.events.some(
    (event) =>
      event.type === "order" && event.unit.scope === "ship" && event.unit.number === ship.number && event.failure,
  );
  if (ship.route?.trades && !isShut && !isStuck) return;
  const route = markets.best();
  if (!route) return;
  markets.take(route.stops);
  council.order(ship, `TRADE ${route.stops.sort((a, b) => distance(ship.hex, a) - distance(ship.hex, b)).join(" ")}`);
}
