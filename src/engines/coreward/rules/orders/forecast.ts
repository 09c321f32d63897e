import { canSkim } from "../combat/ship/condition.ts";
import { knacksOf } from "../empire/advances.ts";
import { systemIn, type Traveller } from "../empire/navigation.ts";
import { fuelFor } from "../empire/ports.ts";
import { levyOf, slipsOf } from "../empire/prices.ts";
import type { Marks } from "../empire/technology.ts";
import type { Hex } from "../galaxy/hex.ts";
import { DESIGN_POINTS, type Design, HUMAN, pointsOf } from "../species/design.ts";
import type { Knacks } from "../species/knacks.ts";
import type { ColonyView, ShipView, View } from "../view.ts";

export interface ColonyPlan extends ColonyView {
  /** The tons that it can still launch, and the companies that it can still raise. */
  slips: number;
  levy: number;
}

/** What the orders so far leave for the next to use. Checks run in phase order, and each good one updates it. */
export interface Forecast {
  view: View;
  credits: number;
  /** The storied world's money that is aboard ship. */
  coins: number;
  research: Marks;
  design: Design;
  /** The player's own standing orders. */
  standing: string[];
  ships: Map<number, ShipView>;
  colonies: Map<number, ColonyPlan>;
  /** Where each ship that will jump by its own drive starts from. */
  jumping: Map<number, Hex>;
  /** Worlds that an earlier order will colonise, or whose natives it will deal with. */
  settled: Set<Hex>;
  /** Players whose prisoners an earlier order will ransom, or release. */
  ransomed: Set<number>;
  released: Set<number>;
  /** Worlds whose captives an earlier order will buy back. */
  redeemed: Set<Hex>;
  /** Ships that have a REPAIR. */
  repairing: Set<number>;
}

export const forecastOf = (view: View): Forecast => ({
  view,
  credits: view.credits,
  coins: view.coins,
  research: { ...view.research },
  design: { ...HUMAN },
  standing: view.standing,
  ships: new Map(view.ships.map((ship) => [ship.number, { ...ship }])),
  colonies: new Map(
    view.colonies.map((colony) => [colony.number, { ...colony, slips: slipsOf(colony), levy: levyOf(colony) }]),
  ),
  jumping: new Map(),
  settled: new Set(),
  ransomed: new Set(),
  released: new Set(),
  redeemed: new Set(),
  repairing: new Set(),
});

/** A design takes effect before the other orders that come with it. */
export const knacksAhead = ({ view, design }: Forecast): Knacks =>
  view.mayDesign && pointsOf(design) <= DESIGN_POINTS
    ? knacksOf({ species: { ...design }, advances: view.advances })
    : view.knacks;

/** Ships that keep together go at the pace of the worst, as their last report had them. */
export function travellerOf(view: View, ships: readonly ShipView[], hex: Hex): Traveller {
  const least = (figure: (ship: ShipView) => number): number => Math.floor(Math.min(...ships.map(figure)));
  const skims = ships.every(canSkim);
  const tank = least((ship) => ship.tank / ship.fuelPerHex);
  return {
    hex,
    skims,
    tank,
    jump: least((ship) => ship.jump),
    fuel: fuelFor(skims, systemIn(view, hex)) ? tank : least((ship) => ship.fuel / ship.fuelPerHex),
    shuns: view.contacts.filter(({ relation }) => relation === "enemy").map(({ player }) => player),
  };
}
