import { sumOf } from "../../../../kit/table.ts";
import { builtFirepower } from "../combat/space/vessel.ts";
import { classOf, isManOfWar } from "../empire/classes.ts";
import type { EventOf } from "../events.ts";
import { realmOf } from "../galaxy/realms.ts";
import { teamOf } from "../house.ts";
import type { Ship } from "../records.ts";
import { WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { extended } from "../words.ts";
import { chronicle } from "./annals.ts";
import { SETTLERS_IN_A_TOWN } from "./firsts.ts";
import { lostBy } from "./piracy.ts";
import { achieve, amendRenown, GLORY_SCALE, giveGlory, renownOf } from "./renown.ts";
import { listenAt, plunderVerse } from "./song.ts";
import { WEIGHTS } from "./state.ts";

const GLORY_FOR_NATIVES = { homeworld: 12, starship: 35 };
const GLORY_FOR_A_WORLD = { outpost: 8, town: 28, homeworld: 60 };
/** A beaten warship brings a point for so many credits of her price. */
export const PRICE_FOR_GLORY = 30;
/** A victory that brings this much gives the captain a name. */
const FAMOUS_VICTORY = 15;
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

/** Or a friend could lose on purpose for ever. */
export const MOST_FROM_ONE_RIVAL = 120;

/** What it answers is counted toward that most. */
function worthInWar(run: Run, player: number, from: number, worth: number): number {
  const { start, teams } = run.terms;
  let glory = Math.round(worth * GLORY_SCALE[start].war);
  if (from !== WARDENS && glory > 0) {
    const { wonFrom } = renownOf(run, player);
    const isMate = teams !== undefined && teamOf(player, teams) === teamOf(from, teams);
    glory = isMate ? 0 : Math.min(glory, MOST_FROM_ONE_RIVAL - (wonFrom[from] ?? 0));
    amendRenown(run, player, { wonFrom: { ...wonFrom, [from]: (wonFrom[from] ?? 0) + glory } });
  }
  return glory;
}

export function nameCaptain(run: Run, ship: Ship, epithet: string): string | null {
  const captain = ship.crew.find(({ role }) => role === "captain");
  if (!captain || captain.epithet) return null;
  run.world.put({ ...ship, crew: ship.crew.map((one) => (one === captain ? extended(one, { epithet }) : one)) });
  run.emitFor(ship, { type: "captain-named", captain: captain.name, epithet });
  return `${captain.name} ${epithet}`;
}

export function reckonVictory(
  run: Run,
  player: number,
  began: EventOf<"battle-began">,
  { hex, fates }: EventOf<"battle-ended">,
) {
  const foes = began.sides.filter((side) => side.foes.includes(player));
  const glory = sumOf(foes, (side) => {
    const beaten = lostBy(side, fates).filter((one) => isManOfWar(one) && builtFirepower({ class: one }) > 0);
    return worthInWar(
      run,
      player,
      side.player,
      Math.round(sumOf(beaten, (one) => classOf(one).price) / PRICE_FOR_GLORY),
    );
  });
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

/** A world brings glory once, however often it changes hands: a quarter for the taking, and the rest while it is held. */
export function reckonConquest(run: Run, player: number, { hex, from, settlers }: EventOf<"world-won">): void {
  const { taken } = renownOf(run, player);
  if (hex in taken) return;
  const isHome = from !== null && run.empire(from).home === hex && settlers >= SETTLERS_IN_A_TOWN;
  const size = isHome ? "homeworld" : settlers >= SETTLERS_IN_A_TOWN ? "town" : "outpost";
  const glory =
    from === null ? GLORY_FOR_NATIVES[run.terms.start] : worthInWar(run, player, from, GLORY_FOR_A_WORLD[size]);
  const atOnce = Math.ceil(glory / 4);
  giveGlory(run, player, "war", atOnce);
  amendRenown(run, player, { taken: { ...taken, [hex]: glory - atOnce } });
  if (glory > 0) achieve(run, player, "conquests");
  if (from === null) listenAt(run, player, hex, "peoples");
  else if (from === WARDENS) listenAt(run, player, realmOf(hex).core, "wardens");
  else plunderVerse(run, player, from);
  if (isHome) chronicle(run, player, "{name} took a rival's homeworld by storm.", WEIGHTS.historic);
}
