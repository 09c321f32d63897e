import { type Knacks, scaled } from "../species/knacks.ts";
import { CLASS_NAMES, classOf, type ShipClass } from "./classes.ts";

export const BUILDABLE = ["industry", "warriors", ...CLASS_NAMES] as const;
export type Buildable = "industry" | "warriors" | ShipClass;

export const FACTORY_PRICE = 40;
export const WARRIOR_PRICE = 10;
export const GATEWAY_PRICE = 600;
export const VOLUNTEER_PRICE = 2;
/** A turn's upkeep is this part of a ship's price. */
const UPKEEP = 1 / 50;
const COMPANIES_KEPT_FOR_A_CREDIT = 4;

/** A world with fewer settlers cannot supply itself. Only so many are supplied for nothing. */
export const OUTPOST = { settlers: 50, free: 3, upkeep: 15 };

export function priceOf(item: Buildable, knacks: Knacks): number {
  if (item === "industry") return scaled(FACTORY_PRICE, knacks, "factoryPrice");
  if (item === "warriors") return scaled(WARRIOR_PRICE, knacks, "warriorPrice");
  return scaled(classOf(item).price, knacks, item === "fortress" ? "fortressPrice" : "shipPrice");
}

/** The tons of shipping that a world can launch in a turn. */
export const slipsOf = ({ industry }: { industry: number }): number => 1000 + 100 * industry;

/** The companies that a world can raise in a turn. */
export const levyOf = ({ settlers }: { settlers: number }): number => Math.ceil(settlers / 30);

interface Forces {
  ships: readonly { class: ShipClass; warriors: number }[];
  colonies: readonly { warriors: number; settlers: number }[];
}

/** The oldest ship is kept for nothing, so that a lone explorer runs up no debt. */
export function upkeepOf({ ships, colonies }: Forces, knacks: Knacks): number {
  const prices = ships.slice(1).reduce((sum, ship) => sum + classOf(ship.class).price, 0);
  const companies = [...ships, ...colonies].reduce((sum, { warriors }) => sum + warriors, 0);
  const outposts = Math.max(0, colonies.filter(({ settlers }) => settlers < OUTPOST.settlers).length - OUTPOST.free);
  return scaled(
    prices * UPKEEP + companies / COMPANIES_KEPT_FOR_A_CREDIT + outposts * OUTPOST.upkeep,
    knacks,
    "upkeep",
  );
}
