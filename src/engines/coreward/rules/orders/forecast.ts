import { canSkim } from "../combat/ship/condition.ts";
import { knacksOf } from "../empire/advances.ts";
import { fuelFor, systemIn, type Traveller } from "../empire/navigation.ts";
import { levyOf, slipsOf } from "../empire/prices.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Route } from "../records.ts";
import type { Run } from "../run.ts";
import { DESIGN_POINTS, HUMAN, pointsOf } from "../species/design.ts";
import type { Knacks } from "../species/knacks.ts";
import type { UnitId } from "../units.ts";
import type { ColonyView, ShipView, View } from "../view.ts";
import { extended } from "../words.ts";

export interface ColonyPlan extends ColonyView {
  /** The tons that it can still launch, and the companies that it can still raise. */
  slips: number;
  levy: number;
}

/** What the orders so far leave for the next to use. Checks run in phase order, and each good one updates it. */
export const forecastOf = (view: View, ships = view.ships, colonies = view.colonies) => ({
  view,
  credits: view.credits,
  /** The storied world's money that is aboard ship. */
  coins: view.coins,
  research: { ...view.research },
  design: { ...HUMAN },
  classes: view.classes ?? [],
  /** Doctrines and finished works, with those that earlier orders will add. */
  institutions: view.institutions ?? [],
  /** Of the Song, with those that earlier deals will bring. */
  verses: view.glory?.verses ?? [],
  /** The player's own standing orders. */
  standing: view.standing,
  ships: new Map(ships.map((ship) => [ship.number, { ...ship }])),
  colonies: new Map<number, ColonyPlan>(
    colonies.map((colony) => [colony.number, extended(colony, { slips: slipsOf(colony), levy: levyOf(colony) })]),
  ),
  /** Where each ship that will jump by its own drive starts from. */
  jumping: new Map<number, Hex>(),
  /** The star that each roaming ship makes for. */
  roaming: new Map<number, Hex>(),
  /** Worlds that an earlier order will colonise, or whose natives it will deal with. */
  settled: new Set<Hex>(),
  /** Players whose prisoners an earlier order will ransom, or release. */
  ransomed: new Set<number>(),
  released: new Set<number>(),
  /** Players to whom an earlier order makes an offer. */
  offered: new Set<number>(),
  /** Worlds whose captives an earlier order will buy back. */
  redeemed: new Set<Hex>(),
  /** Ships that have a REPAIR. */
  repairing: new Set<number>(),
});

export type Forecast = ReturnType<typeof forecastOf>;

/** A design takes effect before the other orders that come with it. */
export const knacksAhead = ({ view, design }: Forecast): Knacks =>
  view.mayDesign && pointsOf(design) <= DESIGN_POINTS
    ? knacksOf({ species: { ...design }, advances: view.advances, house: view.house })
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

export interface Keeper {
  standing: string[];
  route?: Route | null;
}

export const routeLine = ({ stops, trades }: Route): string => `${trades ? "TRADE" : "ROUTE"} ${stops.join(" ")}`;

/** All that a ship, colony or player will do unless told otherwise, as order text. */
export const standingLines = ({ standing, route }: Keeper): string[] =>
  route ? [routeLine(route), ...standing] : standing;

export const keeperIn = (forecast: Forecast, { scope, number }: UnitId): Keeper | undefined =>
  scope === "player" ? forecast : (scope === "ship" ? forecast.ships : forecast.colonies).get(number);

/** Changes the standing orders of a unit, if it is still there. */
export function amendStanding(
  run: Run,
  player: number,
  { scope, number }: UnitId,
  amend: (lines: string[]) => string[],
): void {
  const keeper =
    scope === "player"
      ? run.world.find("empire", player)
      : run.world.find(scope === "ship" ? "ship" : "colony", player, number);
  if (keeper) run.world.put({ ...keeper, standing: amend(keeper.standing) });
}
