import type { Dice } from "../../../../kit/dice.ts";
import { clamp } from "../../../../kit/table.ts";
import { fitted, workingCopy, worsen } from "../combat/ship/condition.ts";
import type { Person } from "../crew/people.ts";
import { cured, fallsAt, wounded, woundedIn } from "../crew/people.ts";
import { knacksIn } from "../empire/advances.ts";
import { roomOn } from "../empire/colonies.ts";
import { nameCaptain } from "../glory/war.ts";
import type { Colony, Ship } from "../records.ts";
import type { Run } from "../run.ts";
import type { Result } from "./dilemma.ts";
import type { ChoiceEffects } from "./events.ts";
import { bestAt } from "./traits.ts";

const MORALE = { least: 2, most: 20 };
const HIGHEST_SKILL = 4;

/** Nobody dies of a dilemma: its wounds leave a person on their feet. */
const hurt = (person: Person): Person => wounded(person, Math.max(1, Math.floor(fallsAt(person) / 2)));

export function affectShip(run: Run, before: Ship, result: Result, dice: Dice): ChoiceEffects {
  const { wounds = 0, morale, skill, damage, mend, epithet } = result;
  const ship = workingCopy(mend ? { ...before, damage: [], crew: before.crew.map(cured) } : before);
  const well = ship.crew.filter((person) => person.wounds === 0);
  const unlucky = wounds > 0 ? dice.shuffle("wounded", well).slice(0, wounds) : [];
  const best = skill && bestAt(ship.crew, skill);
  const pupil = skill && best && (best.skills[skill] ?? 0) < HIGHEST_SKILL ? best : null;
  const crew = ship.crew.map((person): Person => {
    const after = unlucky.includes(person) ? hurt(person) : person;
    const skills =
      skill && person === pupil ? { ...after.skills, [skill]: (after.skills[skill] ?? 0) + 1 } : after.skills;
    return {
      ...after,
      skills,
      morale: morale ? clamp(after.morale + morale, MORALE.least, MORALE.most) : after.morale,
    };
  });
  const isHit =
    damage && fitted(ship, damage) > 0 && worsen(ship, { system: damage, unit: 1, state: "crippled", hits: 0 });
  const after = run.world.put({ ...ship, crew });
  if (epithet) nameCaptain(run, after, epithet);
  return {
    ...(unlucky.length > 0 && { wounds: unlucky.length }),
    ...(morale && { morale }),
    ...(skill && pupil && { skill: { who: pupil.name, skill } }),
    ...(isHit && { damage }),
    ...(mend && (before.damage.length > 0 || woundedIn(before.crew) > 0) && { mended: mend }),
  };
}

export function affectColony(run: Run, before: Colony, result: Result): ChoiceEffects {
  const room = Math.max(before.settlers, roomOn(before, knacksIn(run, before.owner)));
  const grown = Math.round(before.settlers * (1 + (result.settlers ?? 0) / 100));
  const after = run.world.put({
    ...before,
    settlers: clamp(grown, 1, room),
    industry: Math.max(0, before.industry + (result.factories ?? 0)),
    warriors: Math.max(0, before.warriors + (result.warriors ?? 0)),
  });
  const changes = {
    settlers: after.settlers - before.settlers,
    factories: after.industry - before.industry,
    warriors: after.warriors - before.warriors,
  };
  return Object.fromEntries(Object.entries(changes).filter(([, change]) => change !== 0));
}
