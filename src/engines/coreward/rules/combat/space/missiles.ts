import type { Dice } from "../../../../../kit/dice.ts";
import { lengthOf } from "../../galaxy/hex.ts";
import type { Screen } from "../../shipwright/figures.ts";
import type { SalvoLosses } from "../events.ts";
import { damageTo, fitHands, works } from "../ship/condition.ts";
import type { Field, Salvo } from "./field.ts";
import { fireInDefence, lasersReady } from "./gunnery.ts";
import { screenHolds, strike } from "./hits.ts";
import { chooseTarget, quarryOf, rangeModifier, SHORT_RANGE } from "./targeting.ts";
import { advance, minus, plus, times, within } from "./vectors.ts";
import { isActive, isInAction, MISSILES_IN_A_LAUNCHER, runningFor, type Vessel } from "./vessel.ts";

const MISSILE_THRUST = 12;
/** In segments. */
const MISSILE_ENDURANCE = 18;
/** In thousands of miles. */
const MISSILE_REACH = 400;
const COUNTERMEASURES = 7;
/** What a missile launched from beyond short range needs to find its target. Without it, keeping away would beat every other tactic. */
const LOCK = 6;
/** More than this in flight at one ship are wasted, if there is another to fire at. */
const SATURATION = 12;
const MOVES_FORESEEN = 4;

/** Between moves the hoists refill the launchers. Without them, each gunner carries up one missile. */
export function reload(vessel: Vessel): void {
  const { ship, condition } = vessel;
  if (vessel.loaded === ship.missiles) return;
  const brought = works(ship, "hoist-servos") ? ship.missiles : fitHands(ship, "gunner");
  const room = Math.max(vessel.loaded, MISSILES_IN_A_LAUNCHER * condition.launchers);
  vessel.loaded = Math.min(ship.missiles, vessel.loaded + brought, room);
}

/** What a ship's orders would have it launch at now, if anything. */
export function missileTarget(field: Field, vessel: Vessel): Vessel | null {
  const { ship, condition } = vessel;
  const plan = ship.tactics.missiles;
  if (plan === "none" || ship.missiles === 0 || condition.launchers === 0) return null;
  const reach = plan === "close" ? SHORT_RANGE : MISSILE_REACH;
  const quarry = quarryOf(field, vessel);
  if (!quarry || field.range(vessel, quarry) > reach) return null;
  if (quarry.inbound < SATURATION) return quarry;
  const isOpen = (enemy: Vessel): boolean => enemy.inbound < SATURATION && field.range(vessel, enemy) <= reach;
  return chooseTarget(field, vessel, isOpen) ?? quarry;
}

/** Each launcher sends one missile a segment. */
export function launchMissiles(field: Field, vessel: Vessel): void {
  if (vessel.loaded === 0 || !runningFor(vessel, "launch")) return;
  const { ship, condition, record } = vessel;
  const forming = field.salvos.find(({ owner, launchedIn }) => owner === vessel && launchedIn === field.move);
  if (forming && ship.tactics.missiles === "sparing") return;
  const target = forming && isInAction(forming.target) ? forming.target : missileTarget(field, vessel);
  const count = Math.min(vessel.loaded, condition.launchers);
  if (!target || count === 0) return;

  const range = field.range(vessel, target);
  const until = field.segment + MISSILE_ENDURANCE;
  const salvo = { target, count, range, launchedIn: field.move, until, arrived: false };
  if (forming?.target === target) forming.count += count;
  else field.salvos.push(Object.assign(field.launchedFrom(vessel), salvo));
  target.inbound += count;
  vessel.loaded -= count;
  ship.missiles -= count;
  record.missilesFired += count;
  field.launched(vessel, "missiles", count);
  if (ship.missiles === 0) field.reassess(vessel);
}

