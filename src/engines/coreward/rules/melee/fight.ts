import type { Dice } from "../../../../kit/dice.ts";
import { diesAt, fallsAt, intelligenceOf, type Person } from "../crew/people.ts";

interface Arm {
  /** Added to the throw to hit. */
  aim: number;
  /** Dice of wounds. */
  dice: number;
  /** In place of dice, an animal's set wounds: a blow for each of its weapons. */
  points?: number[];
  shoots?: boolean;
}

export const WEAPONS = {
  club: { aim: 0, dice: 2 },
  claws: { aim: 1, dice: 2 },
  blade: { aim: 1, dice: 2 },
  broadsword: { aim: 1, dice: 4 },
  rock: { aim: 0, dice: 4, shoots: true },
  dart: { aim: 0, dice: 2, shoots: true },
  catapult: { aim: 1, dice: 2, shoots: true },
  pistol: { aim: 1, dice: 3, shoots: true },
  carbine: { aim: 2, dice: 4, shoots: true },
  laser: { aim: 1, dice: 4, shoots: true },
  "laser-rifle": { aim: 3, dice: 5, shoots: true },
  "sand-blast": { aim: 3, dice: 4, shoots: true },
} satisfies Record<string, Arm>;
export type ArmName = keyof typeof WEAPONS;

/** What each armour takes from the throw to hit. */
const ARMOUR = { none: 0, jack: 1, mesh: 2, cloth: 3 };
export type Armour = keyof typeof ARMOUR;

/** What a remarkable morale check does to a fighter, for a time. */
interface Mood {
  kind: "inspired" | "reckless" | "wary";
  bonus: number;
  rounds: number;
}

/** Anybody or anything in close combat. A fight changes `wounds`, `gone`, `shaken` and `mood`. */
export interface Fighter {
  skill: number;
  weapon: Arm;
  armour: Armour;
  /** At −2 to be hit by anything shot or thrown. */
  elusive: boolean;
  intelligence: number;
  morale: number;
  wounds: number;
  fallsAt: number;
  gone: "fled" | "panicked" | null;
  /** Has not yet got over the leader's fall, and only defends. */
  shaken: boolean;
  mood: Mood | null;
}

/** One side of a fight. */
export interface Band {
  fighters: Fighter[];
  leader: Fighter | null;
  /** Taken from the enemy's throws to hit. */
  cover: number;
  /** Added to every morale check. */
  spirits: number;
}

const hasFallen = (fighter: Fighter): boolean => fighter.wounds >= fighter.fallsAt;
export const isStanding = (fighter: Fighter): boolean => fighter.gone === null && !hasFallen(fighter);
const onlyDefends = ({ shaken, mood }: Fighter): boolean => shaken || mood?.kind === "wary";

/** An ordinary fighter, unhurt, but for what is given. */
export const stranger = (given: Pick<Fighter, "weapon" | "fallsAt"> & Partial<Fighter>): Fighter => ({
  skill: 0,
  armour: "none",
  elusive: false,
  intelligence: 7,
  morale: 7,
  wounds: 0,
  gone: null,
  shaken: false,
  mood: null,
  ...given,
});

export const fighterFrom = (person: Person, weapon: Arm, armour: Armour, penalty = 0): Fighter =>
  stranger({
    skill: (person.skills.combat ?? 0) - penalty,
    weapon,
    armour,
    intelligence: intelligenceOf(person),
    morale: person.morale,
    wounds: person.wounds,
    fallsAt: fallsAt(person),
  });

/** The person as the fight left them. */
export const afterFight = (person: Person, { wounds }: Fighter): Person => ({
  ...person,
  wounds: Math.min(wounds, diesAt(person)),
});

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
