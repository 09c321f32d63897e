import { capital, groupBy, listOf, several, withArticle } from "../../../../kit/index.ts";
import { works } from "../../rules/combat/ship/condition.ts";
import { RANSOM_A_HEAD } from "../../rules/crew/prisoners.ts";
import { className, classOf, isManOfWar, likeStock } from "../../rules/empire/classes.ts";
import { FEWEST_SETTLERS } from "../../rules/empire/colonies.ts";
import type { KnownSystem } from "../../rules/empire/knowledge.ts";
import { hasYard, hexesInReach, nearestYard, placeName, systemIn } from "../../rules/empire/navigation.ts";
import { priceOf } from "../../rules/empire/prices.ts";
import { DEEPEST_DEBT } from "../../rules/empire/production.ts";
import { fullRepairPrice } from "../../rules/empire/repairs.ts";
import { SURVEYED } from "../../rules/empire/star-chart.ts";
import { canAnalyse } from "../../rules/expedition/finds.ts";
import { hasUntriedWays, riddlesOn } from "../../rules/expedition/ruins/map.ts";
import { distance, type Hex } from "../../rules/galaxy/hex.ts";
import { nativesOn } from "../../rules/natives/peoples.ts";
import { shipCould } from "../../rules/orders/template.ts";
import { WARDENS } from "../../rules/records.ts";
import type { ColonyView, ShipView, Sighting, View } from "../../rules/view.ts";
import { companies, counted, given } from "../../rules/words.ts";
import { ruinName } from "../expedition/underground.ts";
import { beaconDecisions } from "./beacons.ts";
import { hexesFromUnits, isWarship } from "./contacts.ts";
import { corsairDecisions } from "./corsairs.ts";
import { dealDecisions } from "./deals.ts";
import { dilemmaDecisions } from "./dilemmas.ts";
import { economyDecisions } from "./economy.ts";
import { incomeOf } from "./empire.ts";
import { exchangeDecisions } from "./exchange.ts";
import { laurelDecisions } from "./laurels.ts";
import { isIdle } from "./units.ts";
import { eventsOf, inTurn, playerName, someNames, starName } from "./words.ts";
import { colonyWorth } from "./worlds.ts";

interface Decision {
  text: string;
  /** The order that would act on it. */
  order: string;
  urgent: boolean;
}

const MOST_DECISIONS = 6;
const MOST_URGENT = 8;
const CLOSE = 2;
const FEW_TROOPS = 2;
const WORK_ON_THE_SPOT = ["BARTER", "CONVERT", "BLOCKADE", "INVADE"];

const COMFORTS = ["galley", "sick-bay"];

/** Damage that costs the ship something, and that its crew cannot mend. */
const isImpaired = ({ damage }: ShipView): boolean =>
  damage.some(
    ({ system, state, hits }) =>
      ((state === "crippled" || state === "destroyed") && !COMFORTS.includes(system)) ||
      (hits > 0 && /drive|power-plant|fire-control/.test(system)),
  );

/** Credits a turn. A poorer colony takes most of a game to pay for its settlers. */
const WORTH_SETTLING = 10;

const bestSite = (view: View, { hex, reachable }: ShipView): KnownSystem | undefined =>
  [hex, ...reachable]
    .map((near) => systemIn(view, near))
    .filter((system) => (colonyWorth(view, system) ?? 0) >= WORTH_SETTLING)
    // A new colony has far less freight than the port that it replaces.
    .filter((system) => !view.ships.some(({ route }) => route?.trades && route.stops.includes(system.hex)))
    .sort((a, b) => (colonyWorth(view, b) ?? 0) - (colonyWorth(view, a) ?? 0))[0];

