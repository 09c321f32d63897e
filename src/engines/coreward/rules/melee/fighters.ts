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
export const ARMOUR = { none: 0, jack: 1, mesh: 2, cloth: 3 };
export type Armour = keyof typeof ARMOUR;

/** What a remarkable morale check does to a fighter, for a time. */
export interface Mood {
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

export const hasFallen = (fighter: Fighter): boolean => fighter.wounds >= fighter.fallsAt;
export const isStanding = (fighter: Fighter): boolean => fighter.gone === null && !hasFallen(fighter);
export const onlyDefends = ({ shaken, mood }: Fighter): boolean => shaken || mood?.kind === "wary";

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
