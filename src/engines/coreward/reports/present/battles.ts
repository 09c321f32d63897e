import type { House } from "../../../../kit/built-in.ts";
import { capital, type Drawing, listOf, several, sumOf } from "../../../../kit/index.ts";
import type { AfterAction } from "../../rules/combat/events.ts";
import type { Trial } from "../../rules/combat/trial.ts";
import { placeName, systemIn } from "../../rules/empire/navigation.ts";
import type { EventOf, GameEvent } from "../../rules/events.ts";
import type { View } from "../../rules/view.ts";
import { tallies } from "../../rules/words.ts";
import { drawDamageChart, drawFleetChart } from "../battle/chart.ts";
import { drawBattle } from "../battle/diagram.ts";
import { type BattleRecord, battlesIn, hitsScored, hitsTaken } from "../battle/record.ts";
import { tellBattle } from "../battle/story.ts";
import { byState, damageList, eventsOf, inTurn, type News, orNone, playerName } from "./words.ts";

/** With more ships of their own than this, a player gets one small chart for each. */
const MOST_FULL_CHARTS = 3;
const MOST_NAMED = 4;
/** Of several battles, the worst news leads. */
const WEIGHTS: Record<string, number> = { Defeat: 9.3, Victory: 9.2, Battle: 9.1 };

const SHOTS = ["volley", "defensive-fire", "hit", "hit-seen"];

function upshotOf({ ending, ownShips, enemies, events }: BattleRecord): { headline: string; text: string } {
  const gotAway = ({ fate }: { fate: string | null }): boolean => fate === "escaped" || fate === "jumped";
  const isBloodless = !events.some(
    (event) => SHOTS.includes(event.type) || (event.type === "launch" && event.what !== "sand"),
  );
  if (isBloodless && ending.verdict === "won" && enemies.every(gotAway))
    return { headline: "A chase", text: "They fled before a shot was fired" };
  if (isBloodless && ending.verdict === "won") return { headline: "No contest", text: "They gave up without a shot" };
  if (ending.verdict === "won")
    return { headline: "Victory", text: enemies.every(gotAway) ? "They fled" : "You beat them" };
  if (ownShips.every(gotAway)) return { headline: "Escape", text: "You got away" };
  return ending.verdict === "lost"
    ? { headline: "Defeat", text: "You were beaten" }
    : { headline: "Battle", text: "Neither side won" };
}

function repulses(record: BattleRecord): string {
  const [failed] = eventsOf(record, "boarding").filter(({ taken }) => !taken);
  return failed ? ` ${capital(record.ship(failed.target).called)} drove off a boarding party.` : "";
}

export function battleNews(ending: EventOf<"battle-ended">, view: View): News | null {
  const record = battlesIn(view.events, view.player).find((battle) => battle.ending === ending);
  if (!record) return null;
  const { hex } = ending;
  const { headline, text } = upshotOf(record);
  const { ships, foes } = record.home;
  const ours = ships.length > MOST_NAMED ? `Your ${ships.length} ships` : listOf(ships.map(({ name }) => name));
  const own = record.shipsOf(record.home);
  const [scored, taken] = [hitsScored(own, record.events), hitsTaken(own, record.events)];
  const score = scored + taken > 0 ? `, scored ${several(scored, "hit")} and took ${orNone(taken)}` : "";
  const [theirs, place] = [listOf(foes.map((foe) => playerName(view, foe))), placeName(view, hex)];
  const met = inTurn(
    view,
    `${ours} met ${theirs} in battle at ${place}`,
    `At ${place}, ${ours.replace(/^Your/, "your")} faced ${theirs}`,
    `${ours} cleared for action against ${theirs} at ${place}`,
    `Against ${theirs} at ${place}, ${ours.replace(/^Your/, "your")} went to battle stations`,
  );
  return {
    weight: WEIGHTS[headline] ?? 9,
    headline: `${headline} at ${systemIn(view, hex).name}`,
    text: `${met}${score}: ${text.toLowerCase()}.${repulses(record)}`,
  };
}

function lossesOf(ships: readonly AfterAction[]): string {
  const casualties = ships.flatMap((ship) => ship.casualties);
  const dead = casualties.filter(({ health }) => health === "dead");
  const sum = (store: keyof AfterAction["lost"]): number => sumOf(ships, ({ lost }) => lost[store]);
  const named = dead.length <= MOST_NAMED ? ` (${dead.map(({ role, name }) => `${role} ${name}`).join(", ")})` : "";
  return tallies([
    [dead.length, `killed${named}`],
    [casualties.length - dead.length, "wounded"],
    [sum("sleepers"), "dead in cold sleep"],
    [sum("fuel"), "t of fuel"],
    [sum("missiles"), "missiles in the magazines"],
    [sum("cargo"), "t of cargo"],
  ]).join(", ");
}

/** What the charts show, for text, and the losses, which they do not show. */
const damageInWords = (ships: readonly AfterAction[], mostSingly = MOST_FULL_CHARTS) =>
  (ships.length > mostSingly ? [ships] : ships.map((ship) => [ship])).map((group) => {
    const [only] = group.length === 1 ? group : [];
    const states = only
      ? byState(only.damage).map(({ state, damage }) => `${capital(state)}: ${damageList(only, damage).join(", ")}.`)
      : [];
    return { name: only ? only.ship.name : "The fleet", damage: states.join(" "), losses: lossesOf(group) };
  });

export const presentBattles = (view: View) =>
  battlesIn(view.events, view.player).map((record, index) => ({
    index,
    long: record.isLarge,
    title: `${upshotOf(record).headline} at ${placeName(view, record.began.hex)}`,
    ...tellBattle(record, view.turn),
    own: damageInWords(record.ownShips).filter(({ damage, losses }) => damage || losses),
  }));

export interface BattleDrawings<Picture = Drawing> {
  diagram: Picture | null;
  charts: Picture[];
}

/** In the order of `presentBattles`. */
export const drawBattles = (view: View, house: House): BattleDrawings[] =>
  battlesIn(view.events, view.player).map((record, index) => ({
    diagram: drawBattle(record, `battle-${index}`, house),
    charts:
      record.ownShips.length > MOST_FULL_CHARTS
        ? [drawFleetChart(record.ownShips, house)]
        : record.ownShips.map((ship) => drawDamageChart(ship, house)),
  }));

const MOST_TOLD_SINGLY = 6;

export const trialText = ({ events, winner }: Trial, house: House): string =>
  trueAccount(events, house, winner ? `The ${winner} holds the field` : "Neither side holds the field");

/** A battle as seen by one who sees both sides. */
export function trueAccount(events: readonly GameEvent[], house: House, title = ""): string {
  const [record] = battlesIn(events, null);
  if (!record) throw new Error("The events hold no battle");
  const own = record.began.sides.flatMap((side) => {
    const ships = record.ownShips.filter(({ tag }) => record.ship(tag).side === side);
    const words = damageInWords(ships, MOST_TOLD_SINGLY);
    return words.length < ships.length ? words.map((fleet) => ({ ...fleet, name: record.title(side) })) : words;
  });

  return house.text("report/battle", {
    title,
    ...tellBattle(record),
    own: own.filter(({ damage, losses }) => damage || losses),
  });
}
