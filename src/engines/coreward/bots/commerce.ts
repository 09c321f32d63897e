import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { fuelFor, starsWithin } from "../rules/empire/navigation.ts";
import { freightOn, freightPay, isMarket, PORT_FREIGHT } from "../rules/empire/trade.ts";
import { distance, type Hex } from "../rules/galaxy/hex.ts";
import { isInWard } from "../rules/galaxy/realms.ts";
import type { ShipView } from "../rules/view.ts";
import type { Council } from "./council.ts";

const HOLD = 160;

/** Pairs of markets one jump apart, and what another merchantman would earn between them. */
export class Markets {
  readonly #council: Council;
  /** Tons that each market has left for it in two turns, which is how often a ship calls. */
  readonly #supply = new Map<Hex, number>();

  constructor(council: Council) {
    this.#council = council;
    const { view } = council;
    for (const system of view.systems) if (this.#isOpen(system)) this.#supply.set(system.hex, this.#freightAt(system));
    for (const { route } of view.ships) if (route?.trades) this.take(route.stops);
  }

  #isOpen(system: KnownSystem): boolean {
    const { view } = this.#council;
    const owner = system.colony?.owner;
    const isShut = view.contacts.some(({ player, relation }) => player === owner && relation !== "ally");
    return isMarket(system) && !isShut && !isInWard(system.hex) && this.#council.hexesFromHome(system.hex) <= 4;
  }

  #freightAt({ hex, colony, profile }: KnownSystem): number {
    const own = this.#council.colonyAt(hex);
    return own ? freightOn(own) : colony ? 60 : (PORT_FREIGHT[profile?.starport ?? ""] ?? 0);
  }

  take(stops: readonly Hex[]): void {
    for (const hex of stops)
      if (this.#supply.has(hex)) this.#supply.set(hex, Math.max(0, (this.#supply.get(hex) ?? 0) - 0.6 * HOLD));
  }

  best(): { stops: Hex[]; pay: number } | null {
    const { view } = this.#council;
    const tons = (hex: Hex): number => Math.min(HOLD, this.#supply.get(hex) ?? 0);
    const hasFreeFuel = (system: KnownSystem): boolean => ![null, "port"].includes(fuelFor(true, system));
    let best: { stops: Hex[]; pay: number } | null = null;
    for (const from of view.systems.filter((system) => this.#supply.has(system.hex) && hasFreeFuel(system))) {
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
