import type { Dice } from "../../../../kit/dice.ts";
import { ARMOUR, type Band, type Fighter, hasFallen, isStanding, type Mood, onlyDefends } from "./fighters.ts";

/** Attackers who have not won by then give up. */
export const MOST_ROUNDS = 30;
const ON_GUARD = 2;
const ELUSIVE = 2;

/** A band as a round left it. */
export interface Tally {
  standing: number;
  fallen: number;
  fled: number;
  panicked: number;
  leaderFallen: boolean;
}

export function tally({ fighters, leader }: Band): Tally {
  const count = (test: (fighter: Fighter) => boolean): number => fighters.filter(test).length;
  return {
    standing: count(isStanding),
    fallen: count(hasFallen),
    fled: count(({ gone }) => gone === "fled"),
    panicked: count(({ gone }) => gone === "panicked"),
    leaderFallen: leader !== null && hasFallen(leader),
  };
}

export const stands = ({ fighters }: Pick<Band, "fighters">): boolean => fighters.some(isStanding);

/** Close combat to the end. `afterRound` lets the caller log each round's dice. */
export function fight(
  attackers: Band,
  defenders: Band,
  dice: Dice,
  afterRound: (round: number) => void = () => {},
): { attackersWon: boolean; rounds: number } {
  let rounds = 0;
  while (rounds < MOST_ROUNDS && stands(attackers) && stands(defenders)) {
    fightRound(attackers, defenders, dice);
    afterRound(++rounds);
  }
  return { attackersWon: stands(attackers) && !stands(defenders), rounds };
}

/** Both sides strike at once, so one who falls in a round still has their blow in it. Nobody strikes the fallen. */
export function fightRound(attackers: Band, defenders: Band, dice: Dice): void {
  const ours = attackers.fighters.filter(isStanding);
  const theirs = defenders.fighters.filter(isStanding);
  for (const fighter of ours) strike(fighter, theirs, defenders.cover, dice);
  for (const fighter of theirs) strike(fighter, ours, attackers.cover, dice);
  takeStock(attackers, ours, dice);
  takeStock(defenders, theirs, dice);
}

/** A round in which only one side strikes. */
export function strikeFirst(attackers: Band, defenders: Band, dice: Dice): void {
  const theirs = defenders.fighters.filter(isStanding);
  for (const fighter of attackers.fighters.filter(isStanding)) strike(fighter, theirs, defenders.cover, dice);
  takeStock(defenders, theirs, dice);
}

function strike(fighter: Fighter, enemies: readonly Fighter[], cover: number, dice: Dice): void {
  const standing = enemies.filter(isStanding);
  if (onlyDefends(fighter) || standing.length === 0) return;
  const enemy = dice.pick("opponent", standing);
  const attack = fighter.skill + fighter.weapon.aim + (fighter.mood?.bonus ?? 0);
  const exposed = enemy.mood?.kind === "reckless" ? enemy.mood.bonus : 0;
  const { points = [null], shoots } = fighter.weapon;
  const defence =
    ARMOUR[enemy.armour] +
    cover +
    (shoots && enemy.elusive ? ELUSIVE : 0) +
    (onlyDefends(enemy) ? ON_GUARD : 0) -
    exposed;
  for (const set of points)
    if (dice.succeeds("blow", 8, attack - defence)) enemy.wounds += set ?? dice.total("wounds", fighter.weapon.dice);
}

/** What the fall of some of those who `stood` does to the rest. */
export function takeStock(band: Band, stood: readonly Fighter[], dice: Dice): void {
  const fell = stood.filter(hasFallen);
  const leaderFell = fell.some((fighter) => fighter === band.leader);
  for (const fighter of stood.filter(isStanding)) {
    if (fighter.mood && --fighter.mood.rounds === 0) fighter.mood = null;
    if (leaderFell || fighter.shaken) steady(fighter, dice);
  }
  if (fell.length > 0) checkMorale(band, dice);
}

/** The printed scale of intelligence runs higher than ours. */
const INTELLIGENCE_BONUS = 3;
const PANIC = 17;

function leadership({ leader }: Band): number {
  if (!leader || !isStanding(leader)) return 0;
  if (leader.morale >= 18) return 3;
  if (leader.morale >= 12) return 1;
  return leader.morale <= 8 ? -2 : 0;
}

/** What the leader and the losses so far add to everybody's morale. */
export function moraleModifier(band: Band): number {
  const { fighters } = band;
  const overAQuarter = Math.floor(fighters.length / 4) + 1;
  const further = (lost: (fighter: Fighter) => boolean): number =>
    Math.max(0, fighters.filter(lost).length - overAQuarter);
  return band.spirits + leadership(band) - further(hasFallen) - 2 * further(({ gone }) => gone !== null);
}

const MOODS: Record<number, Mood["kind"]> = { 2: "inspired", 3: "reckless", 12: "wary" };

/** Everybody still standing rolls morale or less on 2d6, or flees. A natural 2, 3 or 12 brings a mood instead. */
export function checkMorale(band: Band, dice: Dice): void {
  const modifier = moraleModifier(band);
  for (const fighter of band.fighters.filter(isStanding)) {
    const rolled = dice.total("morale", 2);
    const kind = MOODS[rolled];
    if (kind) {
      const bonus = kind === "wary" ? 0 : dice.total("fury", 1);
      fighter.mood = { kind, bonus, rounds: dice.total("rounds", 1) };
    } else if (rolled > fighter.morale + modifier) {
      fighter.gone = "fled";
    }
  }
}

/** The roll that each follower makes when the leader falls, and again each round until it is made. */
function steady(fighter: Fighter, dice: Dice): void {
  const rolled = dice.total("leader-fallen", 3);
  if (rolled >= PANIC) fighter.gone = "panicked";
  fighter.shaken = rolled > fighter.intelligence + INTELLIGENCE_BONUS;
}
