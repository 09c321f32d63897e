import { memoised } from "../../kit/built-in.ts";
import type { StoredForm } from "../../kit/knowledge.ts";
import { type Person, SKILLS } from "./rules/crew/people.ts";
import type { Ranking, Standing } from "./rules/events.ts";
import type { Contact } from "./rules/records.ts";
import type { ContactView, Sighting } from "./rules/view.ts";

// What runs to hundreds in a report is stored as rows, without the names of its fields. What 0.1.0 stored has them.

export const contactRow = (contact: Contact & Partial<ContactView>): unknown[] => {
  const { player, name, species, relation, offersAlliance, out, metInTurn, regards } = contact;
  const row = [player, name, species, relation, Number(offersAlliance), Number(out), metInTurn];
  return regards ? [...row, regards] : row;
};

export function contactIn(stored: Contact | unknown[]): Contact {
  if (!Array.isArray(stored)) return stored;
  const [player, name, species, relation, offers, out, metInTurn] = stored;
  return { player, name, species, relation, offersAlliance: offers === 1, out: out === 1, metInTurn } as Contact;
}

export const contactViewIn = (stored: ContactView | unknown[]): ContactView =>
  Array.isArray(stored) ? (Object.assign(contactIn(stored), { regards: stored[7] ?? null }) as ContactView) : stored;

export const sightingRow = ({ hex, owner, what, name }: Sighting): unknown[] =>
  name === null ? [hex, owner, what] : [hex, owner, what, name];

export const sightingIn = (stored: Sighting | unknown[]): Sighting =>
  Array.isArray(stored)
    ? ({ hex: stored[0], owner: stored[1], what: stored[2], name: stored[3] ?? null } as Sighting)
    : stored;

function standingRow({ rank, player, worlds, wealth, out, name, glory }: Standing): unknown[] {
  const row = [rank, player, worlds, wealth, Number(out), name];
  return glory === undefined ? row : [...row, glory];
}

function standingIn(stored: Standing | unknown[]): Standing {
  if (!Array.isArray(stored)) return stored;
  const [rank, player, worlds, wealth, out, name, glory] = stored;
  return { rank, player, worlds, wealth, ...(glory !== undefined && { glory }), out: out === 1, name } as Standing;
}

export const rankingRows = (ranking: Ranking | null) =>
  ranking && { ...ranking, table: ranking.table.map(standingRow) };

export const rankingIn = (stored: Ranking | null): Ranking | null =>
  stored && { ...stored, table: stored.table.map(standingIn) };

/** "co1li2" */
const skillsText = (skills: Person["skills"]): string =>
  Object.entries(skills).reduce((text, [skill, level]) => text + skill.slice(0, 2) + level, "");

/** A few hundred sets of skills serve a whole game. */
const skillsIn = memoised((text): Person["skills"] =>
  Object.fromEntries(
    Array.from(text.matchAll(/(\D+)(\d+)/g), ([, start = "", level]) => [
      SKILLS.find((skill) => skill.startsWith(start)),
      Number(level),
    ]),
  ),
);

function personRow({ name, role, profile, skills, morale, wounds, epithet }: Person): unknown[] {
  const row = [name, role, profile, skillsText(skills), morale, wounds];
  return epithet === undefined ? row : [...row, epithet];
}

function personIn(row: unknown): Person {
  if (!Array.isArray(row)) return row as Person;
  const person = {
    name: row[0],
    role: row[1],
    profile: row[2],
    skills: skillsIn(row[3]),
    morale: row[4],
    wounds: row[5],
  };
  return row.length > 6 ? Object.assign(person, { epithet: row[6] }) : person;
}

export const CREW: StoredForm<Person[]> = {
  shorten: (crew) => crew.map(personRow),
  restore: (rows) => rows.map(personIn),
};
