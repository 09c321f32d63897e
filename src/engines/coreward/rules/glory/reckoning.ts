import { sumOf } from "../../../../kit/table.ts";
import { classOf, isManOfWar } from "../empire/classes.ts";
import { FACTORY_PRICE } from "../empire/prices.ts";
import type { EventOf, GameEvent } from "../events.ts";
import { isInWard, realmOf } from "../galaxy/realms.ts";
import type { Colony, Ship } from "../records.ts";
import { WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { extended } from "../words.ts";
import { chronicle } from "./annals.ts";
import { awardFirsts, SETTLERS_IN_A_TOWN } from "./firsts.ts";
import { lostBy, punishPiracy } from "./piracy.ts";
import { achieve, amendRenown, GLORY_SCALE, giveGlory, noteGift, renownOf, roadsOf } from "./renown.ts";
import { totalOf } from "./roads.ts";
import { listenAt, plunderVerse, singAtVault } from "./song.ts";
import { WEIGHTS } from "./state.ts";

/** The glory for each deed. */
export const DEEDS_OF_GLORY = {
  survey: 1,
  surveyInWard: 2,
  find: 4,
  gateway: 3,
  petition: 3,
  contract: 5,
  natives: 12,
  world: 20,
  homeworld: 40,
};
/** A beaten warship brings a point for so many credits of her price. */
export const PRICE_FOR_GLORY = 30;
/** A victory that brings this much gives the captain a name. */
const FAMOUS_VICTORY = 12;
const EPITHETS = [
  "the Bold",
  "the Unbowed",
  "the Anvil",
  "the Quick",
  "the Patient",
  "Ironside",
  "the Wolf",
  "the Lucky",
];

/** A star's name would tell everybody where the victor's fleet is. */
const BATTLE_NAMES = {
  first: ["Long", "Cold", "Red", "Broken", "Silent", "Burning", "Last", "Narrow"],
  second: ["Watch", "Dawn", "Lanterns", "Crossing", "Shoals", "Moons", "Signal", "Orbit"],
};

export function nameCaptain(run: Run, ship: Ship, epithet: string): string | null {
  const captain = ship.crew.find(({ role }) => role === "captain");
  if (!captain || captain.epithet) return null;
  run.world.put({ ...ship, crew: ship.crew.map((one) => (one === captain ? extended(one, { epithet }) : one)) });
  run.emitFor(ship, { type: "captain-named", captain: captain.name, epithet });
  return `${captain.name} ${epithet}`;
}

function reckonVictory(
  run: Run,
  player: number,
  began: EventOf<"battle-began">,
  { hex, fates }: EventOf<"battle-ended">,
) {
  const foes = began.sides.filter((side) => side.foes.includes(player));
  const beaten = foes.flatMap((side) => lostBy(side, fates)).filter(isManOfWar);
  const glory = Math.round(sumOf(beaten, (shipClass) => classOf(shipClass).price) / PRICE_FOR_GLORY);
  if (glory === 0) return;
  giveGlory(run, player, "war", glory * GLORY_SCALE[run.terms.start].war);
  achieve(run, player, "victories");
  if (foes.some((side) => side.player === WARDENS)) listenAt(run, player, realmOf(hex).core, "wardens");
  const flagship = run.world.inHex("ship", hex).find(({ owner }) => owner === player);
  if (glory < FAMOUS_VICTORY || !flagship) return;
  const dice = run.dice("fame", flagship.key);
  const hero = nameCaptain(run, flagship, dice.pick("epithet", EPITHETS));
  const name = `the ${dice.pick("name", BATTLE_NAMES.first)} ${dice.pick("name", BATTLE_NAMES.second)}`;
  const battle = `{name} won the Battle of ${name}${foes.some((side) => side.player === WARDENS) ? " against the Wardens" : ""}`;
  chronicle(run, player, `${battle}${hero ? `, under Captain ${hero}` : ""}.`, WEIGHTS.notable);
}

/** A world brings glory once, however often it changes hands. */
function reckonConquest(run: Run, player: number, { hex, from, settlers }: EventOf<"world-won">): void {
  const { taken } = renownOf(run, player);
  if (taken.includes(hex)) return;
  amendRenown(run, player, { taken: [...taken, hex] });
  const isHome = from !== null && run.empire(from).home === hex && settlers >= SETTLERS_IN_A_TOWN;
  const prize = isHome ? "homeworld" : from !== null && settlers >= SETTLERS_IN_A_TOWN ? "world" : "natives";
  giveGlory(run, player, "war", DEEDS_OF_GLORY[prize] * GLORY_SCALE[run.terms.start].war);
  achieve(run, player, "conquests");
  if (from === null) listenAt(run, player, hex, "peoples");
  else if (from === WARDENS) listenAt(run, player, realmOf(hex).core, "wardens");
  else plunderVerse(run, player, from);
  if (isHome) chronicle(run, player, "{name} took a rival's homeworld by storm.", WEIGHTS.historic);
}

function reckon(run: Run, player: number, event: GameEvent): void {
  const discover = (glory: number): void => giveGlory(run, player, "discovery", glory);
  if (event.type === "surveyed" && event.fee > 0) {
    discover(DEEDS_OF_GLORY[isInWard(event.hex) ? "surveyInWard" : "survey"]);
    achieve(run, player, "surveys");
  } else if (event.type === "boon") {
    discover(DEEDS_OF_GLORY.find);
    achieve(run, player, "finds");
    listenAt(run, player, event.hex, "ruins");
  } else if (event.type === "gateway-found") discover(DEEDS_OF_GLORY.gateway);
  else if (event.type === "petitioned" || event.type === "bartered" || event.type === "converted") {
    if (event.type === "petitioned") discover(DEEDS_OF_GLORY.petition);
    listenAt(run, player, event.hex, "peoples");
  } else if (event.type === "freight-sold" || event.type === "duty-paid" || event.type === "contract-met") {
    if (event.type === "contract-met") giveGlory(run, player, "trade", DEEDS_OF_GLORY.contract);
    achieve(run, player, "takings", event.credits);
  } else if (event.type === "world-won" && event.how === "invasion") reckonConquest(run, player, event);
  else if (event.type === "credits-given") noteGift(run, event.from, event.to, event.credits);
  else if (event.type === "ship-given" && player === event.to)
    noteGift(run, event.from, event.to, classOf(event.class).price);
  else if (event.type === "colony-given" && player === event.to)
    noteGift(run, event.from, event.to, worthOfWorld(run.colonyAt(event.hex)));
}

export const worthOfWorld = (colony: Pick<Colony, "settlers" | "industry"> | undefined): number =>
  colony ? 100 + 2 * colony.settlers + FACTORY_PRICE * colony.industry : 0;

/** Turns the week's deeds into glory, and into verses of the Song. */
export function reckonGlory(run: Run, acting: readonly number[]): void {
  let battle: EventOf<"battle-began"> | null = null;
  for (const event of run.events.slice()) {
    const [player = WARDENS] = event.seenBy;
    if (event.type === "battle-began") battle = event;
    else if (player === WARDENS) continue;
    else if (event.type !== "battle-ended") reckon(run, player, event);
    else if (battle) {
      if (event.verdict === "won") reckonVictory(run, player, battle, event);
      punishPiracy(run, player, battle, event);
    }
  }
  const players = acting.filter((player) => player !== WARDENS);
  for (const player of players) singAtVault(run, player);
  awardFirsts(run, players);
  for (const player of players)
    amendRenown(run, player, { totals: [totalOf(roadsOf(run, player)), renownOf(run, player).totals[0]] });
}
