import { classOf, isManOfWar, likeStock } from "../rules/empire/classes.ts";
import { barToColony, FEWEST_SETTLERS, firstOutput, spareSettlers } from "../rules/empire/colonies.ts";
import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { hasWorkshops, isFreeHaven, systemIn } from "../rules/empire/navigation.ts";
import { SURVEYED } from "../rules/empire/star-chart.ts";
import { hasUntriedWays, riddlesOn } from "../rules/expedition/ruins/map.ts";
import { CENTRE, distance, type Hex } from "../rules/galaxy/hex.ts";
import { isInWard, realmOf } from "../rules/galaxy/realms.ts";
import { nativesOn } from "../rules/natives/peoples.ts";
import { habitabilityOf } from "../rules/species/habitat.ts";
import type { ShipView, View } from "../rules/view.ts";
import { type Council, type Courses, HORIZON } from "./council.ts";
import { envies } from "./rivals/envy.ts";
import { isRaider, isWarship } from "./war.ts";

/** One kind of work. The answer is where the ship will be this turn, or null if it found none of that kind. */
type Errand = (council: Council, ship: ShipView, courses: Courses) => Hex | null;

const ROOM_BONUS = { good: 25, fair: 10, harsh: 0, none: 0 };

/** What a world is worth as a colony; null if it cannot or should not be one. */
export function siteWorth({ view }: Council, { hex, profile, surface, colony }: KnownSystem): number | null {
  if (!profile || !surface || colony || isInWard(hex) || barToColony({ profile, surface }, view)) return null;
  return firstOutput({ profile, surface }, view) + ROOM_BONUS[habitabilityOf({ profile, surface }, view)];
}

function go(council: Council, ship: ShipView, to: Hex | null, courses: Courses, ...onArrival: string[]): Hex | null {
  if (!to) return null;
  if (council.sendShip(ship, to, courses)) council.order(ship, ...onArrival);
  return courses.get(to)?.next ?? ship.hex;
}

const settle: Errand = (council, ship, courses) => {
  const here = council.colonyAt(ship.hex);
  const berths = classOf(ship.class).sleepers;
  const site = council.best(courses, (system, jumps) => {
    const worth = siteWorth(council, system);
    return worth === null || jumps > 5 ? null : worth - 9 * jumps;
  });
  if (!site || berths === 0) return null;
  const loads = here && here.settlers >= 160 && ship.sleepers < 30;
  const settlers = loads && Math.min(berths - ship.sleepers, 30 * Math.floor((here.settlers - 100) / 30));
  if (loads) council.order(ship, `LOAD ${settlers} SETTLERS`);
  if (loads || ship.sleepers >= FEWEST_SETTLERS) return go(council, ship, site, courses, "COLONISE");

  const hires = council.view.colonies.every((colony) => colony.settlers < 160) && council.credits >= 60;
  const isPort = ({ profile, colony }: KnownSystem): boolean => hires && profile?.starport === "A" && !colony;
  if (isPort(systemIn(council.view, ship.hex))) {
    council.credits -= 60;
    council.order(ship, "LOAD 30 SETTLERS");
    return go(council, ship, site, courses, "COLONISE");
  }
  const crowded = council.view.colonies.filter((colony) => spareSettlers(colony) >= 130).map(({ hex }) => hex);
  const source = council.nearest(courses, 3, (system) => crowded.includes(system.hex) || isPort(system), true);
  return go(council, ship, source, courses);
};

/** Settlers with nowhere new to go swell a young colony. */
const ferry: Errand = (council, ship, courses) => {
  if (ship.class !== "colony-ship" || ship.sleepers < 60) return null;
  const young = council.view.colonies
    .filter(({ settlers, room }) => settlers < 70 && room >= 300)
    .map(({ hex }) => hex);
  const to = council.nearest(courses, 1, ({ hex }) => young.includes(hex));
  return go(council, ship, to, courses, "UNLOAD 30 SETTLERS");
};

const sell: Errand = (council, ship, courses) => {
  if (ship.cargo < 25) return null;
  const port = council.nearest(courses, HORIZON, (system, jumps) => hasWorkshops(system) && jumps > 0, true);
  return go(council, ship, port, courses);
};

