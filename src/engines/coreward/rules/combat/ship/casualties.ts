import type { Dice } from "../../../../../kit/dice.ts";
import { diesAt, type Health, healthOf, isFit, type Person, type Role, wounded } from "../../crew/people.ts";
import { type Hull, works } from "./condition.ts";
import type { Compartment } from "./tables.ts";

/** Battle stations. The marines guard the bridge. */
const STATIONS: Record<Role, Compartment> = {
  captain: "control",
  pilot: "control",
  marine: "control",
  engineer: "engineering",
  gunner: "weaponry",
  medic: "main",
  scientist: "main",
  ranger: "main",
};

/** Their work takes them about the ship, so they are not strapped in. */
const ON_THEIR_FEET: readonly Role[] = ["engineer", "medic"];

export interface Casualty {
  name: string;
  role: Role;
  health: Health;
}

export const casualty = (person: Person): Casualty => ({
  name: person.name,
  role: person.role,
  health: healthOf(person),
});

/** Gives each person the wounds that `points` says. The fallen have been carried to shelter, and are spared. */
function hurt({ crew }: Pick<Hull, "crew">, points: (person: Person) => number): Casualty[] {
  const casualties: Casualty[] = [];
  crew.forEach((person, index) => {
    const wounds = isFit(person) ? points(person) : 0;
    if (wounds === 0) return;
    const victim = wounded(person, wounds);
    crew[index] = victim;
    casualties.push(casualty(victim));
  });
  return casualties;
}

/** 2d6−7: a result above 0, doubled, is the dice of wounds. */
export function blastWounds(dice: Dice): number {
  const blast = dice.total("casualty", 2, 6, -7);
  return blast > 0 ? dice.total("wounds", 2 * blast) : 0;
}

export const blastIn = (ship: Hull, section: Compartment, dice: Dice): Casualty[] =>
  hurt(ship, ({ role }) => (STATIONS[role] === section ? blastWounds(dice) : 0));

/** When the gravitics fail under thrust. */
export const throwAbout = (ship: Hull, gravities: number, dice: Dice): Casualty[] =>
  hurt(ship, ({ role }) => (gravities > 0 && ON_THEIR_FEET.includes(role) ? dice.total("wounds", gravities) : 0));

/** The suits are kept in the locker. */
export const suitsUp = (ship: Hull, dice: Dice): boolean => works(ship, "locker") && dice.succeeds("suit-up", 9);

export const decompress = (ship: Hull, dice: Dice): Casualty[] =>
  hurt(ship, (person) => (STATIONS[person.role] === "main" && !suitsUp(ship, dice) ? diesAt(person) : 0));
