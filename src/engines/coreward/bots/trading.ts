import type { Contract } from "../rules/economy/goods.ts";
import { exportOf, priceAt } from "../rules/economy/goods.ts";
import { likeStock } from "../rules/empire/classes.ts";
import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { fuelFor, starsWithin, systemIn } from "../rules/empire/navigation.ts";
import { freightOn, freightPay, isMarket, PORT_FREIGHT } from "../rules/empire/trade.ts";
import { distance, type Hex } from "../rules/galaxy/hex.ts";
import { isInWard } from "../rules/galaxy/realms.ts";
import type { ShipView } from "../rules/view.ts";
import type { Council } from "./council.ts";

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

  /** What one market pays for another's goods, as a part of the plain rate. */
  #rate(from: Hex, to: Hex): number {
    const [seller, buyer] = [from, to].map((hex) => this.council.view.systems.worldAt(hex)?.profile);
    return seller && buyer ? priceAt(to, buyer, exportOf(seller), HOLD / 4) / 100 : 1;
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
        const worth = this.#supply.has(to)
          ? tons(from.hex) * this.#rate(from.hex, to) + tons(to) * this.#rate(to, from.hex)
          : 0;
        const pay = freightPay(worth / 2, from.hex, to, view.knacks);
        if (pay > (best?.pay ?? 0)) best = { stops: [from.hex, to], pay };
      }
    }
    return best;
  }
}

export const isTrader = (ship: ShipView): boolean => ["merchantman", "freighter"].includes(likeStock(ship.class));

/** A contract that nobody is serving goes to a trader that is a jump from its source. */
function takeContract(council: Council, ship: ShipView): boolean {
  const { view, claimed } = council;
  const isServed = ({ source, hex }: Contract): boolean =>
    claimed.has(hex) ||
    view.ships.some(({ route }) => route?.trades && [source, hex].every((stop) => route.stops.includes(stop)));
  const isBusy = view.contracts?.some(({ source, hex }) =>
    [source, hex].every((stop) => ship.route?.stops.includes(stop)),
  );
  const contract = view.contracts?.find(
    (one) =>
      !isServed(one) && distance(ship.hex, one.source) <= ship.jump && distance(one.source, one.hex) <= ship.jump,
  );
  if (!contract || isBusy || !council.strategy.courts) return false;
  claimed.add(contract.hex);
  council.order(ship, `TRADE ${contract.source} ${contract.hex}`);
  return true;
}

/** A merchantman keeps its route until a market shuts against it. */
export function trade(council: Council, ship: ShipView, markets: Markets): void {
  const isShut = council.view.events.some((event) => event.type === "market-shut" && event.ship.number === ship.number);
  const isStuck = council.view.events.some(
    (event) =>
      event.type === "order" && event.unit.scope === "ship" && event.unit.number === ship.number && event.failure,
  );
  if (!isShut && !isStuck && (takeContract(council, ship) || ship.route?.trades)) return;
  const route = markets.best();
  if (!route) return;
  markets.take(route.stops);
  council.order(ship, `TRADE ${route.stops.sort((a, b) => distance(ship.hex, a) - distance(ship.hex, b)).join(" ")}`);
}
