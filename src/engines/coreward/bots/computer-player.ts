import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { levyOf } from "../rules/empire/prices.ts";
import { distance } from "../rules/galaxy/hex.ts";
import { isInWard, realmOf } from "../rules/galaxy/realms.ts";
import { nativesOn } from "../rules/natives/peoples.ts";
import { READY_MADE_NAMES } from "../rules/species/design.ts";
import type { ShipView, View } from "../rules/view.ts";
import { Markets, trade } from "./commerce.ts";
import { Council } from "./council.ts";
import { govern } from "./economy.ts";
import { askModerator, conductDiplomacy } from "./envoys.ts";
import { STRATEGIES, type StrategyName } from "./strategies.ts";
import { lookAfter } from "./upkeep.ts";
import { voyage } from "./voyages.ts";
import { freeBerths, isWarship, wageWar } from "./war.ts";

export interface Manners {
  /** The lines of its design, in place of a ready-made one chosen by its number. */
  design?: readonly string[];
  /** It may send special actions, which somebody must then answer. */
  asksModerator?: boolean;
}

/** A turn's orders, from nothing but the player's own view. */
export function computerOrders(view: View, strategy: StrategyName, { design, asksModerator }: Manners = {}): string[] {
  if (view.over) return [];
  const council = new Council(view, STRATEGIES[strategy]);
  if (view.mayDesign)
    council.sheet.write(
      "",
      ...(design ?? [`DESIGN ${READY_MADE_NAMES[(view.player - 1) % READY_MADE_NAMES.length]?.toUpperCase()}`]),
    );
  conductDiplomacy(council);
  if (asksModerator) askModerator(council);

  const markets = view.colonies.length > 0 ? new Markets(council) : null;
  const fit = view.ships.filter((ship) => !lookAfter(council, ship));
  wageWar(council, fit, (system) => isQuarry(council, system));
  // Those with settlers choose first.
  for (const ship of fit.filter((one) => !isWarship(one)).sort((a, b) => b.sleepers - a.sleepers)) {
    takeStance(council, ship);
    if (ship.class !== "merchantman" && ship.class !== "freighter") voyage(council, ship);
    else if (markets) trade(council, ship, markets);
  }
  for (const { number, name, foundedInTurn, subjects } of view.colonies)
    if (subjects && foundedInTurn === view.turn && !name.startsWith("Fort "))
      council.sheet.write(`COLONY ${number}`, `NAME "Fort ${name}"`);
  govern(council, markets);
  return council.sheet.accepted(view);
}

/** The peaceful go only for their enemies' worlds. */
function isQuarry({ view, strategy }: Council, system: KnownSystem): boolean {
  const owner = system.colony?.owner;
  if (owner === view.player || isInWard(system.hex)) return false;
  const relation = view.contacts.find(({ player }) => player === owner)?.relation;
  return (
    relation === "enemy" ||
    (strategy.warlike && (owner === undefined ? nativesOn(system) !== null : relation !== "ally"))
  );
}

/** A warlike player's first ship is a raider, until it has a navy. */
function takeStance(council: Council, ship: ShipView): void {
  const { view, strategy } = council;
  const hunts = strategy.warlike && view.terms.start === "starship" && ship.firepower >= 2 && view.colonies.length < 3;
  const stance = hunts ? "attack" : ship.firepower >= 2 ? "defend" : "evade";
  if (stance === ship.stance) return;
  council.order(ship, `STANCE ${stance.toUpperCase()}`, hunts && view.turn === 0 && 'NAME "No Quarter"');
}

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
  wageWar(council, fit, isQuarry);

  const realms = new Set(view.colonies.map(({ hex }) => realmOf(hex)));
  for (const realm of realms) {
    const yard = view.colonies.find(({ hex, subjects }) => !subjects && realmOf(hex) === realm);
    const navy = view.ships.filter((ship) => isWarship(ship) && realmOf(ship.hex) === realm);
    if (!yard) continue;
    const companies = Math.min(levyOf(yard), 12 + freeBerths(navy) - yard.warriors);
    if (companies > 0) council.sheet.write(`COLONY ${yard.number}`, `BUILD ${companies} WARRIORS`);
    if (navy.length < MOST_WARSHIPS) council.sheet.write(`COLONY ${yard.number}`, "BUILD DESTROYER");
  }
  return council.sheet.accepted(view);
}
