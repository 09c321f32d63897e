import { isFit, type Person, type Role, rolesIn } from "../../crew/people.ts";
import type { ShipClass } from "../../empire/classes.ts";
import { classOf } from "../../empire/classes.ts";
import {
  afterFight,
  type Band,
  type Fighter,
  fight,
  fighterFrom,
  isStanding,
  takeStock,
  tally,
  WEAPONS,
} from "../../melee/fight.ts";
import type { Ship } from "../../records.ts";
import { casualty } from "../ship/casualties.ts";
import { broken, canDisembark, fitted, hitsOn, lasersAgainstBoarders, works } from "../ship/condition.ts";
import { noHarm } from "../ship/damage.ts";
import type { Field } from "./field.ts";
import { laserHits } from "./gunnery.ts";
import { recordHarm } from "./hits.ts";
import { isActive, isInAction, isPresent, isThreat, type Vessel } from "./vessel.ts";

/** For anyone but a marine or a pirate, fighting in a ship. */
const UNTRAINED = 2;
const DICE_FROM_A_TURRET = 8;
/** Who goes across, the first choice first. The captain, pilots and engineers stay with their ship. */
const BOARDERS: readonly Role[] = ["marine", "ranger", "gunner"];

/** What an enemy must expect from a ship of this class. */
export const largestBoardingParty = (shipClass: ShipClass): number =>
  BOARDERS.reduce((size, role) => size + (classOf(shipClass).crew[role] ?? 0), 0);

const partyOf = ({ crew }: Ship): Person[] =>
  BOARDERS.flatMap((role) => crew.filter((person) => person.role === role && isFit(person)));

/** The small arms are in the armoury, or in the locker where there is none. */
function arm(ship: Ship, person: Person): Fighter {
  const marine = person.role === "marine";
  const hasArms = works(ship, fitted(ship, "armoury") > 0 ? "armoury" : "locker");
  const [better, worse] = marine ? [WEAPONS.carbine, WEAPONS.pistol] : [WEAPONS.pistol, WEAPONS.club];
  const penalty = marine || ship.stance === "raid" ? 0 : UNTRAINED;
  return fighterFrom(person, hasArms ? better : worse, marine ? "mesh" : "jack", penalty);
}

interface Party extends Band {
  people: Person[];
}

/** The captain leads, or else whoever has the highest morale. Each kind of quarters wrecked lowers their spirits. */
export function muster(ship: Ship, people: Person[], defending: boolean): Party {
  const fighters = people.map((person) => arm(ship, person));
  const [boldest = null] = [...fighters].sort((a, b) => b.morale - a.morale);
  const quarters = ["galley", "lounge", "stateroom"] as const;
  return {
    people,
    fighters,
    leader: fighters[people.findIndex(({ role }) => role === "captain")] ?? boldest,
    cover: defending && works(ship, "door-servos") ? 1 : 0,
    spirits: 0 - quarters.filter((room) => broken(ship, room) > 0).length,
  };
}

/** Nobody boards under an enemy's guns, or with under a quarter of the crew that may be waiting. */
function canBoard(vessel: Vessel, prey: Vessel): boolean {
  const { ship, condition, side } = vessel;
  if (!isActive(vessel) || vessel.builtFirepower === 0 || condition.thrust === 0 || !canDisembark(ship)) return false;
  if (ship.stance === "evade" || ship.tactics.prizes === "spare" || side.enemies.some(isThreat)) return false;
  return !isActive(prey) || 4 * partyOf(ship).length >= rolesIn(prey.figures.crew).length;
}

/** When the firing is over, each ship that cannot get away is boarded by the enemy with the largest party. */
export function boardHulks(field: Field): void {
  for (const prey of field.vessels) {
    if (!isPresent(prey) || isInAction(prey)) continue;
    const [boarder] = prey.side.enemies
      .filter((enemy) => canBoard(enemy, prey))
      .map((enemy) => ({ enemy, size: partyOf(enemy.ship).length, prizes: prizesOf(field, enemy) }))
      .sort((a, b) => a.prizes - b.prizes || b.size - a.size);
    if (boarder) board(field, boarder.enemy, prey);
  }
}

const prizesOf = (field: Field, vessel: Vessel): number =>
  field.vessels.filter(({ captor }) => captor === vessel).length;

function board(field: Field, from: Vessel, prey: Vessel): void {
  const result = isActive(prey) ? storm(field, from, prey) : { fight: null, taken: true };
  const seenBy = [from.side.player, prey.side.player];
  field.tell(seenBy, { type: "boarding", segment: field.segment, from: from.tag, target: prey.tag, ...result });
  if (!result.taken) return;
  prey.status = "captured";
  prey.captor = from;
}

function storm(field: Field, from: Vessel, prey: Vessel) {
  const { dice } = field;
  const boarders = muster(from.ship, partyOf(from.ship), false);
  const defenders = muster(prey.ship, prey.ship.crew.filter(isFit), true);
  const logRound = (round: number): void =>
    field.tell([], { type: "boarding-round", round, boarders: tally(boarders), defenders: tally(defenders) });

  for (const laser of lasersAgainstBoarders(prey.ship)) {
    const crossing = boarders.fighters.filter(isStanding);
    if (crossing.length > 0 && laserHits(dice, laser, 0 - hitsOn(prey.ship, "fire-control")))
      dice.pick("boarder", crossing).wounds += dice.total("wounds", DICE_FROM_A_TURRET);
  }
  const shotCrossing = tally(boarders).fallen;
  takeStock(boarders, boarders.fighters, dice);
  logRound(0);

  const { attackersWon, rounds } = fight(boarders, defenders, dice, logRound);
  const outcome = { rounds, shotCrossing, boarders: tally(boarders), defenders: tally(defenders) };
  standDown(field, from, boarders, attackersWon ? null : prey);
  standDown(field, prey, defenders, null);
  return { fight: outcome, taken: attackersWon };
}

/** Puts a party's wounds on the ship's roll. Boarders who panicked in a ship that held out are left in its hands. */
function standDown(field: Field, vessel: Vessel, { people, fighters }: Party, lostIn: Vessel | null): void {
  const { crew, owner } = vessel.ship;
  const harm = noHarm();
  people.forEach((before, index) => {
    const fighter = fighters[index];
    const person = fighter ? afterFight(before, fighter) : before;
    if (person.wounds > before.wounds) harm.casualties.push(casualty(person));
    const stranded = lostIn && fighter?.gone === "panicked";
    if (stranded) lostIn.captives.push({ owner, person });
    crew.splice(crew.indexOf(before), 1, ...(stranded ? [] : [person]));
  });
  recordHarm(field, vessel, harm);
}
