import { expect, test } from "vitest";
import { averageCrew, healed, wounded } from "../../../../../src/engines/coreward/rules/crew/people.ts";
import {
  checkMorale,
  fight,
  fighterFrom,
  fightRound,
  MOST_ROUNDS,
  moraleModifier,
  WEAPONS,
} from "../../../../../src/engines/coreward/rules/melee/fight.ts";
import { setDice } from "../../../../support/dice.ts";

/** Clubs, no armour, no skill, morale 9, intelligence 7; they fall at 14 wounds. */
function aBand(size, leaderMorale) {
  const fighters = averageCrew(Array(size).fill("pilot")).map((person) => fighterFrom(person, WEAPONS.club, "none"));
  const leader = leaderMorale ? Object.assign(fighters[0], { morale: leaderMorale }) : null;
  return { fighters, leader, cover: 0, spirits: 0 };
}

const blowsIn = (dice) => dice.take().filter(({ roll }) => roll === "blow");

test.each([
  [18, 3],
  [17, 1],
  [12, 1],
  [11, 0],
  [9, 0],
  [8, -2],
])("a leader with morale %i gives %i", (morale, modifier) => {
  expect(moraleModifier(aBand(4, morale))).toBe(modifier);
});

test("once over a quarter have fallen each further one is −1, and once over a quarter have fled, −2", () => {
  const after = (fields) =>
    [2, 3, 4, 5].map((lost) => {
      const band = aBand(8);
      for (const fighter of band.fighters.slice(0, lost)) Object.assign(fighter, fields);
      return moraleModifier(band);
    });
  expect([after({ wounds: 14 }), after({ gone: "fled" })]).toEqual([
    [0, 0, -1, -2],
    [0, 0, -2, -4],
  ]);
});

test("a morale check is morale or less on 2d6, and one who fails it flees", () => {
  const band = aBand(2);
  checkMorale(band, setDice([4, 5, 5, 5]));
  expect(band.fighters.map(({ gone }) => gone)).toEqual([null, "fled"]);
});

test.each([
  ["2 adds a die to hit", [1, 1, 4, 2], [4, 0]],
  ["3 also takes it from defence", [1, 2, 4, 2], [4, 4]],
  ["12 means standing on defence only", [6, 6, 2], [-2]],
])("a natural %s, for a die of rounds", (_what, faces, modifiers) => {
  const [ours, theirs] = [aBand(1), aBand(1)];
  checkMorale(ours, setDice(faces));
  const round = () => {
    const dice = setDice([], 1);
    fightRound(ours, theirs, dice);
    return blowsIn(dice).map(({ modifier }) => modifier);
  };
  expect([round(), round(), round()]).toEqual([modifiers, modifiers, [0, 0]]);
});

test("when the leader falls, followers who miss intelligence + 3 only defend until they make it, and at 17 panic", () => {
  const [killer, band] = [aBand(1), aBand(4, 9)];
  band.leader.wounds = 13;
  const felling = [1, 6, 6, 1, 1, ...Array(8).fill(1)];
  fightRound(killer, band, setDice([...felling, 3, 3, 4, 3, 4, 4, 5, 6, 6], 3));
  expect(band.fighters.slice(1).map(({ shaken, gone }) => gone ?? shaken)).toEqual([false, true, "panicked"]);

  const strikers = (faces) => {
    const dice = setDice(faces, 1);
    fightRound(killer, band, dice);
    return blowsIn(dice).length - 1;
  };
  expect([strikers([1, 1, 1, 1, 1, 4, 4, 4]), strikers([]), strikers([])]).toEqual([1, 1, 2]);
});

test("both sides strike at once, and a fight in which nobody hits ends with the attackers giving up", () => {
  const [ours, theirs] = [aBand(1), aBand(1)];
  expect(fight(ours, theirs, setDice([], 6))).toEqual({ attackersWon: false, rounds: 2 });
  expect([ours, theirs].map(({ fighters }) => fighters[0].wounds)).toEqual([24, 24]);
  expect(fight(aBand(3), aBand(3), setDice([], 1))).toEqual({ attackersWon: false, rounds: MOST_ROUNDS });
});

test("wounds heal a point a day at rest and half a point at work, and the fallen rest", () => {
  const [person] = averageCrew(["gunner"]);
  const left = (wounds, resting) => healed(wounded(person, wounds), 6, resting).wounds;
  expect([left(10, true), left(10, false), left(15, false), left(2, true)]).toEqual([4, 7, 11, 0]);
});
