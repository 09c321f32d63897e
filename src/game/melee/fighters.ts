import { diesAt, fallsAt, intelligenceOf, type Person } from "../crew/people.ts";

export interface Arm {
  /** Added to the throw to hit. */
  aim: number;
  /** Dice of wounds. */
  dice: number;
}

export const WEAPONS = {
  club: { aim: 0, dice: 2 },
  pistol: { aim: 1, dice: 3 },
  carbine: { aim: 2, dice: 4 },
} satisfies Record<string, Arm>;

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
  name: string;
  skill: number;
  weapon: Arm;
  armour: Armour;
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

export const fighterFrom = (person: Person, weapon: Arm, armour: Armour, penalty = 0): Fighter => ({
  name: person.name,
  skill: (person.skills.combat ?? 0) - penalty,
  weapon,
  armour,
  intelligence: intelligenceOf(person),
  morale: person.morale,
  wounds: person.wounds,
  fallsAt: fallsAt(person),
  gone: null,
  shaken: false,
  mood: null,
});

/** The person as the fight left them. */
export const afterFight = (person: Person, { wounds }: Fighter): Person => ({
  ...person,
  wounds: Math.min(wounds, diesAt(person)),
});