/** Without `hasRoom`, only what may be urgent is looked for. */
function forShip(view: View, ship: ShipView, hasRoom: boolean): Decision[] {
  const could = (order: string): boolean => shipCould(view, ship.number, order);
  const here = systemIn(view, ship.hex);
  const found: Decision[] = [];
  const add = (text: string, order: string, urgent = false): void => void found.push({ text, order, urgent });
  // Work comes after the jump, so one that is under way would do it at the next star.
  const underWay = ship.route ? (ship.route.trades ? "TRADE" : "ROUTE") : ship.standing.includes("ROAM") && "ROAM";
  const staying = (orders: string): string => (underWay ? `CANCEL ${underWay}, ${orders}` : orders);

  const inReach = (): readonly Hex[] => (could("REFUEL") ? hexesInReach(view, ship.hex, ship.jump) : ship.reachable);
  const stranded = works(ship, "life-support")
    ? "cannot jump, and needs a tow"
    : "has no air. Her crew die if left without shelter";
  const need = ship.damage.length > 0 ? "damaged" : "short of crew or ammunition";
  if (
    !ship.standing.includes("REPAIR") &&
    (isIdle(ship) || isImpaired(ship)) &&
    fullRepairPrice(ship) > 0 &&
    could("REPAIR") &&
    (ship.jump > 0 || hasYard(here))
  )
    add(`${ship.name}: ${need}, and can be seen to at ${here.name}`, staying("REPAIR"), isImpaired(ship));
  else if (ship.class === "fortress") return found;
  else if (ship.reachable.length === 0 && inReach().length === 0 && could("MAYDAY"))
    add(`${ship.name} ${stranded}.`, view.ships.length > 1 ? "MAYDAY, TOW or SCRAP" : "MAYDAY", true);
  else if (isImpaired(ship) && !ship.route) {
    const yard = nearestYard(view.systems, ship.hex);
    if (yard && yard !== here)
      add(
        `${ship.name}: needs a yard, the nearest being ${placeName(view, yard.hex)}, ${several(distance(ship.hex, yard.hex), "hex", "hexes")} away`,
        `${inReach().includes(yard.hex) ? "MOVE" : "ROUTE"}${ship.standing.includes("REPAIR") ? "" : ", REPEAT REPAIR"}`,
        true,
      );
  }

  const hexesLeft = Math.floor(ship.fuel / ship.fuelPerHex);
  if (isIdle(ship) && !ship.standing.includes("REFUEL") && hexesLeft <= ship.jump + 1 && ship.fuel < ship.tank) {
    const left = `${ship.name}: ${hexesLeft === 0 ? "out of fuel" : `fuel for ${several(hexesLeft, "hex", "hexes")}`}`;
    if (could("REFUEL")) add(`${left}, and can fill up here`, "REFUEL", ship.reachable.length === 0);
    else if (ship.reachable.length > 0)
      add(`${left}, and none to be had here: make for a gas giant or a port`, "MOVE", hexesLeft < ship.jump);
  }

  const { ground } = here;
  if (ship.party && ship.party.hex !== ship.hex)
    add(
      `${ship.name}: her party is on ${placeName(view, ship.party.hex)}, and needs her there to come up`,
      "MOVE",
      ship.party.done,
    );
  if (ship.samples.length > 0 && !canAnalyse(ship, here))
    add(`${ship.name}: her find will be read when she ends a turn at a yard`, "MOVE", !ship.route);
  if (!hasRoom) return found;
  const ruin = systemIn(view, ship.party?.hex ?? ship.hex).ground?.ruin ?? null;
  const isEmptied = ruin?.sections.some(({ feature, cleared }) => feature === "vault" && cleared);
  if (riddlesOn(ruin).length > 0 && !isEmptied && (ship.party || could("LAND")))
    add(
      `${ship.name}: a riddle door waits on ${starName(view, ship.party?.hex ?? ship.hex)}`,
      ship.party ? "ANSWER" : staying("AIM RUINS, LAND, ANSWER"),
    );
  else if (ruin && hasUntriedWays(ruin) && could("LAND"))
    add(
      `${ship.name}: the ${ruinName(ruin)} on ${here.name} has ways that you have not tried`,
      staying("AIM RUINS, STAY 3, LAND"),
    );
  if (ground?.anomaly && could("LAND")) add(`${ship.name}: the anomaly on ${here.name}`, staying("AIM EXPLORE, LAND"));

  if (!isIdle(ship)) return found;
  const natives = nativesOn(here);
  if (natives === "primitives" && ship.standing.length === 0 && could("CONVERT"))
    add(`${ship.name}: the natives of ${here.name}, to trade with or win over`, "BARTER, REPEAT CONVERT");
  if (natives === "elders" && could("PETITION"))
    add(`${ship.name}: the Elders of ${here.name} will hear her once`, "PETITION");
  if (ship.warriors === 0 && ["merchantman", "freighter"].includes(likeStock(ship.class))) {
    add(`${ship.name}: no trade route`, "TRADE");
    return found;
  }
  // Going elsewhere would leave her party behind, a world open to corsairs, or her work undone.
  const isOnGuard = ship.firepower > 0 && view.glory?.raid?.hexes.includes(ship.hex);
  const isTied =
    isOnGuard || ship.party !== null || WORK_ON_THE_SPOT.some((order) => ship.standing.includes(order) && could(order));
  const site = !isTied && ship.sleepers >= FEWEST_SETTLERS ? bestSite(view, ship) : undefined;
  if (site && site !== here)
    add(
      `${ship.name}: could settle ${placeName(view, site.hex)}, for ${colonyWorth(view, site, ship.sleepers)} credits a turn`,
      "MOVE, COLONISE",
    );
  if (site === here && could("COLONISE"))
    add(
      `${ship.name}: can settle ${here.name}, for ${colonyWorth(view, here, ship.sleepers)} credits a turn`,
      "COLONISE",
    );
  else if (!here.surface && could("SURVEY"))
    add(`${ship.name}: a paid survey of ${here.name}, where she lies`, "SURVEY, LAND");
  const isAtLeisure = found.length < 2 && !found.some(({ urgent }) => urgent);
  if (isTied || isManOfWar(ship.class) || ship.reachable.length === 0 || !isAtLeisure) return found;
  const unsurveyed = inReach().filter((hex) => !view.systems.is(SURVEYED, hex));
  if (unsurveyed.length > 0) {
    add(
      `${ship.name}: ${several(unsurveyed.length, "unsurveyed star")} within a jump`,
      ship.class === "scout" ? "ROAM" : "MOVE, SURVEY, LAND",
    );
  }
  return found;
}

