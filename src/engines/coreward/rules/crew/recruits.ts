import type { Dice } from "../../../../kit/dice.ts";
import { personName } from "../galaxy/names.ts";
import { type Person, type Role, SKILLS } from "./people.ts";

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
