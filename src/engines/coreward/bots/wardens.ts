import { SHIP_CLASSES } from "../rules/empire/classes.ts";
import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { levyOf } from "../rules/empire/prices.ts";
import { distance } from "../rules/galaxy/hex.ts";
import { realmOf } from "../rules/galaxy/realms.ts";
import type { View } from "../rules/view.ts";
import { Council, isInWard } from "./council.ts";
import { STRATEGIES } from "./strategies.ts";
import { lookAfter } from "./upkeep.ts";
import { WARSHIPS, wageWar } from "./war.ts";

const MOST_WARSHIPS = 8;
/** How far from a gateway into their galaxy they will go on its other side. */
const SORTIE = 3;

/** The Wardens settle nothing. They take every world that is settled in their ward, or near a gateway into it. */
export function wardensOrders(view: View): string[] {
  const council = new Council(view, STRATEGIES.conqueror);
  const isQuarry = ({ hex, colony }: KnownSystem): boolean =>
    colony !== null &&
    colony.owner !== view.player &&
    (isInWard(hex) || view.gateways.some(({ from, to }) => Math.min(distance(from, hex), distance(to, hex)) <= SORTIE));
  const fit = view.ships.filter((ship) => !lookAfter(council, ship));
  wageWar(
    council,
    fit.filter((ship) => WARSHIPS.includes(ship.class)),
    isQuarry,
  );

  const realms = new Set(view.colonies.map(({ hex }) => realmOf(hex)));
  for (const realm of realms) {
    const yard = view.colonies.find(({ hex, subjects }) => !subjects && realmOf(hex) === realm);
    const navy = view.ships.filter((ship) => WARSHIPS.includes(ship.class) && realmOf(ship.hex) === realm);
    if (!yard) continue;
    const berths = navy.reduce((sum, ship) => sum + SHIP_CLASSES[ship.class].troops - ship.warriors, 0);
    const companies = Math.min(levyOf(yard), 12 + berths - yard.warriors);
    if (companies > 0) council.sheet.write(`COLONY ${yard.number}`, `BUILD ${companies} WARRIORS`);
    if (navy.length < MOST_WARSHIPS) council.sheet.write(`COLONY ${yard.number}`, "BUILD DESTROYER");
  }
  return council.sheet.accepted(view);
}