function forStrangers(view: View): Decision[] {
  // A name can be read only in the same system.
  const menace = ({ what, name }: Sighting): number =>
    what === "colony" ? 0 : (classOf(what).fittings.turret ?? 0) + (name ? 1.5 : 0);
  const worlds = new Set(view.colonies.map(({ hex }) => hex));
  // Troops can take a world, which guns cannot.
  const danger = (one: Sighting): number =>
    menace(one) + (one.what === "colony" ? 0 : classOf(one.what).troops * (worlds.has(one.hex) ? 1 : 0.5));
  const fought = eventsOf(view, "battle-began").flatMap(({ sides }) => sides.map(({ player }) => player));
  const declarations = eventsOf(view, "alliance-declared");
  const away = hexesFromUnits(view);
  const close = groupBy(
    view.sightings.filter(({ what, hex }) => what !== "colony" && what !== "fortress" && away(hex) <= CLOSE),
    ({ owner }) => owner,
  );
  const newcomers: number[] = [];
  const decisions = view.contacts.map(({ player, relation, metInTurn, offersAlliance, out }) => {
    if (out) return null;
    if (offersAlliance && relation !== "ally" && declarations.some(({ by }) => by === player))
      return {
        text: `Will you ally with ${playerName(view, player)}?`,
        order: `DECLARE ${player} ALLY`,
        urgent: false,
      };
    const near = close.get(player)?.reduce((worst, one) => (danger(one) > danger(worst) ? one : worst));
    // A large empire always has some neighbour's scout or trader about.
    const isArmedFoe = near && relation === "enemy" && menace(near) >= 3;
    const matters = near && (isWarship(near) || isArmedFoe || (view.colonies.length < 3 && metInTurn === view.turn));
    if (near && matters && relation !== "ally") {
      const troops = near.what === "colony" ? 0 : classOf(near.what).troops;
      const text = `${capital(withArticle(className(near.what)))} of ${playerName(view, player)} is ${near.name ? "in the same system as you," : "within a jump,"} at ${placeName(view, near.hex)}${troops > FEW_TROOPS ? `, and can land ${companies(troops)}` : ""}: ${inTurn(view, "fight, talk or run?", "what will you do?", "will you stand?", "who moves first?")}`;
      return {
        text,
        order: player === WARDENS ? "STANCE, MOVE" : `STANCE, MESSAGE ${player}`,
        urgent: fought.includes(player) || relation === "enemy",
      };
    }
    if (metInTurn === view.turn && player !== WARDENS) newcomers.push(player);
    return null;
  });
  const [newcomer] = newcomers;
  return given([
    ...decisions,
    newcomer !== undefined &&
      (newcomers.length === 1
        ? {
            text: `${capital(playerName(view, newcomer))}: friend or foe`,
            order: `DECLARE ${newcomer}, MESSAGE ${newcomer}`,
            urgent: false,
          }
        : {
            text: `Players ${listOf(newcomers.map(String))}: friends or foes`,
            order: "DECLARE, MESSAGE",
            urgent: false,
          }),
  ]);
}

