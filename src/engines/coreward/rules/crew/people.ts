import type { Dice } from "../../../../kit/dice.ts";
import { personName } from "../galaxy/names.ts";

export const ROLES = ["captain", "pilot", "engineer", "gunner", "medic", "scientist", "ranger", "marine"] as const;
export type Role = (typeof ROLES)[number];

/** How many of each role a ship is built for. */
export type Complement = Partial<Record<Role, number>>;

export const SKILLS = ["combat", "recon", "survival", "medical", "science", "liaison", "prospecting", "boat"] as const;
export type Skill = (typeof SKILLS)[number];

export interface Person {
  name: string;
  role: Role;
  /** Strength, dexterity, endurance, intelligence, education and standing, a hexadecimal digit each. */
  profile: string;
  skills: Partial<Record<Skill, number>>;
  morale: number;
  /** Points of wounds not yet healed. */
  wounds: number;
  /** A name that a captain has earned, such as "the Bold". */
  epithet?: string;
}

function digitAt({ profile }: Person, place: number): number {
  const code = profile.charCodeAt(place);
  return code - (code < 65 ? 48 : 55);
}

const strengthOf = (person: Person): number => digitAt(person, 0);
const dexterityOf = (person: Person): number => digitAt(person, 1);
export const enduranceOf = (person: Person): number => digitAt(person, 2);
export const intelligenceOf = (person: Person): number => digitAt(person, 3);

/** Wounds come off endurance, then strength, then dexterity. With two gone a person falls, and with all three dies. */
export const fallsAt = (person: Person): number => enduranceOf(person) + strengthOf(person);
export const diesAt = (person: Person): number => fallsAt(person) + dexterityOf(person);

export const isFit = (person: Person): boolean => person.wounds === 0 || person.wounds < fallsAt(person);
export const isAlive = (person: Person): boolean => person.wounds < diesAt(person);

export type Health = "well" | "wounded" | "fallen" | "dead";

export function healthOf(person: Person): Health {
  if (!isAlive(person)) return "dead";
  if (!isFit(person)) return "fallen";
  return person.wounds > 0 ? "wounded" : "well";
}

export const wounded = (person: Person, points: number): Person => ({ ...person, wounds: person.wounds + points });

/** A point a day at rest, and half a point at work. The fallen always rest. */
export function healed(person: Person, days: number, resting: boolean): Person {
  let patient = person;
  for (let day = 0; day < days && patient.wounds > 0; day++) {
    patient = { ...patient, wounds: Math.max(0, patient.wounds - (resting || !isFit(patient) ? 1 : 0.5)) };
  }
  return patient;
}

export const rolesIn = (complement: Complement): Role[] => vacancies(complement, []);

/** The roles that a crew lacks, the most needed first. */
export function vacancies(complement: Complement, crew: readonly Person[]): Role[] {
  const lacking: Role[] = [];
  for (const role of ROLES) {
    let wanted = complement[role] ?? 0;
    for (const person of crew) if (person.role === role) wanted--;
    for (; wanted > 0; wanted--) lacking.push(role);
  }
  return lacking;
}

export const woundsOf = (people: readonly Person[]): number => people.reduce((sum, { wounds }) => sum + wounds, 0);

export const woundedIn = (people: readonly Person[]): number => people.filter(({ wounds }) => wounds > 0).length;

export const cured = (person: Person): Person => ({ ...person, wounds: 0 });

export const killed = (person: Person): Person => wounded(person, diesAt(person));

const TRAINING: Record<Role, Person["skills"]> = {
  captain: { combat: 1, liaison: 2 },
  pilot: { boat: 2 },
  engineer: { prospecting: 2 },
  gunner: { combat: 1 },
  medic: { medical: 2 },
  scientist: { science: 2 },
  ranger: { combat: 2, recon: 1, survival: 1 },
  marine: { combat: 2 },
};

/** In a crew up to this size, no two share a given name, so that orders and diaries can use those alone. */
const SMALL_CREW = 24;
const MORALE_FOR_LEADERSHIP = 3;

function person(name: string, role: Role, profile: string, nerve: number, leadership: number): Person {
  const leader = role === "captain" ? leadership : 0;
  const skills = TRAINING[role];
  const morale = nerve + (role === "marine" ? 1 : 0) + MORALE_FOR_LEADERSHIP * leader;
  return { name, role, profile, skills, morale, wounds: 0 };
}

/** New hands, each with a name that nobody else aboard has. */
export function recruit(dice: Dice, roles: readonly Role[], shipmates: readonly Person[] = []): Person[] {
  const taken = new Set(shipmates.map(({ name }) => name));
  const given = (name: string): string | undefined => name.split(" ")[0];
  const clashes = (name: string): boolean =>
    taken.has(name) || (taken.size < SMALL_CREW && [...taken].some((other) => given(other) === given(name)));
  return roles.map((role) => {
    let name = personName(dice);
    while (clashes(name)) name = personName(dice);
    taken.add(name);
    const profile = Array.from({ length: 6 }, () => dice.total("profile", 2).toString(16).toUpperCase()).join("");
    const hand = person(name, role, profile, dice.total("morale", 1, 6, 6), dice.total("leadership", 1, 4, -1));
    const knack = dice.pick("knack", SKILLS);
    return { ...hand, skills: { ...hand.skills, [knack]: (hand.skills[knack] ?? 0) + 1 } };
  });
}

/** A crew with no luck in it, for comparing ships and tactics. */
export const averageCrew = (roles: readonly Role[]): Person[] =>
  roles.map((role, index) => person(`No. ${index + 1}`, role, "777777", 9, 1));