/** A salvo moves after the ships, on the course that meets its target soonest if that keeps its velocity. */
export function guide(salvo: Salvo): void {
  const { target } = salvo;
  for (let moves = 1; moves <= MOVES_FORESEEN; moves++) {
    const meeting = plus(target.at, times(target.velocity, moves - 1));
    const shortfall = minus(meeting, plus(salvo.from, times(salvo.velocity, moves)));
    const leverage = (moves * (moves + 1)) / 2;
    if (lengthOf(shortfall) > MISSILE_THRUST * leverage && moves < MOVES_FORESEEN) continue;
    advance(salvo, within(times(shortfall, 1 / leverage), MISSILE_THRUST));
    salvo.arrived = moves === 1;
    return;
  }
}

/** A ship's lasers fire at the missiles that have reached it before anything else. */
export function shootDownMissiles(field: Field, vessel: Vessel): void {
  if (vessel.inbound === 0) return;
  for (const salvo of field.salvos) {
    if (salvo.target !== vessel || !salvo.arrived || salvo.count === 0) continue;
    const mark = { owner: salvo.owner, at: "missiles", guns: lasersReady(vessel), most: salvo.count } as const;
    const downed = fireInDefence(field, vessel, mark);
    salvo.count -= downed;
    vessel.inbound -= downed;
  }
}

const isGuided = ({ owner }: Salvo): boolean =>
  isActive(owner) && damageTo(owner.ship, "fire-control")?.state !== "destroyed";

/** Missiles whose target has gone out of action are turned on another, if there is one. */
function retarget(field: Field, salvo: Salvo): void {
  const target = chooseTarget(field, salvo.owner, ({ inbound }) => inbound < SATURATION);
  if (!target) return;
  salvo.target.inbound -= salvo.count;
  target.inbound += salvo.count;
  salvo.target = target;
  salvo.arrived = false;
}

/** Ends each salvo that has arrived, or that now never can. */
export function settleSalvos(field: Field): void {
  if (field.salvos.length === 0) return;
  field.salvos = field.salvos.filter((salvo) => {
    if (isGuided(salvo) && !isInAction(salvo.target)) retarget(field, salvo);
    const live = isGuided(salvo) && isInAction(salvo.target);
    if (salvo.count > 0 && live && !salvo.arrived && field.segment <= salvo.until) return true;
    salvo.target.inbound -= salvo.count;
    if (salvo.count > 0) endSalvo(field, salvo, live && salvo.arrived);
    return false;
  });
}

/** One missile against a ship's countermeasures and screens. */
export function missileArrives(
  dice: Dice,
  target: Pick<Vessel, "figures" | "ship">,
  jams: boolean,
): { fate: Exclude<keyof SalvoLosses, "astray">; hits: number } {
  const holds = (screen: Screen): boolean => screenHolds({ dice }, target, screen);
  if (jams && dice.succeeds("countermeasures", COUNTERMEASURES)) return { fate: "jammed", hits: 0 };
  if (holds("repulsor") || holds("black-globe")) return { fate: "screened", hits: 0 };
  const blast = dice.total("missile-hits", 1);
  return { fate: "struck", hits: holds("nuclear-damper") ? Math.ceil(blast / 2) : blast };
}

function endSalvo(field: Field, { owner, target, count, range }: Salvo, strikes: boolean): void {
  const losses: SalvoLosses = { astray: strikes ? 0 : count, jammed: 0, screened: 0, struck: 0 };
  let hits = 0;
  for (let missile = losses.astray; missile < count; missile++) {
    if (range > SHORT_RANGE && !field.dice.succeeds("missile-lock", LOCK, rangeModifier(range))) losses.astray++;
    else {
      const arrival = missileArrives(field.dice, target, runningFor(target, "ecm") !== undefined);
      losses[arrival.fate]++;
      hits += arrival.hits;
    }
  }
  const { segment } = field;
  field.show(target.side, { type: "salvo-ended", segment, from: owner.tag, target: target.tag, ...losses });
  strike(field, owner, target, "missile", hits);
}
