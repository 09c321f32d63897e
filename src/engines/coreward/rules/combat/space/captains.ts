import type { FlightReason } from "../events.ts";
import { makesRadioContact, works } from "../ship/condition.ts";
import { largestBoardingParty } from "./boarding.ts";
import type { Field } from "./field.ts";
import { nearest } from "./targeting.ts";
import { isActive, isThreat, runningFor, type Side, standsAndFights, type Vessel } from "./vessel.ts";

/** In thousands of miles: a ship that runs this far from every gun is gone. */
const ESCAPE_RANGE = 800;
/** Segments from breaking off until the jump drive is ready. */
export const JUMP_CHARGE = 12;
/** The odds against it at which a ship left to its own judgement runs. One that came to fight accepts worse. */
const WORST_ODDS = { aggressor: 4, defender: 2 };

/** Segments that a captain gives damage control before thinking the guns are out for good. */
const TIME_TO_MEND_GUNS = 3;

/** How a side's captains see the battle. They know their own ships; of others, only the class and the hits seen. */
interface Outlook {
  /** The enemy's guns times hulls, over ours. */
  odds: number;
  threatened: boolean;
  fastestThreat: number;
  boarders: number;
  friendsFighting: boolean;
}

function outlookOf(field: Field, side: Side): Outlook {
  const ours = { guns: 0, hull: 0 };
  const theirs = { guns: 0, hull: 0 };
  const outlook = { odds: 0, threatened: false, fastestThreat: 0, boarders: 0, friendsFighting: false };
  for (const vessel of field.vessels) {
    if (!isThreat(vessel)) continue;
    const hostile = side.foes.has(vessel.side.player);
    const own = vessel.side === side;
    if (hostile) {
      outlook.threatened = true;
      outlook.fastestThreat = Math.max(outlook.fastestThreat, vessel.condition.thrust > 0 ? vessel.figures.thrust : 0);
      outlook.boarders = Math.max(outlook.boarders, largestBoardingParty(vessel.ship.class));
    } else if (own || [...vessel.side.foes].some((foe) => side.foes.has(foe))) {
      outlook.friendsFighting ||= standsAndFights(vessel);
    } else continue;
    const total = hostile ? theirs : ours;
    total.guns += own ? vessel.condition.firepower : vessel.builtFirepower;
    total.hull += own ? vessel.condition.hull : vessel.figures.hull - vessel.hitsTaken;
  }
  outlook.odds = (theirs.guns * theirs.hull) / Math.max(1, ours.guns * ours.hull);
  return outlook;
}

function reasonToRun(vessel: Vessel, { odds, threatened }: Outlook): FlightReason | null {
  const { ship, condition, figures, side } = vessel;
  const { retreat } = ship.tactics;
  if (ship.stance === "evade") return "orders";
  if (retreat === "never" || !threatened) return null;
  if (condition.firepower === 0) return "unarmed";
  if (retreat !== "auto") return vessel.hitsTaken >= retreat ? "hit-limit" : null;
  if (odds > 1 && condition.hull <= figures.hull / 2) return "battered";
  return odds > WORST_ODDS[side.aggressor ? "aggressor" : "defender"] ? "outgunned" : null;
}

/** A ship that has broken off turns back only when no enemy can fire, or when it ran for want of guns and has them again. */
function reconsider(field: Field, vessel: Vessel, outlook: Outlook): void {
  const reason = reasonToRun(vessel, outlook);
  const { flight } = vessel;
  if (reason && !flight) {
    vessel.flight = { reason, since: field.segment, jumpPlottedIn: null };
    field.announce(vessel, "breaking-off");
  } else if (!reason && flight && isThreat(vessel) && (flight.reason === "unarmed" || !outlook.threatened)) {
    vessel.flight = null;
    field.announce(vessel, "rallied");
  }
}

function wouldSurrender(field: Field, vessel: Vessel, outlook: Outlook): boolean {
  const { ship, condition, flight, hitsTaken, silencedIn } = vessel;
  const trapped = condition.refuge === null && condition.thrust < outlook.fastestThreat;
  if (!trapped || outlook.friendsFighting || ship.tactics.surrender === "never") return false;
  if (ship.tactics.surrender === "early") return condition.firepower === 0 || (flight !== null && hitsTaken > 0);
  const mendable = condition.thrust > 0 && field.segment - silencedIn < TIME_TO_MEND_GUNS;
  return condition.firepower === 0 && !mendable && condition.hands < outlook.boarders;
}

/** Each captain decides whether to fight on, run or give up. A surrender counts only if it is heard. */
export function takeDecisions(field: Field): void {
  const outlooks = field.sides.map((side) => ({ side, outlook: outlookOf(field, side) }));
  for (const { side, outlook } of outlooks) {
    for (const vessel of side.vessels) {
      if (!isActive(vessel)) continue;
      reconsider(field, vessel, outlook);
      if (!wouldSurrender(field, vessel, outlook)) continue;
      if (makesRadioContact(vessel.ship, field.dice)) field.retire(vessel, "surrendered");
      else field.confide(side, { type: "radio-failed", segment: field.segment, ship: vessel.tag });
    }
  }
}

/** A jump worked from engineering is plotted a move ahead. */
export function jumpIfReady(field: Field, vessel: Vessel): void {
  const { flight, condition, ship, side } = vessel;
  if (!flight || !condition.refuge || field.segment - flight.since < JUMP_CHARGE) return;
  if (!runningFor(vessel, "jump") || !(vessel.inbound > 0 || side.enemies.some(isThreat))) return;
  if (!works(ship, "j-drive-controls")) {
    flight.jumpPlottedIn ??= field.move;
    if (flight.jumpPlottedIn === field.move) return;
  }
  field.retire(vessel, "jumped");
}

export function escapeIfClear(field: Field, vessel: Vessel): void {
  if (!vessel.flight || vessel.condition.thrust === 0) return;
  const threat = nearest(vessel, vessel.side.enemies, isThreat);
  if (threat && field.range(vessel, threat) >= ESCAPE_RANGE) field.retire(vessel, "escaped");
}
