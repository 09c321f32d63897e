import { classOf } from "../empire/classes.ts";
import { FACTORY_PRICE, VOLUNTEER_PRICE, WARRIOR_PRICE } from "../empire/prices.ts";
import { CREDITS_FOR_A_TON_OF_SALVAGE } from "../empire/trade.ts";
import type { EventOf, GameEvent } from "../events.ts";
import { isInWard } from "../galaxy/realms.ts";
import type { Colony } from "../records.ts";
import { WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import type { Load } from "../units.ts";
import { awardFirsts } from "./firsts.ts";
import { awardLaurels } from "./laurels.ts";
import { punishPiracy } from "./piracy.ts";
import { achieve, amendRenown, giveGlory, noteGift, renownOf, roadsOf } from "./renown.ts";
import { listenAt, singAtVault } from "./song.ts";
import { reckonConquest, reckonVictory } from "./war.ts";

/** The glory for each deed. */
export const DEEDS_OF_GLORY = {
  survey: 1,
  surveyInWard: 2,
  find: 4,
  gateway: 3,
  petition: 3,
  contract: 5,
};

function reckon(run: Run, player: number, event: GameEvent): void {
  const discover = (glory: number): number => giveGlory(run, player, "discovery", glory);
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
    noteGift(run, event.from, event.to, classOf(event.class).price + worthOfLoad(event.aboard));
  else if (event.type === "colony-given" && player === event.to)
    noteGift(run, event.from, event.to, worthOfWorld(run.colonyAt(event.hex)));
}

const worthOfLoad = ({ sleepers, warriors, cargo }: Load): number =>
  VOLUNTEER_PRICE * sleepers + WARRIOR_PRICE * warriors + CREDITS_FOR_A_TON_OF_SALVAGE * cargo;

const worthOfWorld = (colony: Colony | undefined): number =>
  colony
    ? 100 +
      FACTORY_PRICE * colony.industry +
      worthOfLoad({ sleepers: colony.settlers, warriors: colony.warriors, cargo: 0 })
    : 0;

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
  for (const player of players) {
    const { feats, giftsBefore } = renownOf(run, player);
    amendRenown(run, player, { giftsBefore: [...giftsBefore.slice(1), feats.gifts] });
  }
  awardLaurels(run, players);
  for (const player of players) {
    const { lately } = renownOf(run, player);
    const roads = roadsOf(run, player);
    amendRenown(run, player, { lately: lately ? [roads, lately[0]] : [roads] });
  }
}
