import { sumOf } from "../../../../kit/table.ts";
import type { Combatant } from "../combat/events.ts";
import { SHIP_CLASSES } from "../empire/classes.ts";
import type { EventOf, GameEvent } from "../events.ts";
import { depthOf } from "../galaxy/galaxy.ts";
import { realmOf } from "../galaxy/realms.ts";
import type { Ship } from "../records.ts";
import { WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { extended } from "../words.ts";
import { chronicle } from "./annals.ts";
import { awardFirsts, SETTLERS_IN_A_TOWN } from "./firsts.ts";
import { amendRenown, giveGlory, renownOf, roadsOf } from "./renown.ts";
import type { Road } from "./roads.ts";
import { totalOf } from "./roads.ts";
import { listenAt, plunderVerse, singAtVault } from "./song.ts";
import type { Feats } from "./state.ts";
import { WEIGHTS } from "./state.ts";

/** The glory for each deed. That of a survey grows by one with each step of depth toward the core. */
export const DEEDS_OF_GLORY = { survey: 1, find: 5, gateway: 3, petition: 3, natives: 5, world: 12, homeworld: 30 };
/** A beaten warship brings a point for so many credits of her price. */
export const PRICE_FOR_GLORY = 40;
/** A victory that brings this much gives the captain a name. */
const FAMOUS_VICTORY = 8;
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

function achieve(run: Run, player: number, feat: keyof Feats, count = 1): void {
  const { feats } = renownOf(run, player);
  amendRenown(run, player, { feats: { ...feats, [feat]: feats[feat] + count } });
}

/** Only those that could fight back count, so that there is none in piracy. */
function gloryIn({ class: shipClass }: Combatant): number {
  const { price, fittings } = SHIP_CLASSES[shipClass];
  return "armoury" in fittings ? price / PRICE_FOR_GLORY : 0;
}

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
  const isBeaten = ({ tag }: Combatant): boolean =>
    fates.some((one) => one.tag === tag && (one.fate === "destroyed" || one.fate === "captured"));
  const worth = sumOf(foes, ({ ships }) => sumOf(ships, (ship) => gloryIn(ship) * (isBeaten(ship) ? 1 : 0)));
  const glory = Math.round(worth);
  if (glory === 0) return;
  giveGlory(run, player, "war", glory);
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
  giveGlory(run, player, "war", DEEDS_OF_GLORY[prize]);
  achieve(run, player, "conquests");
  if (from === null) listenAt(run, player, hex, "peoples");
  else if (from === WARDENS) listenAt(run, player, realmOf(hex).core, "wardens");
  else plunderVerse(run, player, from);
  if (isHome) chronicle(run, player, "{name} took a rival's homeworld by storm.", WEIGHTS.historic);
}

function reckon(run: Run, player: number, event: GameEvent): void {
  const give = (road: Road, glory: number): void => giveGlory(run, player, road, glory);
  switch (event.type) {
    case "surveyed":
      if (event.fee === 0) return;
      give("discovery", DEEDS_OF_GLORY.survey * Math.max(1, depthOf(event.hex)));
      return achieve(run, player, "surveys");
    case "boon":
      give("discovery", DEEDS_OF_GLORY.find);
      achieve(run, player, "finds");
      return listenAt(run, player, event.hex, "ruins");
    case "gateway-found":
      return give("discovery", DEEDS_OF_GLORY.gateway);
    case "petitioned":
      give("discovery", DEEDS_OF_GLORY.petition);
      return listenAt(run, player, event.hex, "peoples");
    case "bartered":
    case "converted":
      return listenAt(run, player, event.hex, "peoples");
    case "freight-sold":
    case "salvage-sold":
    case "duty-paid":
      return achieve(run, player, "takings", event.credits);
    case "world-won":
      if (event.how === "invasion") reckonConquest(run, player, event);
  }
}

/** Turns the week's deeds into glory, and into verses of the Song. */
export function reckonGlory(run: Run, acting: readonly number[]): void {
  let battle: EventOf<"battle-began"> | null = null;
  for (const event of run.events.slice()) {
    const [player = WARDENS] = event.seenBy;
    if (event.type === "battle-began") battle = event;
    else if (player === WARDENS) continue;
    else if (event.type !== "battle-ended") reckon(run, player, event);
    else if (battle && event.verdict === "won") reckonVictory(run, player, battle, event);
  }
  const players = acting.filter((player) => player !== WARDENS);
  for (const player of players) singAtVault(run, player);
  awardFirsts(run, players);
  for (const player of players)
    amendRenown(run, player, { totals: [totalOf(roadsOf(run, player)), renownOf(run, player).totals[0]] });
}