const forCaptives = (view: View): Decision[] =>
  view.systems
    .withCaptives()
    .filter(({ ground }) => ground?.captives.some(({ owner }) => owner === view.player))
    .map(({ hex }) => ({
      text: `Some of your people are captive or cast away on ${placeName(view, hex)}${view.ships.some((ship) => ship.hex === hex) ? "" : ", where a ship must go"}`,
      order: "REDEEM, or AIM RESCUE",
      urgent: true,
    }));

const forPrisoners = (view: View): Decision[] =>
  view.prisoners
    .filter(({ owner }) => owner === view.player)
    .map(({ captor, count }) => ({
      text: `${playerName(view, captor)} holds ${count} of your people, at a ransom of ${count * RANSOM_A_HEAD} credits`,
      order: `RANSOM ${captor}`,
      urgent: eventsOf(view, "ship-lost").some(({ heldBy }) => heldBy === captor),
    }));

function forEmpire(view: View): Decision[] {
  const { colonies, credits, knacks, mayDesign, upkeep } = view;
  const found: Decision[] = [];
  const add = (text: string, order: string, urgent = false): void => void found.push({ text, order, urgent });
  const names = (worlds: readonly ColonyView[]): string => someNames(worlds, 3);
  if (mayDesign) add("Who are your people? Design them with this turn's orders, or they stay human.", "DESIGN", true);
  const isAtPeace = (hex: Hex): boolean =>
    eventsOf(view, "blockaded").some(
      (one) => one.hex === hex && view.pacts?.truces.some(({ player }) => player === one.by),
    );
  const blockaded = colonies.filter((colony) => colony.blockaded && !isAtPeace(colony.hex));
  const canArm = credits >= priceOf("frigate", knacks) && blockaded.length < colonies.length;
  if (blockaded.length > 0)
    add(
      `${names(blockaded)}: blockaded, until warships come or you make peace`,
      canArm ? "BUILD FRIGATE, OFFER" : "MOVE, OFFER",
      true,
    );
  const restless = colonies.filter(({ warriors, garrisonNeeded }) => warriors < garrisonNeeded);
  if (restless.length > 0) add(`${names(restless)}: may revolt without more warriors`, "UNLOAD WARRIORS", true);
  if (credits < 0 && upkeep > incomeOf(view))
    add(
      `Upkeep is more than your worlds earn. Past ${DEEPEST_DEBT} credits of debt, creditors take ships.`,
      "SCRAP",
      true,
    );
  const liesIdle = view.turn % 4 === 1 && credits >= 2 * incomeOf(view);
  if (colonies.length === 0 || credits < priceOf("industry", knacks) || !(liesIdle || view.turn === 0)) return found;
  const roomy = colonies.filter(
    (colony) => colony.industry < colony.mostIndustry && !colony.standing.some((line) => line.includes("INDUSTRY")),
  );
  const uses = given([
    roomy.length > 0 && `factories on ${names(roomy)}`,
    credits >= priceOf("scout", knacks) && "ships",
    "research",
  ]);
  add(
    `Your ${counted(credits, "credit")} could go on ${uses.join(", or on ")}.`,
    uses.length > 1 ? "BUILD, RESEARCH" : "RESEARCH",
  );
  return found;
}

export function presentDecisions(view: View): Decision[] {
  if (view.over) return [];
  const general = [
    dilemmaDecisions,
    corsairDecisions,
    dealDecisions,
    beaconDecisions,
    laurelDecisions,
    forStrangers,
    forEmpire,
    economyDecisions,
    forPrisoners,
    forCaptives,
  ];
  const found = new Map<string, Decision>();
  for (const find of general) for (const decision of find(view)) found.set(decision.text, decision);
  for (const ship of view.ships)
    for (const decision of forShip(view, ship, found.size < MOST_DECISIONS)) found.set(decision.text, decision);
  const all = [...found.values()];
  const urgent = all.filter((decision) => decision.urgent);
  const more = urgent.length - MOST_URGENT;
  const rest = {
    text: `${capital(several(more, "more matter"))} like these: see Ships.`,
    order: "REPAIR, MAYDAY",
    urgent: true,
  };
  return [
    ...(more > 1 ? [...urgent.slice(0, MOST_URGENT), rest] : urgent),
    ...all.filter((decision) => !decision.urgent).slice(0, Math.max(0, MOST_DECISIONS - urgent.length)),
    // The report has it nowhere else, so it is never left out.
    ...exchangeDecisions(view),
  ];
}
