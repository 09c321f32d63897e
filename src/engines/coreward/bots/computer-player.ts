import { isAtTruce } from "../rules/deals/wording.ts";
import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { fuelSource, hasYard, starsWithin, systemIn } from "../rules/empire/navigation.ts";
import { levyOf } from "../rules/empire/prices.ts";
import { figuresOf, refitPrice } from "../rules/empire/technology.ts";
import { distance } from "../rules/galaxy/hex.ts";
import { isInWard, realmOf } from "../rules/galaxy/realms.ts";
import { nativesOn } from "../rules/natives/peoples.ts";
import { READY_MADE_NAMES } from "../rules/species/design.ts";
import type { ShipView, View } from "../rules/view.ts";
import { bid } from "./bidding.ts";
import { answerDilemmas } from "./choices.ts";
import { Council, HORIZON } from "./council.ts";
import { govern } from "./economy.ts";
import { askModerator, conductDiplomacy } from "./envoys.ts";
import { invest } from "./investing.ts";
import { makeForTheCore, pilgrimAmong } from "./pilgrimage.ts";
import type { Strategy } from "./strategies.ts";
import { STRATEGIES, type StrategyName } from "./strategies.ts";
import { isTrader, Markets, trade } from "./trading.ts";
import { voyage } from "./voyages.ts";
import { freeBerths, isRaider, isWarship, wageWar } from "./war.ts";

export interface Manners {
  /** The lines of its design, in place of a ready-made one chosen by its number. */
  design?: readonly string[];
  /** It may send special actions, which somebody must then answer. */
  asksModerator?: boolean;
  /** Changes to its strategy. */
  bent?: Partial<Strategy>;
  /** For dice that no player can foresee. */
  secret?: string;
}

/** A turn's orders, from nothing but the player's own view. */
export function computerOrders(
  view: View,
  strategy: StrategyName,
  { design, asksModerator, bent, secret = view.home }: Manners = {},
): string[] {
  if (view.over) return [];
  const council = new Council(view, { ...STRATEGIES[strategy], ...bent });
  if (view.mayDesign)
    council.sheet.write(
      "",
      ...(design ?? [`DESIGN ${READY_MADE_NAMES[(view.player - 1) % READY_MADE_NAMES.length]?.toUpperCase()}`]),
    );
  answerDilemmas(council);
  conductDiplomacy(council);
  bid(council, secret);
  if (asksModerator) askModerator(council);

  const markets = view.colonies.length > 0 ? new Markets(council) : null;
  const fit = view.ships.filter((ship) => !lookAfter(council, ship));
  wageWar(council, fit, (system) => isQuarry(council, system));
  const pilgrim = pilgrimAmong(council, fit);
  // Those with settlers choose first.
  for (const ship of fit.filter((one) => !isWarship(one)).sort((a, b) => b.sleepers - a.sleepers)) {
    takeStance(council, ship);
    if (ship === pilgrim && makeForTheCore(council, ship)) continue;
    if (!isTrader(ship)) voyage(council, ship);
    else if (markets) trade(council, ship, markets);
  }
  for (const { number, name, foundedInTurn, subjects } of view.colonies)
    if (subjects && foundedInTurn === view.turn && !name.startsWith("Fort "))
      council.sheet.write(`COLONY ${number}`, `NAME "Fort ${name}"`);
  govern(council, markets);
  invest(council);
  return council.sheet.accepted(view);
}

/** The peaceful go only for their enemies' worlds. */
function isQuarry({ view, strategy }: Council, system: KnownSystem): boolean {
  const owner = system.colony?.owner;
  if (owner === view.player || isInWard(system.hex) || isAtTruce(view, owner)) return false;
  const relation = view.contacts.find(({ player }) => player === owner)?.relation;
  return (
    relation === "enemy" ||
    (strategy.warlike && (owner === undefined ? nativesOn(system) !== null : relation !== "ally"))
  );
}

function takeStance(council: Council, ship: ShipView): void {
  const stance = ship.firepower >= 2 ? "defend" : "evade";
  if (stance !== ship.stance) council.order(ship, `STANCE ${stance.toUpperCase()}`);
  if (council.view.turn === 0 && isRaider(council, ship)) council.order(ship, 'NAME "No Quarter"');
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

const isBadlyHurt = (ship: ShipView): boolean =>
  ship.jump < figuresOf(ship).jump ||
  ship.damage.filter(({ state }) => state === "crippled" || state === "destroyed").length > 1;

/** Sees to debt, damage and want of fuel. True if that takes the ship's whole turn. */
function lookAfter(council: Council, ship: ShipView): boolean {
  const { view } = council;
  const here = systemIn(view, ship.hex);
  const isBankrupt = view.credits < 0 && council.income < 0;
  if (isBankrupt && hasYard(here) && ship === view.ships.at(-1)) {
    council.order(ship, "SCRAP");
    return true;
  }
  const isFixed = figuresOf(ship).jump === 0;
  const refuels = fuelSource(ship, here) !== null && ship.fuel < ship.tank;
  const isStranded =
    !isFixed && ship.reachable.length === 0 && !(refuels && starsWithin(view, ship.hex, ship.jump).length > 0);
  if (!isFixed && !isStranded && !isBadlyHurt(ship)) {
    if (hasYard(here) && ship.damage.length > 0 && !ship.standing.includes("REPAIR"))
      council.order(ship, "REPEAT REPAIR");
    return false;
  }

  if (ship.fleet !== null) council.order(ship, "LEAVE");
  else if (ship.route) council.order(ship, "CANCEL");
  if (hasYard(here)) {
    const price = refitPrice(ship, view.technology);
    const refits = price > 0 && price < council.credits / 6;
    if (refits) council.credits -= price;
    council.order(ship, refits && "REFIT", ship.damage.length > 0 && "REPAIR");
  } else if (!isStranded) {
    const courses = council.courses([ship], ship.hex);
    const yard = council.nearest(courses, HORIZON, hasYard, true);
    const hulk = view.ships.find((other) => other.hex === ship.hex && other.jump === 0 && other.class !== "fortress");
    if (yard) council.sendShip({ ...ship, fleet: null, route: null }, yard, courses);
    if (hulk) council.order(ship, `TOW ${hulk.number}`);
    council.order(ship, "REPAIR");
  } else {
    const wasUnheard = view.events.some(
      (event) => event.type === "order" && event.unit.number === ship.number && event.failure?.reason === "unheard",
    );
    const hasTug = view.ships.some(
      (other) => other.hex === ship.hex && other.jump > 0 && isBadlyHurt(other) && other.reachable.length > 0,
    );
    if (wasUnheard && view.ships.length > 1) council.order(ship, "SCRAP");
    else if (!hasTug) council.order(ship, "MAYDAY", "REPAIR");
  }
  return true;
}