/** The nearest of the ships that explore goes, if it can be in time. */
const answerBeacon: Errand = (council, ship, courses) => {
  const { glory, ships, turn } = council.view;
  const beacon = glory?.beacon;
  const course = beacon && courses.get(beacon.hex);
  if (!beacon || !course?.safe || council.claimed.has(beacon.hex)) return null;
  const isNearer = ({ class: shipClass, hex, party }: ShipView): boolean =>
    ["scout", "explorer"].includes(shipClass) && !party && distance(hex, beacon.hex) < distance(ship.hex, beacon.hex);
  const isInTime = course.jumps <= Math.min(3, beacon.lastTurn - turn);
  return isInTime && !ships.some(isNearer) ? go(council, ship, beacon.hex, courses) : null;
};

/** One that has no navy yet makes good its threat with what it has. */
const raid: Errand = (council, ship, courses) => {
  const { view } = council;
  if (ship.firepower < 2 || ship.damage.length > 3 || view.ships.some(isWarship)) return null;
  const foes = view.contacts.filter(({ player, relation }) => relation === "enemy" && envies(council, player));
  const isUndefended = ({ hex, colony, profile }: KnownSystem): boolean =>
    foes.some(({ player }) => player === colony?.owner) &&
    profile?.starport !== "A" &&
    !view.sightings.some((seen) => seen.hex === hex && seen.what !== "colony" && isManOfWar(seen.what));
  return foes.length > 0 ? go(council, ship, council.nearest(courses, 4, isUndefended), courses, "BLOCKADE") : null;
};

const petition: Errand = (council, ship, courses) => {
  const unheard = (system: KnownSystem): boolean => nativesOn(system) === "elders" && !system.natives?.petitioned;
  return go(council, ship, council.nearest(courses, 2, unheard), courses, "PETITION");
};

const visitNatives: Errand = (council, ship, courses) => {
  const { barters } = council.strategy;
  const technologyOf = ({ natives, profile }: KnownSystem): number => natives?.technology ?? profile?.technology ?? 0;
  const wouldBarter = (system: KnownSystem): boolean => barters && !system.natives?.faith && technologyOf(system) >= 5;
  const to = council.best(courses, (system, jumps) => {
    if (nativesOn(system) !== "primitives" || isInWard(system.hex) || jumps > 3) return null;
    if (technologyOf(system) - 3 * council.view.knacks.charm > 5 && !wouldBarter(system)) return null;
    return (system.surface?.minerals ?? 4) + 4 * (system.natives?.faith ?? 0) - technologyOf(system) - 4 * jumps;
  });
  return to && go(council, ship, to, courses, wouldBarter(systemIn(council.view, to)) ? "BARTER" : "CONVERT");
};

/** A raider goes where strangers are, or will be next; and failing that along the rim, where they start. */
const hunt: Errand = (council, ship, courses) => {
  const { view } = council;
  const canSettle =
    ship.sleepers >= FEWEST_SETTLERS &&
    view.systems.all(SURVEYED).some((system) => siteWorth(council, system) !== null);
  const shouldSettle = canSettle && (view.colonies.length === 0 || view.turn > 12);
  if (!isRaider(council, ship) || ship.damage.length > 3 || shouldSettle) return null;
  const prey = view.sightings.filter(({ what }) => what !== "fortress");
  const rim = distance(view.home, CENTRE);
  const worth = (system: KnownSystem, jumps: number): number | null => {
    const { hex, profile } = system;
    if (isFreeHaven(system) || jumps > 2) return null;
    const lures = prey.map((seen) => (seen.what === "colony" ? 0 : 5) - 4 * distance(seen.hex, hex));
    if (lures.length > 0) return Math.max(...lures) - jumps + ((view.turn + Number(hex)) % 3);
    const [away, offRim] = [distance(hex, view.home), Math.abs(distance(hex, CENTRE) - rim)];
    return profile ? null : Math.min(3, away) - 2 * offRim - jumps - Math.max(0, away - 4);
  };
  return go(council, ship, council.best(courses, worth, true), courses);
};

const survey: Errand = (council, ship, courses) => {
  const { view, strategy } = council;
  const to = council.best(courses, ({ hex, surface, rumour, colony }, jumps) => {
    if (surface || (colony && colony.owner !== view.player)) return null;
    if (!strategy.roams && (isInWard(hex) || rumour === "storied")) return null;
    const { core } = realmOf(hex);
    const roaming = core === realmOf(view.home).core ? -distance(hex, core) : 15;
    const pull = strategy.roams && ship.number > 2 ? roaming : -2 * Math.min(12, council.hexesFromHome(hex));
    const promise = ship.class === "explorer" ? 4 * (view.signs?.[hex]?.length ?? 0) : 0;
    return pull + promise + (rumour ? 5 : 0) - 12 * jumps;
  });
  if (!to) return null;
  if (ship.class === "scout" && !ship.standing.includes("SURVEY")) council.order(ship, "REPEAT SURVEY");
  return go(council, ship, to, courses);
};

