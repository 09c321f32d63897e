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
}

function digitAt({ profile }: Person, place: number): number {
  const code = profile.charCodeAt(place);
  return code - (code < 65 ? 48 : 55);
}

export const strengthOf = (person: Person): number => digitAt(person, 0);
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

export const wounded = ({ name, role, profile, skills, morale, wounds }: Person, points: number): Person => ({
  name,
  role,
  profile,
  skills,
  morale,
  wounds: wounds + points,
});

/** A point a day at rest, and half a point at work. The fallen always rest. */
export function healed(person: Person, days: number, resting: boolean): Person {
  let patient = person;
  for (let day = 0; day < days && patient.wounds > 0; day++) {
    patient = { ...patient, wounds: Math.max(0, patient.wounds - (resting || !isFit(patient) ? 1 : 0.5)) };
  }
  return patient;
}

export const rolesIn = (complement: Complement): Role[] =>
  ROLES.flatMap((role) => Array<Role>(complement[role] ?? 0).fill(role));

/** The roles that a crew lacks, the most needed first. */
export const vacancies = (complement: Complement, crew: readonly Person[]): Role[] =>
  ROLES.flatMap((role) => {
    const lacking = (complement[role] ?? 0) - crew.filter((person) => person.role === role).length;
    return Array<Role>(Math.max(0, lacking)).fill(role);
  });

export const woundsOf = (people: readonly Person[]): number => people.reduce((sum, { wounds }) => sum + wounds, 0);

export const woundedIn = (people: readonly Person[]): number => people.filter(({ wounds }) => wounds > 0).length;

export const cured = (person: Person): Person => ({ ...person, wounds: 0 });

export const killed = (person: Person): Person => wounded(person, diesAt(person));