const ERRANDS: Record<string, Errand[]> = {
  scout: [answerBeacon, petition, survey],
  explorer: [raid, answerBeacon, hunt, settle, sell, petition, visitNatives, survey],
  "colony-ship": [settle, sell, ferry, visitNatives, survey],
};

/** Scouts, explorers and colony ships. Each surveys whatever it comes to. */
export function voyage(council: Council, ship: ShipView): void {
  const { view, strategy } = council;
  const lands = ship.class === "explorer";
  const stays =
    ship.party !== null || (lands && !isRaider(council, ship) && worthALanding(view, ship, systemIn(view, ship.hex)));
  const courses = council.courses([ship], ship.hex);
  let at = stays ? go(council, ship, ship.party?.hex ?? ship.hex, courses) : null;
  for (const errand of ERRANDS[likeStock(ship.class)] ?? []) at ??= errand(council, ship, courses);

  const system = systemIn(view, at ?? ship.hex);
  if (!system.surface && ship.class !== "scout") council.order(ship, "SURVEY");
  if (ship.party) tendParty(council, ship, ship.party);
  else if (lands && (stays || (!system.surface && system.rumour !== "storied")))
    mountExpedition(council, ship, system, strategy.bold);
  if (!at) council.order(ship, "HOLD");
}

const canSpareAParty = ({ crew }: ShipView): boolean => crew.filter(({ wounds }) => wounds === 0).length >= 6;

/** A computer player only guesses at riddles, and gives up on a place after a week or two. */
function businessOn({ player }: View, { ground }: KnownSystem): string | null {
  const isFresh = (cell: string): boolean => (ground?.cells[cell]?.days ?? 0) < 10;
  if (ground?.captives.some(({ owner, cell }) => owner === player && isFresh(cell))) return "RESCUE";
  if (ground?.anomaly && isFresh(ground.anomaly)) return "EXPLORE";
  return ground?.ruin && hasUntriedWays(ground.ruin) && isFresh(ground.ruin.cell) ? "RUINS" : null;
}

const worthALanding = (view: View, ship: ShipView, system: KnownSystem): boolean =>
  canSpareAParty(ship) && ship.jump > 0 && !system.ground?.lore && businessOn(view, system) !== null;

const PASTIMES = {
  cautious: ["EXPLORE", "CONTACT", "TRADE", "PROSPECT"],
  bold: ["HUNT", "PROSPECT", "EXPLORE", "TRADE"],
};
const FOUGHT = ["ANIMALS", "GUARDIANS", "HERMITS", "SLAVERS", "HUNTERS", "HORDES", "MARSHMEN", "PIRATES", "FLIERS"];
const BOLD = [
  "GEAR HEAVY",
  "ABORT NEVER",
  "TRAVEL AUTO",
  "PARTY AUTO",
  ...FOUGHT.map((kind) => `ENCOUNTER ${kind} FIGHT`),
];

/** The cautious keep the default encounter orders. Both try each of their pastimes in turn. */
function mountExpedition(council: Council, ship: ShipView, system: KnownSystem, bold: boolean): void {
  const { view } = council;
  if (system.ground?.captives.length) council.order(ship, "REDEEM");
  if (!canSpareAParty(ship)) return;
  if (bold && ship.plan.abort !== "never") council.order(ship, ...BOLD);
  const turn = view.turn + view.player + ship.number;
  const business = businessOn(view, system);
  const pastimes = PASTIMES[bold ? "bold" : "cautious"];
  const aim = business ?? pastimes[turn % pastimes.length];
  const stay = aim === "RUINS" ? 2 : 1;
  if (aim !== ship.plan.aim.toUpperCase()) council.order(ship, `AIM ${aim}`);
  if (stay !== ship.plan.stay) council.order(ship, `STAY ${stay}`);
  council.order(ship, "LAND", bold && business === "EXPLORE" && `MARCH ${system.ground?.anomaly}`);
}

/** A party that is still down. */
function tendParty(council: Council, ship: ShipView, party: NonNullable<ShipView["party"]>): void {
  const { ground } = systemIn(council.view, party.hex);
  if (party.people.some(({ wounds }) => wounds > 0) && !council.strategy.bold) council.order(ship, "RECALL");
  else if (riddlesOn(ground?.ruin ?? null).length > 0) council.order(ship, "ANSWER orbit");
  else if (ground?.ruin && !hasUntriedWays(ground.ruin)) council.order(ship, "RECALL");
}
